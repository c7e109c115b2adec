import {
  alert,
  copyBox,
  download,
  type Exhibit,
  element,
  html,
  nothing,
  onFirstClick,
  type Solved,
  state,
  Task,
  TaskStatus,
  View,
} from "#kit";
import { exhibitOf } from "./exhibit.ts";
import { toGif } from "./gif.ts";
import { makePicture, type Picture, pictureUrl, toPng, toSvg } from "./picture.ts";
import { text } from "./text.ts";

type Note = "copied" | "notCopied" | "failed";
type Shown = Exhibit & { picture: Picture };

/** What is on show as a picture, with the ways to take it. */
@element("minops-picture-tools")
export class PictureTools extends View {
  /** It is about that picture only. */
  @state() private note?: { markup?: string; note: Note };
  @state() private filming?: { stop: AbortController; share: number };

  /** Just after a change this is still the picture before, so no button takes it from here. */
  private readonly preview = new Task(this, { args: () => [this.screen], task: (_, { signal }) => this.shown(signal) });

  private async shown(signal = new AbortController().signal): Promise<Shown> {
    const { screen } = this;
    const exhibit = await exhibitOf(screen, screen.solved as Solved, signal);
    return { ...exhibit, picture: makePicture(exhibit.still, screen.scheme) };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.filming?.stop.abort();
  }

  protected override render(): unknown {
    const { language } = this.screen;
    const t = text[language];
    const { value, status } = this.preview;
    if (!value) return alert(status === TaskStatus.ERROR && t.noPicture);
    const { picture, still, film } = value;
    const { filming } = this;
    const toggleFilming = onFirstClick(() => (filming ? filming.stop.abort() : this.saveGif()));
    const gifButton = html`<button @click=${toggleFilming}>${filming ? t.cancel : t.save("GIF")}</button>`;
    return html`
      <img class="preview" src=${pictureUrl(picture)} alt=${still.alt} />
      <div class="row">
        <button class="primary" @click=${this.copy}>${t.copyPng}</button>
        <button @click=${onFirstClick(() => this.save("png", toPng))}>${t.save("PNG")}</button>
        <button @click=${onFirstClick(() => this.save("svg", toSvg))}>${t.save("SVG")}</button>
        ${film.count > 1 || filming ? gifButton : nothing}
        <span class="note" role="status">${this.note?.markup === picture.markup ? t[this.note.note] : ""}</span>
      </div>
      ${filming ? html`<progress aria-label=${t.filming} value=${filming.share}></progress>` : nothing}
      ${film.note ? html`<p class="note">${t.sampled(film.note)}</p>` : nothing}
      <p class="note">${t.alt}</p>
      ${copyBox({ language, label: t.alt, content: still.alt, rows: 2 })}`;
  }

  private async copy(): Promise<void> {
    const png = this.shown().then(({ picture }) => toPng(picture));
    // Safari needs the item made during the click, so it gets the promise.
    const write = async (): Promise<void> => navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    await this.report(Promise.all([png, write()]), "notCopied", "copied");
  }

  private async save(extension: string, toFile: (picture: Picture) => Blob | Promise<Blob>): Promise<void> {
    const work = async ({ name, picture }: Shown): Promise<void> =>
      download(`minops-${name}.${extension}`, await toFile(picture));
    await this.report(this.shown().then(work), "failed");
  }

  private async saveGif(): Promise<void> {
    const { scheme } = this.screen;
    const stop = new AbortController();
    const progress = (share: number): void => {
      this.filming = { stop, share };
    };
    const work = async ({ film }: Shown): Promise<void> =>
      download(`minops-${film.name}.gif`, await toGif(film, scheme, stop.signal, progress));
    const unlessStopped = (error: unknown): unknown => stop.signal.aborted || Promise.reject(error);
    progress(0);
    await this.report(this.shown(stop.signal).then(work).catch(unlessStopped), "failed");
    this.filming = undefined;
  }

  private async report(work: Promise<unknown>, failed: Note, done?: Note): Promise<void> {
    const note = await work.then(
      () => done,
      () => failed,
    );
    this.note = note && { markup: this.preview.value?.picture.markup, note };
  }
}
