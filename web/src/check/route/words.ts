import { bilingual } from "../../language/language.ts";

/** What the test programs print. */
export const words = bilingual(
  {
    introduction: "A test program from minops, with your solution inside. Do not submit it.",
    pass: "Nothing found. That is not a proof.",
    wrong: "Wrong answer",
    crash: "It crashed",
    slow: "Too slow",
    undecided: "Undecided: time ran out during this call",
    start: "testing your code on these (x,y,n)",
    expected: "expected",
    got: "got",
    state: "It fails only after another call: state is left over.",
    paste: "For the full report, paste this line into minops:",
    restore: "Ignore the judge's marks for this run, and put your own code back before you submit.",
    invalid: "It cannot be run",
    line: "line",
  },
  {
    introduction: "minops가 만든 검사용 코드예요. 안에 내 풀이가 들어 있어요. 이대로 제출하지 마세요.",
    pass: "반례를 찾지 못했어요. 정답이라는 증명은 아니에요.",
    wrong: "틀렸어요",
    crash: "실행 중 오류가 났어요",
    slow: "너무 느려요",
    undecided: "판정 보류. 이 입력을 실행하다가 검사 시간이 끝났어요",
    start: "아래 (x,y,n)으로 코드를 검사해요",
    expected: "정답",
    got: "내 결과",
    state: "다른 호출 뒤에만 틀려요. 이전 상태가 남아 있어요.",
    paste: "자세한 결과를 보려면 아래 한 줄을 minops에 붙여 넣으세요.",
    restore: "이번 실행의 채점 결과는 무시하고, 제출하기 전에 꼭 원래 코드로 되돌리세요.",
    invalid: "실행할 수 없어요",
    line: "줄",
  },
);
