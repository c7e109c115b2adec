// In the worker: reads Java's values for a trace, and runs none of the learner's methods to do so.

import { type Container, MOST_CELLS, textOf } from "../../sandbox/recorder.ts";
import { descriptorOf, unboxed } from "./jvm/descriptors.ts";
import type { JavaArray, JavaObject, Machine, Value } from "./jvm/interfaces.ts";
import { ACCESS } from "./jvm/model.ts";

const MOST_INNER = 8;
const DEEPEST = 2;
const LONGEST_TEXT = 60;
const OBJECT = "Ljava/lang/Object;";
/** Their own toString is the best notation, and calls nothing of the learner's. */
const PRINTED = ["java/lang/Number", "java/lang/StringBuilder", "java/lang/StringBuffer", "java/util/BitSet"];

/** A value with the descriptor of its type. */
type Typed = [Value, string];

export class Showing {
  constructor(private readonly machine: Machine) {}

  /** Also of a box. NaN for anything else. */
  numberOf(value: Value): number {
    if (typeof value !== "object") return Number(value);
    return value && unboxed(value.type.name) ? Number(value.$value) : Number.NaN;
  }

  /** Of an array, or of one of the library's collections or maps. */
  sizeOf(object: JavaObject): number | undefined {
    if (object.type.element) return (object as JavaArray).cells.length;
    return this.isContainer(object) ? this.machine.call(object, "size()I") : undefined;
  }

  /** The first elements of a container, the keys of a map, or the fields of any other object. */
  membersOf(object: JavaObject, most: number): Typed[] {
    const size = this.sizeOf(object);
    if (size === undefined) return this.fieldsOf(object).map(({ key, descriptor }) => [object[key], descriptor]);
    const count = Math.min(size, most);
    if (object.type.element) return Array.from({ length: count }, (_, index) => this.cellOf(object, index));
    return this.iterate(
      this.isA(object, "java/util/Map") ? this.call(object, "keySet()Ljava/util/Set;") : object,
      count,
    );
  }

  /** Undefined for what has no notation, such as a lambda. `pick` chooses among the cells of a long list. */
  show([value, descriptor]: Typed, depth = 0, pick?: (size: number) => number[]): string | Container | undefined {
    const { strings } = this.machine;
    if (typeof value !== "object" || !value)
      return descriptor === "C" ? `'${strings.show(value, descriptor)}'` : strings.show(value, descriptor);
    const { name, isOwn } = value.type;
    const primitive = unboxed(name);
    if (primitive) return this.show([value.$value, primitive]);
    if (this.isA(value, "java/lang/Enum")) return strings.read(value.$name);
    if (name === "java/lang/String" || (!isOwn && PRINTED.some((one) => this.isA(value, one)))) {
      const text = strings.show(value, OBJECT);
      const start = text.slice(0, LONGEST_TEXT);
      return (name === "java/lang/String" ? JSON.stringify(start) : start) + (start === text ? "" : "…");
    }
    return depth > DEEPEST ? "…" : this.containerOf(value, depth, pick);
  }

  isA({ type }: JavaObject, name: string): boolean {
    return type.isA(this.machine.library.type(name));
  }

  private containerOf(object: JavaObject, depth: number, pick?: (size: number) => number[]): Container | undefined {
    const texts = (values: Typed[]): string[] =>
      values.map((one) => this.show(one, depth + 1) ?? "…").map((one) => (typeof one === "string" ? one : textOf(one)));
    const [size, most] = [this.sizeOf(object), depth > 0 ? MOST_INNER : MOST_CELLS];
    const members = this.membersOf(object, most);
    if (size === undefined) {
      const keys = this.fieldsOf(object).map(({ name }) => name);
      const record = { open: `${object.type.model.simpleName}[`, close: "]", size: keys.length, keys, link: "=" };
      return keys.length > 0 ? { ...record, items: texts(members) } : undefined;
    }
    if (this.isA(object, "java/util/Map")) {
      const values = this.iterate(this.call(object, "values()Ljava/util/Collection;"), members.length);
      return { open: "{", close: "}", size, items: texts(values), keys: texts(members), link: "=" };
    }
    const isList = !!object.type.element || this.isA(object, "java/util/RandomAccess");
    const indexes = isList && size > most ? pick?.(size) : undefined;
    const items = texts(indexes?.map((index) => this.cellOf(object, index)) ?? members);
    return { open: "[", close: "]", size, items, indexes, isList };
  }

  private cellOf(list: JavaObject, index: number): Typed {
    const { element } = list.type;
    if (element) return [(list as JavaArray).cells[index], descriptorOf(element.name)];
    return [this.machine.call(list, `get(I)${OBJECT}`, index), OBJECT];
  }

  private iterate(collection: JavaObject, count: number): Typed[] {
    const iterator = this.call(collection, "iterator()Ljava/util/Iterator;");
    const values: Typed[] = [];
    while (values.length < count && this.machine.call(iterator, "hasNext()Z"))
      values.push([this.call(iterator, `next()${OBJECT}`), OBJECT]);
    return values;
  }

  private call(object: JavaObject, key: string): JavaObject {
    return this.machine.call(object, key);
  }

  /** A class of the learner's counts only if it adds nothing but a constructor, as `new ArrayList<>() {{ … }}` does. */
  private isContainer(object: JavaObject): boolean {
    const { isOwn, model, parent } = object.type;
    const isPlain = !isOwn || (!parent?.isOwn && model.methods.every(({ name }) => name === "<init>"));
    return isPlain && (this.isA(object, "java/util/Collection") || this.isA(object, "java/util/Map"));
  }

  /** Those that the learner wrote, and those of the library's pairs. */
  private fieldsOf(object: JavaObject): JavaObject["type"]["instanceFields"] {
    const { model, instanceFields } = object.type;
    if (model.access & ACCESS.synthetic) return [];
    const isPair = this.isA(object, "java/util/Map$Entry") || object.type.name === "java/awt/Point";
    return instanceFields.filter(({ owner, name, access }) =>
      owner.isOwn ? !(access & ACCESS.synthetic) : isPair && ["key", "value", "x", "y"].includes(name),
    );
  }
}
