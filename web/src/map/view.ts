import type { TemplateResult } from "lit";
import {
  bilingual,
  type Draw,
  element,
  figure,
  grouped,
  html,
  isBrowserShortcut,
  type Node,
  pathText,
  problemOf,
  problemText,
  type Screen,
  type Solved,
  state,
  svg,
  View,
} from "#kit";
import { drawMap } from "./drawing.ts";
import { neighbour } from "./layout.ts";

export const styles = ".map-node{cursor:pointer}.map-node:hover rect{stroke:var(--accent)}";

export const render = (screen: Screen): TemplateResult => html`<minops-map .screen=${screen}></minops-map>`;

export function picture({ go, solved, language }: Screen): Draw | undefined {
  return solved && ((width) => drawMap(solved, go.map(problemOf(solved)), language, width));
}

const text = bilingual(
  {
    help: "Thicker lines carry more paths. Choose a value to see a path through it.",
    map: "All shortest paths. The current one:",
  },
  {
    help: "선이 굵을수록 지나는 경로가 많아요. 수를 누르면 그 수를 지나는 경로가 보여요.",
    map: "모든 최단 경로. 지금 고른 경로:",
  },
);

const ARROW_KEYS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Shown only for an input that is solved. */
@element("minops-map")
export class MapView extends View {
  /** The map is one tab stop; the arrow keys move within it. */
  @state() private tabStop = 0;
  private nodes: Node[] = [];
  private mapped = "";

  private get solved(): Solved {
    return this.screen.solved as Solved;
  }

  protected override willUpdate(): void {
    if (this.mapped === problemText(this.solved)) return;
    this.mapped = problemText(this.solved);
    this.nodes = this.screen.go.map(problemOf(this.solved));
    this.tabStop = 0;
  }

  protected override render(): TemplateResult {
    const { solved, nodes } = this;
    const { language, drawingWidth } = this.screen;
    const t = text[language];
    const drawing = drawMap(solved, nodes, language, drawingWidth, (shape, i, lit) => this.control(shape, i, lit));
    const description = `${t.map} ${pathText(solved, solved.steps, language)}`;
    return html`<p class="note">${t.help}</p>${figure(drawing, description, "group")}`;
  }

  private control(shape: unknown, index: number, lit: boolean): unknown {
    const { value, firstPath } = this.nodes[index];
    const choose = (): void => {
      this.tabStop = index;
      if (!lit) this.screen.change({ path: firstPath });
    };
    const onKey = (event: KeyboardEvent): void => {
      if (isBrowserShortcut(event)) return;
      if (event.key === "Enter" || event.key === " ") choose();
      else if (event.key in ARROW_KEYS) {
        this.tabStop = neighbour(this.nodes, index, ...ARROW_KEYS[event.key]);
        this.querySelectorAll<SVGElement>(".map-node")[this.tabStop].focus();
      } else return;
      event.preventDefault();
    };
    return svg`<g class="map-node" role="button" aria-pressed=${lit} tabindex=${index === this.tabStop ? 0 : -1}
      @click=${choose} @keydown=${onKey}><title>${grouped(value)}</title>${shape}</g>`;
  }
}
