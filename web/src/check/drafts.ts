import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Store } from "#kit";
import type { LanguageId, Sample, SourceLanguage } from "../checker/index.ts";
import { isLanguageId, LANGUAGES, languageOfPaste, SAMPLES, tellLanguage } from "../checker/index.ts";
import { inLanguage } from "../learn/solutions/comments.ts";
import { STARTERS } from "../learn/solutions/starters.ts";
import { languageOfOutput, versionsOfOutputs } from "./outputs.ts";
import { skeletonOf } from "./skeleton.ts";
import type { Starter } from "./starter.ts";
import { DRAFT, KEPT, OUTPUTS, textsIn } from "./storage.ts";

/** The skeleton is kept as the faulty samples are. */
const isSample = (tab: string): tab is Sample | "skeleton" => tab === "skeleton" || SAMPLES.includes(tab as Sample);
const known = (language: unknown): LanguageId | undefined => (isLanguageId(language) ? language : undefined);

/**
 * The learner's own code, a link's and each sample have a tab each, so opening one never replaces another.
 * A browser tab writes only what was edited in it, and follows what the others write.
 */
export class Drafts implements ReactiveController {
  /** "own", the starter's tab, a sample, or a name in `kept`. */
  open = "own";
  starter: Starter = { tab: "own", code: "" };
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
  private chosenForLink?: SourceLanguage;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly store: Store,
    /** Hears of each language that the learner chooses, in the menu or by writing in it. */
    private readonly prefer: (language: SourceLanguage) => void,
  ) {
    const { open, language, samples } = store.read(DRAFT);
    this.open = typeof open === "string" && isSample(open) ? open : "own";
    this.chosen = { language: language === "other" ? language : known(language), samples: known(samples) };
    this.follow();
    for (const [name, text] of Object.entries(versionsOfOutputs(store))) this.keep(name, this.kept[name] ?? text);
    if (this.keptIsSaved) store.write(OUTPUTS, {});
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
    if (this.open === this.starter.tab) return this.starter.code;
    if (!isSample(this.open)) return "";
    const language = LANGUAGES[this.samplesLanguage];
    return this.open === "skeleton"
      ? inLanguage(skeletonOf(language), this.starter.spoken ?? "en")
      : language.samples[this.open];
  }

  get isOnSample(): boolean {
    return isSample(this.open);
  }

  /** The learner has written in a skeleton. */
  get hasSkeleton(): boolean {
    return Object.keys(this.edits).some((name) => name.endsWith("skeleton"));
  }

  get isOnLink(): boolean {
    return this.open !== "own" && this.open === this.starter.tab;
  }

  get language(): SourceLanguage {
    const { language, isCertain } = tellLanguage(this.text);
    const { preferred } = this.starter;
    if (isSample(this.open) && (preferred || this.chosen.samples) && !isCertain) return this.samplesLanguage;
    // The judge's output may hold the signs of any language.
    if (this.open in this.kept) return languageOfOutput(this.open) ?? language;
    const chosen = this.isOnLink ? this.chosenForLink : this.open === "own" && this.chosen.language;
    // The starter's language gives way only to new code that is plainly in another.
    const fitsStarter = this.open === this.starter.tab && (!isCertain || this.text === this.starter.code);
    return (
      chosen || (fitsStarter && this.starter.language) || (this.open === "own" && !isCertain && preferred) || language
    );
  }

  /** The language that the code is plainly in, where another was chosen. */
  get doubt(): LanguageId | undefined {
    const { language, isCertain } = tellLanguage(this.text);
    return isCertain && language !== this.language && !(this.open in this.kept) ? known(language) : undefined;
  }

  get samplesLanguage(): LanguageId {
    if (this.starter.preferred) return this.starter.preferred;
    const told = this.edits.own ? languageOfPaste(this.edits.own) : this.starter.language;
    const learners = this.chosen.samples ?? known(this.chosen.language ?? told ?? languageOfPaste(this.starter.code));
    // An edited sample in JavaScript is not hidden behind an unedited one in another language.
    const hidden =
      isSample(this.open) &&
      !this.chosen.samples &&
      this.open in this.edits &&
      !(`${learners}/${this.open}` in this.edits);
    return hidden || !learners ? "javascript" : learners;
  }

  get isSaved(): boolean {
    return this.unsaved.size === 0 && this.keptIsSaved;
  }

  /** Call it on each update. A new starter opens, and replaces nothing that was typed. */
  offer(starter: Starter): void {
    const { tab, code, preferred } = this.starter;
    if (starter.code !== code) {
      if (starter.code || this.open === tab) this.open = starter.tab;
      this.chosenForLink = undefined;
    }
    this.starter = starter;
    if (starter.preferred && starter.preferred !== preferred) this.beginIn(starter.preferred);
  }

  edit(text: string): void {
    if (text === this.text) return;
    if (this.open in this.kept) {
      this.keep(this.open, text);
      return;
    }
    const { name } = this;
    const [before, now] = [tellLanguage(this.text), tellLanguage(text)];
    // The samples follow the learner's code into another language.
    if (name === "own" && now.language !== before.language) this.chosen = { language: this.chosen.language };
    this.write(name, text);
    if (name === "own" && now.isCertain && !(before.isCertain && before.language === now.language))
      this.prefer(this.language);
  }

  private write(name: string, text: string): void {
    this.edits[name] = text;
    this.own.add(name);
    this.unsaved.add(name);
    this.save();
  }

  /** While the learner's own code is empty or the judge's starter, it goes over to that language. */
  private beginIn(language: LanguageId): void {
    const { own = "" } = this.edits;
    const isStarter = Object.values(STARTERS).includes(own);
    if ((isStarter || !own.trim()) && this.chosen.language !== language) this.chosen.language = undefined;
    if (isStarter && own !== STARTERS[language]) this.write("own", STARTERS[language]);
  }

  select(tab: string): void {
    this.open = tab;
    this.save();
  }

  /** With no language, the code or its starter tells it again. */
  choose(language?: SourceLanguage): void {
    if (language && !this.isOnLink) this.prefer(language);
    if (isLanguageId(language) && this.open === "own") this.beginIn(language);
    if (this.isOnLink) this.chosenForLink = language;
    else this.chosen = this.open === "own" ? { language } : { ...this.chosen, samples: known(language) };
    this.save();
  }

  /** Goes over to the language that the code is plainly in, with no choice left standing if that is enough. */
  endDoubt(): void {
    this.choose();
    if (this.doubt) this.choose(this.doubt);
  }

  discard(): void {
    const name = this.open;
    this.open = "own";
    this.keep(name, undefined);
  }

  /** Writes the edits that were made here over what is stored, and no others. */
  private save(): void {
    this.follow();
    const edits = { ...this.seen, ...Object.fromEntries([...this.unsaved].map((name) => [name, this.edits[name]])) };
    if (this.store.write(DRAFT, { open: this.open, edits, ...this.chosen })) this.seen = edits;
    else if (this.store.isPersistent) return;
    this.unsaved.clear();
  }

  /** Takes in what other tabs have written. Where both edited, the text that gives way is kept aside. */
  private readonly follow = (): void => {
    const edits = textsIn(this.store.read(DRAFT).edits);
    if (this.keptIsSaved) this.kept = textsIn(this.store.read(KEPT));
    for (const [name, theirs] of Object.entries(edits)) {
      if (theirs === this.seen[name]) continue;
      if (this.unsaved.has(name)) this.setAside(theirs, this.edits[name]);
      else {
        if (this.own.delete(name)) this.setAside(this.edits[name], theirs);
        this.edits[name] = theirs;
      }
    }
    this.seen = edits;
    if (!this.isOnLink && !this.isOnSample && !(this.open in this.kept)) this.open = "own";
    this.host.requestUpdate();
  };

  private setAside(text: string, winner: string): void {
    if (!winner.includes(text.trim()) && !Object.values(this.kept).includes(text))
      this.keep(`${Date.now()}-${text.length}`, text);
  }

  private keep(name: string, text: string | undefined): void {
    this.kept = textsIn({ ...this.kept, [name]: text });
    this.keptIsSaved = this.store.write(KEPT, this.kept);
    this.host.requestUpdate();
  }
}
