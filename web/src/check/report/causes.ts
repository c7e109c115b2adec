import { bilingual, type Cause, grouped } from "#kit";
import type { Count } from "../run/types.ts";
import type { SourceLanguage } from "../source/language.ts";
import type { Habit } from "../syntax/habits.ts";

/** What each language calls the things that the advice recommends. */
export const NAMES: Record<SourceLanguage, Record<"queue" | "set" | "largest", string>> = {
  javascript: { queue: "queue[head++]", set: "Set", largest: "Number.MAX_VALUE" },
  python: { queue: "deque.popleft()", set: "set", largest: "sys.maxsize" },
  cpp: { queue: "std::queue", set: "vector<bool>", largest: "INT_MAX" },
  java: { queue: "ArrayDeque", set: "boolean[]", largest: "Integer.MAX_VALUE" },
  other: { queue: "queue[head++]", set: "visited[v]", largest: "MAX" },
};

type Names = (typeof NAMES)["java"];
type Advice = Record<Cause["id"], [title: string, advice: (names: Names) => string]>;

/** Text between backticks is code. */
export const causes = bilingual<Advice>(
  {
    "same-value": [
      "It misses x = y",
      () =>
        "That takes 0 operations. Look at the start value before any operation, and do not take 0 for “not reached”.",
    ],
    bound: [
      "A bound is off by one",
      () => "x and y themselves must be allowed: a value may equal y, and an array needs y + 1 cells.",
    ],
    count: [
      "It counts from the wrong start",
      () => "At x the count is 0. If the array holds distance + 1, subtract the 1 at the end.",
    ],
    cap: [
      "It stops at a limit that the problem does not have",
      () => "Values go up to 1,000,000, and a shortest path can take 499,999 operations.",
    ],
    sentinel: [
      "It returns something else in place of -1",
      () => "When y was never reached, its cell still holds the first value. Turn that into -1 before returning.",
    ],
    overflow: [
      "It adds to the largest integer",
      ({ largest }) =>
        `\`${largest} + 1\` wraps round to a negative number, which then wins every minimum. Skip the cells that were never reached, or use a smaller infinity.`,
    ],
    "out-of-range": [
      "An index is outside its array",
      () => "Test that the next value is between x and y before using it as an index, and give the array y + 1 cells.",
    ],
    greedy: [
      "It commits to one move at each value",
      () => "The move that gets furthest can lead to a longer path, or to a dead end. Try all three, with a BFS or DP.",
    ],
    "first-arrival": [
      "It returns a depth-first search’s first arrival",
      ({ queue }) => `That need not be the shortest. Take the oldest value first, with \`${queue}\`.`,
    ],
    state: [
      "State is left from an earlier call",
      () => "Create or clear every table inside solution. A judge that starts each test afresh may accept it.",
    ],
    recursion: [
      "It recurses deeper than its stack",
      ({ queue }) =>
        `A path can be 499,999 operations long, and the recursion goes as deep. Use a loop: DP, or a BFS with \`${queue}\`.`,
    ],
    "no-visited": [
      "It handles the same values again and again",
      ({ set }) =>
        `There are far more paths than values. Mark each value the first time, in a \`${set}\`, and skip it after that.`,
    ],
    shift: [
      "It takes from the front of a long array",
      ({ queue }) => `That moves all the rest each time. Use \`${queue}\`.`,
    ],
    "list-search": [
      "It looks for visited values in a list",
      ({ set }) => `Each look reads the list from its start. A \`${set}\` answers at once.`,
    ],
    sort: [
      "It sorts inside its loop",
      ({ queue }) =>
        `Every operation costs 1, so a plain queue is already in order. Drop the sort, and use \`${queue}\`.`,
    ],
  },
  {
    "same-value": [
      "x = y인 경우를 놓쳤어요",
      () => "이때 답은 0이에요. 연산하기 전에 시작값부터 확인하고, 0을 ‘못 만듦’으로 취급하지 마세요.",
    ],
    bound: [
      "범위가 하나 어긋났어요",
      () => "x와 y도 범위에 들어가야 해요. 값은 y와 같을 수 있고, 배열은 y + 1칸이 필요해요.",
    ],
    count: [
      "횟수를 세기 시작하는 값이 틀렸어요",
      () => "x에서의 횟수는 0이에요. 배열에 ‘거리 + 1’을 적었다면 마지막에 1을 빼 주세요.",
    ],
    cap: [
      "문제에 없는 한도에서 멈춰요",
      () => "값은 1,000,000까지 커지고, 최단 경로도 499,999번까지 길어질 수 있어요.",
    ],
    sentinel: [
      "-1 대신 다른 값을 반환해요",
      () => "y에 닿지 못하면 그 칸에는 초깃값이 그대로 남아요. 반환하기 전에 -1로 바꿔 주세요.",
    ],
    overflow: [
      "가장 큰 정수에 1을 더해요",
      ({ largest }) =>
        `\`${largest} + 1\`은 넘쳐서 음수가 되고, 그 값이 최솟값으로 뽑혀요. 닿지 못한 칸은 건너뛰거나 더 작은 값을 무한대로 쓰세요.`,
    ],
    "out-of-range": [
      "인덱스가 배열을 벗어나요",
      () => "다음 값을 인덱스로 쓰기 전에 x 이상 y 이하인지 확인하고, 배열은 y + 1칸으로 만드세요.",
    ],
    greedy: [
      "매번 연산 하나만 골라요",
      () => "가장 멀리 가는 연산이 오히려 돌아가는 길이나 막다른 길일 수 있어요. BFS나 DP로 세 연산을 모두 해 보세요.",
    ],
    "first-arrival": [
      "DFS로 처음 도착한 횟수를 반환해요",
      ({ queue }) => `그 길이 가장 짧다는 보장이 없어요. 먼저 넣은 값부터 꺼내세요: \`${queue}\``,
    ],
    state: [
      "이전 호출의 상태가 남아 있어요",
      () =>
        "배열과 변수는 solution 안에서 만들거나 초기화하세요. 테스트마다 새로 실행하는 채점기에서는 통과할 수도 있어요.",
    ],
    recursion: [
      "재귀가 스택보다 깊어져요",
      ({ queue }) =>
        `경로가 499,999번까지 길어질 수 있고 재귀도 그만큼 깊어져요. 반복문으로 DP나 BFS(\`${queue}\`)를 쓰세요.`,
    ],
    "no-visited": [
      "같은 수를 몇 번이고 다시 탐색해요",
      ({ set }) => `수보다 경로가 훨씬 많아요. 처음 만난 수는 \`${set}\`에 방문 처리하고 그다음부터는 건너뛰세요.`,
    ],
    shift: [
      "긴 배열의 맨 앞에서 꺼내요",
      ({ queue }) => `그때마다 나머지가 모두 한 칸씩 옮겨져요. 이렇게 바꿔 보세요: \`${queue}\``,
    ],
    "list-search": [
      "방문한 수를 리스트에서 찾아요",
      ({ set }) => `찾을 때마다 리스트를 처음부터 훑어요. \`${set}\`에 넣어 두면 바로 알 수 있어요.`,
    ],
    sort: [
      "반복문 안에서 정렬해요",
      ({ queue }) =>
        `연산의 비용이 모두 1이라 보통 큐만으로 이미 순서가 맞아요. 정렬을 빼고 이렇게 꺼내세요: \`${queue}\``,
    ],
  },
);

