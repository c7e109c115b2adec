import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isRefusal, orRefusal, type Refusal } from "../engine/errors.ts";
import type { Go, Problem } from "../engine/methods.ts";
import { bilingual, type Language } from "../language/language.ts";
import { describeRefusal } from "../language/refusals.ts";
import { typedText } from "./controls.ts";
import { FIELDS, type Field, type Inputs, inputsOf } from "./settings.ts";

/** How long a half-typed value may stand before its error shows. */
const TYPING_PAUSE_MS = 900;

const text = bilingual({ x: "start", y: "target", n: "to add" }, { x: "시작", y: "목표", n: "더할 수" });

interface FormHost {
  edit(inputs: Partial<Inputs>): void;
  requestUpdate(): void;
}

/** The three inputs. They work before the engine has loaded; parsing waits for it. */
export class Form {
  private go?: Go;
  private errors: Partial<Record<Field, Refusal>> = {};
  private typing?: Field;
  private composing?: Field;
  private pause?: ReturnType<typeof setTimeout>;
  private pastedEarly?: string;

  constructor(private readonly host: FormHost) {}

  connect(go: Go): void {
    this.go = go;
    if (this.pastedEarly) this.spread(this.pastedEarly);
  }

  read(go: Go, inputs: Inputs): Problem | undefined {
    const problem = { ...inputs };
    this.errors = {};
    for (const field of FIELDS) {
      const value = orRefusal(() => go.readNumber({ field, text: inputs[field] }));
      if (isRefusal(value)) this.errors[field] = value;
      else problem[field] = value;
    }
    return Object.keys(this.errors).length === 0 ? problem : undefined;
  }

  render(inputs: Inputs, language: Language): TemplateResult {
    const long = FIELDS.some((field) => inputs[field].length > 9);
    return html`<div class="form ${long ? "long" : ""}" part="inputs">
      ${FIELDS.map((field) => this.field(field, inputs[field], language))}
    </div>`;
  }

  private field(field: Field, value: string, language: Language): TemplateResult {
    const error = field === this.typing || field === this.composing ? undefined : this.errors[field];
    return html`<div class="field">
      <label for=${field}><var>${field}</var> ${text[language][field]}</label>
      <input id=${field} name=${field} part="input" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"
        aria-invalid=${error !== undefined} aria-describedby=${error ? `${field}-error` : nothing}
        .value=${live(value)}
        @input=${(event: InputEvent) => this.onInput(field, event)}
        @paste=${(event: ClipboardEvent) => this.spread(event.clipboardData?.getData("text") ?? "") && event.preventDefault()}
        @compositionstart=${() => this.compose(field, true)}
        @compositionend=${() => this.compose(field, false)}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && this.commit(event)}
        @blur=${(event: Event) => this.commit(event)} />
      ${error ? html`<p class="error" id="${field}-error" role="alert">${describeRefusal(error, language)}</p>` : nothing}
    </div>`;
  }

  private onInput(field: Field, event: InputEvent): void {
    const value = typedText(event);
    // Key by key, "10 40 5" may still become "10 40 50", so only a whole row is spread.
    const keyByKey = event.isComposing || event.data?.length === 1 || event.inputType?.startsWith("delete");
    this.pastedEarly = this.go || keyByKey ? undefined : value;
    if (!keyByKey && this.spread(value)) return;
    this.startPause(field);
    this.host.edit({ [field]: value });
  }

  private compose(field: Field, active: boolean): void {
    this.composing = active ? field : undefined;
    this.startPause(field);
  }

  private commit(event: Event): void {
    this.composing = undefined;
    this.spread(typedText(event));
    this.endPause();
  }

  private spread(pasted: string): boolean {
    const row = this.go?.splitRow({ text: pasted });
    if (!row) return false;
    this.endPause();
    this.host.edit(inputsOf(row));
    return true;
  }

  private startPause(field: Field): void {
    clearTimeout(this.pause);
    this.typing = field;
    this.pause = setTimeout(() => this.endPause(), TYPING_PAUSE_MS);
  }

  private endPause(): void {
    clearTimeout(this.pause);
    this.typing = undefined;
    this.host.requestUpdate();
  }
}
