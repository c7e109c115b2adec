// In the worker: what watch.cpp calls. A value arrives in pieces, from its opening to its close.

import { type Container, MOST_CELLS, type Recorder, textOf } from "../../sandbox/recorder.ts";

const MOST_INNER = 8;
const [LIST, , MAP, RECORD] = [0, 1, 2, 3];

export function watchers(
  recorder: Recorder,
  textAt: (address: number) => string,
): Record<string, (...args: number[]) => unknown> {
  const open: (Container & { kind: number })[] = [];
  let name = "";
  const add = (value: string | Container): void => {
    const outer = open.at(-1);
    if (outer) outer.items.push(typeof value === "string" ? value || "…" : textOf(value));
    // It is empty for what has no notation, such as a lambda.
    else if (value) recorder.variable(name, value);
  };
  return {
    minopsTick: () => recorder.tick(),
    __minops_step: (line, unlessThere) => recorder.step(line, !!unlessThere),
    __minops_enter: () => recorder.enter(),
    __minops_leave: () => recorder.leave(),
    __minops_see: (id, value) => recorder.see(id, value),
    __minops_variable(address) {
      name = textAt(address);
    },
    __minops_number: (value) => add(String(value)),
    __minops_integer: (value) => add(String(value)),
    __minops_word: (address, length) =>
      add(length < 0 ? textAt(address) : JSON.stringify(textAt(address).slice(0, length))),
    __minops_open(kind, size) {
      const isLong = kind === LIST && open.length === 0 && size > MOST_CELLS;
      const indexes = isLong ? recorder.indexes(name, size) : undefined;
      const most = kind === RECORD ? size : open.length > 0 ? MOST_INNER : MOST_CELLS;
      open.push({ kind, open: "{", close: "}", size, items: [], indexes, isList: kind === LIST });
      return indexes?.length ?? Math.min(size, most);
    },
    __minops_index: (place) => open.at(-1)?.indexes?.[place] ?? place,
    __minops_close() {
      const { kind, ...container } = open.pop() as (typeof open)[number];
      const side = (parity: number): string[] => container.items.filter((_, i) => i % 2 === parity);
      add(kind === MAP ? { ...container, keys: side(0), items: side(1), link: ": " } : container);
    },
  };
}
