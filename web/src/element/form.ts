import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { bilingual, type Language } from "../language/language.ts";
import { describeRefusal } from "../language/refusals.ts";
import { FIELDS, type Field, type Inputs, inputsOf } from "../state/settings.ts";
import { alert, typedText } from "../ui/controls.ts";
import type { Screen } from "../ui/screen.ts";
import { element, Piece } from "../ui/view.ts";

/** How long a half-typed value may stand before its error shows. */
const TYPING_PAUSE_MS = 900;

const text = bilingual({ x: "start", y: "target", n: "to add" }, { x: "시작", y: "목표", n: "더할 수" });

interface Model {
  inputs: Inputs;
  language: Language;
  /** Undefined until the engine runs. */
  screen?: Screen;
  edit(inputs: Partial<Inputs>): void;
}

export function renderForm(model: Model): TemplateResult {
  return html`<minops-form .model=${model}></minops-form>`;
}

/** What a widget with no inputs says in their place. */
export function renderRefusals(screen: Screen | undefined): unknown {
  return Object.entries(screen?.refusals ?? {}).map(([field, error]) =>
    alert(`${field}: ${describeRefusal(error, screen?.language ?? "en")}`),
  );
}

/** The three inputs. They work before the engine has loaded; parsing waits for it. */
@element("minops-form")
export class Form extends Piece {
  @property({ attribute: false }) model!: Model;
  @state() private typing?: Field;
  @state() private composing?: Field;
  private pause?: ReturnType<typeof setTimeout>;
  private pastedEarly?: string;

  protected override render(): TemplateResult {
    const long = FIELDS.some((field) => this.model.inputs[field].length > 9);
    return html`<div class="form ${long ? "long" : ""}" part="inputs">${FIELDS.map((field) => this.field(field))}</div>`;
  }

  protected override updated(): void {
    if (!this.model.screen || !this.pastedEarly) return;
    this.spread(this.pastedEarly);
    this.pastedEarly = undefined;
  }

  private field(field: Field): TemplateResult {
    const { inputs, language, screen } = this.model;
    const error = field === this.typing || field === this.composing ? undefined : screen?.refusals[field];
    return html`<div class="field">
      <label for=${field}><var translate="no">${field}</var> <span>${text[language][field]}</span></label>
      <input id=${field} name=${field} part="input" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"
        aria-invalid=${error !== undefined} aria-describedby=${error ? `${field}-error` : nothing}
        .value=${live(inputs[field])}
        @input=${(event: InputEvent) => this.onInput(field, event)}
        @paste=${(event: ClipboardEvent) => this.spread(event.clipboardData?.getData("text") ?? "") && event.preventDefault()}
        @compositionstart=${() => this.compose(field, true)}
        @compositionend=${() => this.compose(field, false)}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && this.commit(event)}
        @blur=${this.commit} />
      ${error ? html`<p class="error" id="${field}-error" role="alert">${describeRefusal(error, language)}</p>` : nothing}
    </div>`;
  }

  private onInput(field: Field, event: InputEvent): void {
    const value = typedText(event);
    // Key by key, "10 40 5" may still become "10 40 50", so only a whole row is spread.
    const keyByKey = event.isComposing || event.data?.length === 1 || event.inputType?.startsWith("delete");
    this.pastedEarly = this.model.screen || keyByKey ? undefined : value;
    if (!keyByKey && this.spread(value)) return;
    // The widget goes first, or this form would draw the old text over the new and move the caret.
    this.model.edit({ [field]: value });
    this.startPause(field);
  }

  private compose(field: Field, active: boolean): void {
    this.composing = active ? field : undefined;
    this.startPause(field);
  }

  private commit(event: Event): void {
    this.spread(typedText(event));
    this.composing = undefined;
    this.endPause();
  }

  private spread(pasted: string): boolean {
    const row = this.model.screen?.go.splitRow({ text: pasted });
    if (!row) return false;
    this.model.edit(inputsOf(row));
    this.endPause();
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
  }
}