export const text = bilingual(
  {
    grounds: {
      calls: "How we know: the input passes alone, and fails after another call.",
      error: "How we know: the runtime reported it.",
      count: "How we know: it was counted on this input, until the call was stopped.",
      suspicion: "How we know: this line is in a loop, and the time-out came on an input that it slows down.",
      model: "How we know: on hundreds of small cases, its results are just what this mistake gives.",
      repair: "How we know: with a small change there, it passes a complete check.",
    },
    counts: {
      shift: (line: number, { times, elements }: Count) =>
        `Line ${line} ran ${grouped(times)} times, and moved ${grouped(elements)} elements.`,
      "list-search": (line: number, { times, longest }: Count) =>
        `Line ${line} searched a list ${grouped(times)} times, as it grew to ${grouped(longest)} values.`,
      sort: (line: number, { times, longest }: Count) =>
        `Line ${line} sorted up to ${grouped(longest)} values, ${grouped(times)} times.`,
      "no-visited": (line: number, { times, values }: Count) =>
        `Line ${line} ran ${grouped(times)} times for ${grouped(values)} different values.`,
    } satisfies Record<Habit, unknown>,
    line: (line: number) => `Line ${line}`,
    watch: "Watch it in the Learn view",
    showFix: "Show the fix",
    proved: "With this change it passes a complete check.",
    apply: "Apply",
    applied: "The fix is in the editor.",
    undo: "Undo",
    consistent: "So few results prove no cause. They are consistent with these mistakes, among others:",
    suspicion: (title: string) => `Possibly slow: ${title.replace(/^I/, "i")}.`,
    suspicions: "Until a result bears it out, this is only a suspicion.",
  },
  {
    grounds: {
      calls: "근거: 이 입력은 따로 실행하면 맞고, 다른 호출 뒤에만 틀려요.",
      error: "근거: 실행 환경이 직접 알려 준 오류예요.",
      count: "근거: 이 입력으로 실행하면서, 멈출 때까지 직접 세어 봤어요.",
      suspicion: "근거: 이 줄이 반복문 안에 있고, 바로 이 줄 때문에 느려지는 입력에서 시간 초과가 났어요.",
      model: "근거: 작은 입력 수백 개의 결과가 이 실수를 했을 때와 똑같아요.",
      repair: "근거: 그 부분을 조금 고치면 전체 검사를 통과해요.",
    },
    counts: {
      shift: (line, { times, elements }) =>
        `${line}번째 줄이 ${grouped(times)}번 실행되면서 원소를 ${grouped(elements)}번 옮겼어요.`,
      "list-search": (line, { times, longest }) =>
        `${line}번째 줄이 ${grouped(longest)}개까지 늘어난 리스트를 ${grouped(times)}번 뒤졌어요.`,
      sort: (line, { times, longest }) =>
        `${line}번째 줄이 최대 ${grouped(longest)}개를 ${grouped(times)}번 정렬했어요.`,
      "no-visited": (line, { times, values }) =>
        `${line}번째 줄이 ${grouped(times)}번 실행됐는데, 서로 다른 수는 ${grouped(values)}개뿐이었어요.`,
    },
    line: (line) => `${line}번째 줄`,
    watch: "탐색 과정 보기",
    showFix: "고친 코드 보기",
    proved: "이렇게 고치면 전체 검사를 통과해요.",
    apply: "적용하기",
    applied: "고친 코드를 편집기에 넣었어요.",
    undo: "되돌리기",
    consistent: "결과 몇 개만으로는 원인을 단정할 수 없어요. 다음과 같은 실수를 했을 때도 이런 결과가 나와요.",
    suspicion: (title) => `느릴 수 있어요: ${title}.`,
    suspicions: "실행 결과로 확인되기 전까지는 의심일 뿐이에요.",
  },
);
