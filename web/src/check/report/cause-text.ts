import { bilingual } from "#kit";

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
