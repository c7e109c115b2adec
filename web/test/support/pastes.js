// The forms in which code arrives from a blog or a chat. Each takes a clean source that ends in a line break.

const linesOf = (source) => source.trimEnd().split("\n");
const eachLine = (change) => (source) => `${linesOf(source).map(change).join("\n")}\n`;
const fenced = (code) => `\`\`\`\n${code}\`\`\`\n`;
const padded = (i) => String(i + 1).padStart(3);

/** Check takes these off by itself. */
export const WRAPPED = {
  "numbers in front": eachLine((line, i) => `${i + 1} ${line}`),
  "numbers and dots": eachLine((line, i) => `${i + 1}. ${line}`),
  "numbers with no space": eachLine((line, i) => `${i + 1}${line}`),
  "numbers aligned right": eachLine((line, i) => `${padded(i)}\t${line}`),
  "numbers aligned left": eachLine((line, i) => `${String(i + 1).padEnd(3)}${line}`),
  "numbers from 95, and bars": eachLine((line, i) => `${padded(i + 94)} | ${line}`),
  "numbers with zeros": eachLine((line, i) => `${padded(i).replaceAll(" ", "0")}: ${line}`),
  "numbers on their own lines": eachLine((line, i) => `${i + 1}\n${line}`),
  "a column of numbers": (source) => eachLine((_, i) => i + 1)(source) + source,
  "numbers in a fence": (source) => `Here's mine:\n${fenced(eachLine((line, i) => `${i + 1}\u00a0${line}`)(source))}`,
  "the template first": (source) => `문제의 solution:\n${fenced(TEMPLATE)}풀이:\n${fenced(source)}`,
  "a trial call last": (source) => `${fenced(source)}Try it:\n${fenced("print(solution(x, y, n))\n")}${fenced("2\n")}`,
  "an indent of the whole": eachLine((line) => `    ${line}`),
  "unbreakable indents": eachLine((line) => line.replace(/^ +/, (indent) => "\u00a0".repeat(indent.length))),
};
const TEMPLATE = "def solution(x, y, n):\n    answer = 0\n    return answer\n";

const escaped = (text) =>
  text.replace(/[&<>"']/g, (sign) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" })[sign]);

/** Check names these, and offers to clean them. Each is [the slip's kind, the form]. */
export const BLEMISHED = {
  "HTML entities": ["entity", escaped],
  "a quotation": ["quoting", eachLine((line) => `> ${line}`.trimEnd())],
  "a quotation in a quotation": ["quoting", eachLine((line) => `> > ${line}`)],
  "a full-width bracket": ["lookalike", (source) => source.replace(/solution\((.*?)\)/, "solution($1）")],
  "a full-width comma": ["lookalike", (source) => source.replace("x, ", "x， ")],
  "a minus sign": ["lookalike", (source) => source.replace(/-1\b/, "−1")],
  "a soft hyphen": ["invisible", (source) => source.replace("solution(", "solution(\u00ad")],
  "a NUL": ["invisible", (source) => source.replace(/-1\b/, "-1\0")],
  "a terminal's colours": ["invisible", (source) => source.replace(/-1\b/, "\x1b[31m-1\x1b[0m")],
  "a backspace": ["invisible", (source) => source.replace("solution(", "solution(\b")],
  "Markdown's escapes": ["escape", (source) => source.replace("[", "\\[")],
  "a Korean title": ["prose", (source) => `[프로그래머스] 숫자 변환하기 (Lv.2)\n\n${source}`],
  "a title of one word": ["prose", (source) => `풀이\n${source}`],
  "an English title": ["prose", (source) => `Here's my BFS solution:\n${source}`],
  "a file's name": ["prose", (source) => `solution.py\n${source}`],
  "a remark below": ["prose", (source) => `${source}\n왜 틀렸는지 모르겠어요 ㅠㅠ\n`],
  "a glued credit": ["credit", (source) => `${source.trimEnd()}출처: https://blog.example/12 [코딩 일기:티스토리]`],
  "another glued credit": ["credit", (source) => `${source.trimEnd()} [출처] 숫자 변환하기|작성자 누군가`],
};
