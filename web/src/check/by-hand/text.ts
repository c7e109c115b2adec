import { bilingual } from "#kit";

export const text = bilingual(
  {
    byHand:
      "You can try these cases on the judge: add them in its “add a test case” form, and run your code. " +
      "Then enter what it returned, or “timeout” or “error”.",
    expected: "Expected",
    returned: "Yours",
    unreadable: "Enter what it returned, “timeout” or “error”.",
    allRight: "Every result so far is right.",
    table: "The cases as text",
  },
  {
    byHand:
      "프로그래머스의 ‘테스트 케이스 추가하기’에 아래 입력을 넣고 실행해 보세요. " +
      "나온 값이나 ‘시간 초과’, ‘런타임 에러’를 적으면 돼요.",
    expected: "정답",
    returned: "내 결과",
    unreadable: "나온 값이나 ‘시간 초과’, ‘런타임 에러’를 적어 주세요.",
    allRight: "지금까지 적은 결과는 모두 맞아요.",
    table: "표를 텍스트로 복사하기",
  },
);
