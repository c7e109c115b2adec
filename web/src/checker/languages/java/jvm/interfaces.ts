// A running program: its values, its classes, and what the machine's parts ask of each other.
// A long is a bigint, and any other primitive a number: true is 1.

import type { Body, ClassModel, Constant, Member } from "./model.ts";

/** A field is a property, whose name starts with $. Its prototype has its class, and the methods called so far. */
export interface JavaObject {
  readonly type: Type;
  // biome-ignore lint/suspicious/noExplicitAny: javac has checked the types of its fields.
  [field: `$${string}`]: any;
  identity?: number;
  /** Of an exception: the innermost line of the program that it passed. */
  line?: number;
  /** Of a java.lang.Class. */
  represents?: Type;
}

/** A typed array, or a plain one if it is short or holds references. */
export interface Cells {
  // biome-ignore lint/suspicious/noExplicitAny: the array's type says what they are.
  [index: number]: any;
  readonly length: number;
  slice(from?: number, to?: number): Cells;
}

export interface JavaArray extends JavaObject {
  readonly cells: Cells;
}

export type Value = number | bigint | JavaObject | null;

/** A method. One that is not static gets its object first. */
// biome-ignore lint/suspicious/noExplicitAny: its descriptor says what it takes and returns.
export type Callable = (...args: any[]) => any;

/** By class, then by a member's name, with or without its descriptor. They take the place of any bytecode. */
export type Natives = Record<string, Record<string, Callable>>;

/** A call whose frame is on the heap. It yields each call that it makes of the program's own methods. */
export type Frame = Generator<[Method, Value[]], Value, Value>;

export interface Field extends Member {
  owner: Type;
  /** Its property in an object. */
  key: `$${string}`;
  /** Of a static field. */
  value: Value;
}

export interface Method extends Readonly<Member> {
  readonly owner: Type;
  /** Its name and descriptor. */
  readonly key: string;
  readonly isStatic: boolean;
  /** A VarHandle's methods are called with whatever descriptor suits the caller. */
  readonly takesAnything: boolean;
  /** It has a `catch` or a `finally`. Known once it has had a frame. */
  readonly catches: boolean;
  /** The first call translates it. */
  readonly run: Callable;
  linked(): Callable;
  frame(args: Value[]): Frame;
}

/** A class, an interface, an array or a primitive. Whatever needs more than its name may throw Unsupported. */
export interface Type {
  readonly name: string;
  readonly loader: Loader;
  readonly element: Type | undefined;
  /** It is the program's, and not the library's. */
  readonly isOwn: boolean;
  /** Its initialiser has started, and has not failed. */
  readonly isReady: boolean;
  /** Its initialiser has ended. */
  readonly isSettled: boolean;
  readonly isPrimitive: boolean;
  readonly isInterface: boolean;
  readonly model: ClassModel;
  readonly parent: Type | undefined;
  /** Those of an object of this class, the inherited ones first. */
  readonly instanceFields: Field[];
  /** Makes an object whose fields are all zero. */
  readonly Instance: new () => JavaObject;
  /** Its java.lang.Class. */
  readonly mirror: JavaObject;
  isA(other: Type): boolean;
  field(name: string): Field;
  /** The method that a reference to this class means. */
  method(name: string, descriptor: string): Method;
  /** The method that a virtual call runs. */
  select(key: string): Method | undefined;
  initialise(): void;
}

export interface Loader {
  readonly machine: Machine;
  type(name: string): Type;
  define(model: ClassModel): Type;
  native(className: string, key: string): Callable | undefined;
  /** Its classes are as they were before any of them ran. */
  reset(): void;
}

export interface Arrays {
  /** From now on, arrays of at least that length may take so much in all. Beyond it, `new` throws OverAllocated. */
  ration(limit: { mostBytes: number; shortest: number }): void;
  of(type: Type, cells: Cells): JavaArray;
  makerOf(type: Type): (length: number) => JavaArray;
  /** An array of arrays, with a length for each of its first dimensions. */
  nested(type: Type, lengths: number[]): JavaArray;
  /** System.arraycopy. */
  copy(source: JavaArray, from: number, target: JavaArray, to: number, length: number): void;
  checkStore(array: JavaArray, value: JavaObject): void;
}

export interface Strings {
  make(text: string): JavaObject;
  read(string: JavaObject): string;
  /** The one String that stands for that text. It is `string`, if there is none yet. */
  intern(text: string, string?: JavaObject): JavaObject;
  /** As `"" + value` gives it. */
  show(value: Value, descriptor: string): string;
}

export interface Machine {
  readonly library: Loader;
  readonly arrays: Arrays;
  readonly strings: Strings;
  /** The prototype of every class's prototype. */
  readonly everyObject: object;
  translate(method: Method, body: Body, isGenerator?: boolean): Callable;
  /** Lets translated code make virtual calls with that key. */
  expectCalls(key: string): void;
  identityOf(object: JavaObject): number;
  valueOf(constant: Constant): Value;
  /** An object of the library, with no constructor run. */
  allocate(name: string): JavaObject;
  construct(name: string, descriptor: string, ...args: Value[]): JavaObject;
  call(object: JavaObject, key: string, ...args: Value[]): ReturnType<Callable>;
  callStatic(owner: string, name: string, descriptor: string, ...args: Value[]): ReturnType<Callable>;
  exception(name: string, message?: string): JavaObject;
  raise(name: string, message?: string): never;
  /** The Java exception that was thrown, which learns that line if it has none. Anything else is thrown on. */
  caught(thrown: unknown, line?: number): JavaObject;
}
