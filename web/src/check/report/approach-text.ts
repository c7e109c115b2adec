import { bilingual, counted, josa } from "#kit";

/** Each has its input in words, and Go's numbers. */
type FlawText = (input: string, numbers: number[]) => string;

export const text = bilingual(
  {
    lead: "Your approach:",
    names: {
      queue: "a BFS, level by level. That will work.",
      backward: "a backward BFS, from y. That will work.",
      table: "a table, filled in order. That will work.",
      "depth-first": "depth first. It follows one path to its end before it tries the next move.",
      "one-path": "one path. At each value it picks one move, and never turns back.",
      "no-search": "no search. It does not go through the values that the moves can reach.",
    },
    inTheWay: (count: number, isAll: boolean) =>
      `${isAll ? ["One", "Two", "Three"][count - 1] : `At least ${["one", "two", "three"][count - 1]}`} ` +
      `${count > 1 ? "things are" : "thing is"} in the way.`,
    title: "Try another approach",
    flaws: {
      repeats: (input, [value, times]) => `On ${input}, it goes on from ${value} at least ${times} times.`,
      "long-way": (input, [value, moves, fewest]) =>
        `On ${input}, it first reaches ${value} in ${moves} moves, though ${counted(fewest, "move")} would do.`,
      fork: (input, [at, taken, better]) =>
        `On ${input}, it goes from ${at} to ${taken}, where a shortest path goes to ${better}.`,
      unmixed: (_, [right, all]) =>
        `Of ${all} small inputs that need both + and × in three moves or more, it got ${right || "none"} right.`,
      passes: () =>
        "But it sweeps the table for +n and for × apart, so it misses paths that mix them in another order. " +
        "Let each cell try all three moves before the next cell.",
    } as Record<string, FlawText>,
    noMarks: ([value, moves, fewest]: number[]) =>
      `A visited set would not mend that: it reaches ${value} in ${moves} moves first, ` +
      `and would then skip the way in ${fewest}.`,
    tooDeep: "Its recursion overflows the stack: one path can be 499,999 moves long.",
    advice: {
      "depth-first": "Go level by level, with a queue. The first way to each value is then the shortest.",
      "one-path": "The best move shows only at the end. Put all three results in a queue, and go level by level.",
      "no-search":
        "The moves can mix in any order. Go on from every value that you make, level by level, with a queue.",
    } as Record<string, string>,
    watch: {
      dfs: "Watch a recursion repeat itself",
      "dfs-visited": "Watch a recursion keep the long way",
      greedy: "Watch a greedy search go wrong",
      dp: "Watch a table in the Learn view",
      bfs: "Watch a BFS in the Learn view",
    } as Record<string, string>,
  },
  {
    lead: "풀이 방식:",
    names: {
      queue: "횟수가 적은 수부터 보는 BFS예요. 이 방식으로 통과할 수 있어요.",
      backward: "y에서 거슬러 가는 BFS예요. 이 방식으로 통과할 수 있어요.",
      table: "배열을 차례로 채우는 DP예요. 이 방식으로 통과할 수 있어요.",
      "depth-first": "한 경로를 끝까지 가 본 뒤에 다음 연산을 시도하는 DFS예요.",
      "one-path": "수마다 연산 하나만 고르고 되돌아가지 않는 그리디예요.",
      "no-search": "연산으로 만들 수 있는 수들을 탐색하지 않고 답을 정하고 있어요.",
    },
    inTheWay: (count, isAll) => `고칠 것은 ${isAll ? "" : "적어도 "}${["한", "두", "세"][count - 1]} 가지예요.`,
    title: "다른 방식으로 풀어 보세요",
    flaws: {
      repeats: (input, [value, times]) => `${input}에서는 ${josa(value, "을")} 적어도 ${times}번 탐색해요.`,
      "long-way": (input, [value, moves, fewest]) =>
        `${input}에서는 ${fewest}번이면 만들 수 있는 ${value}에 연산 ${moves}번으로 먼저 도착해요.`,
      fork: (input, [at, taken, better]) =>
        `${input}에서는 ${at}에서 ${josa(taken, "으로")} 가는데, ${josa(better, "으로")} 가면 최단 경로가 돼요.`,
      unmixed: (_, [right, all]) =>
        `더하기와 곱하기를 섞어 3번 이상 연산해야 하는 작은 입력 ${all}개 중 ` +
        (right ? `${right}개만 맞혔어요.` : "하나도 맞히지 못했어요."),
      passes: () =>
        "다만 더하기와 곱하기를 따로따로 훑고 있어서, 다른 순서로 섞는 경로를 놓쳐요. " +
        "한 칸에서 세 연산을 모두 시도한 뒤에 다음 칸으로 넘어가세요.",
    },
    noMarks: ([value, moves, fewest]) =>
      "방문 처리로는 고칠 수 없어요. " +
      `연산 ${fewest}번이면 되는 ${value}에 ${moves}번으로 먼저 도착해서, 먼 길이 남거든요.`,
    tooDeep: "경로 하나가 연산 499,999번까지 길어질 수 있어서, 재귀 스택이 넘쳤어요.",
    advice: {
      "depth-first": "큐를 써서 연산 횟수가 적은 수부터 탐색하세요. 그러면 처음 도착한 길이 최단 경로예요.",
      "one-path": "어느 연산이 좋은지는 끝까지 가 봐야 알아요. 세 결과를 모두 큐에 넣고 차례로 탐색하세요.",
      "no-search": "연산은 어떤 순서로든 섞일 수 있어요. 만든 수를 모두 큐에 넣고 차례로 탐색하세요.",
    },
    watch: {
      dfs: "재귀가 같은 수를 반복하는 모습 보기",
      "dfs-visited": "재귀가 먼 길을 남기는 모습 보기",
      greedy: "그리디가 틀리는 모습 보기",
      dp: "DP가 배열을 채우는 과정 보기",
      bfs: "BFS의 탐색 과정 보기",
    },
  },
);
