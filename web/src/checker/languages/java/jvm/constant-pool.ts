// The constants at the start of a class file (JVM specification, 4.4). Each is decoded when it is asked for.

import type { CallSite, Constant, Reference } from "./model.ts";

/** Reads big-endian numbers, one after another. */
export class Reader {
  private readonly view: DataView;

  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Returns where the skipped bytes start. */
  skip(count: number): number {
    this.at += count;
    return this.at - count;
  }

  u1 = (): number => this.bytes[this.at++];
  u2 = (): number => this.view.getUint16(this.skip(2));
  s1 = (): number => this.view.getInt8(this.skip(1));
  s2 = (): number => this.view.getInt16(this.skip(2));
  s4 = (): number => this.view.getInt32(this.skip(4));
  s8 = (): bigint => this.view.getBigInt64(this.skip(8));
  f4 = (): number => this.view.getFloat32(this.skip(4));
  f8 = (): number => this.view.getFloat64(this.skip(8));

  /** A count, and then that many. */
  list<Item>(item: () => Item): Item[] {
    return Array.from({ length: this.u2() }, item);
  }
}

const TAG = { text: 1, int: 3, float: 4, long: 5, double: 6, class: 7, string: 8, handle: 15, descriptor: 16 };
/** The bytes that follow each tag. */
const SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];
const HANDLES =
  "getfield getstatic putfield putstatic invokevirtual invokestatic invokespecial new invokeinterface".split(" ");

export class ConstantPool {
  /** Of the class's BootstrapMethods attribute, which comes last in the file. */
  bootstraps: { handle: number; args: number[] }[] = [];
  private readonly offsets = [0];
  private readonly texts: string[] = [];
  private readonly reader: Reader;

  /** Leaves `file` after the pool. Every text goes through `restore`. */
  constructor(
    file: Reader,
    private readonly restore: (text: string) => string,
  ) {
    this.reader = new Reader(file.bytes);
    for (const count = file.u2(); this.offsets.length < count; ) {
      this.offsets.push(file.at);
      const tag = file.u1();
      file.skip(tag === TAG.text ? file.u2() : SIZES[tag]);
      if (tag === TAG.long || tag === TAG.double) this.offsets.push(0);
    }
  }

  text(index: number): string {
    this.texts[index] ??= this.restore(this.decode(index));
    return this.texts[index];
  }

  className(index: number): string {
    return this.text(this.entry(index).u2());
  }

  reference(index: number): Reference {
    const [owner, member] = this.pair(index);
    return { owner: this.className(owner), ...this.member(member) };
  }

  callSite(index: number): CallSite {
    const [number, member] = this.pair(index);
    const { handle, args } = this.bootstraps[number];
    const bootstrap = this.constant(handle).value as Reference;
    return { ...this.member(member), bootstrap, args: args.map((one) => this.constant(one)) };
  }

  constant(index: number): Constant {
    const entry = this.entry(index);
    switch (entry.bytes[entry.at - 1]) {
      case TAG.int:
        return { kind: "I", value: entry.s4() };
      case TAG.float:
        return { kind: "F", value: entry.f4() };
      case TAG.long:
        return { kind: "J", value: entry.s8() };
      case TAG.double:
        return { kind: "D", value: entry.f8() };
      case TAG.class:
        return { kind: "class", value: this.text(entry.u2()) };
      case TAG.string:
        return { kind: "string", value: this.text(entry.u2()) };
      case TAG.descriptor:
        return { kind: "descriptor", value: this.text(entry.u2()) };
      case TAG.handle:
        return { kind: "handle", use: HANDLES[entry.u1() - 1], value: this.reference(entry.u2()) };
      default:
        return { kind: "computed", value: this.callSite(index) };
    }
  }

  /** The one reader, just after that entry's tag. */
  private entry(index: number): Reader {
    this.reader.at = this.offsets[index] + 1;
    return this.reader;
  }

  private pair(index: number): [number, number] {
    const entry = this.entry(index);
    return [entry.u2(), entry.u2()];
  }

  private member(index: number): { name: string; descriptor: string } {
    const [name, descriptor] = this.pair(index);
    return { name: this.text(name), descriptor: this.text(descriptor) };
  }

  /** Java's "modified UTF-8" writes each half of a surrogate pair apart, which TextDecoder refuses. */
  private decode(index: number): string {
    const entry = this.entry(index);
    let text = "";
    for (const end = entry.u2() + entry.at; entry.at < end; ) {
      const first = entry.u1();
      let unit = first < 0x80 ? first : ((first & 0x1f) << 6) | (entry.u1() & 0x3f);
      if (first >= 0xe0) unit = (unit << 6) | (entry.u1() & 0x3f);
      text += String.fromCharCode(unit);
    }
    return text;
  }
}
