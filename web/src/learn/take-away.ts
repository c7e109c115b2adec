import type { TemplateResult } from "lit";
import { chip, copyBox, element, html, type Language, state, View } from "#kit";
import bfsJava from "./solutions/bfs/Solution.java?text";
import bfsCpp from "./solutions/bfs/solution.cpp?text";
import bfsGo from "./solutions/bfs/solution.go?text";
import bfsJs from "./solutions/bfs/solution.js?text";
import bfsPython from "./solutions/bfs/solution.py?text";
import dpJava from "./solutions/dp/Solution.java?text";
import dpCpp from "./solutions/dp/solution.cpp?text";
import dpGo from "./solutions/dp/solution.go?text";
import dpJs from "./solutions/dp/solution.js?text";
import dpPython from "./solutions/dp/solution.py?text";
import reverseJava from "./solutions/reverse/Solution.java?text";
import reverseCpp from "./solutions/reverse/solution.cpp?text";
import reverseGo from "./solutions/reverse/solution.go?text";
import reverseJs from "./solutions/reverse/solution.js?text";
import reversePython from "./solutions/reverse/solution.py?text";
import { text } from "./text.ts";

const SOURCES = {
  JavaScript: { bfs: bfsJs, reverse: reverseJs, dp: dpJs },
  Python: { bfs: bfsPython, reverse: reversePython, dp: dpPython },
  Java: { bfs: bfsJava, reverse: reverseJava, dp: dpJava },
  "C++": { bfs: bfsCpp, reverse: reverseCpp, dp: dpCpp },
  Go: { bfs: bfsGo, reverse: reverseGo, dp: dpGo },
};

const KOREAN_COMMENTS = {
  'distance + 1, so that 0 means "not seen"': "거리 + 1을 저장하므로 0은 '아직 방문하지 않음'",
  'count + 1, so that 0 means "not reached"': "횟수 + 1을 저장하므로 0은 '만들 수 없음'",
  '0 is below every x, so it stands for "does not divide"': "0은 어떤 x보다도 작으므로 '나누어떨어지지 않음'을 뜻함",
};

function inLanguage(source: string, language: Language): string {
  const comments = language === "ko" ? Object.entries(KOREAN_COMMENTS) : [];
  return comments.reduce((code, [english, korean]) => code.replace(english, korean), source);
}

type ProgrammingLanguage = keyof typeof SOURCES;
type Approach = keyof typeof SOURCES.Go;

@element("minops-take-away")
export class TakeAway extends View {
  @state() private choice: { written: ProgrammingLanguage; approach: Approach } = {
    written: "JavaScript",
    approach: "bfs",
  };

  protected override render(): TemplateResult {
    const { language } = this.screen;
    const t = text[language];
    const { written, approach } = this.choice;
    const option = (key: keyof TakeAway["choice"], value: string, name: string): TemplateResult => {
      const choose = (): void => {
        this.choice = { ...this.choice, [key]: value };
      };
      return chip(name, choose, this.choice[key] === value);
    };
    const content = inLanguage(SOURCES[written][approach], language);
    const label = `${t.approaches[approach]}, ${written}`;
    return html`<details class="take-away">
      <summary>${t.code}</summary>
      <div class="stack">
        <div class="row">${Object.entries(t.approaches).map(([id, name]) => option("approach", id, name))}</div>
        <div class="row">${Object.keys(SOURCES).map((name) => option("written", name, name))}</div>
        ${copyBox({ language, label, content, rows: content.split("\n").length, wraps: false })}
      </div>
    </details>`;
  }
}
