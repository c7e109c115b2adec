import { bilingual, counted, grouped } from "#kit";

export const text = bilingual(
  {
    label: "Step through your code",
    close: "Close",
    jump: "Where it goes wrong",
    jumpToCrash: "Go to the crash",
    returns: (got: string) => `Then it returns ${got}.`,
    crashes: (line: number) => `It crashes on line ${line}.`,
    gap: "The steps in between are left out.",
    cut: (steps: number) => `Only the first ${grouped(steps)} steps are kept.`,
    variables: "Variables",
    changed: "just changed",
    empty: "empty",
    size: (size: number) => counted(size, "element"),
    calls: "Calls",
    outer: (count: number) => `${counted(count, "more call")} outside these`,
  },
  {
    label: "내 코드를 한 줄씩 따라가기",
    close: "닫기",
    jump: "틀린 곳으로 가기",
    jumpToCrash: "에러 난 곳으로 가기",
    returns: (got) => `그러고 나면 끝나요. 반환값: ${got}`,
    crashes: (line) => `${line}번째 줄에서 런타임 에러가 나요.`,
    gap: "중간 단계는 건너뛰었어요.",
    cut: (steps) => `처음 ${grouped(steps)}단계까지만 기록했어요.`,
    variables: "변수",
    changed: "방금 바뀜",
    empty: "비어 있음",
    size: (size) => `${grouped(size)}개`,
    calls: "호출 스택",
    outer: (count) => `바깥쪽 호출 ${grouped(count)}개`,
  },
);

export type Text = (typeof text)["en"];
