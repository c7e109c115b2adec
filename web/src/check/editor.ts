import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { element, Piece, property } from "#kit";

export interface EditorModel {
  /** Another name starts another undo history, so that undo never brings another tab's text. */
  name: string;
  /** Text that differs from the editor's replaces it, as a change that can be undone. */
  text: string;
  label: string;
  hint: string;
  changed(text: string): void;
  run(): void;
}

/** CodeMirror, with Tab left to move the focus. Its view lives only while it is in a document. */
@element("minops-editor")
export class Editor extends Piece {
  @property({ attribute: false }) model!: EditorModel;
  private view?: EditorView;
  private kept?: EditorState;
  private shown?: EditorModel;
  private readonly wording = new Compartment();

  showLine(number: number): void {
    if (!this.view) return;
    const { doc } = this.view.state;
    const line = doc.line(Math.min(number, doc.lines));
    this.view.dispatch({ selection: { anchor: line.from, head: line.to }, scrollIntoView: true });
    this.view.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.kept = this.view?.state ?? this.kept;
    this.view?.destroy();
    this.view = undefined;
  }

  protected override updated(): void {
    if (!this.connected) return;
    const { model, shown } = this;
    const sameTab = shown?.name === model.name;
    this.view ??= this.open(sameTab ? this.kept : undefined);
    const { view } = this;
    if (!sameTab) view.setState(this.stateFor(model.text));
    if (view.state.doc.toString() !== model.text) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: model.text } });
    }
    if (!sameTab || shown.label !== model.label) {
      const attributes = EditorView.contentAttributes.of({ "aria-label": model.label, tabindex: "0" });
      view.dispatch({ effects: this.wording.reconfigure([attributes, placeholder(model.hint)]) });
    }
    this.shown = model;
  }

  private open(state: EditorState | undefined): EditorView {
    const root = this.getRootNode() as ShadowRoot;
    // CodeMirror notes its style sheet on the root, and that sheet is of no use in another document.
    for (const key of Object.getOwnPropertySymbols(root)) {
      if (key.description === "styleSet") Reflect.deleteProperty(root, key);
    }
    return new EditorView({ root, parent: this, state });
  }

  private stateFor(doc: string): EditorState {
    const run = (): boolean => {
      this.model.run();
      return true;
    };
    const extensions: Extension[] = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      typescriptLanguage,
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.updateListener.of((update) => update.docChanged && this.model.changed(update.state.doc.toString())),
      this.wording.of([]),
    ];
    return EditorState.create({ doc, extensions });
  }
}
