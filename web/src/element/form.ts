import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { anew } from "../draw/anew.ts";
import { isRefusal, orRefusal, type Refusal } from "../engine/errors.ts";
import type { Go } from "../engine/methods.ts";
import { bilingual, type Language } from "../language/language.ts";
import { describeRefusal } from "../language/refusals.ts";
import { FIELDS, type Field, type Inputs, inputsOf, type Patch, problemOf, type Settings } from "../state/settings.ts";
import { chip, typedText } from "../ui/controls.ts";
import type { Screen } from "../ui/screen.ts";
import { element, Piece } from "../ui/view.ts";
import { hasSeveralLines, onOneLine } from "./paste.ts";

/** How long a half-typed value may stand before its error shows. */
const TYPING_PAUSE_MS = 900;

const text = bilingual(
  {
    x: "start",
    y: "target",
    n: "to add",
    filled: "Filled in x, y and n.",
    firstRow: "Filled in the first of several rows.",
    undo: "Undo",
    enter: "To fill in x, y and n with it, press Enter.",
  },
  {
    x: "시작",
    y: "목표",
    n: "더할 수",
    filled: "x, y, n을 채웠어요.",
    firstRow: "여러 줄 중 첫 줄을 넣었어요.",
    undo: "되돌리기",
    enter: "x, y, n에 나눠 넣으려면 Enter를 누르세요.",
  },
);

/** 1,234,56 reads as a row, but is more likely a number with a slip. */
const mayBeMistyped = (typed: string): boolean => /^[\d,]+$/.test(typed.trim());

interface Model {
  inputs: Settings;
  language: Language;
  /** Undefined until the engine runs. */
  screen?: Screen;
  edit(patch: Patch): void;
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
  @state() private row?: { inputs: Inputs; field: Field; before: Patch; more?: boolean; refusal?: Refusal };
  private pause?: ReturnType<typeof setTimeout>;
  private pastedEarly?: [Field, string];

  private get lastRow(): Form["row"] {
    return FIELDS.every((field) => this.row?.inputs[field] === this.model.inputs[field]) ? this.row : undefined;
  }

  /** A typed row that was refused has changed nothing. */
  private get canUndo(): boolean {
    return FIELDS.some((field) => this.lastRow?.before[field] !== this.lastRow?.inputs[field]);
  }

  protected override render(): TemplateResult {
    const { inputs } = this.model;
    const longest = Math.max(...FIELDS.map((field) => inputs[field].length));
    const isCrowded = FIELDS.some((field) => inputs[field].length > (field === "y" ? 7 : 5));
    return html`<div class="form ${longest > 9 ? "long" : isCrowded ? "wide" : ""}" part="inputs">
      ${FIELDS.map((field) => this.field(field))}${this.note()}
    </div>`;
  }

  protected override updated(): void {
    if (!this.model.screen || !this.pastedEarly) return;
    this.spread(...this.pastedEarly);
    this.pastedEarly = undefined;
  }

  private note(): unknown {
    const { language, screen } = this.model;
    const { lastRow: row } = this;
    const t = text[language];
    // A field with an error shows the row's refusal in its place.
    if (!row || (row.refusal && screen?.refusals[row.field])) return nothing;
    const note = row.refusal ? describeRefusal(row.refusal, language) : row.more ? t.firstRow : t.filled;
    const undo = this.canUndo ? chip(t.undo, () => this.undo()) : nothing;
    return html`<p class="note row"><span role="status">${anew(note)}</span>${undo}</p>`;
  }

  private errorIn(field: Field): string {
    const { inputs, language, screen } = this.model;
    const own = field === this.typing || field === this.composing ? undefined : screen?.refusals[field];
    if (!own) return "";
    const row = this.readRow(inputs[field]);
    if (!row || isRefusal(row))
      return describeRefusal((this.lastRow?.field === field && this.lastRow.refusal) || own, language);
    return `${mayBeMistyped(inputs[field]) ? `${describeRefusal(own, language)} ` : ""}${text[language].enter}`;
  }

  private field(field: Field): TemplateResult {
    const { inputs, language } = this.model;
    const message = this.errorIn(field);
    return html`<div class="field" .style=${`--length:${inputs[field].length}`}>
      <label for=${field}><var translate="no">${field}</var> <span>${text[language][field]}</span></label>
      <input id=${field} name=${field} part="input" autocomplete="off" autocapitalize="off"
        spellcheck="false" enterkeyhint="done"
        aria-invalid=${message !== ""} aria-describedby=${message ? `${field}-error` : nothing}
        .value=${live(inputs[field])}
        @input=${(event: InputEvent) => this.onInput(field, event)}
        @paste=${(event: ClipboardEvent) => this.onPaste(field, event, event.clipboardData)}
        @drop=${(event: DragEvent) => this.onPaste(field, event, event.dataTransfer)}
        @compositionstart=${() => this.compose(field, true)}
        @compositionend=${() => this.compose(field, false)}
        @keydown=${(event: KeyboardEvent) => this.onKey(field, event)}
        @change=${(event: Event) => mayBeMistyped(typedText(event)) || this.spread(field, typedText(event))}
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
    // The browser's own undo knows nothing of the other two fields.
    if (event.code === "KeyZ" && (event.ctrlKey || event.metaKey) && !event.shiftKey && this.canUndo) {
      event.preventDefault();
      this.undo();
    }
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

  private readRow(typed: string): ReturnType<Go["readRow"]> | Refusal | undefined {
    return orRefusal(() => this.model.screen?.go.readRow({ text: typed }));
  }

  /** Returns false for text that is no row. One that is refused stays in the field. */
  private spread(field: Field, pasted: string): boolean {
    const row = this.readRow(pasted);
    if (!row) return false;
    const { inputs, screen } = this.model;
    const before = { ...problemOf(inputs), path: inputs.path, step: inputs.step };
    const patch = isRefusal(row) ? { [field]: onOneLine(pasted) } : inputsOf(row.cells);
    screen?.visit(patch);
    this.row = { inputs: { ...inputs, ...patch }, field, before, ...(isRefusal(row) ? { refusal: row } : row) };
    this.endPause();
    return true;
  }

  private undo(): void {
    if (!this.row) return;
    this.model.edit(this.row.before);
    this.querySelector<HTMLElement>(`#${this.row.field}`)?.focus();
    this.row = undefined;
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
