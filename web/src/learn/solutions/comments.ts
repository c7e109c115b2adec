// The comments of the solutions in both languages.

/** In a BFS, each of these stands above the line that its skeleton leaves out. */
export const GAP_TITLES = [
  { en: "1. Stop at y", ko: "1. y에 도착하면 끝내기" },
  { en: "2. Drop what is too large", ko: "2. 너무 큰 수 버리기" },
  { en: "3. Skip what was visited", ko: "3. 방문한 수 건너뛰기" },
  { en: "4. Queue the new value", ko: "4. 새 수를 큐에 넣기" },
];

const COMMENTS = [
  ...GAP_TITLES,
  { en: "(value, count)", ko: "(수, 연산 횟수)" },
  { en: 'count + 1, so that 0 means "not reached"', ko: "횟수 + 1을 저장하므로 0은 '만들 수 없음'" },
  {
    en: '0 is below every x, so it stands for "does not divide"',
    ko: "0은 어떤 x보다도 작으므로 '나누어떨어지지 않음'을 뜻함",
  },
];

export const inLanguage = (source: string, language: "en" | "ko"): string =>
  COMMENTS.reduce((code, comment) => code.replace(comment.en, comment[language]), source);
