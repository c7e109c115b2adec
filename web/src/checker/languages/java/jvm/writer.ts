// Writes one method's JavaScript. The operand stack exists only here: it holds expressions that have no effects.
// Locals are l0, l1…; what is on the stack between stretches is in s0, s1…; other results are in t0, t1…

import { isWide } from "./descriptors.ts";
import type { Method, Type } from "./interfaces.ts";

/** The second slot of a long or a double. */
const UPPER = "";
/** A longer expression goes into a variable, so that none nests too deeply for a parser. */
const LONGEST = 200;

/** Any expression but a name or a plain number ends in a bracket. */
const isSimple = (code: string): boolean => !code.endsWith(")");

export class Writer {
  /** The values that the code refers to, and their names in it. */
  readonly bound = new Map<unknown, string>();
  readonly variables = new Set<string>();
  /** The stretch can run on into the next. */
  goesOn = true;
  /** The statement that jumps there from the stretch at hand, with the stack as `settle` left it. */
  jump!: (target: number) => string;
  private stack: string[] = [];
  private code = "";
  private results = 0;

  /** In a generator, calls of the program's own methods are yielded: see recursion.ts. */
  constructor(
    readonly method: Method,
    readonly isGenerator: boolean,
  ) {}

  /** Starts a stretch. The shape is what `settle` returned. */
  begin(shape: string[]): void {
    [this.stack, this.code, this.goesOn] = [[...shape], "", true];
  }

  /** Between instructions. */
  reuseVariables(): void {
    if (this.stack.length === 0) this.results = 0;
  }

  get written(): string {
    return this.code;
  }

  write(statement: string): void {
    this.code += statement;
  }

  /** Nothing after this statement runs. */
  end(statement: string): void {
    this.write(statement);
    this.goesOn = false;
  }

  bind(value: unknown): string {
    if (!this.bound.has(value)) this.bound.set(value, `k${this.bound.size}`);
    return this.bound.get(value) as string;
  }

  typeNamed(name: string): Type {
    return this.method.owner.loader.type(name);
  }

  variable(name: string): string {
    this.variables.add(name);
    return name;
  }

  /** An expression that has no effects, and reads only variables. */
  push(descriptor: string, code: string): void {
    this.stack.push(code.length > LONGEST ? this.saved(code) : code);
    if (isWide(descriptor)) this.stack.push(UPPER);
  }

  /** Any other expression, which is evaluated here. */
  evaluate(descriptor: string, code: string): void {
    if (descriptor === "V") this.write(`${code};`);
    else this.push(descriptor, this.saved(code));
  }

  pop(): string {
    return this.stack.pop() || (this.stack.pop() as string);
  }

  /** That many values, the deepest first, each fit to be written twice. */
  popSimple(count: number): string[] {
    return this.popAll(count).map((code) => (isSimple(code) ? code : this.saved(code)));
  }

  popAll(count: number): string[] {
    return Array.from({ length: count }, () => this.pop()).reverse();
  }

  /** Takes that many slots off the top, and puts them back in the given order. */
  shuffle(count: number, order: number[]): void {
    const isMoved = order.some((from, to) => to < count && from !== to);
    const slots = this.stack
      .splice(-count)
      .map((code) => (order.length === 0 || code === UPPER || (isSimple(code) && !isMoved) ? code : this.saved(code)));
    this.stack.push(...order.map((from) => slots[from]));
  }

  /** Expressions on the stack must keep the local's old value. */
  assign(slot: number, code: string): void {
    const local = this.variable(`l${slot}`);
    this.stack = this.stack.map((one) => (one.includes(local) ? this.saved(one) : one));
    this.write(`${local}=${code};`);
  }

  /** Puts the stack into the variables where the next stretch looks for it, and returns its shape. */
  settle(): string[] {
    this.stack = this.stack.map((code, depth) => {
      if (code !== UPPER && code !== `s${depth}`) this.write(`${this.variable(`s${depth}`)}=${code};`);
      return code && `s${depth}`;
    });
    return this.stack;
  }

  saved(code: string): string {
    const name = this.variable(`t${this.results++}`);
    this.write(`${name}=${code};`);
    return name;
  }
}
