import { bilingual } from "#kit";

export const text = bilingual(
  {
    grounds: {
      calls: "How we know: the input passes alone, and fails after another call.",
      error: "How we know: the runtime reported it.",
      count: "How we know: we counted as your code ran on this input.",
      trace: "How we know: on several small inputs, its result followed the number of values that it went on from.",
      model: "How we know: on hundreds of small cases, its results are just what this mistake gives.",
      fix: "How we know: with a small change there, it passes every test.",
      "partial-fix": "How we know: with a line that answers x = y, this input passes.",
    },
    line: (line: number) => `Line ${line}`,
    watch: "Watch it in the Learn view",
    mendable: "A small change fixes it",
    showFix: "Show the fix",
    partialTitle: "A small change gets this input right",
    showPartial: "Show the change",
    stillFails: (input: string, slow: boolean) =>
      `With the change this input passes, but the code ${slow ? "is still too slow" : "still fails"} on ${input}.`,
    unchecked: "A change gets this input right, but testing it did not finish. Apply it and check again.",
    apply: "Apply",
    another: "Another fault is behind it",
    later: {
      wrong: (input: string, got: string, want: number) =>
        `With the one above mended, it returns ${got} on ${input}, where the answer is ${want}.`,
      slow: (input: string) => `With the one above mended, it is too slow on ${input}.`,
      crash: (input: string) => `With the one above mended, it crashes on ${input}.`,
      again: (input: string) => `With the one above mended, it fails on ${input} after another call.`,
    },
    solution: "Show a working solution",
    approaches: { bfs: "A BFS from x", reverse: "A BFS from y back to x", dp: "A table (DP)" },
    consistent: "These results are too few to prove a cause. They are consistent with these mistakes, among others:",
  },
  {
    grounds: {
      calls: "근거: 이 입력은 따로 실행하면 맞고, 다른 호출 뒤에만 틀려요.",
      error: "근거: 실행 중에 난 에러 메시지예요.",
      count: "근거: 이 입력으로 실행하면서 횟수를 세어 봤어요.",
      trace: "근거: 작은 입력 여러 개에서 결과가 탐색한 수의 개수를 따라 커졌어요.",
      model: "근거: 작은 입력 수백 개의 결과가 이 실수를 했을 때와 똑같아요.",
      fix: "근거: 그 부분을 조금 고치면 테스트를 모두 통과해요.",
      "partial-fix": "근거: x = y를 처리하는 줄을 넣으면 이 입력을 통과해요.",
    },
    line: (line) => `${line}번째 줄`,
    watch: "탐색 과정 보기",
    mendable: "조금만 고치면 통과해요",
    showFix: "고친 코드 보기",
    partialTitle: "조금 고치면 이 입력은 맞아요",
    showPartial: "고칠 부분 보기",
    stillFails: (input, slow) =>
      `고치면 이 입력은 맞지만, ${input}에서는 여전히 ${slow ? "시간 초과가 나요" : "통과하지 못해요"}.`,
    unchecked: "고치면 이 입력은 맞지만, 나머지 테스트는 끝내지 못했어요. 적용한 뒤 다시 검사해 보세요.",
    apply: "적용하기",
    another: "그 뒤에 문제가 하나 더 있어요",
    later: {
      wrong: (input, got, want) => `위의 것을 고쳐도 ${input}에서 틀려요(정답 ${want}, 내 결과 ${got}).`,
      slow: (input) => `위의 것을 고쳐도 ${input}에서 시간 초과가 나요.`,
      crash: (input) => `위의 것을 고쳐도 ${input}에서 런타임 에러가 나요.`,
      again: (input) => `위의 것을 고쳐도 다른 호출 뒤에는 ${input}에서 틀려요.`,
    },
    solution: "통과하는 풀이 보기",
    approaches: { bfs: "x에서 출발하는 BFS", reverse: "y에서 x로 거슬러 가는 BFS", dp: "배열을 채우는 DP" },
    consistent: "결과 몇 개만으로는 원인을 단정할 수 없어요. 다음과 같은 실수를 했을 때도 이런 결과가 나와요.",
  },
);
