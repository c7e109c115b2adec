import type { TemplateResult } from "lit";
import {
  alert,
  copyBox,
  download,
  type Exhibit,
  element,
  html,
  nothing,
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

/** What is on show as a picture, with the ways to take it. */
@element("minops-picture-tools")
export class PictureTools extends View {
  /** It is about that picture only. */
  @state() private note?: { markup: string; note: Note };
  @state() private filming?: { stop: AbortController; share: number };

  private readonly exhibit = new Task(this, {
    args: () => [this.screen],
    task: async (_, { signal }) => {
      const exhibit = await exhibitOf(this.screen, this.screen.solved as Solved, signal);
      return { ...exhibit, picture: makePicture(exhibit.still, this.screen.scheme) };
    },
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.filming?.stop.abort();
  }

  protected override render(): unknown {
    const { language } = this.screen;
    const t = text[language];
    const { value, status } = this.exhibit;
    if (!value) return alert(status === TaskStatus.ERROR && t.noPicture);
    const { picture, name, still, film } = value;
    const file = `minops-${name}`;
    // Safari needs the item made during the click, so it gets the promise.
    const copy = (): Promise<void> =>
      this.report(
        picture,
        () => navigator.clipboard.write([new ClipboardItem({ "image/png": toPng(picture) })]),
        "copied",
        "notCopied",
      );
    const savePng = (): Promise<void> =>
      this.report(picture, async () => download(`${file}.png`, await toPng(picture)), undefined, "failed");
    return html`
      <img class="preview" src=${pictureUrl(picture)} alt=${still.alt} />
      <div class="row">
        <button class="primary" @click=${copy}>${t.copyPng}</button>
        <button @click=${savePng}>${t.save("PNG")}</button>
        <button @click=${() => download(`${file}.svg`, toSvg(picture))}>${t.save("SVG")}</button>
        ${film.count > 1 ? this.gifButton(picture, film, file) : nothing}
        <span class="note" role="status">${this.note?.markup === picture.markup ? t[this.note.note] : ""}</span>
      </div>
      ${this.filming ? html`<progress aria-label=${t.filming} value=${this.filming.share}></progress>` : nothing}
      ${film.note ? html`<p class="note">${t.sampled(film.note)}</p>` : nothing}
      <p class="note">${t.alt}</p>
      ${copyBox({ language, label: t.alt, content: still.alt, rows: 2 })}`;
  }

  private gifButton(picture: Picture, film: Exhibit["film"], file: string): TemplateResult {
    const t = text[this.screen.language];
    const { filming } = this;
    const save = async (): Promise<void> => {
      const stop = new AbortController();
      const progress = (share: number): void => {
        this.filming = { stop, share };
      };
      progress(0);
      const work = (): Promise<void> =>
        toGif(film, this.screen.scheme, stop.signal, progress).then(
          (gif) => download(`${file}.gif`, gif),
          (error: unknown) => (stop.signal.aborted ? undefined : Promise.reject(error)),
        );
      await this.report(picture, work, undefined, "failed");
      this.filming = undefined;
    };
    const label = filming ? t.cancel : t.save("GIF");
    return html`<button @click=${filming ? () => filming.stop.abort() : save}>${label}</button>`;
  }

  private async report(
    { markup }: Picture,
    work: () => Promise<void>,
    done: Note | undefined,
    failed: Note,
  ): Promise<void> {
    try {
      await work();
      this.note = done && { markup, note: done };
    } catch {
      this.note = { markup, note: failed };
    }
  }
}
