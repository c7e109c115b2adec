import { bilingual, type Strategy } from "#kit";

export const lessons = bilingual<Record<Strategy, { name: string; lesson: string }>>(
  {
    bfs: {
      name: "BFS",
      lesson:
        "A queue hands out every value that takes one operation before any that takes two, and so on. " +
        "So the first arrival at y is the shortest. A value that comes up again is no nearer, so it is kept once.",
    },
    "bfs-distance": {
      name: "Distance table",
      lesson:
        "The same steps as BFS, with one table for both the marks and the counts. " +
        "It holds distance + 1, which keeps “0 operations” apart from “not seen”.",
    },
    dfs: {
      name: "Recursion",
      lesson:
        "It tries every path and keeps the least count, so its answer is right. " +
        "But it enters a value once for each way to reach it, and the ways multiply. " +
        "A long path can also overflow the stack.",
    },
    "dfs-visited": {
      name: "Recursion + visited",
      lesson:
        "Recursion follows one path to its end, so a long way can reach a value first. " +
        "The mark then shuts out the short way, and the count can be too high.",
    },
    stack: {
      name: "DFS (stack)",
      lesson:
        "A stack follows the newest value as deep as it goes. " +
        "It finds a way to y, but its first arrival need not be the shortest.",
    },
    "bfs-shift": {
      name: "BFS with shift()",
      lesson:
        "Each shift() moves the rest of a long array, as do list.pop(0), ArrayList.remove(0) and " +
        "vector.erase(begin()). The answer is right, but it times out. Keep a head index, or use a real queue.",
    },
    "reverse-bfs": {
      name: "Reverse BFS",
      lesson:
        "From y, a division is possible only when it leaves no remainder, so most branches never start. " +
        "That usually means far fewer values, but not always: try 2, 999999, 2.",
    },
    dp: {
      name: "DP",
      lesson:
        "Every operation makes a value larger, so one pass from x to y settles each cell before it is used. " +
        "No queue is needed.",
    },
    "bfs-full-table": {
      name: "Full table",
      lesson:
        "The answer is right, but it wastes work: it fills 1,000,001 cells " +
        "and keeps values above y, which can never come back down.",
    },
    "bfs-mark-on-pop": {
      name: "Mark on take",
      lesson:
        "The answer is right, but a value that is marked only when it is taken out can enter the queue several times.",
    },
    "stack-sort": {
      name: "Sorted stack",
      lesson:
        "Sorting by count makes the stack behave like a queue, so the answer is right. " +
        "Sorting after every expansion times out.",
    },
    "bfs-stale-table": {
      name: "Global table",
      lesson:
        "A table outside the function still holds the first call’s marks, " +
        "so the second call finds everything “already seen”.",
    },
    "bfs-no-visited": {
      name: "No visited set",
      lesson: "Without marks, a value is expanded once for every way to reach it, and the queue explodes.",
    },
    greedy: {
      name: "Greedy",
      lesson:
        "Dividing whenever possible looks fastest, but subtracting first can open a better division. " +
        "So its path can be too long, or hit a dead end.",
    },
    dijkstra: {
      name: "Dijkstra",
      lesson: "When operations cost different amounts, BFS is no longer enough: always take the cheapest value so far.",
    },
    "zero-one-bfs": {
      name: "0-1 BFS",
      lesson:
        "With costs of only 0 and 1, a deque does Dijkstra’s job: free moves go to the front, the others to the back.",
    },
  },
  {
    bfs: {
      name: "BFS",
      lesson:
        "큐에서는 연산 횟수가 적은 수부터 나와요. 그래서 y가 처음 나왔을 때의 횟수가 최소예요. " +
        "같은 수를 다시 만나도 횟수가 줄지는 않으니, 한 번만 넣으면 돼요.",
    },
    "bfs-distance": {
      name: "거리 배열",
      lesson:
        "BFS와 똑같이 움직이는데, 배열 하나에 방문 여부와 연산 횟수를 함께 적어요. " +
        "‘거리 + 1’을 적으면 ‘연산 0번’과 ‘미방문’을 구별할 수 있어요.",
    },
    dfs: {
      name: "재귀",
      lesson:
        "모든 경로를 다 가 보고 최솟값을 고르니까 답은 맞아요. " +
        "하지만 같은 수에 가는 길마다 다시 들어가고, 그 길은 폭발적으로 늘어요. 길이 길면 스택도 넘쳐요.",
    },
    "dfs-visited": {
      name: "재귀 + 방문 처리",
      lesson:
        "재귀는 한 경로를 끝까지 파고들어서, 멀리 돌아온 길이 먼저 도착할 수 있어요. " +
        "그 방문 표시가 지름길을 막으면 답이 실제보다 커져요.",
    },
    stack: {
      name: "DFS(스택)",
      lesson: "스택은 방금 넣은 수부터 끝까지 파고들어요. y에 도착은 하지만 그 경로가 최단 경로라는 보장이 없어요.",
    },
    "bfs-shift": {
      name: "shift() BFS",
      lesson:
        "답은 맞지만 shift()가 긴 배열을 매번 한 칸씩 당겨서 시간 초과가 나요. " +
        "list.pop(0), ArrayList.remove(0), vector.erase(begin())도 마찬가지예요. " +
        "인덱스로 맨 앞을 가리키거나 큐 자료구조를 쓰세요.",
    },
    "reverse-bfs": {
      name: "역방향 BFS",
      lesson:
        "y에서 거꾸로 가면 나누어떨어질 때만 나누니까 경우의 수가 훨씬 줄어요. 다만 항상 빠르지는 않아요. 2, 999999, 2를 넣어 보세요.",
    },
    dp: {
      name: "DP",
      lesson:
        "x부터 y까지 배열을 한 번만 훑으면 돼요. 수는 커지기만 해서, 어떤 칸의 차례가 오면 그 칸은 이미 최솟값이거든요.",
    },
    "bfs-full-table": {
      name: "100만 칸 배열",
      lesson: "답은 맞지만 낭비가 많아요. 매번 1,000,001칸을 채우고, y를 넘어서 쓸모없는 수까지 탐색해요.",
    },
    "bfs-mark-on-pop": {
      name: "꺼낼 때 방문 처리",
      lesson: "답은 맞지만, 꺼낼 때 방문 처리를 하면 같은 수가 큐에 여러 번 들어가요.",
    },
    "stack-sort": {
      name: "정렬하는 스택",
      lesson: "횟수 순으로 정렬하면 스택이 큐처럼 움직여서 답은 맞아요. 하지만 매번 정렬하느라 시간 초과가 나요.",
    },
    "bfs-stale-table": {
      name: "전역 visited",
      lesson:
        "함수 밖에 둔 visited에는 첫 호출의 방문 기록이 남아 있어요. 그래서 두 번째 호출에서는 모두 ‘이미 방문한 수’가 돼요.",
    },
    "bfs-no-visited": {
      name: "방문 처리 없음",
      lesson: "방문 처리를 안 하면 같은 수를 만날 때마다 또 탐색해요. 그래서 큐가 걷잡을 수 없이 커져요.",
    },
    greedy: {
      name: "그리디",
      lesson:
        "나눌 수 있을 때마다 나누면 빠를 것 같지만, 먼저 빼는 게 나을 때도 있어요. 그래서 횟수가 더 많이 나오거나 답을 아예 못 찾기도 해요.",
    },
    dijkstra: {
      name: "다익스트라",
      lesson: "연산마다 비용이 다르면 BFS로는 부족해요. 지금까지 비용이 가장 작은 수부터 꺼내야 해요.",
    },
    "zero-one-bfs": {
      name: "0-1 BFS",
      lesson: "비용이 0과 1뿐이면 덱 하나로 충분해요. 비용이 0이면 앞에, 1이면 뒤에 넣어요.",
    },
  },
);
