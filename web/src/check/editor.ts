import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

interface Listener {
  changed(text: string): void;
  run(): void;
}

/** CodeMirror, with Tab left to move the focus. */
export class Editor {
  private readonly view: EditorView;
  private readonly wording = new Compartment();
  private label = "";

  constructor(
    root: ShadowRoot,
    private readonly listener: Listener,
    text: string,
  ) {
    this.view = new EditorView({ root, state: this.stateFor(text) });
  }

  /** Starts a new undo history too, so that undo never brings another tab's text. */
  open(text: string): void {
    this.view.setState(this.stateFor(text));
    this.label = "";
  }

  /** A change that can be undone. */
  replace(text: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  showLine(number: number): void {
    const { doc } = this.view.state;
    const line = doc.line(Math.min(number, doc.lines));
    this.view.dispatch({ selection: { anchor: line.from, head: line.to }, scrollIntoView: true });
    this.view.focus();
  }

  element(label: string, hint: string): HTMLElement {
    if (label !== this.label) {
      this.label = label;
      const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      this.view.dispatch({ effects: this.wording.reconfigure([attributes, placeholder(hint)]) });
    }
    return this.view.dom;
  }

  private stateFor(doc: string): EditorState {
    const run = (): boolean => {
      this.listener.run();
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
      EditorView.updateListener.of((update) => update.docChanged && this.listener.changed(update.state.doc.toString())),
      this.wording.of([]),
    ];
    return EditorState.create({ doc, extensions });
  }
}
