// The lines that the judge may refuse, each with what to change.

import { bilingual, html, type Language, nothing } from "#kit";
import type { Note } from "../../checker/index.ts";
import { type EditorLink, lineButton, withCode } from "./parts.ts";

/** A title and advice. Text between backticks is code. */
type Wording = Record<Note["reason"], (note: Note) => [string, string]>;

const en: Wording = {
  include: ({ subject, header }) => [
    `Add \`#include <${header}>\``,
    `The judge includes nothing for you, and \`${subject}\` needs that header.`,
  ],
  input: () => [
    "It reads input as it loads",
    "The judge calls `solution` itself, and gives it nothing to read. Delete the code that reads input.",
  ],
  "sized-array": () => [
    "A variable-size array is initialised",
    "The judge’s clang++ may refuse that. Use a vector, as in `vector<int> dp(y + 1)`.",
  ],
  narrowing: () => [
    "A value in braces is narrowed",
    "The judge’s clang++ refuses that. Cast it, as in `(int) value`, or give both the same type.",
  ],
  clash: ({ subject }) => [
    `Rename \`${subject}\``,
    "The standard library has that name too, so the judge’s clang++ may refuse it.",
  ],
  "other-cpp": ({ subject }) => [
    "The judge’s clang++ may refuse this",
    `Write it in plain C++17. The compiler says: \`${subject}\``,
  ],
  "newer-python": ({ subject }) => [
    "It needs a Python newer than 3.10",
    `The judge may have 3.10. Write this in another way: \`${subject}\``,
  ],
  annotation: ({ subject }) => [
    `\`${subject}\` is not defined at this point`,
    "Before Python 3.14 that is a NameError in an annotation too. Import it, or put the annotation in quotes.",
  ],
  typescript: () => ["The judge has no TypeScript", "Remove the types before you submit it as JavaScript."],
  module: () => ["The judge may not take a module", "Remove `import` and `export` before you submit."],
  "own-test": () => [
    "The judge may stop at this line",
    "It runs all top-level code as it loads yours. Delete your own tests.",
  ],
  "fails-loading": ({ subject }) => [
    "It fails as it loads",
    `The judge runs your trial calls too. With them, this line gave \`${subject}\`. Delete them before you submit.`,
  ],
  "slow-loading": ({ subject }) => [
    "A trial call did not end",
    `The judge runs your trial calls too. They had not ended after ${subject}\u00a0s here. Delete them.`,
  ],
  order: ({ subject }) => [
    "The judge may fail it on another input",
    `This line takes values from \`${subject}\`, which has them in another order on the judge.`,
  ],
  logarithm: () => [
    "`Math.log` may differ on the judge",
    "Its last digit depends on the runtime, and rounding can make that a whole operation. Count with whole numbers.",
  ],
  "class-name": () => [
    "The judge cannot call this `solution`",
    "It looks for `public int solution` in a top-level `class Solution`. Put it there before you submit.",
  ],
  "public-class": ({ subject }) => [
    `Remove \`public\` from \`${subject}\``,
    "The judge’s file is Solution.java, in which no other class may be public.",
  ],
  package: () => ["Delete the `package` line", "With it, the judge may not find your class."],
  "newer-java": ({ subject }) => [
    "It needs a Java newer than 14",
    `The judge may have Java 14. Write this in another way: \`${subject}\``,
  ],
};

