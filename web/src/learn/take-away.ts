import type { TemplateResult } from "lit";
import { APP_STORE, chip, copyBox, element, html, state, View } from "#kit";
import { type Approach, inLanguage, type ProgrammingLanguage, SOURCES } from "./solutions/index.ts";
import { text } from "./text.ts";

/** Holds a Choice, in the app alone. */
const KEY = "minops.take-away.v1";

interface Choice {
  written: ProgrammingLanguage;
  approach: Approach;
}

/** For the whole page, since this panel goes away whenever the input is not valid. */
let latest: Partial<Choice> = {};

@element("minops-take-away")
export class TakeAway extends View {
  @state() private choice!: Choice;

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const { written, approach } = { ...(this.screen.isApp && APP_STORE.read(KEY)), ...latest };
    this.choice = {
      written: (Object.keys(SOURCES) as ProgrammingLanguage[]).find((name) => name === written) ?? "JavaScript",
      approach: (Object.keys(SOURCES.Go) as Approach[]).find((name) => name === approach) ?? "bfs",
    };
  }

  protected override render(): TemplateResult {
    const { language } = this.screen;
    const t = text[language];
    const { written, approach } = this.choice;
    const option = (key: keyof Choice, value: string, name: string): TemplateResult =>
      chip(name, () => this.choose({ ...this.choice, [key]: value }), this.choice[key] === value);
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

  private choose(choice: Choice): void {
    this.choice = latest = choice;
    if (this.screen.isApp) APP_STORE.write(KEY, { ...choice });
  }
}
