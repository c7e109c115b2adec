import { bilingual } from "../../language/language.ts";

/** What the test programs print. Each stands inside a string there, so none has " \ % or a brace. */
export const words = bilingual(
  {
    INTRODUCTION: "A test program from minops, with your solution inside. Do not submit it.",
    PASS: "Passed every test. The judge's own tests may still find a mistake.",
    WRONG: "Wrong answer",
    CRASH: "It crashed",
    SLOW: "Too slow",
    UNDECIDED: "Undecided: time ran out during this call",
    START: "testing your code on these (x,y,n)",
    EXPECTED: "expected",
    GOT: "got",
    STATE: "It fails only after another call: state is left over.",
    PASTE: "For the full report, paste this line into minops:",
    RESTORE: "Ignore the judge's marks for this run, and put your own code back before you submit.",
    INVALID: "It cannot be run",
    LINE: "line",
  },
  {
    INTRODUCTION: "minops가 만든 검사용 코드예요. 안에 내 풀이가 들어 있어요. 이대로 제출하지 마세요.",
    PASS: "테스트를 모두 통과했어요. 실제 채점 결과는 다를 수 있어요.",
    WRONG: "틀렸어요",
    CRASH: "런타임 에러가 났어요",
    SLOW: "시간 초과예요",
    UNDECIDED: "판정하지 못했어요. 이 입력을 실행하다가 검사 시간이 끝났어요",
    START: "아래 (x,y,n)으로 코드를 검사해요",
    EXPECTED: "정답",
    GOT: "내 결과",
    STATE: "다른 호출 뒤에만 틀려요. 이전 호출에서 쓴 값이 남아 있어요.",
    PASTE: "자세한 결과를 보려면 아래 한 줄을 minops에 붙여 넣으세요.",
    RESTORE: "이번 실행의 채점 결과는 무시하고, 제출하기 전에 꼭 원래 코드로 되돌리세요.",
    INVALID: "실행할 수 없어요",
    LINE: "줄",
  },
);
