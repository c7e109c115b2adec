// A Java machine that turns each method into JavaScript when it is first called, the JDK's own included.
// It has one thread, and no files, reflection or class loaders. This folder knows nothing of the checker.
//
// Nothing in it runs a regular expression while a program runs: near a full stack, that can end the tab.

import { JavaArrays } from "./arrays.ts";
import { readClass } from "./class-file.ts";
import { Ended, Unsupported } from "./errors.ts";
import type { Arrays, Callable, JavaObject, Loader, Machine, Method, Natives, Strings, Value } from "./interfaces.ts";
import { ClassLoader } from "./loader.ts";
import type { Body, ClassModel, Constant } from "./model.ts";
import { classNatives } from "./natives/classes.ts";
import { Console, type Terminal } from "./natives/console.ts";
import { langNatives } from "./natives/lang.ts";
import { memoryNatives } from "./natives/memory.ts";
import { startUpNatives } from "./natives/start-up.ts";
import { operationsOf } from "./operations.ts";
import { Recursion } from "./recursion.ts";
import { JavaStrings } from "./strings.ts";
import { translate } from "./translate.ts";

export class Jvm implements Machine {
  readonly everyObject: Record<string, Callable> = Object.create(null);
  readonly library: ClassLoader;
  readonly arrays: Arrays = new JavaArrays(this);
  readonly recursion = new Recursion(this);
  readonly strings: Strings;
  private readonly operations = operationsOf(this, this.recursion);
  private readonly console: Console;
  private lastIdentity = 1;

  /** `files` has the JDK's classes, by names such as java/util/List.class. `host` may bind more native methods. */
  constructor(files: Record<string, Uint8Array>, terminal: Terminal, host?: (machine: Machine) => Natives) {
    const has = (name: string): boolean => Object.hasOwn(files, `${name}.class`);
    const get = (name: string): ClassModel | undefined => (has(name) ? readClass(files[`${name}.class`]) : undefined);
    this.console = new Console(this, terminal);
    const natives: Natives = {};
    const tables = [
      langNatives(this),
      classNatives(this),
      memoryNatives(this),
      startUpNatives(this),
      this.console.natives,
      host?.(this) ?? {},
    ];
    for (const [name, methods] of tables.flatMap(Object.entries)) natives[name] = { ...natives[name], ...methods };
    this.library = new ClassLoader(this, { has, get }, natives);
    this.strings = new JavaStrings(this);
  }

  load(classes: ClassModel[]): Loader {
    return new ClassLoader(this, new Map(classes.map((model) => [model.name, model])), {}, this.library);
  }

  /** The program starts anew, and keeps its translations. The library's classes stay initialised. */
  restart(program: Loader): void {
    program.reset();
    this.console.reset();
    this.lastIdentity = 1;
  }

  /** The first virtual call with that key on each class finds the method, and puts it on the class's prototype. */
  expectCalls(key: string): void {
    this.everyObject[key] ??= (self: JavaObject, ...args) => {
      const callable = (self.type.select(key) as Method).linked();
      Object.getPrototypeOf(self)[key] = callable;
      return callable(self, ...args);
    };
  }

  translate(method: Method, body: Body, isGenerator = false): Callable {
    return translate(this.operations, method, body, isGenerator);
  }

  caught(thrown: unknown, line?: number): JavaObject {
    // Each browser words it in its own way, but all of them say null.
    const isOfNull = thrown instanceof TypeError && thrown.message.includes("null");
    const error = (isOfNull ? this.exception("java/lang/NullPointerException") : thrown) as JavaObject;
    if (error instanceof Ended) error.line ??= line;
    if (!error.type) throw error;
    error.line ??= line;
    return error;
  }

  /** As unrelated as the JDK's, but the same in every run. */
  identityOf(object: JavaObject): number {
    if (object.identity) return object.identity;
    this.lastIdentity = (this.lastIdentity * 48_271) % (2 ** 31 - 1);
    object.identity = this.lastIdentity;
    return object.identity;
  }

  valueOf(constant: Constant): Value {
    if (constant.kind === "string") return this.strings.intern(constant.value);
    if (typeof constant.value === "number" || typeof constant.value === "bigint") return constant.value;
    throw new Unsupported("java/lang/invoke/MethodHandle");
  }

  allocate(name: string): JavaObject {
    const type = this.library.type(name);
    type.initialise();
    return new type.Instance();
  }

  construct(name: string, descriptor: string, ...args: Value[]): JavaObject {
    const object = this.allocate(name);
    object.type.method("<init>", descriptor).run(object, ...args);
    return object;
  }

  call(object: JavaObject, key: string, ...args: Value[]): ReturnType<Callable> {
    this.expectCalls(key);
    return (object as unknown as Record<string, Callable>)[key](object, ...args);
  }

  callStatic(owner: string, name: string, descriptor: string, ...args: Value[]): ReturnType<Callable> {
    const type = this.library.type(owner);
    type.initialise();
    return type.method(name, descriptor).run(...args);
  }

  exception(name: string, message?: string): JavaObject {
    return this.construct(name, "(Ljava/lang/String;)V", message === undefined ? null : this.strings.make(message));
  }

  raise(name: string, message?: string): never {
    throw this.exception(name, message);
  }
}
