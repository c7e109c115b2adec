// A class as the translator sees it, whether it was read from a class file or made for a lambda.

export const ACCESS = {
  public: 0x1,
  private: 0x2,
  protected: 0x4,
  static: 0x8,
  final: 0x10,
  interface: 0x200,
  abstract: 0x400,
  synthetic: 0x1000,
};

/** A field or a method of some class. */
export interface Reference {
  owner: string;
  name: string;
  descriptor: string;
}

export type Constant =
  | { kind: "I" | "F" | "D"; value: number }
  | { kind: "J"; value: bigint }
  | { kind: "string" | "class" | "descriptor"; value: string }
  /** `use` is the instruction that it stands for, or "new". */
  | { kind: "handle"; value: Reference; use: string }
  | { kind: "computed"; value: CallSite };

/** What an invokedynamic asks for. */
export interface CallSite {
  name: string;
  descriptor: string;
  bootstrap: Reference;
  args: Constant[];
}

/** Short and wide forms have the name of the plain one: iload_2 is an iload whose `number` is 2. */
export interface Instruction {
  name: string;
  /** Its offset, by which jumps and handlers refer to it. */
  at: number;
  line?: number;
  /** A local's slot, or a count of dimensions. */
  number?: number;
  /** What iinc adds. */
  amount?: number;
  constant?: Constant;
  typeName?: string;
  reference?: Reference;
  site?: CallSite;
  /** Where it may jump. A switch has its default first, then one for each of its `keys`. */
  targets?: number[];
  keys?: number[];
}

export interface Handler {
  from: number;
  to: number;
  target: number;
  /** Absent for `finally`. */
  typeName?: string;
}

export interface Body {
  instructions: Instruction[];
  handlers: Handler[];
}

export interface Member {
  name: string;
  descriptor: string;
  access: number;
  /** Of a static field that is a constant. */
  constant?(): Constant;
  /** Of a method that is neither abstract nor native. */
  body?(): Body;
}

export interface ClassModel {
  name: string;
  /** Without its package and the classes around it. Empty for an anonymous class. */
  simpleName: string;
  access: number;
  superName?: string;
  interfaces: string[];
  fields: Member[];
  methods: Member[];
}
