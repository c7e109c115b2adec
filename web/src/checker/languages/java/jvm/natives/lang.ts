// The native methods of objects, strings, numbers and exceptions.

import { Exit, Unsupported } from "../errors.ts";
import type { Callable, JavaArray, JavaObject, Machine, Natives } from "../interfaces.ts";
import { LOGARITHMS } from "./logarithms.ts";

export const nothing = (): void => {};

export const refusing =
  (name: string): Callable =>
  () => {
    throw new Unsupported(name);
  };

const bits = new DataView(new ArrayBuffer(8));
// The library's own clock may be read after a program has replaced these.
const [now, origin] = [performance.now.bind(performance), performance.timeOrigin];

export function langNatives(machine: Machine): Natives {
  function clone(object: JavaObject): JavaObject {
    const { type } = object;
    if (type.element) return machine.arrays.of(type, (object as JavaArray).cells.slice());
    if (!type.isA(machine.library.type("java/lang/Cloneable")))
      machine.raise("java/lang/CloneNotSupportedException", type.name.replaceAll("/", "."));
    const copy = new type.Instance();
    for (const { key } of type.instanceFields) copy[key] = object[key];
    return copy;
  }

  return {
    "java/lang/Object": {
      getClass: ({ type }: JavaObject) => type.mirror,
      hashCode: (object: JavaObject) => machine.identityOf(object),
      clone,
    },
    "java/lang/System": {
      arraycopy: (source, from, target, to, length) => machine.arrays.copy(source, from, target, to, length),
      identityHashCode: (object: JavaObject | null) => (object ? machine.identityOf(object) : 0),
      currentTimeMillis: () => BigInt(Math.floor(origin + now())),
      nanoTime: () => BigInt(Math.floor(now() * 1e6)),
      gc: nothing,
      exit(status: number) {
        throw new Exit(status);
      },
    },
    "java/lang/String": {
      intern: (string: JavaObject) => machine.strings.intern(machine.strings.read(string), string),
    },
    "java/lang/StringUTF16": { isBigEndian: () => 0 },
    "java/lang/Float": {
      floatToRawIntBits(value: number) {
        bits.setFloat32(0, value);
        return bits.getInt32(0);
      },
      intBitsToFloat(value: number) {
        bits.setInt32(0, value);
        return bits.getFloat32(0);
      },
    },
    "java/lang/Double": {
      doubleToRawLongBits(value: number) {
        bits.setFloat64(0, value);
        return bits.getBigInt64(0);
      },
      longBitsToDouble(value: bigint) {
        bits.setBigInt64(0, value);
        return bits.getFloat64(0);
      },
    },
    // These three are exact in both languages. The JDK's own code for them works on longs, which are slow here.
    "java/lang/StrictMath": { sqrt: Math.sqrt, floor: Math.floor, ceil: Math.ceil },
    "java/lang/Math": LOGARITHMS,
    "java/lang/Throwable": {
      "fillInStackTrace(I)Ljava/lang/Throwable;": (throwable: JavaObject) => throwable,
      getStackTrace: refusing("java/lang/Throwable.getStackTrace"),
    },
    "java/lang/NullPointerException": { getExtendedNPEMessage: () => null },
    "java/lang/ref/Reference": {
      refersTo0: (reference: JavaObject, object: JavaObject | null) => Number(reference.$referent === object),
      clear0(reference: JavaObject) {
        reference.$referent = null;
      },
    },
  };
}
