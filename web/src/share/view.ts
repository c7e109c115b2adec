import type { TemplateResult } from "lit";
import {
  addressWith,
  chip,
  copyBox,
  type Draw,
  element,
  html,
  nothing,
  type Patch,
  type PictureFormat,
  problemOf,
  problemText,
  refusal,
  type Screen,
  type Solved,
  state,
  USED_BY,
  View,
} from "#kit";
import { exhibitOf, pictured } from "./exhibit.ts";
import { toGif } from "./gif.ts";
import { makePicture, toPng, toSvg } from "./picture.ts";
import "./picture-tools.ts";
import { elementSnippet, findSite, iframeSnippet, markdown, plainText } from "./snippets.ts";
import { text } from "./text.ts";

export const styles =
  ".share{padding-top:14px;border-top:1px solid " +
  "var(--border)}.preview{align-self:start;max-width:100%;max-height:300px;object-fit:contain}";

export const render = (screen: Screen): TemplateResult => html`<minops-share .screen=${screen}></minops-share>`;

export async function fileOf(screen: Screen, format: PictureFormat): Promise<Blob> {
  const solved = pictured(screen);
  if (!["svg", "png", "gif"].includes(format)) throw refusal("format", "out-of-range", 'must be "svg", "png" or "gif"');
  if (!solved)
    throw (
      Object.values(screen.refusals)[0] ??
      refusal("view", "out-of-range", 'must be "solve" or "learn" to have a picture')
    );
  const { signal } = new AbortController();
  const { still, film } = await exhibitOf(screen, solved, signal);
  if (format === "gif") return toGif(film, screen.scheme, signal);
  return (format === "svg" ? toSvg : toPng)(makePicture(still, screen.scheme));
}

type Text = (typeof text)["en"];
type Format = keyof Text["formats"];
type Destination = keyof Text["destinations"];

const LEADS: Record<Destination, Format> = { chat: "link", tistory: "iframe", blog: "picture", site: "element" };
const ADDRESS_FORMATS: Format[] = ["link", "iframe", "element"];
/** A frame is as high as its drawing needs in a phone's column, with the room that goes around that drawing. */
const FRAME = { drawingWidth: 270, around: 210, inputs: 46, pathControls: 84, reason: 150, most: 680 };
const FIXED_HEIGHTS = { learn: 680, practice: 520, check: 680 };

@element("minops-share")
export class ShareView extends View {
  @state() private destination: Destination = "chat";
  @state() private chosen?: Format;
  @state() private compact?: boolean;
  private readonly site = findSite(new URL(location.href));

  private get text(): Text {
    return text[this.screen.language];
  }

  private get isCompact(): boolean {
    return this.compact ?? this.screen.isCompact;
  }

  /** Only what this view needs, with numbers as plain digits. */
  private get settings(): Patch {
    const { solved, view, language: lang } = this.screen;
    const settings = { ...this.screen.settings, ...(solved && problemOf(solved)) };
    return { ...Object.fromEntries(USED_BY[view].map((name) => [name, settings[name]])), lang, theme: settings.theme };
  }

  protected override render(): TemplateResult {
    const t = this.text;
    const { view, solved } = this.screen;
    const body = solved || view === "check" ? this.offer() : html`<p class="note">${t.invalid}</p>`;
    return html`<section class="share stack" aria-labelledby="share-question"><h2
      id="share-question">${t.question}</h2>${body}</section>`;
  }

  private offer(): TemplateResult {
    const { screen, site, destination, chosen, text: t } = this;
    const hasPicture = pictured(screen) !== undefined;
    const available: Format[] = ADDRESS_FORMATS.filter((format) => format !== "element" || site.script);
    if (hasPicture) available.push("picture");
    // These tell the solver's result, which is not what a search on show returned.
    if (screen.view === "solve") available.push("plain", "markdown");
    const wanted: Format[] = [LEADS[destination], destination === "site" ? "iframe" : "link"];
    if (!site.reachable) wanted.unshift("picture");
    const format = [chosen, ...wanted].find((one) => one && available.includes(one)) as Format;
    const isAddress = ADDRESS_FORMATS.includes(format);
    const warns = !site.reachable && (isAddress || (!chosen && destination !== "blog"));
    const choose = (next: Destination, format?: Format): void => {
      this.destination = next;
      this.chosen = format;
    };
    const toggleCompact = (): void => {
      this.compact = !this.isCompact;
    };
    const behind =
      screen.view === "check" || screen.view === "practice"
        ? t.staysBehind[screen.view]
        : format === "link"
          ? t.sameScreen
          : "";
    const destinations = (Object.keys(LEADS) as Destination[]).map((one) =>
      chip(t.destinations[one], () => choose(one), one === destination),
    );
    const linkOnly = destination === "blog" && !chosen && !hasPicture ? t.linkOnly : "";
    const compactChoice = html`<label class="row">
      <input type="checkbox" .checked=${this.isCompact} @change=${toggleCompact} />${t.compact}
    </label>`;
    const formats = available.map((one) => chip(t.formats[one], () => choose(destination, one), one === format));
    return html`
      <div class="row">${destinations}</div>
      ${warns ? html`<p class="callout">${t.local} ${hasPicture ? t.pictureOrPublish : t.publish}</p>` : nothing}
      <p>${linkOnly} ${t.help[format]} ${isAddress ? behind : ""}</p>
      ${
        format === "picture"
          ? html`<minops-picture-tools .screen=${screen}></minops-picture-tools>`
          : copyBox({
              language: screen.language,
              label: t.formats[format],
              content: this.content(format),
              rows: format === "link" ? 2 : 4,
            })
      }
      ${isAddress && format !== "link" && hasPicture ? compactChoice : nothing}
      <details>
        <summary>${t.other}</summary>
        <div class="row">${formats}</div>
      </details>`;
  }

  private content(format: Exclude<Format, "picture">): string {
    const { site, settings } = this;
    const { language, scheme, solved } = this.screen;
    const link = addressWith(site.page, { ...settings, compact: this.screen.settings.compact });
    const embedded = { ...settings, compact: this.isCompact ? "1" : null };
    const title = solved && settings.x ? `minops: ${problemText(solved)}` : "minops";
    switch (format) {
      case "link":
        return link;
      case "element":
        return elementSnippet(site, embedded, title);
      case "iframe":
        return iframeSnippet(site, { ...embedded, theme: scheme }, title, this.frameHeight());
      case "plain":
        return plainText(solved as Solved, language);
      case "markdown":
        return markdown(solved as Solved, language, site.reachable ? link : undefined);
    }
  }

  private frameHeight(): number {
    const { solved, view } = this.screen;
    const saved = this.isCompact ? FRAME.inputs : 0;
    if (view !== "solve") return FIXED_HEIGHTS[view] - 2 * saved;
    const { pathCount, reason } = solved as Solved;
    const controls = pathCount > 1 && !this.isCompact ? FRAME.pathControls : 0;
    const height =
      (this.screen.picture() as Draw)(FRAME.drawingWidth).height +
      FRAME.around -
      saved +
      controls +
      (reason ? FRAME.reason : 0);
    return Math.min(FRAME.most, Math.ceil(height / 10) * 10);
  }
}
