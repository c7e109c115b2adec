// Formatters leave long strings, templates and comments alone, and gofmt has no limit at all.

export const COLUMNS = 120;

const CODE = /\.(go|ts|js|py|cpp|h|java|css|html)$|^Makefile$|^\.ci\//;
/** Learners write as they please, and so does a generator. */
const EXEMPT = /^web\/test\/corpus\/.*\/|^web\/src\/engine\/methods\.ts$/;

export function wideLines(path: string, text: string): string[] {
  const lines = CODE.test(path) && !EXEMPT.test(path) ? text.split("\n") : [];
  return lines.flatMap((line, i) => ([...line].length > COLUMNS ? `${path}:${i + 1} is over ${COLUMNS} columns` : []));
}
