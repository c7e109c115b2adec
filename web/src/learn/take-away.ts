import type { TemplateResult } from "lit";
import { chip, copyBox, element, html, state, View } from "#kit";
import { type Approach, inLanguage, type ProgrammingLanguage, SOURCES } from "./solutions/index.ts";
import { text } from "./text.ts";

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