const ko: Wording = {
  include: ({ subject, header }) => [
    `\`#include <${header}>\` 줄을 추가하세요`,
    `채점 서버는 헤더를 대신 넣어 주지 않아요. 이 헤더가 필요한 이름: \`${subject}\``,
  ],
  input: () => [
    "표준 입력을 읽고 있어요",
    "프로그래머스는 표준 입력 없이 `solution`을 직접 호출해요. 입력을 읽는 코드를 지우세요.",
  ],
  "sized-array": () => [
    "크기가 변수인 배열을 선언하면서 초기화하고 있어요",
    "채점 서버의 clang++에서는 컴파일 에러가 날 수 있어요. `vector<int> dp(y + 1)`처럼 vector를 쓰세요.",
  ],
  narrowing: () => [
    "중괄호 안의 값이 더 작은 타입으로 변환돼요",
    "채점 서버의 clang++에서는 컴파일 에러예요. `(int) value`처럼 직접 변환하거나 타입을 맞춰 주세요.",
  ],
  clash: ({ subject }) => [
    `\`${subject}\` 대신 다른 이름을 쓰세요`,
    "표준 라이브러리에도 같은 이름이 있어서, 채점 서버의 clang++에서는 컴파일 에러가 날 수 있어요.",
  ],
  "other-cpp": ({ subject }) => [
    "채점 서버에서는 컴파일되지 않을 수 있어요",
    `표준 C++17 문법으로 고쳐 쓰세요. 컴파일러 메시지: \`${subject}\``,
  ],
  "newer-python": ({ subject }) => [
    "Python 3.10에는 없는 기능이에요",
    `채점 서버가 3.10일 수 있어요. 이 부분을 다른 방법으로 고쳐 쓰세요: \`${subject}\``,
  ],
  annotation: ({ subject }) => [
    `아직 정의되지 않은 이름이에요: \`${subject}\``,
    "Python 3.13까지는 타입 힌트에 쓴 이름도 NameError가 나요. import하거나 타입 힌트를 따옴표로 감싸세요.",
  ],
  typescript: () => ["프로그래머스는 TypeScript를 받지 않아요", "타입을 지우고 JavaScript로 제출하세요."],
  module: () => ["모듈 문법은 채점 서버에서 안 될 수 있어요", "제출하기 전에 `import`와 `export`를 지우세요."],
  "own-test": () => [
    "채점 서버에서는 이 줄에서 멈출 수 있어요",
    "함수 밖의 코드도 불러올 때 모두 실행돼요. 직접 쓴 테스트 코드는 지우세요.",
  ],
  "fails-loading": ({ subject }) => [
    "코드를 불러오다가 에러가 나요",
    `직접 쓴 호출도 채점할 때 실행되니 지우고 제출하세요. 이 줄에서 난 에러: \`${subject}\``,
  ],
  "slow-loading": ({ subject }) => [
    "직접 쓴 호출이 끝나지 않아요",
    `여기서는 ${subject}초가 지나도 끝나지 않았어요. 채점할 때도 실행되니 지우고 제출하세요.`,
  ],
  order: ({ subject }) => [
    "채점 서버에서는 다른 입력에서 틀릴 수 있어요",
    `이 줄은 \`${subject}\`에서 값을 꺼내는데, 채점 서버에서는 나오는 순서가 달라요.`,
  ],
  logarithm: () => [
    "`Math.log`의 결과는 채점 서버와 다를 수 있어요",
    "마지막 자리가 실행 환경마다 달라서, 올림이나 내림을 하면 횟수가 1 어긋날 수 있어요. 정수로 세어 보세요.",
  ],
  "class-name": () => [
    "채점 서버는 이 `solution`을 호출하지 못해요",
    "가장 바깥의 `class Solution` 안에서 `public int solution`을 찾아요. 제출하기 전에 그렇게 맞춰 주세요.",
  ],
  "public-class": ({ subject }) => [
    `\`${subject}\` 앞의 \`public\`을 지우세요`,
    "채점 서버의 파일 이름은 Solution.java라서, 다른 클래스는 public일 수 없어요.",
  ],
  package: () => ["`package` 줄을 지우세요", "이 줄이 있으면 채점 서버가 클래스를 찾지 못할 수 있어요."],
  "newer-java": ({ subject }) => [
    "Java 14에는 없는 기능이에요",
    `채점 서버가 Java 14일 수 있어요. 이 부분을 다른 방법으로 고쳐 쓰세요: \`${subject}\``,
  ],
};

const text = bilingual(en, ko);
/** More would bury the report. The editor marks them all. */
const MOST_SHOWN = 5;

export const noteTitle = (note: Note, language: Language): string =>
  text[language][note.reason](note)[0].replaceAll("`", "");

export function renderNotes(notes: Note[], language: Language, editor?: EditorLink): unknown {
  const item = (note: Note): unknown => {
    const [title, advice] = text[language][note.reason](note);
    return html`<li class="callout caution cause stack" data-note=${note.reason}>
      <h3>${withCode(title)}</h3>
      <p>${withCode(advice)}</p>
      ${editor ? html`<div class="row">${lineButton(note.line, editor, language)}</div>` : nothing}
    </li>`;
  };
  return notes.length > 0 ? html`<ul class="notes stack">${notes.slice(0, MOST_SHOWN).map(item)}</ul>` : nothing;
}
