import { bilingual, counted, grouped, type Language } from "../../language/language.ts";
import type { Overrun } from "./finding.ts";
import type { Slip } from "./slip.ts";

/** `subject` and `wanted` are quoted as code. */
type Sentence = (line: number, subject: string, wanted: string) => string;

const LONGEST_SUBJECT = 40;

const text = bilingual<Record<Slip["kind"], Sentence>>(
  {
    quoting: (line, mark) => `From line ${line} on, each line starts with ${mark}, which marks a quotation.`,
    entity: (line, sign, plain) => `Line ${line} has ${sign}, an HTML entity that stands for ${plain}.`,
    lookalike: (line, sign, plain) => `Line ${line} has the character ${sign} in place of a plain ${plain}.`,
    invisible: (line, sign) => `Line ${line} has an invisible character, ${sign}.`,
    escape: (line, sign, plain) => `Line ${line} has ${sign}, which is how Markdown writes ${plain}.`,
    prose: (line, words) => `Line ${line} looks like a title or a remark, and not code: ${words}.`,
    credit: (line, words) => `A credit is stuck to the end of line ${line}: ${words}.`,
    unclosed: (line, open, close) => `The ${open} on line ${line} is never closed: a ${close} is missing.`,
    unopened: (line, close, open) => `The ${close} on line ${line} closes nothing. Remove it, or add its ${open}.`,
    unended: (line, open, close) => `Line ${line} opens ${open}, but its closing ${close} is missing.`,
    "too-deep": (line, most) => `On line ${line}, brackets are nested deeper than the limit of ${most} levels.`,
    "too-long": () => "An expression or a chain of blocks is nested too deeply for the compiler’s stack. Split it up.",
    missing: (line, sign) => `A ${sign} seems to be missing at the end of line ${line}.`,
    expected: (line, sign) => `Line ${line} has something else where a ${sign} should be.`,
    "needs-indent": (line) => `A block is empty at line ${line}. What follows a \`:\` must be indented further.`,
    "stray-indent": (line) => `Line ${line} is indented, though no block starts before it.`,
    "uneven-indent": (line) => `The indentation of line ${line} does not line up with the lines above it.`,
    tabs: (line) => `The indentation mixes tabs and spaces at line ${line}. Use only one of them.`,
    "unknown-name": (line, name) =>
      `The name ${name} is not known on line ${line}. Check its spelling, and that it is declared or imported first.`,
    header: (line, _, header) => `Line ${line} does not define the function properly. It should read ${header}.`,
    headless: (_line, _, header) => `The code is not inside a function named solution. Start it with ${header}.`,
    outside: (line) =>
      `The \`return\` on line ${line} is outside any function. Check the indentation and the brackets.`,
    nested: (line) => `On line ${line}, \`solution\` is inside something else. Move it to the top level.`,
    signature: (line, _, header) =>
      `\`solution\` on line ${line} must take x, y and n and return a whole number, as in ${header}.`,
    "no-return": (line) =>
      `The method can get to its end on line ${line} without a \`return\`. Add one there, for when no other has run.`,
    printed: () => "It printed, but did not return an answer. The judge looks only at what you `return`.",
    "printed-too": (_, answer) => `It printed ${answer}, but returned 0. The judge looks only at what you \`return\`.`,
    allocation: (line) =>
      `One call made over 1 GB of arrays, so it was stopped at line ${line}. One table of y + 1 cells is enough.`,
  },
  {
    quoting: (line, mark) => `${line}번째 줄부터 줄마다 인용 기호(${mark})가 붙어 있어요.`,
    entity: (line, sign, plain) => `${line}번째 줄에 ${plain} 대신 HTML 표기(${sign})가 들어 있어요.`,
    lookalike: (line, sign, plain) => `${line}번째 줄에 ${plain} 대신 모양만 비슷한 문자(${sign})가 들어 있어요.`,
    invisible: (line, sign) => `${line}번째 줄에 보이지 않는 문자(${sign})가 들어 있어요.`,
    escape: (line, sign, plain) => `${line}번째 줄에 ${plain} 대신 마크다운 표기(${sign})가 들어 있어요.`,
    prose: (line, words) => `${line}번째 줄은 코드가 아니라 제목이나 설명 같아요: ${words}`,
    credit: (line, words) => `${line}번째 줄 끝에 출처 문구가 붙어 있어요: ${words}`,
    unclosed: (line, open, close) => `${line}번째 줄에서 연 ${open} 괄호를 닫지 않았어요. ${close} 하나가 빠졌어요.`,
    unopened: (line, close, open) =>
      `${line}번째 줄의 ${close} 괄호는 짝이 없어요. 지우거나 ${open} 괄호를 넣어 주세요.`,
    unended: (line, open, close) => `${line}번째 줄에서 ${open} 기호로 시작한 부분을 ${close} 기호로 닫지 않았어요.`,
    "too-deep": (line, most) => `${line}번째 줄에서 괄호가 너무 깊이 겹쳐 있어요. ${most}겹까지만 검사할 수 있어요.`,
    "too-long": () => "식이나 블록이 너무 깊이 이어져서 컴파일러의 스택이 넘쳤어요. 여러 문장으로 나눠 주세요.",
    missing: (line, sign) => `${line}번째 줄 끝에 ${sign} 기호가 빠진 것 같아요.`,
    expected: (line, sign) => `${line}번째 줄에서 ${sign} 기호가 있어야 할 자리에 다른 글자가 있어요.`,
    "needs-indent": (line) => `${line}번째 줄에서 블록이 비어 있어요. \`:\` 다음 줄은 한 단계 더 들여 써야 해요.`,
    "stray-indent": (line) => `${line}번째 줄은 새 블록이 아닌데 들여쓰기가 되어 있어요.`,
    "uneven-indent": (line) => `${line}번째 줄의 들여쓰기가 윗줄들과 맞지 않아요.`,
    tabs: (line) => `${line}번째 줄에서 들여쓰기에 탭과 공백이 섞여 있어요. 한 가지만 써 주세요.`,
    "unknown-name": (line, name) =>
      `${line}번째 줄에 정의되지 않은 이름(${name})이 있어요. 철자가 맞는지, 먼저 선언하거나 import했는지 확인하세요.`,
    header: (line, _, header) => `${line}번째 줄의 함수 선언이 잘못됐어요. 이렇게 써야 해요: ${header}`,
    headless: (_line, _, header) => `코드가 solution 함수 안에 있지 않아요. 이렇게 시작해야 해요: ${header}`,
    outside: (line) => `${line}번째 줄의 \`return\`이 함수 밖에 있어요. 들여쓰기와 괄호를 확인하세요.`,
    nested: (line) => `${line}번째 줄의 \`solution\`이 다른 블록 안에 들어 있어요. 맨 바깥으로 꺼내 주세요.`,
    signature: (line, _, header) =>
      `${line}번째 줄의 \`solution\`은 x, y, n을 받아 정수를 반환해야 해요. 이렇게 써 보세요: ${header}`,
    "no-return": (line) =>
      `\`return\` 없이 메서드의 끝(${line}번째 줄)까지 갈 수 있어요. 그때 반환할 값을 마지막에 적어 주세요.`,
    printed: () => "출력만 하고 답을 반환하지 않았어요. 채점은 `return`한 값으로만 해요.",
    "printed-too": (_, answer) => `출력한 값은 ${answer}인데 0을 반환했어요. 채점은 \`return\`한 값으로만 해요.`,
    allocation: (line) => `배열을 1 GB 넘게 만들어서 ${line}번째 줄에서 멈췄어요. y + 1칸짜리 배열 하나면 충분해요.`,
  },
);

const asCode = (code: string): string =>
  `\`${(code.length > LONGEST_SUBJECT ? `${code.slice(0, LONGEST_SUBJECT)}…` : code).replaceAll("`", "ˋ")}\``;

const codePoint = (character: string): string =>
  `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

/** Text between backticks is code. */
export function slipText({ kind, line = 1, subject = "", wanted = "" }: Slip, language: Language): string {
  const shown = {
    invisible: asCode(codePoint(subject)),
    lookalike: `${asCode(subject)} (${codePoint(subject)})`,
    "too-deep": subject,
  }[kind as string];
  return text[language][kind](line, shown ?? asCode(subject), asCode(wanted === " " ? "␣" : wanted));
}

export function overrunText({ table, index, size }: Overrun, language: Language): string {
  const [name, at] = [asCode(table), grouped(index)];
  return bilingual(
    `It used index ${at} of ${name}, which has ${counted(size, "cell")}.`,
    `크기가 ${grouped(size)}인 ${name}에서 ${at}번 인덱스에 접근했어요.`,
  )[language];
}
