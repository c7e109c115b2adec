// System.out, err and in. The JDK's own PrintStream writes to a stream whose methods are native.

import type { Callable, JavaArray, JavaObject, Machine, Natives } from "../interfaces.ts";
import { ACCESS } from "../model.ts";

export interface Terminal {
  /** What the program wrote to System.out or System.err. */
  print(text: string): void;
}

type Name = "out" | "err" | "in";

export class Console {
  readonly natives: Natives;
  /** Each is made when it is first used. */
  private streams: Partial<Record<Name, JavaObject>> = {};
  private readonly classes = new Map<string, new () => JavaObject>();

  constructor(
    private readonly machine: Machine,
    terminal: Terminal,
  ) {
    const decoder = new TextDecoder();
    const print = (bytes: ArrayLike<number>): void =>
      terminal.print(decoder.decode(Uint8Array.from(bytes), { stream: true }));
    const setting = (name: Name) => (stream: JavaObject) => {
      this.streams[name] = stream;
    };
    const getting = (name: Name, make: () => JavaObject) => () => {
      this.streams[name] ??= make();
      return this.streams[name];
    };
    const printer = (): JavaObject =>
      machine.construct("java/io/PrintStream", "(Ljava/io/OutputStream;)V", this.stream("OutputStream"));
    this.natives = {
      "java/lang/System": {
        out: getting("out", printer),
        err: getting("err", printer),
        in: getting("in", () => this.stream("InputStream")),
        setOut: setting("out"),
        setErr: setting("err"),
        setIn: setting("in"),
      },
      "console/OutputStream": {
        "write(I)V": (_stream, byte) => print([byte]),
        "write([BII)V": (_stream, { cells }: JavaArray, from, length) => print(cells.slice(from, from + length)),
      },
      // There is no input.
      "console/InputStream": { "read()I": () => -1 },
    };
  }

  reset(): void {
    this.streams = {};
  }

  /** An object of that class of java.io, with the native methods above. */
  private stream(parent: string): JavaObject {
    const name = `console/${parent}`;
    const methods = Object.keys(this.natives[name] as Record<string, Callable>).map((key) => {
      const at = key.indexOf("(");
      return { name: key.slice(0, at), descriptor: key.slice(at), access: ACCESS.public };
    });
    const model = {
      name,
      simpleName: parent,
      access: 0,
      superName: `java/io/${parent}`,
      interfaces: [],
      fields: [],
      methods,
    };
    const Instance = this.classes.get(name) ?? this.machine.library.define(model).Instance;
    this.classes.set(name, Instance);
    return new Instance();
  }
}
