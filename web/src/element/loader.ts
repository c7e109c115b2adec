import { html, type TemplateResult } from "lit";
import type { Go } from "../engine/methods.ts";
import { goOf } from "../engine/results.ts";
import { bilingual, type Language } from "../language/language.ts";
import { engine, parts, type Resource, resourceEvents } from "../parts/resource.ts";
import { type Host, until, whileConnected } from "../ui/connection.ts";
import { alert } from "../ui/controls.ts";
import type { PartName, Screen } from "../ui/screen.ts";

const text = bilingual(
  { loading: "Loading the solver…", retry: "Try again" },
  { loading: "불러오는 중…", retry: "다시 시도" },
);

/** Fetches the engine and the parts that one widget shows, once that widget is near the viewport. */
export class Loader {
  /** The page's own widget sets this, so as not to wait. */
  near = false;
  private readonly wanted = new Set<PartName>();

  constructor(host: Host) {
    whileConnected(host, (signal, view) => {
      resourceEvents.addEventListener("change", () => host.requestUpdate(), { signal });
      const approached = (entries: IntersectionObserverEntry[]): void => {
        if (this.near || !entries.some((entry) => entry.isIntersecting)) return;
        this.near = true;
        host.requestUpdate();
      };
      until(signal, new view.IntersectionObserver(approached, { rootMargin: "600px" })).observe(host);
    });
  }

  get go(): Go | undefined {
    return this.near && engine.value ? goOf(engine.value) : undefined;
  }

  /** Of the parts that have arrived. */
  get styles(): string[] {
    return [...this.wanted].flatMap((name) => parts[name].value?.styles ?? []);
  }

  /** For a widget that is asked for a picture before anyone has seen it. */
  async start(): Promise<Go> {
    this.near = true;
    return goOf(await engine.ready());
  }

  want(names: PartName[]): void {
    if (!this.near) return;
    engine.want();
    for (const name of names) {
      this.wanted.add(name);
      parts[name].want();
    }
  }

  part(name: PartName, screen: Screen): unknown {
    return parts[name].value?.render(screen) ?? waitingFor(parts[name], screen.language);
  }

  waiting(language: Language): TemplateResult {
    return waitingFor(engine, language);
  }
}

function waitingFor(resource: Resource<unknown>, language: Language): TemplateResult {
  const t = text[language];
  if (!resource.failure) return html`<p class="waiting" role="status">${t.loading}</p>`;
  return html`<div class="waiting failed">
    ${alert(resource.failure.describe(language))}
    <button @click=${() => resource.load()}>${t.retry}</button>
    <slot></slot>
  </div>`;
}
