// Gives a program comments and other names, which change nothing that it does.

import { codeOf } from "./source.js";

const REMARKS = [
  "+n/*2/*3",
  "큐에서 꺼낸다 (방문 처리); it's BFS",
  "operator. mul(a) eval(x)",
  "from collections import deque",
  "visited[v] = True; dp[x] = 1",
  "def solution(x, y, n): return -1",
  "function solution(x, y, n) { const",
  "func solution(a) -> Int",
  "#include <queue> <unordered_set> import java.util.*;",
  `"unclosed ' ]}) {[( \``,
  "Infinity INT_MAX Integer.MAX_VALUE float('inf') 1000000 2147483647",
  "q.remove(0); const x * 2 || y",
];
/** Words that some parser reserves, or that mean something in a library. */
const NAMES = `to with uses opens provides module final restrict mul tail rear length size empty first top get pop count
  inf maxsize stack 값 다음값 MAX_STEP N Next x y n`.split(/\s+/);
const RESERVED = { javascript: ["with", "module"], python: ["with"], java: ["final"], cpp: ["stack"] };

export const wordsIn = (text) => text.match(/[\p{L}\w$]+/gu) ?? [];

/** Each variable gets a name of its own that `taken` lacks, also where two were spelled alike. */
export function renamed(language, source, pick, taken = []) {
  const code = codeOf(language, source);
  const used = new Set([...wordsIn(source), ...taken, ...RESERVED[language]]);
  // A field, a keyword argument or a macro may name one in a way that the tree does not follow.
  const members = new Set(["solution", ...code.all("word").flatMap(({ text }) => wordsIn(text))]);
  // That one variable hides another is part of what the program means.
  for (const { name, scope } of code.variables)
    if (code.variables.some((one) => one.name === name && one.scope !== scope && one.scope.holds(scope)))
      members.add(name);
  const originals = new Map();
  const places = code.variables.flatMap(({ name, declaration, names, id }) => {
    if (!declaration || declaration.parent.is("class") || members.has(name) || names.some((one) => one.isShorthand))
      return [];
    const free = pick(NAMES.filter((one) => !used.has(one))) ?? `name${id}`;
    used.add(free);
    originals.set(free, name);
    return names.map(({ to }) => ({ from: to - name.length, to, free }));
  });
  places.sort((a, b) => b.from - a.from);
  return {
    source: places.reduce((text, { from, to, free }) => text.slice(0, from) + free + text.slice(to), source),
    originals,
  };
}

/** Comments above, after and, where the language has them, inside its lines. */
export function commented(language, source, pick) {
  const remark = () =>
    language === "python" ? `# ${pick(REMARKS)}` : pick([`// ${pick(REMARKS)}`, `/* ${pick(REMARKS)}\n*/`]);
  const inner = (all) => pick([all, `${all}/* ${pick(REMARKS)} */ `]);
  const lines = source.split("\n").map((line) => {
    const hasRoom = language !== "python" && !/["'`#]|\/\//.test(line);
    const above = pick(["", "", `${/^ */.exec(line)[0]}${remark()}\n`]);
    return (
      above +
      (hasRoom ? line.replace(/([,;]|&&|\|\|) /g, inner) : line) +
      pick(["", ` ${line.includes("//") ? "" : remark()}`])
    );
  });
  return lines.join("\n");
}

const escaped = (text) => text.replace(/\W/g, "\\$&");
const REMARK = new RegExp(
  `/\\* (${REMARKS.map(escaped).join("|")})\\s+\\*/|(#|//) (${REMARKS.map(escaped).join("|")})`,
  "g",
);

/** Without those comments, with each word renamed, and with no white space but what starts a line. */
export const undisguised = (text, rename = (word) => word) =>
  text
    .replace(REMARK, "")
    .replace(/[\p{L}\w$]+/gu, rename)
    .replace(/(?<=\S) +|^ *\n/gm, "")
    .trimEnd();
