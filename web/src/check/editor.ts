import {
  history,
  indentLess,
  indentMore,
  isolateHistory,
  redo,
  standardKeymap,
  toggleComment,
  undo,
} from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Compartment, EditorState, type Extension, Prec } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { element, Piece, property } from "#kit";
import type { SourceLanguage } from "../checker/index.ts";
import { LANGUAGES } from "../checker/index.ts";
import { look } from "./editor-look.ts";

/** CodeMirror's wider sets take keys of the browser's, such as Alt+Left, Ctrl+U and a Mac's Cmd+[. */
const KEYS = [
  ...standardKeymap,
  { key: "Mod-z", run: undo, preventDefault: true },
  { key: "Mod-Shift-z", run: redo, preventDefault: true },
  { key: "Ctrl-y", run: redo, preventDefault: true },
  { key: "Ctrl-[", run: indentLess },
  { key: "Ctrl-]", run: indentMore },
  { key: "Mod-/", run: toggleComment },
];

/** Highlighting and indentation. They need the DOM, so they are not among the checker's languages. */
const MODES: Record<SourceLanguage, Extension> = {
  javascript: typescriptLanguage,
  python: pythonLanguage,
  cpp: cppLanguage,
  java: javaLanguage,
  other: [],
};

export interface Mark {
  line: number;
  note: string;
}

export interface EditorModel {
  /** Another name starts another undo history, so that undo never brings another tab's text. */
  name: string;
  /** Text that differs from the editor's replaces it, as a change that can be undone. */
  text: string;
  language: SourceLanguage;
  marks: Mark[];
  /** The line that a trace is about to run, or that a hint is for. */
  current?: number;
  /** Another line that runs in the same step. */
  resumed?: number;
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
  private shown = { name: "", settings: "", lines: "" };
  private readonly settings = new Compartment();
  private readonly current = new Compartment();

  showLine(number: number): void {
    if (!this.view) return;
    const { doc } = this.view.state;
    const line = doc.line(Math.min(number, doc.lines));
    this.view.dispatch({ selection: { anchor: line.from, head: line.to }, scrollIntoView: true });
    this.view.focus();
  }

  selectAll(): void {
    this.view?.dispatch({ selection: { anchor: 0, head: this.view.state.doc.length } });
    this.view?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.kept = this.view?.state ?? this.kept;
    this.view?.destroy();
    this.view = undefined;
    this.firstElementChild?.remove();
  }

  protected override updated(): void {
    if (!this.connected) return;
    const { name, text } = this.model;
    this.view ??= this.open();
    const { view } = this;
    if (name !== this.shown.name) {
      view.setState(this.stateFor(text));
      this.shown = { name, settings: "", lines: "" };
    }
    if (view.state.doc.toString() !== text) {
      view.dispatch({ changes: difference(view.state.doc.toString(), text), annotations: isolateHistory.of("full") });
    }
    this.configure(view);
    this.follow(view);
  }

  private configure(view: EditorView): void {
    const { text, language, marks, label, hint } = this.model;
    // New lines follow the indentation that the code has.
    const indent =
      /^(\t| {2,8})(?=\S)/m.exec(text)?.[1] ?? (language === "other" ? "    " : LANGUAGES[language].spelling.indent);
    const settings = JSON.stringify([language, marks, label, indent]);
    if (settings === this.shown.settings) return;
    this.shown.settings = settings;
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    view.dispatch({
      effects: this.settings.reconfigure([
        MODES[language],
        indentUnit.of(indent),
        decorated(marks, "marked"),
        attributes,
        placeholder(hint),
      ]),
    });
  }

  /** Keeps the current line, or else the first marked one, in the editor's sight. The page does not move. */
  private follow(view: EditorView): void {
    const { current, resumed, marks } = this.model;
    const line = resumed ?? current ?? -(marks[0]?.line ?? 0);
    if (`${current} ${line}` === this.shown.lines) return;
    this.shown.lines = `${current} ${line}`;
    const { doc } = view.state;
    const { from } = doc.line(Math.max(1, Math.min(Math.abs(line), doc.lines)));
    const lit = [current, resumed].flatMap((one) => (one ? { line: one, note: "" } : []));
    view.dispatch({ effects: this.current.reconfigure(decorated(lit, "current")) });
    if (line === 0) return;
    view.requestMeasure({
      read: () => view.lineBlockAt(Math.min(from, view.state.doc.length)),
      write({ top, bottom }, { scrollDOM: scroller }) {
        const isInSight = top >= scroller.scrollTop && bottom + 30 <= scroller.scrollTop + scroller.clientHeight;
        if (!isInSight) scroller.scrollTop = top - scroller.clientHeight / 3;
      },
    });
  }

  /** A shadow root's selection and CodeMirror's styles stay with their first document, so another gets a new root. */
  private open(): EditorView {
    const holder = this.appendChild(this.ownerDocument.createElement("div"));
    const parent = this.ownerDocument === document ? holder : holder.attachShadow({ mode: "open" });
    return new EditorView({ parent, state: this.kept });
  }

  private stateFor(doc: string): EditorState {
    const run = ({ key, ctrlKey, metaKey, repeat }: KeyboardEvent): boolean => {
      const isRun = key === "Enter" && (ctrlKey || metaKey);
      if (isRun && !repeat) this.model.run();
      return isRun;
    };
    const extensions: Extension[] = [
      look,
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      Prec.high(EditorView.domEventHandlers({ keydown: run })),
      keymap.of(KEYS),
      EditorView.lineWrapping,
      EditorView.updateListener.of((update) => update.docChanged && this.model.changed(update.state.doc.toString())),
      this.settings.of([]),
      this.current.of([]),
    ];
    return EditorState.create({ doc, extensions });
  }
}

function decorated(marks: Mark[], kind: string): Extension {
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    const lines = marks.filter(({ line }) => line <= doc.lines);
    return Decoration.set(
      lines.map(({ line, note }) =>
        Decoration.line({ class: kind, attributes: { "data-note": note } }).range(doc.line(line).from),
      ),
      true,
    );
  });
}

/** Only what differs is replaced, so that the caret and the scroll position stay. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  let [from, kept] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (from < shorter && old[from] === text[from]) from++;
  while (from + kept < shorter && old.at(-kept - 1) === text.at(-kept - 1)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}
