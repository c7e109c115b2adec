import { bilingual, type Strategy } from "#kit";

const WIDEST = [1, 1_000_000, 1];

/** An input on which the search is wrong, or wastes most. */
export const FAILS_ON: Partial<Record<Strategy, number[]>> = {
  stack: [1, 4, 3],
  "bfs-shift": WIDEST,
  "bfs-full-table": [2, 5, 4],
  "stack-sort": WIDEST,
  "bfs-stale-table": [10, 40, 5],
  "bfs-no-visited": WIDEST,
  greedy: [1, 10, 1],
};

/** How many searches are offered before "more". */
export const FIRST_OFFERED = 5;

/** At worst, where d is the number of operations in the answer. */
export const COMPLEXITY: Record<Strategy, string> = {
  bfs: "O(y)",
  stack: "O(y)",
  "bfs-shift": "O(y²)",
  "reverse-bfs": "O(y)",
  dp: "O(y)",
  "bfs-full-table": "O(10⁶)",
  "bfs-mark-on-pop": "O(y)",
  "stack-sort": "O(y²)",
  "bfs-stale-table": "O(y)",
  "bfs-no-visited": "O(3ᵈ)",
  greedy: "O(y)",
  dijkstra: "O(y log y)",
  "zero-one-bfs": "O(y)",
};

export const lessons = bilingual<Record<Strategy, { name: string; lesson: string }>>(
  {
    bfs: {
      name: "BFS",
      lesson:
        "A queue takes values in order of distance, so the first arrival is the shortest. " +
        "Values only grow, so a table from x to y is enough. " +
        "It holds distance + 1, which keeps “0 steps” apart from “not seen”.",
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
        "The answer is right, but each shift() moves the rest of a long array, and the run times out. " +
        "The same goes for list.pop(0) in Python, ArrayList.remove(0) in Java and vector.erase(begin()) in C++. " +
        "Keep a head index, or use a real queue. Looking for a value with “in” on a visited list is as slow, " +
        "but needs a set instead.",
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
        "가까운 수부터 꺼내니까 y에 처음 도착한 경로가 최단 경로예요. 수는 커지기만 해서 배열은 y까지만 있으면 돼요. " +
        "배열에 ‘거리 + 1’을 적으면 ‘연산 0번’과 ‘미방문’을 구별할 수 있어요.",
    },
    stack: {
      name: "DFS(스택)",
      lesson: "스택은 방금 넣은 수부터 끝까지 파고들어요. y에 도착은 하지만 그 경로가 최단 경로라는 보장이 없어요.",
    },
    "bfs-shift": {
      name: "shift() BFS",
      lesson:
        "답은 맞지만 shift()가 긴 배열을 매번 한 칸씩 당겨서 시간 초과가 나요. " +
        "파이썬의 list.pop(0), 자바의 ArrayList.remove(0), C++의 vector.erase(begin())도 마찬가지예요. " +
        "인덱스로 맨 앞을 가리키거나 큐 자료구조를 쓰세요. 방문 리스트를 in으로 뒤지는 것도 느린데, 이때는 set으로 바꾸면 돼요.",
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
