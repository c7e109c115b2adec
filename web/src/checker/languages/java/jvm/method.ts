import { Unsupported } from "./errors.ts";
import type { Callable, Frame, Method, Type, Value } from "./interfaces.ts";
import { ACCESS, type Body, type Member } from "./model.ts";

/** A method of a linked class. It is native, or is translated when it is first called. */
export class LazyMethod implements Method {
  readonly name: string;
  readonly descriptor: string;
  readonly access: number;
  readonly body?: () => Body;
  readonly key: string;
  readonly isStatic: boolean;
  catches = false;
  run: Callable = (...args) => this.linked()(...args);
  private callable: Callable | undefined = undefined;
  private generator: Callable | undefined = undefined;

  constructor(
    readonly owner: Type,
    { name, descriptor, access, body }: Member,
  ) {
    [this.name, this.descriptor, this.access, this.body] = [name, descriptor, access, body];
    this.key = name + descriptor;
    this.isStatic = (access & ACCESS.static) !== 0;
  }

  get takesAnything(): boolean {
    return this.owner.name === "java/lang/invoke/VarHandle" && !this.body;
  }

  linked(): Callable {
    const { loader, name } = this.owner;
    this.callable ??= loader.native(name, this.key) ?? loader.native(name, this.name);
    this.callable ??= loader.machine.translate(this, this.bytecode());
    this.run = this.callable;
    return this.callable;
  }

  frame(args: Value[]): Frame {
    if (!this.generator) {
      const body = this.bytecode();
      this.catches = body.handlers.length > 0;
      this.generator = this.owner.loader.machine.translate(this, body, true);
    }
    return this.generator(...args);
  }

  private bytecode(): Body {
    if (!this.body) throw new Unsupported(`${this.owner.name}.${this.name}`);
    return this.body();
  }
}
