import type { Host, View } from "../element/host.ts";
import type { Node, Solved } from "../engine/methods.ts";
import { bilingual, type Draw, figure, grouped, html, pathText, problemOf, problemText, svg } from "../kit.ts";
import { drawMap, type WrapNode } from "./drawing.ts";
import { rowsOf } from "./layout.ts";

export const styles = ".map-node{cursor:pointer}.map-node:hover rect{stroke:var(--accent)}";

const text = bilingual(
  {
    help: "Thicker lines carry more paths. Choose a value to see a path through it.",
    map: "All shortest paths. The current one:",
  },
  {
    help: "굵은 선일수록 많은 경로가 지나가요. 수를 고르면 그 수를 지나는 경로를 보여 줘요.",
    map: "모든 최단 경로. 지금 고른 경로:",
  },
);

const ARROW_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function createView(host: Host): View {
  let cache = { key: "", nodes: [] as Node[] };
  /** The map is one tab stop; the arrow keys move within it. */
  let tabStop = 0;

  const nodesOf = (solved: Solved): Node[] => {
    const key = problemText(solved);
    if (cache.key !== key) {
      cache = { key, nodes: host.go.map(problemOf(solved)) };
      tabStop = 0;
    }
    return cache.nodes;
  };

  const control: WrapNode = (shape, index, lit) => {
    const { value, firstPath } = cache.nodes[index];
    const choose = (): void => {
      tabStop = index;
      host.change(lit ? {} : { path: firstPath });
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Enter" || event.key === " ") choose();
      else if (event.key in ARROW_KEYS) {
        const inReadingOrder = rowsOf(cache.nodes).flat();
        tabStop = inReadingOrder[inReadingOrder.indexOf(index) + ARROW_KEYS[event.key]] ?? index;
        host.renderRoot.querySelectorAll<SVGElement>(".map-node")[tabStop].focus();
        host.requestUpdate();
      } else return;
      event.preventDefault();
    };
    return svg`<g class="map-node" role="button" aria-pressed=${lit} tabindex=${index === tabStop ? 0 : -1}
      @click=${choose} @keydown=${onKey}><title>${grouped(value)}</title>${shape}</g>`;
  };

  return {
    picture(): Draw | undefined {
      const { solved, language } = host;
      return solved && ((width) => drawMap(solved, nodesOf(solved), language, width));
    },
    render() {
      const { language, drawingWidth } = host;
      const solved = host.solved as Solved;
      const t = text[language];
      const drawing = drawMap(solved, nodesOf(solved), language, drawingWidth, control);
      return html`<p class="note">${t.help}</p>${figure(drawing, `${t.map} ${pathText(solved, solved.steps, language)}`, "group")}`;
    },
  };
}
