import type { ReactiveController, ReactiveControllerHost } from "lit";
import { isLanguageId, LANGUAGES, type LanguageId, type SourceLanguage } from "../checker/languages/index.ts";
import { SAMPLES, type Sample } from "../checker/languages/language.ts";
import { languageOfPaste, tellLanguage } from "../checker/paste.ts";
import { DRAFT, KEPT, read, type Stored, textsIn, write } from "./storage.ts";

const isSample = (tab: string): tab is Sample => SAMPLES.includes(tab as Sample);
const known = (language: unknown): LanguageId | undefined => (isLanguageId(language) ? language : undefined);

/**
 * The learner's own code and each sample have a tab each, so opening one never replaces another.
 * A browser tab writes only what was edited in it, and follows what the others write.
 */
export class Drafts implements ReactiveController {
  /** "own", a sample, or a name in `kept`. */
  open = "own";
  kept: Record<string, string> = {};
  private edits: Record<string, string> = {};
  /** The edits as they were last seen in storage. */
  private seen: Record<string, string> = {};
  /** Last edited here. */
  private readonly own = new Set<string>();
  private readonly unsaved = new Set<string>();
  private keptIsSaved = true;
  /** Chosen against what the learner's code, or their code's language, suggests. */
  private chosen: { language?: SourceLanguage; samples?: LanguageId } = {};

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly persistent: boolean,
  ) {
    const { open, language, samples } = this.stored(DRAFT);
    this.open = typeof open === "string" && isSample(open) ? open : "own";
    this.chosen = { language: language === "other" ? language : known(language), samples: known(samples) };
    this.follow();
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ["storage", "pageshow"]) addEventListener(type, this.follow);
    this.follow();
  }

  hostDisconnected(): void {
    for (const type of ["storage", "pageshow"]) removeEventListener(type, this.follow);
  }

  /** Of the text on show. A sample has one for each language. */
  get name(): string {
    const { open, samplesLanguage } = this;
    return !isSample(open) || samplesLanguage === "javascript" ? open : `${samplesLanguage}/${open}`;
  }

  get text(): string {
    return this.kept[this.open] ?? this.edits[this.name] ?? this.original;
  }

  get original(): string {
    return isSample(this.open) ? LANGUAGES[this.samplesLanguage].samples[this.open] : "";
  }

  get language(): SourceLanguage {
    const { language, isCertain } = tellLanguage(this.text);
    if (isSample(this.open) && this.chosen.samples && !isCertain) return this.chosen.samples;
    return (this.open === "own" && this.chosen.language) || language;
  }

  /** The language that the code is plainly in, where another was chosen. */
  get doubt(): LanguageId | undefined {
    const { language, isCertain } = tellLanguage(this.text);
    return isCertain && language !== this.language ? known(language) : undefined;
  }

  get samplesLanguage(): LanguageId {
    const learners =
      this.chosen.samples ?? known(this.chosen.language ?? languageOfPaste(this.edits.own ?? "")) ?? "javascript";
    // An edited sample in JavaScript is not hidden behind an unedited one in another language.
    const hidden =
      isSample(this.open) &&
      !this.chosen.samples &&
      this.open in this.edits &&
      !(`${learners}/${this.open}` in this.edits);
    return hidden ? "javascript" : learners;
  }

  get isSaved(): boolean {
    return this.unsaved.size === 0 && this.keptIsSaved;
  }

  edit(text: string): void {
    if (text === this.text) return;
    if (this.open in this.kept) {
      this.keep(this.open, text);
      return;
    }
    const { name } = this;
    // The samples follow the learner's code into another language.
    if (name === "own" && languageOfPaste(text) !== languageOfPaste(this.text))
      this.chosen = { language: this.chosen.language };
    this.edits[name] = text;
    this.own.add(name);
    this.unsaved.add(name);
    this.save();
  }

  select(tab: string): void {
    this.open = tab;
    this.save();
  }

  /** With no language, the code tells it again. */
  choose(language?: SourceLanguage): void {
    this.chosen = this.open === "own" ? { language } : { ...this.chosen, samples: known(language) };
    this.save();
  }

  discard(): void {
    const name = this.open;
    this.open = "own";
    this.keep(name, undefined);
  }

  private stored(key: string): Stored {
    return this.persistent ? read(key) : {};
  }

  /** Writes the edits that were made here over what is stored, and no others. */
  private save(): void {
    this.follow();
    const edits = { ...this.seen, ...Object.fromEntries([...this.unsaved].map((name) => [name, this.edits[name]])) };
    if (this.persistent && !write(DRAFT, { open: this.open, edits, ...this.chosen })) return;
    if (this.persistent) this.seen = edits;
    this.unsaved.clear();
  }

  /** Takes in what other tabs have written. Where both edited, the text that gives way is kept aside. */
  private readonly follow = (): void => {
    const edits = textsIn(this.stored(DRAFT).edits);
    if (this.persistent && this.keptIsSaved) this.kept = textsIn(read(KEPT));
    for (const [name, theirs] of Object.entries(edits)) {
      if (theirs === this.seen[name]) continue;
      if (this.unsaved.has(name)) this.setAside(theirs, this.edits[name]);
      else {
        if (this.own.delete(name)) this.setAside(this.edits[name], theirs);
        this.edits[name] = theirs;
      }
    }
    this.seen = edits;
    if (this.open !== "own" && !isSample(this.open) && !(this.open in this.kept)) this.open = "own";
    this.host.requestUpdate();
  };

  private setAside(text: string, winner: string): void {
    if (!winner.includes(text.trim()) && !Object.values(this.kept).includes(text))
      this.keep(`${Date.now()}-${text.length}`, text);
  }

  private keep(name: string, text: string | undefined): void {
    this.kept = textsIn({ ...this.kept, [name]: text });
    this.keptIsSaved = write(KEPT, this.kept);
    this.host.requestUpdate();
  }
}
