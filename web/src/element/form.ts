import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { anew } from "../draw/anew.ts";
import { isRefusal, orRefusal, type Refusal } from "../engine/errors.ts";
import { bilingual, type Language } from "../language/language.ts";
import { describeRefusal } from "../language/refusals.ts";
import { FIELDS, type Field, type Inputs, inputsOf } from "../state/settings.ts";
import { typedText } from "../ui/controls.ts";
import type { Screen } from "../ui/screen.ts";
import { element, Piece } from "../ui/view.ts";
import { hasSeveralLines, onOneLine } from "./paste.ts";

/** How long a half-typed value may stand before its error shows. */
const TYPING_PAUSE_MS = 900;

const text = bilingual(
  { x: "start", y: "target", n: "to add", firstRow: "That has several rows. This is the first." },
  { x: "시작", y: "목표", n: "더할 수", firstRow: "여러 줄 가운데 첫 줄을 넣었어요." },
);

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

/** The three inputs. They work before the engine has loaded; parsing waits for it. */
@element("minops-form")
export class Form extends Piece {
  @property({ attribute: false }) model!: Model;
  @state() private typing?: Field;
  @state() private composing?: Field;
  /** What became of the last row. It stands for as long as the inputs stay as it left them. */
  @state() private row?: { inputs: Inputs; field: Field; refusal?: Refusal };
  private pause?: ReturnType<typeof setTimeout>;
  private pastedEarly?: [Field, string];

  private get lastRow(): Form["row"] {
    return FIELDS.every((field) => this.row?.inputs[field] === this.model.inputs[field]) ? this.row : undefined;
  }

  protected override render(): TemplateResult {
    const { inputs, language, screen } = this.model;
    const { lastRow: row } = this;
    const longest = Math.max(...FIELDS.map((field) => inputs[field].length));
    const isCrowded = FIELDS.some((field) => inputs[field].length > (field === "y" ? 7 : 5));
    const note = row?.refusal
      ? !screen?.refusals[row.field] && describeRefusal(row.refusal, language)
      : row && text[language].firstRow;
    return html`<div class="form ${longest > 9 ? "long" : isCrowded ? "wide" : ""}" part="inputs">
      ${FIELDS.map((field) => this.field(field))}${note ? html`<p class="note" role="status">${note}</p>` : nothing}
    </div>`;
  }

  protected override updated(): void {
    if (!this.model.screen || !this.pastedEarly) return;
    this.spread(...this.pastedEarly);
    this.pastedEarly = undefined;
  }

  private field(field: Field): TemplateResult {
    const { inputs, language, screen } = this.model;
    const own = field === this.typing || field === this.composing ? undefined : screen?.refusals[field];
    const error = own && ((this.lastRow?.field === field && this.lastRow.refusal) || own);
    const message = error && describeRefusal(error, language);
    return html`<div class="field" .style=${`--length:${inputs[field].length}`}>
      <label for=${field}><var translate="no">${field}</var> <span>${text[language][field]}</span></label>
      <input id=${field} name=${field} part="input" autocomplete="off" autocapitalize="off"
        spellcheck="false" enterkeyhint="done"
        aria-invalid=${error !== undefined} aria-describedby=${error ? `${field}-error` : nothing}
        .value=${live(inputs[field])}
        @input=${(event: InputEvent) => this.onInput(field, event)}
        @paste=${(event: ClipboardEvent) => this.onPaste(field, event, event.clipboardData)}
        @drop=${(event: DragEvent) => this.onPaste(field, event, event.dataTransfer)}
        @compositionstart=${() => this.compose(field, true)}
        @compositionend=${() => this.compose(field, false)}
        @keydown=${(event: KeyboardEvent) => this.onKey(field, event)}
        @blur=${this.commit} />
      ${message ? html`<p class="error" id="${field}-error" role="alert">${anew(message)}</p>` : nothing}
    </div>`;
  }

  /** The field itself would lose the line breaks. */
  private onPaste(field: Field, event: Event, data: DataTransfer | null): void {
    const pasted = data?.getData("text") ?? "";
    // Before the engine can say whether it is a row, several lines are kept for it.
    const isEarlyRow = !this.model.screen && hasSeveralLines(pasted);
    if (isEarlyRow) this.take(field, pasted, true);
    if (isEarlyRow || this.spread(field, pasted)) event.preventDefault();
  }

  private onInput(field: Field, event: InputEvent): void {
    // Key by key, "10 40 5" may still become "10 40 50". A keyboard's own clipboard sends no paste event.
    const keyByKey = event.isComposing || event.data?.length === 1 || event.inputType?.startsWith("delete");
    this.take(field, typedText(event), !keyByKey);
  }

  private onKey(field: Field, event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    this.spread(field, typedText(event));
    this.commit();
  }

  private take(field: Field, value: string, mayBeRow: boolean): void {
    this.pastedEarly = mayBeRow && !this.model.screen ? [field, value] : undefined;
    if (mayBeRow && this.spread(field, value)) return;
    // The widget goes first, or this form would draw the old text over the new and move the caret.
    this.model.edit({ [field]: onOneLine(value) });
    this.startPause(field);
  }

  private compose(field: Field, active: boolean): void {
    this.composing = active ? field : undefined;
    this.startPause(field);
  }

  private commit(): void {
    this.composing = undefined;
    this.endPause();
  }

  /** Returns false for text that is no row. One that is refused stays in the field. */
  private spread(field: Field, pasted: string): boolean {
    const row = orRefusal(() => this.model.screen?.go.readRow({ text: pasted }));
    if (!row) return false;
    const patch = isRefusal(row) ? { [field]: onOneLine(pasted) } : inputsOf(row.cells);
    const inputs = { ...this.model.inputs, ...patch };
    this.model.edit(patch);
    this.row = isRefusal(row) ? { inputs, field, refusal: row } : row.more ? { inputs, field } : undefined;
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
