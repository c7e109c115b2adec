import type { PropertyValues, TemplateResult } from "lit";
import {
  addressWith,
  chip,
  copyBox,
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
  Task,
  USED_BY,
  View,
} from "#kit";
import { exhibitOf, pictured } from "./exhibit.ts";
import { frameHeight } from "./frame-height.ts";
import { toGif } from "./gif.ts";
import { contentsText, type Options, renderOptions, settingsFor, type Target } from "./options.ts";
import { makePicture, toPng, toSvg } from "./picture.ts";
import "./picture-tools.ts";
import { elementSnippet, findSite, iframeSnippet, markdown, plainText } from "./snippets.ts";
import { text } from "./text.ts";

export { default as styles } from "./share.css?text";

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
const TARGETS: Target[] = ["link", "iframe", "element"];
const targetOf = (format: Format): Target | undefined =>
  format === "fenced" ? "element" : TARGETS.find((one) => one === format);

@element("minops-share")
export class ShareView extends View {
  @state() private destination?: Destination;
  @state() private chosen?: Format;
  @state() private options: Options = { withCode: true, keepsWork: true };
  private readonly site = findSite(new URL(location.href));
  /** A new name for each code, since two exercises must not share the reader's work. */
  private draft = { code: "", name: "" };

  /** Learn's drawing, whose height is known once the search has run. */
  private readonly scene = new Task(this, {
    args: () => [this.screen.view === "learn" && JSON.stringify({ ...this.settings, step: null })],
    task: async ([isLearn], { signal }) => (isLearn ? this.screen.exhibit(signal) : undefined),
  });

  private get text(): Text {
    return text[this.screen.language];
  }

  /** Only what this view needs, with numbers as plain digits. */
  private get settings(): Patch {
    const { solved, view, language: lang } = this.screen;
    const settings = { ...this.screen.settings, ...(solved && problemOf(solved)), view };
    return { ...Object.fromEntries(USED_BY[view].map((name) => [name, settings[name]])), lang, theme: settings.theme };
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // A part that was left out of one view may have no box to tick in the next.
    if (changed.has("screen") && changed.get("screen")?.view !== this.screen.view)
      this.options = { ...this.options, hidden: undefined };
    const code = this.screen.editing.code ?? "";
    if (code !== this.draft.code || !this.draft.name)
      this.draft = { code, name: `exercise-${Math.random().toString(36).slice(2, 8)}` };
  }

  protected override render(): TemplateResult {
    const t = this.text;
    const { view, solved } = this.screen;
    const body = solved || view === "check" ? this.offer() : html`<p class="note">${t.invalid}</p>`;
    return html`<section class="share stack" aria-labelledby="share-question"><h2
      id="share-question">${t.question}</h2>${body}</section>`;
  }

  private offer(): TemplateResult {
    const { screen, site, chosen, options, text: t } = this;
    const hasPicture = pictured(screen) !== undefined;
    // Only a picture is of use to others while the page has no public address.
    const destination = this.destination ?? (hasPicture && !site.reachable ? "blog" : "chat");
    const available: Format[] = TARGETS.filter((format) => format !== "element" || site.script);
    if (site.script && screen.view === "check" && screen.editing.code) available.push("fenced");
    if (hasPicture) available.push("picture");
    // These tell the solver's result, which is not what a search on show returned.
    if (screen.view === "solve") available.push("plain", "markdown");
    const wanted = [chosen, LEADS[destination], destination === "site" ? "iframe" : "link"];
    const format = wanted.find((one) => available.includes(one as Format)) as Format;
    const target = targetOf(format);
    const choose = (next: Destination, format?: Format): void => {
      this.destination = next;
      this.chosen = format;
    };
    const setOptions = (changed: Partial<Options>): void => {
      this.options = { ...options, ...changed };
    };
    const destinations = (Object.keys(LEADS) as Destination[]).map((one) =>
      chip(t.destinations[one], () => choose(one), one === destination),
    );
    const linkOnly = destination === "blog" && !chosen && !hasPicture ? t.linkOnly : "";
    const formats = available.map((one) => chip(t.formats[one], () => choose(destination, one), one === format));
    return html`
      <div class="row">${destinations}</div>
      <p>${linkOnly} ${t.help[format]} ${target && contentsText(screen, target, options)}</p>
      ${target && !site.reachable ? html`<p class="callout">${t.local}</p>` : nothing}
      ${target ? renderOptions(screen, target, options, setOptions) : nothing}
      ${
        format === "picture"
          ? html`<minops-picture-tools .screen=${screen}></minops-picture-tools>`
          : copyBox({
              language: screen.language,
              label: t.formats[format],
              content: this.content(format),
              rows: format === "link" && screen.view !== "check" ? 2 : 4,
            })
      }
      <details>
        <summary>${t.other}</summary>
        <div class="row">${formats}</div>
      </details>`;
  }

  private content(format: Exclude<Format, "picture">): string {
    const { site, screen, scene } = this;
    const { language, scheme, solved } = screen;
    const target = targetOf(format) ?? "link";
    const settings = { ...this.settings, ...settingsFor(screen, target, this.options, this.draft.name) };
    const title = solved && settings.x ? `minops: ${problemText(solved)}` : "minops";
    switch (format) {
      case "link":
        return addressWith(site.page, settings);
      case "element":
      case "fenced":
        return elementSnippet(site, settings, title, format === "fenced");
      case "iframe":
        return iframeSnippet(site, { ...settings, theme: scheme }, title, frameHeight(screen, settings, scene.value));
      case "plain":
        return plainText(solved as Solved, language);
      case "markdown":
        return markdown(solved as Solved, language, site.reachable ? addressWith(site.page, settings) : undefined);
    }
  }
}
