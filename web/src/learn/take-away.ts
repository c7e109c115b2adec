import type { TemplateResult } from "lit";
import type { Host } from "../element/host.ts";
import { CopyBox, chip, html } from "../kit.ts";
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

export class TakeAway {
  private language: keyof typeof SOURCES = "JavaScript";
  private approach: keyof typeof SOURCES.Go = "bfs";
  private readonly copyBox: CopyBox;

  constructor(private readonly host: Host) {
    this.copyBox = new CopyBox(host);
  }

  render(): TemplateResult {
    const t = text[this.host.language];
    const choice = (key: "language" | "approach", value: string, name: string): TemplateResult =>
      chip(name, () => Object.assign(this, { [key]: value }).host.requestUpdate(), this[key] === value);
    const source = SOURCES[this.language][this.approach];
    return html`<details class="take-away">
      <summary>${t.code}</summary>
      <div class="stack">
        <div class="row">${Object.entries(t.approaches).map(([approach, name]) => choice("approach", approach, name))}</div>
        <div class="row">${Object.keys(SOURCES).map((language) => choice("language", language, language))}</div>
        ${this.copyBox.render(`${t.approaches[this.approach]}, ${this.language}`, source, source.split("\n").length)}
      </div>
    </details>`;
  }
}
