import type { TemplateResult } from "lit";
import { APP_STORE, chip, element, html, state, storedPreferences, storePreferences, View } from "#kit";
import { type Approach, type ProgrammingLanguage, SOURCES } from "./solutions/index.ts";
import { renderSource } from "./solutions/view.ts";
import { text } from "./text.ts";

/** Holds a Choice, in the app alone. The site's programming language, once there is one, goes before its own. */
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
    const { isApp } = this.screen;
    const { written, approach } = { ...(isApp && APP_STORE.read(KEY)), ...latest };
    const names = [isApp && storedPreferences().codeLanguage, written] as ProgrammingLanguage[];
    this.choice = {
      written: names.find((name) => Object.hasOwn(SOURCES, name)) ?? "JavaScript",
      approach: (Object.keys(SOURCES.Go) as Approach[]).find((name) => name === approach) ?? "bfs",
    };
  }

  protected override render(): TemplateResult {
    const { language } = this.screen;
    const t = text[language];
    const { written, approach } = this.choice;
    const option = (key: keyof Choice, value: string, name: string): TemplateResult =>
      chip(name, () => this.choose({ [key]: value }), this.choice[key] === value);
    const label = `${t.approaches[approach]}, ${written}`;
    return html`<details class="take-away">
      <summary>${t.code}</summary>
      <div class="stack">
        <div class="row">${Object.entries(t.approaches).map(([id, name]) => option("approach", id, name))}</div>
        <div class="row">${Object.keys(SOURCES).map((name) => option("written", name, name))}</div>
        ${renderSource(SOURCES[written][approach], label, language)}
      </div>
    </details>`;
  }

  private choose(change: Partial<Choice>): void {
    this.choice = latest = { ...this.choice, ...change };
    if (!this.screen.isApp) return;
    APP_STORE.write(KEY, { ...latest });
    if (change.written) storePreferences({ codeLanguage: change.written });
  }
}
