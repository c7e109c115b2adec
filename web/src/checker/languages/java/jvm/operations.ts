// What translated code calls, mostly to fail as the JVM would.

import { CONVERSIONS } from "./arithmetic.ts";
import { Unsupported } from "./errors.ts";
import type { Callable, Machine, Type } from "./interfaces.ts";
import type { Recursion } from "./recursion.ts";

export function operationsOf(machine: Machine, recursion: Recursion): Record<string, Callable | Recursion> {
  const dotted = ({ name }: Type): string => name.replaceAll("/", ".");
  return {
    ...CONVERSIONS,
    recursion,
    caught: (thrown, line) => machine.caught(thrown, line),
    nullPointer: (message) => machine.raise("java/lang/NullPointerException", message),
    dividedByZero: () => machine.raise("java/lang/ArithmeticException", "/ by zero"),
    outOfBounds: ({ cells }, index) =>
      machine.raise(
        "java/lang/ArrayIndexOutOfBoundsException",
        `Index ${index} out of bounds for length ${cells.length}`,
      ),
    checkCast({ type }, wanted) {
      if (!type.isA(wanted))
        machine.raise(
          "java/lang/ClassCastException",
          `class ${dotted(type)} cannot be cast to class ${dotted(wanted)}`,
        );
    },
    checkStore: (array, value) => machine.arrays.checkStore(array, value),
    makeArrays: (type, lengths) => machine.arrays.nested(type, lengths),
    unsupported(name) {
      throw new Unsupported(name);
    },
  };
}
