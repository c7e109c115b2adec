// Finds what a blog, a chat or a keyboard has put into code. A string or a comment is never altered.

import { DEFINITION, type Lexicon, masked, notCode } from "../program/index.ts";
import type { Blemish, Slip } from "../report/index.ts";

export type Found = Slip & { kind: Blemish; line: number };
type Note = (found: Found) => void;

const QUOTE_MARK = /^ {0,3}(?:>>>|\.\.\.|(?:>|&gt;)(?: ?(?:>|&gt;)){0,9}) ?/;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", nbsp: " " };
const ENTITY = String.raw`&(?:amp;){0,3}(lt|gt|amp|quot|apos|nbsp|#\d{2,3}|#x[\da-fA-F]{2});`;
/** Beside the full-width forms, which Unicode itself maps. */
const LOOKALIKES: Record<string, string> = {
  ...{ "‘": "'", "’": "'", "“": '"', "”": '"', "−": "-", "–": "-", "—": "--" },
  ...{ "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "、": ",", "。": ".", "\u037e": ";" },
};
const LOOKALIKE = `[\uff01-\uff5e${Object.keys(LOOKALIKES).join("")}]`;
const COLOUR_CODE = String.raw`\x1b\[[\d;]{0,20}m`;
/** Format and control characters, and the blank letters that Korean text uses for spacing. */
const INVISIBLE = String.raw`(?![\t\n])[\p{Cc}\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}\u2800]`;
const SPACING = /[\u3164\uffa0\u2800\u2028\u2029]/;
const ESCAPE = String.raw`\\[*_[\]#<>=+-]`;
/** A string or a comment whose own marks are blemished. What is inside it stays. */
const DISGUISED = [
  "(?<opening>[‘’＇]|&#0?39;|&#x27;|&apos;).{0,200}?(?<closing>[‘’＇']|&#0?39;|&#x27;|&apos;)",
  '(?<opening2>[“”＂]|&quot;|&#0?34;).{0,200}?(?<closing2>[“”＂"]|&quot;|&#0?34;)',
  "(?<opening3>＃|／／).*",
];

const CODE_WORDS =
  "import|from|def|class|function|const|let|var|export|return|if|elif|else|for|while|try|except|with|print|assert|" +
  "public|private|static|package|using|typedef|template|struct|int|long|void|bool|auto|case|default";
/** An assignment, a call, a directive or the end of a statement. */
const CODE_LINE = new RegExp(
  `^(?:(?:${CODE_WORDS})\\b|[@)\\]}]|#\\s*[a-z]+\\b)|^[^=]*[^=\\s]\\s*=|^[\\w.<> ]+\\(.*(?:[):]$|\\);)|[;{},(]$`,
);
const LINK = /https?:\/\/\S*/g;
/** A capital, a heading's mark, another script, a link, a file's name, or plain words that are no misspelt import. */
const WORDS = [
  /^[A-Z[#*=\d-]|[^\0-\x7f]|https?:|^\w+\.(?:py|[jt]s|cpp|java)$/,
  /^(?!.*import)(?:[a-z]+ ){2}[a-z ]+[:.]?$|^[a-z ]*code:?$/,
];
const FOREIGN_WORD = /(?:(?![a-zA-Z])\p{L})+/gu;
/** Where a credit starts that follows code on its line: at a word in another script, or at one that leads to a link. */
const CREDIT =
  /[[(]?(?:©|(?![a-zA-Z])\p{L})|(?:[A-Z][a-z]+:? ?(?:[a-z]+:? ){0,3})?https?:|[A-Z][a-z]+ by |(?<=[}\d;])cs$/u;

/** The first pass leaves the quotation, so that the others see the code. */
const PASSES = [unquoted, withoutProse, withPlainSigns, withoutCredit];

/** Every line keeps its number. */
export function cleaned(source: string, lexicon: Lexicon, note: Note = () => {}): string {
  return PASSES.reduce((text, pass) => pass(text, lexicon, note), source);
}

export function blemishesIn(source: string, lexicon: Lexicon): Found[] {
  const all: Found[] = [];
  cleaned(source, lexicon, (found) => all.push(found));
  return all;
}

/** The lines around the solution's first, for as far as each starts with a mark. */
function unquoted(source: string, _: Lexicon, note: Note): string {
  const lines = source.split("\n");
  const at = lines.findIndex((line) => QUOTE_MARK.test(line) && DEFINITION.test(line.replace(QUOTE_MARK, "")));
  if (at < 0) return source;
  const endsIt = (line: string): boolean => !QUOTE_MARK.test(line) && line.trim() !== "";
  const before = lines.findLastIndex((line, i) => i < at && endsIt(line));
  const after = lines.findIndex((line, i) => i > at && endsIt(line));
  const isQuoted = (i: number): boolean => i > before && (after < 0 || i < after);
  const first = lines.findIndex((line, i) => isQuoted(i) && line.trim());
  note({ kind: "quoting", line: first + 1, subject: QUOTE_MARK.exec(lines[first])?.[0].trim() });
  return lines.map((line, i) => (isQuoted(i) ? line.replace(QUOTE_MARK, "") : line)).join("\n");
}

/** A title, a heading or a remark: a line of words at the margin, outside all brackets. */
function withoutProse(source: string, lexicon: Lexicon, note: Note): string {
  const lines = source.split("\n");
  const plain = masked(
    withPlainSigns(source.replace(LINK, "https:"), lexicon, () => {}),
    lexicon,
  ).split("\n");
  let depth = 0;
  for (const [i, code] of plain.entries()) {
    const words = code.trimEnd();
    const isCandidate = depth <= 0 && words.length < 500 && /^[^\s"]/.test(words);
    const isImport = lexicon.imports.test(words.toLowerCase());
    if (
      isCandidate &&
      WORDS.some((sign) => sign.test(words)) &&
      !CODE_LINE.test(words) &&
      !isImport &&
      !DEFINITION.test(words)
    ) {
      note({ kind: "prose", line: i + 1, subject: lines[i] });
      lines[i] = commentIn(lines[i], lexicon);
    } else for (const [sign] of words.matchAll(/[()[\]{}]/g)) depth += "([{".includes(sign) ? 1 : -1;
  }
  return lines.join("\n");
}

/** From its start to the end of the line, or "" if there is none. The slashes of a link start none. */
function commentIn(line: string, lexicon: Lexicon): string {
  const unlinked = line.replace(LINK, (link) => "_".repeat(link.length));
  const comment = [...unlinked.matchAll(new RegExp(notCode(lexicon), "g"))].find(({ groups }) => groups?.comment);
  return comment ? line.slice(comment.index) : "";
}

function plainFormOf(sign: string): [Blemish, string] {
  const name = new RegExp(`^${ENTITY}$`).exec(sign)?.[1];
  if (name) return ["entity", ENTITIES[name] ?? String.fromCharCode(Number(name.replace("#", "0"))).replace(/\s/, " ")];
  if (sign.startsWith("\\")) return ["escape", sign.slice(1)];
  const plain = LOOKALIKES[sign] ?? sign.normalize("NFKC");
  return /^[ -~]+$/.test(plain) ? ["lookalike", plain] : ["invisible", SPACING.test(sign) ? " " : ""];
}

/** In one pass from the left, since the # of an entity would start a comment. */
function withPlainSigns(source: string, lexicon: Lexicon, note: Note): string {
  const signs = `(?<sign>${[ENTITY, LOOKALIKE, COLOUR_CODE, INVISIBLE, ESCAPE].join("|")})`;
  const pattern = new RegExp([...DISGUISED, signs, "\n", notCode(lexicon)].join("|"), "gu");
  // `mask &lt;` is a statement in a program that has a variable of that name.
  const names = new Set(masked(source, lexicon).match(/(?<![&;])\b[lg]t\b/g));
  let line = 1;
  const plain = (subject = ""): string => {
    if (!subject || /^["']$/.test(subject)) return subject;
    const [kind, wanted] = plainFormOf(subject);
    note({ kind, line, subject, wanted });
    return wanted;
  };
  let [text, at] = ["", 0];
  for (const { 0: whole, index, groups = {} } of source.matchAll(pattern)) {
    const opening = groups.opening ?? groups.opening2 ?? groups.opening3;
    if (!groups.sign && !opening) {
      for (const character of whole) if (character === "\n") line++;
      continue;
    }
    const end = index + whole.length;
    const closing = groups.closing ?? groups.closing2 ?? "";
    const isOwn = names.has(whole.slice(1, -1)) && /^ *\n/.test(source.slice(end, end + 80));
    text += source.slice(at, index);
    if (opening) text += plain(opening) + whole.slice(opening.length, whole.length - closing.length) + plain(closing);
    else text += isOwn ? whole : plain(whole);
    at = end;
  }
  return text + source.slice(at);
}

/** A blog's script adds it to whatever is copied, with no line break. */
function withoutCredit(source: string, lexicon: Lexicon, note: Note): string {
  const lines = source.split("\n");
  const code = masked(source, lexicon).split("\n");
  const last = code.findLastIndex((line) => line.trim());
  if (last < 0 || code[last].length > 500) return source;
  // A name of the program's own has come up before.
  const before = code.slice(0, last).join("\n");
  const rest = code[last]
    .trimEnd()
    .replace(FOREIGN_WORD, (word) => (before.includes(word) ? "_".repeat(word.length) : word));
  const at = rest.search(CREDIT);
  if (at < 0 || !rest.slice(0, at).trim() || rest.endsWith(";")) return source;
  const subject = lines[last].slice(at);
  // One unknown word may be a misspelt name.
  if (rest.slice(at).match(FOREIGN_WORD)?.length === 1 && !subject.includes("http")) return source;
  note({ kind: "credit", line: last + 1, subject });
  return lines.with(last, lines[last].slice(0, at).trimEnd()).join("\n");
}
