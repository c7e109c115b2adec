// Between JavaScript's strings and the JDK's own String, which holds bytes: Latin-1, or else UTF-16.

import { isPrimitive } from "./descriptors.ts";
import type { JavaArray, JavaObject, Machine, Strings, Value } from "./interfaces.ts";

export class JavaStrings implements Strings {
  private readonly interned = new Map<string, JavaObject>();
  private readonly makeBytes: (length: number) => JavaArray;

  constructor(private readonly machine: Machine) {
    this.makeBytes = machine.arrays.makerOf(machine.library.type("[B"));
  }

  make(text: string): JavaObject {
    let coder = 0;
    for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) > 255) coder = 1;
    const bytes = this.makeBytes(text.length << coder);
    // The low byte comes first.
    for (let i = 0; i < bytes.cells.length; i++)
      bytes.cells[i] = (text.charCodeAt(i >> coder) << (i & coder ? 16 : 24)) >> 24;
    const string = this.machine.allocate("java/lang/String");
    string.$value = bytes;
    string.$coder = coder;
    return string;
  }

  read({ $value: { cells }, $coder: coder }: JavaObject): string {
    let text = "";
    for (let i = 0; i < cells.length; i += 1 + coder)
      text += String.fromCharCode((cells[i] & 255) | (coder ? (cells[i + 1] & 255) << 8 : 0));
    return text;
  }

  intern(text: string, string?: JavaObject): JavaObject {
    if (!this.interned.has(text)) this.interned.set(text, string ?? this.make(text));
    return this.interned.get(text) as JavaObject;
  }

  show(value: Value, descriptor: string): string {
    if (descriptor === "Z") return value ? "true" : "false";
    if (descriptor === "C") return String.fromCharCode(value as number);
    if (descriptor === "F" || descriptor === "D")
      return this.read(
        this.machine.callStatic("java/lang/String", "valueOf", `(${descriptor})Ljava/lang/String;`, value),
      );
    if (isPrimitive(descriptor) || value === null) return String(value);
    const string = this.machine.call(value as JavaObject, "toString()Ljava/lang/String;");
    return string ? this.read(string) : "null";
  }
}
