// In the worker: what a traced program calls. It reads values with no getter, iterator or trap of the learner's.

import { PARTS } from "../../report/index.ts";
import { type Container, MOST_CELLS, type Recorder, textOf } from "../../sandbox/recorder.ts";

const MOST_INNER = 8;
const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;
const { isArray } = Array;
const getter = (owner: object, name: string) => getOwnPropertyDescriptor(owner, name)?.get as (this: object) => number;
const typedLength = getter(getPrototypeOf(Uint8Array.prototype), "length");
const COLLECTIONS = [Set, Map].map(({ name, prototype }) => ({
  name,
  size: getter(prototype, "size"),
  entries: prototype.entries as (this: object) => IterableIterator<[unknown, unknown]>,
}));
const proxies = new WeakSet<object>();
/** By a class's prototype: what steps.ts has put into that class, to read its private fields. */
const privateReaders = new WeakMap<object, (value: object) => ([string, unknown] | false)[]>();

/** Nothing else can tell a proxy, whose traps are the learner's code. */
function noteProxies(): void {
  globalThis.Proxy = new Proxy(Proxy, {
    construct(Original, [target, handler]) {
      const proxy = new Original(target, handler);
      proxies.add(proxy);
      return proxy;
    },
  });
}

const isObject = (value: unknown): value is object => typeof value === "object" && !!value && !proxies.has(value);
const own = (owner: object, key: string | number): unknown => getOwnPropertyDescriptor(owner, key)?.value;

/** Undefined where the getter is not that object's. */
function measured(size: (this: object) => number, value: object): number | undefined {
  try {
    return size.call(value);
  } catch {
    return undefined;
  }
}

const lengthOf = (value: object): number | undefined =>
  isArray(value) ? value.length : ArrayBuffer.isView(value) ? measured(typedLength, value) : undefined;

/** The first entries of any object, and how many it has. */
function entriesOf(value: object, most: number): { kind: string; size: number; entries: [unknown, unknown][] } {
  const length = lengthOf(value);
  if (length !== undefined) {
    const entries = Array.from({ length: Math.min(most, length) }, (_, i): [number, unknown] => [i, own(value, i)]);
    return { kind: "list", size: length, entries };
  }
  for (const collection of getPrototypeOf(value) === Object.prototype ? [] : COLLECTIONS) {
    const size = measured(collection.size, value);
    if (size === undefined) continue;
    const entries: [unknown, unknown][] = [];
    for (const entry of collection.entries.call(value))
      if (entries.length < most) entries.push(entry);
      else break;
    return { kind: collection.name, size, entries };
  }
  const names = keys(value).filter((name) => "value" in (getOwnPropertyDescriptor(value, name) ?? {}));
  const entries = names.slice(0, most).map((name): [string, unknown] => [name, own(value, name)]);
  const hidden: [string, unknown][] = [];
  for (let kind = getPrototypeOf(value); isObject(kind); kind = getPrototypeOf(kind))
    hidden.unshift(
      ...(privateReaders
        .get(kind)?.(value)
        .filter((field) => !!field) ?? []),
    );
  return { kind: "object", size: hidden.length + names.length, entries: [...hidden, ...entries].slice(0, most) };
}

function containerOf(value: object, depth: number): Container {
  const { kind, size, entries } = entriesOf(value, depth > 0 ? MOST_INNER : MOST_CELLS);
  const items = entries.map(([, item]) => spelled(item, depth + 1));
  if (kind === "list") return { open: "[", close: "]", size, items, isList: true };
  if (kind === "Set") return { open: "Set {", close: "}", size, items };
  const names = entries.map(([key]) => (kind === "Map" ? spelled(key, depth + 1) : String(key)));
  const [open, link] = kind === "Map" ? ["Map {", " => "] : ["{", ": "];
  return { open, close: "}", size, items, keys: names, link };
}

function spelled(value: unknown, depth: number): string {
  if (isObject(value)) return depth > 2 ? "…" : textOf(containerOf(value, depth));
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60)) + (value.length > 60 ? "…" : "");
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "[Function]";
  return typeof value === "object" && value ? "Proxy {…}" : String(value);
}

const isNumber = (value: unknown): boolean => /^(number|bigint|boolean)$/.test(typeof value);
const numberOf = (value: unknown): number => (isNumber(value) ? Number(value) : Number.NaN);
const valuesIn = (value: unknown, most: number): unknown[] =>
  isObject(value) ? entriesOf(value, most).entries.map(([, item]) => item) : [];

export function watchers(recorder: Recorder): Record<string, unknown> {
  noteProxies();
  const show = (name: string, value: unknown): void => {
    if (typeof value === "function") return;
    const length = (isObject(value) && lengthOf(value)) || 0;
    if (length > MOST_CELLS) {
      const indexes = recorder.indexes(name, length);
      const items = indexes.map((index) => spelled(own(value as object, index), 1));
      recorder.variable(name, { open: "[", close: "]", size: length, items, indexes, isList: true });
    } else recorder.variable(name, isObject(value) ? containerOf(value, 0) : spelled(value, 0));
  };
  return {
    minopsTick: () => recorder.tick(),
    minopsPrivate: privateReaders.set.bind(privateReaders),
    minopsEnter: () => recorder.enter(),
    minopsLeave: () => recorder.leave(),
    minopsStep: (line: number, unlessThere: boolean) => recorder.step(line, unlessThere),
    minopsShow(readers: Record<string, () => unknown>): void {
      for (const name of keys(readers)) {
        try {
          show(name, readers[name]());
        } catch {
          // It has no value yet.
        }
      }
    },
    minopsSee(id: number, value: unknown, part?: unknown): unknown {
      if (part !== undefined) recorder.see(id + 1, numberOf(part));
      if (recorder.see(id, numberOf(value))) return typeof value === "boolean" ? !value : 0;
      if (typeof value !== "object" || id % PARTS > 0) return value;
      for (const element of valuesIn(value, Infinity))
        for (const member of isNumber(element) ? [element] : valuesIn(element, 4))
          if (isNumber(member)) recorder.see(id, Number(member), true);
      return value;
    },
  };
}
