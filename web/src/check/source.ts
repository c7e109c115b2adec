// Turns what people paste into source code, and tells its language.

export const MAX_SOURCE_BYTES = 256 * 1024;

export type SourceLanguage = "javascript" | "python" | "java" | "cpp" | "other";

export function isTooLarge(source: string): boolean {
  return source.length > MAX_SOURCE_BYTES || new TextEncoder().encode(source).length > MAX_SOURCE_BYTES;
}

/** Removes what blogs and chats add. Every line keeps its number. */
export function tidy(pasted: string): string {
  const lines = pasted
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " ")
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .split(/\r\n?|\n/);
  if (lines[0].startsWith("#!")) lines[0] = "";
  const isFence = (line: string): boolean => /^\s*(`{3,}|~{3,})\s*[\w+#-]*\s*$/.test(line);
  const open = lines.findIndex(isFence);
  const close = lines.findIndex((line, i) => i > open && isFence(line));
  const fenced = lines.map((line, i) => (i > open && (close < 0 || i < close) ? line : "")).join("\n");
  // A fence in a comment, or a stray closing one, does not hold the solution.
  if (open >= 0 && fenced.includes("solution")) return fenced;
  return lines.map((line) => (isFence(line) ? "" : line)).join("\n");
}

const SIGNS: [SourceLanguage, RegExp][] = [
  ["python", /^[ \t]*def +\w+ *\(|^[ \t]*solution *= *lambda\b/m],
  [
    "java",
    /\b(?:public|static|private) +(?:int|long|Integer) +solution *\(|^[ \t]*(?:import +java\.|package +[\w.]+;)/m,
  ],
  ["cpp", /^[ \t]*(?:# *include\b|using +namespace\b)/m],
  ["java", /\bclass +\w+\s*\{[^}]{0,2000}\bint +solution *\(/],
  ["cpp", /\b(?:int|long) +solution *\(/],
  ["other", /\b(?:func|fun|fn) +solution *\(/],
];
const NOT_OURS = /^[ \t]*using +System\b|^end$/m;
const JAVASCRIPT = /^[ \t]*(?:export +)?(?:default +)?(?:function +solution *\(|(?:const|let|var) +solution\b)/m;

export function languageOfSource(source: string): SourceLanguage {
  // A port often keeps the original in a comment.
  const code = source.replace(/\/\*[\s\S]*?(?:\*\/|$)/g, "").replace(/^[ \t]*\/\/.*$/gm, "");
  if (JAVASCRIPT.test(code)) return "javascript";
  if (NOT_OURS.test(code)) return "other";
  return SIGNS.find(([, sign]) => sign.test(code))?.[0] ?? "javascript";
}

/** Whether Java, Python or C++ source takes from the front of an array. */
export function takesFromFront(source: string): boolean {
  return /\.(?:pop|remove)\( *0 *\)|\.erase\( *\w+\.begin\(\) *\)|\bdel +\w+\[0\]/.test(source);
}
