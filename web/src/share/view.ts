import type { TemplateResult } from "lit";
import {
  addressWith,
  answerText,
  chip,
  copyBox,
  type Draw,
  download,
  element,
  grouped,
  html,
  nothing,
  type Patch,
  problemOf,
  problemText,
  type Screen,
  type Solved,
  state,
  USED_BY,
  View,
} from "#kit";
import { makePicture, type Picture, pictureUrl, toPng } from "./picture.ts";
import { elementSnippet, findSite, iframeSnippet, markdown, plainText } from "./snippets.ts";
import { text } from "./text.ts";

export const styles =
  ".share{padding-top:14px;border-top:1px solid var(--border)}.preview{align-self:start;max-width:100%;max-height:260px;object-fit:contain}";

type Text = (typeof text)["en"];
type Format = keyof Text["formats"];
type Destination = keyof Text["destinations"];

const LEADS: Record<Destination, Format> = { chat: "link", tistory: "iframe", blog: "picture", site: "element" };
const ADDRESS_FORMATS: Format[] = ["link", "iframe", "element"];
/** The width of a blog's column, and the room that the inputs and the answer take above the drawing. */
const FRAME = { width: 600, around: 300, reason: 100, least: 360, most: 720 };

export const render = (screen: Screen): TemplateResult => html`<minops-share .screen=${screen}></minops-share>`;

@element("minops-share")
export class ShareView extends View {
  @state() private destination: Destination = "chat";
  @state() private chosen?: Format;
  @state() private status?: "copied" | "notCopied" | "failed";
  private readonly site = findSite(new URL(location.href));

  private get text(): Text {
    return text[this.screen.language];
  }

  /** An exercise must not give its answer away, and Check has none. */
  private get solved(): Solved | undefined {
    return ["solve", "learn"].includes(this.screen.view) ? this.screen.solved : undefined;
  }

  /** Only what this view needs, with numbers as plain digits. */
  private get settings(): Patch {
    const { solved, view, language: lang } = this.screen;
    const settings = { ...this.screen.settings, ...(solved && problemOf(solved)) };
    return { ...Object.fromEntries(USED_BY[view].map((name) => [name, settings[name]])), lang, theme: settings.theme };
  }

  protected override render(): TemplateResult {
    const t = this.text;
    const available: Format[] = ADDRESS_FORMATS.filter((format) => format !== "element" || this.site.script);
    if (this.solved) available.push("picture", "plain", "markdown");
    const wanted: Format[] = [LEADS[this.destination], this.destination === "site" ? "iframe" : "link"];
    if (!this.site.reachable) wanted.unshift("picture");
    const format = [this.chosen, ...wanted].find((one) => one && available.includes(one)) as Format;
    const warns =
      !this.site.reachable &&
      (this.chosen ? ADDRESS_FORMATS.includes(format) : this.destination !== "blog" || !this.solved);
    const choose = (destination: Destination, chosen?: Format): void => {
      this.destination = destination;
      this.chosen = chosen;
      this.status = undefined;
    };
    const destinations = (Object.keys(LEADS) as Destination[]).map((one) =>
      chip(t.destinations[one], () => choose(one), one === this.destination),
    );
    return html`<section class="share stack" aria-labelledby="share-question">
      <h2 id="share-question">${t.question}</h2>
      <div class="row">${destinations}</div>
      ${warns ? html`<p class="callout">${t.local}</p>` : nothing}
      <p>${t.help[format]}</p>
      ${format === "picture" ? this.pictureTools(this.solved as Solved) : copyBox({ language: this.screen.language, label: t.formats[format], content: this.content(format), rows: format === "link" ? 2 : 4 })}
      <details>
        <summary>${t.other}</summary>
        <div class="row">${available.map((one) => chip(t.formats[one], () => choose(this.destination, one), one === format))}</div>
      </details>
    </section>`;
  }

  private content(format: Exclude<Format, "picture">): string {
    const { site, settings, solved } = this;
    const { language, scheme } = this.screen;
    const link = addressWith(site.page, settings);
    const title = this.screen.solved && settings.x ? `minops: ${problemText(this.screen.solved)}` : "minops";
    switch (format) {
      case "link":
        return link;
      case "element":
        return elementSnippet(site, settings, title);
      case "iframe":
        return iframeSnippet(site, { ...settings, theme: scheme }, title, this.frameHeight());
      case "plain":
        return plainText(solved as Solved, language);
      case "markdown":
        return markdown(solved as Solved, language, site.reachable ? link : undefined);
    }
  }

  private frameHeight(): number {
    const { solved, view } = this.screen;
    if (!solved || view !== "solve") return FRAME.most;
    const height =
      (this.screen.picture() as Draw)(FRAME.width).height + FRAME.around + (solved.reason ? FRAME.reason : 0);
    return Math.min(FRAME.most, Math.max(FRAME.least, Math.ceil(height / 10) * 10));
  }

  private pictureTools(solved: Solved): TemplateResult {
    const { language, scheme } = this.screen;
    const t = this.text;
    const alt = plainText(solved, language).replaceAll("\n", ". ");
    const title =
      answerText(solved, language) + (solved.pathCount > 1 ? ` · ${t.paths(grouped(solved.pathCount))}` : "");
    const picture = makePicture(this.screen.picture() as Draw, title, problemText(solved), alt, scheme);
    const name = `minops-${solved.x}-${solved.y}-${solved.n}`;
    const savePng = (): Promise<void> =>
      this.report(async () => download(`${name}.png`, await toPng(picture)), undefined, "failed");
    return html`
      <img class="preview" src=${pictureUrl(picture)} alt=${alt} />
      <div class="row">
        <button class="primary" @click=${() => this.copyPicture(picture)}>${t.copyPng}</button>
        <button @click=${savePng}>${t.save("PNG")}</button>
        <button @click=${() => download(`${name}.svg`, new Blob([picture.markup], { type: "image/svg+xml" }))}>${t.save("SVG")}</button>
        <span class="note" role="status">${this.status && t[this.status]}</span>
      </div>
      <p class="note">${t.alt}</p>
      ${copyBox({ language, label: t.alt, content: alt, rows: 2 })}`;
  }

  private copyPicture(picture: Picture): Promise<void> {
    // Safari needs the item made during the click, so it gets the promise.
    return this.report(
      () => navigator.clipboard.write([new ClipboardItem({ "image/png": toPng(picture) })]),
      "copied",
      "notCopied",
    );
  }

  private async report(
    work: () => Promise<void>,
    done: ShareView["status"],
    failed: ShareView["status"],
  ): Promise<void> {
    try {
      await work();
      this.status = done;
    } catch {
      this.status = failed;
    }
  }
}
