import { bilingual, grouped } from "#kit";

export const text = bilingual(
  {
    player: "Player",
    controls: {
      first: "First step",
      previousLevel: "Previous level",
      nextLevel: "Next level",
      previous: "Back",
      play: "Play",
      pause: "Pause",
      next: "Forward",
      last: "Jump to the end",
      expand: "Full screen",
    },
    byMove: { previousLevel: "Previous move", nextLevel: "Next move" },
    step: "Step",
    speed: "Speed",
    perSecond: (steps: number) => `${grouped(steps)}/s`,
  },
  {
    player: "재생 버튼",
    controls: {
      first: "처음으로",
      previousLevel: "이전 깊이",
      nextLevel: "다음 깊이",
      previous: "이전 단계",
      play: "재생",
      pause: "일시 정지",
      next: "다음 단계",
      last: "끝으로",
      expand: "전체 화면",
    },
    byMove: { previousLevel: "이전 연산", nextLevel: "다음 연산" },
    step: "단계",
    speed: "속도",
    perSecond: (steps) => `${grouped(steps)}단계/초`,
  },
);
