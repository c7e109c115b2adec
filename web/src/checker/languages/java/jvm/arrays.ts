// Makes and copies arrays.

import { descriptorOf, spelled, zeroOf } from "./descriptors.ts";
import { OverAllocated } from "./errors.ts";
import type { Arrays, Cells, JavaArray, JavaObject, Machine, Type } from "./interfaces.ts";

const TYPED: Record<string, { new (length: number): Cells; BYTES_PER_ELEMENT: number } | undefined> = {
  boolean: Int8Array,
  byte: Int8Array,
  char: Uint16Array,
  short: Int16Array,
  int: Int32Array,
  long: BigInt64Array,
  float: Float32Array,
  double: Float64Array,
};
/** A typed array takes long to make, and a BFS may make a million pairs. */
const LONGEST_PLAIN = 32;
/** For one `new`. No sound solution comes near it, and much more would end the tab. */
const MOST_BYTES = 2 ** 30;
const REFERENCE_BYTES = 4;
const HEADER_BYTES = 16;

const bytesFor = ({ element }: Type, length: number): number =>
  HEADER_BYTES + length * (TYPED[element?.name ?? ""]?.BYTES_PER_ELEMENT ?? REFERENCE_BYTES);

/** Pairs and triples are written out, since a literal is the quickest. */
function filled(length: number, zero: unknown): Cells {
  if (length === 2) return [zero, zero];
  return length === 3 ? [zero, zero, zero] : new Array(length).fill(zero);
}

export class JavaArrays implements Arrays {
  /** One constructor for all, so that code which handles several kinds of array meets one shape. */
  private readonly Instance: new (
    type: Type,
    cells: Cells,
  ) => JavaArray;

  private left = { mostBytes: Infinity, shortest: 0 };

  constructor(private readonly machine: Machine) {
    this.Instance = class {
      [field: `$${string}`]: unknown;
      declare type: Type;
      declare cells: Cells;

      constructor(type: Type, cells: Cells) {
        this.type = type;
        this.cells = cells;
      }
    };
    Object.setPrototypeOf(this.Instance.prototype, machine.everyObject);
  }

  ration(limit: { mostBytes: number; shortest: number }): void {
    this.left = { ...limit };
  }

  of(type: Type, cells: Cells): JavaArray {
    return new this.Instance(type, cells);
  }

  makerOf(type: Type): (length: number) => JavaArray {
    const { Instance } = this;
    const [Typed, zero] = [
      TYPED[type.name.length === 2 ? (type.element as Type).name : ""],
      zeroOf(type.name.slice(1)),
    ];
    return (length) => {
      if (length >= 0 && length <= LONGEST_PLAIN) return new Instance(type, filled(length, zero));
      const bytes = bytesFor(type, length);
      this.allow([length], bytes);
      if (length >= this.left.shortest) this.left.mostBytes -= bytes;
      if (this.left.mostBytes < 0) throw new OverAllocated();
      return new Instance(type, Typed ? new Typed(length) : filled(length, zero));
    };
  }

  nested(type: Type, lengths: number[]): JavaArray {
    const types = lengths.map((_, depth) => type.loader.type(type.name.slice(depth)));
    this.allow(
      lengths,
      lengths.reduceRight((inner, length, depth) => bytesFor(types[depth], length) + length * inner, 0),
    );
    const makers = types.map((one) => this.makerOf(one));
    const make = (depth: number): JavaArray => {
      const array = makers[depth](lengths[depth]);
      if (depth + 1 < lengths.length) for (let i = 0; i < lengths[depth]; i++) array.cells[i] = make(depth + 1);
      return array;
    };
    return make(0);
  }

  copy(source: JavaArray, from: number, target: JavaArray, to: number, length: number): void {
    const [given, wanted] = [source.type.element, target.type.element];
    if (!given || !wanted || (given !== wanted && (given.isPrimitive || wanted.isPrimitive)))
      this.machine.raise("java/lang/ArrayStoreException", "arraycopy: type mismatch");
    const [read, written] = [source.cells, target.cells];
    if (from < 0 || to < 0 || length < 0 || from + length > read.length || to + length > written.length)
      this.refuseRange(source, from, target, to, length);
    if (given !== wanted && !given.isA(wanted)) {
      for (let i = 0; i < length; i++) {
        if (read[from + i]) this.checkStore(target, read[from + i]);
        written[to + i] = read[from + i];
      }
    } else if (length > LONGEST_PLAIN && ArrayBuffer.isView(read) && ArrayBuffer.isView(written))
      (written as unknown as Int32Array).set((read as unknown as Int32Array).subarray(from, from + length), to);
    else if (from >= to) for (let i = 0; i < length; i++) written[to + i] = read[from + i];
    else for (let i = length - 1; i >= 0; i--) written[to + i] = read[from + i];
  }

  checkStore({ type }: JavaArray, value: JavaObject): void {
    if (!value.type.isA(type.element as Type))
      this.machine.raise("java/lang/ArrayStoreException", value.type.name.replaceAll("/", "."));
  }

  private allow(lengths: number[], bytes: number): void {
    const negative = lengths.find((length) => length < 0);
    if (negative) this.machine.raise("java/lang/NegativeArraySizeException", `${negative}`);
    if (bytes > MOST_BYTES) this.machine.raise("java/lang/OutOfMemoryError", "Java heap space");
  }

  private refuseRange(source: JavaArray, from: number, target: JavaArray, to: number, length: number): never {
    const outside = (what: string, index: number, { type: { element }, cells }: JavaArray): string => {
      const name = element?.isPrimitive ? spelled(descriptorOf(element.name)) : "object array";
      return `${what} index ${index} out of bounds for ${name}[${cells.length}]`;
    };
    const reasons: [boolean, string][] = [
      [from < 0, outside("source", from, source)],
      [to < 0, outside("destination", to, target)],
      [length < 0, `length ${length} is negative`],
      [from + length > source.cells.length, outside("last source", from + length, source)],
      [true, outside("last destination", to + length, target)],
    ];
    const reason = reasons.find(([holds]) => holds)?.[1];
    this.machine.raise("java/lang/ArrayIndexOutOfBoundsException", `arraycopy: ${reason}`);
  }
}
