// Unsafe and VarHandle, through which the concurrent classes reach fields and cells. With one thread, each is a plain
// read or write. An "offset" is an array's index, or the number of a field in a list here.

import { PRIMITIVES } from "../descriptors.ts";
import { Unsupported } from "../errors.ts";
import type { Callable, JavaArray, JavaObject, Machine, Natives, Type, Value } from "../interfaces.ts";
import { nothing } from "./lang.ts";

/** Something that holds a value, and the value's key in it. */
type Place = [holder: Record<string | number, Value>, key: string | number];
type Access = (place: Place, ...values: Value[]) => unknown;

const get: Access = ([holder, key]) => holder[key];
const set: Access = ([holder, key], value) => {
  const old = holder[key];
  holder[key] = value;
  return old;
};
const exchange: Access = (place, expected, value) => (get(place) === expected ? set(place, value) : get(place));
const setIf: Access = (place, expected, value) => Number(exchange(place, expected, value) === expected);

const HANDLE_ACCESSES: Record<string, Access> = {
  ...Object.fromEntries(["", "Volatile", "Opaque", "Acquire"].map((order) => [`get${order}`, get])),
  ...Object.fromEntries(["", "Volatile", "Opaque", "Release"].map((order) => [`set${order}`, set])),
  ...Object.fromEntries(["", "Plain", "Acquire", "Release"].map((order) => [`weakCompareAndSet${order}`, setIf])),
  compareAndSet: setIf,
  compareAndExchange: exchange,
  getAndSet: set,
};

const typeIn = (mirror: JavaObject): Type => mirror.represents as Type;

export function memoryNatives(machine: Machine): Natives {
  const keys: string[] = [];
  const keyOf = (mirror: JavaObject, name: JavaObject): string => typeIn(mirror).field(machine.strings.read(name)).key;

  /** It refuses to read an array as one of another type, as the JDK does for speed. */
  function placeOf(kind: string, object: JavaObject | null, offset: bigint): Place {
    const element = object?.type.element;
    if (!object || (element && (element.isPrimitive ? element.name : "reference") !== kind.toLowerCase()))
      throw new Unsupported("jdk/internal/misc/Unsafe");
    return (element
      ? [(object as JavaArray).cells, Number(offset)]
      : [object, keys[Number(offset)]]) as unknown as Place;
  }

  const kinds = ["Reference", ...Object.values(PRIMITIVES).map(({ name }) => name[0].toUpperCase() + name.slice(1))];
  const unsafeAccesses = kinds.flatMap((kind) =>
    Object.entries({
      [`get${kind}`]: get,
      [`get${kind}Volatile`]: get,
      [`put${kind}`]: set,
      [`put${kind}Volatile`]: set,
      [`compareAndSet${kind}`]: setIf,
      [`compareAndExchange${kind}`]: exchange,
    }).map(([name, access]): [string, Callable] => [
      name,
      (_unsafe, object, offset, ...values) => access(placeOf(kind, object, offset), ...values),
    ]),
  );
  const handleAccesses = Object.entries(HANDLE_ACCESSES).map(([name, access]): [string, Callable] => [
    name,
    ({ $key }: JavaObject, object, ...values) => access([object, $key], ...values),
  ]);

  return {
    "jdk/internal/misc/Unsafe": {
      ...Object.fromEntries(unsafeAccesses),
      registerNatives: nothing,
      fullFence: nothing,
      arrayBaseOffset0: () => 0,
      arrayIndexScale0: () => 1,
      objectFieldOffset1: (_unsafe, mirror, name) => BigInt(keys.push(keyOf(mirror, name)) - 1),
      ensureClassInitialized0: (_unsafe, mirror) => typeIn(mirror).initialise(),
      allocateUninitializedArray: (_unsafe, mirror, length) =>
        machine.callStatic(
          "java/lang/reflect/Array",
          "newArray",
          "(Ljava/lang/Class;I)Ljava/lang/Object;",
          mirror,
          length,
        ),
    },
    "java/lang/invoke/MethodHandles": {
      "<clinit>": nothing,
      "lookup()Ljava/lang/invoke/MethodHandles$Lookup;": () =>
        machine.allocate("java/lang/invoke/MethodHandles$Lookup"),
    },
    "java/lang/invoke/MethodHandles$Lookup": {
      "<clinit>": nothing,
      ensureInitialized(_lookup, mirror) {
        typeIn(mirror).initialise();
        return mirror;
      },
      findVarHandle: (_lookup, mirror, name) =>
        Object.assign(machine.allocate("java/lang/invoke/VarHandle"), { $key: keyOf(mirror, name) }),
    },
    "java/lang/invoke/VarHandle": {
      ...Object.fromEntries(handleAccesses),
      "<clinit>": nothing,
      ...Object.fromEntries(
        ["full", "acquire", "release", "loadLoad", "storeStore"].map((kind) => [`${kind}Fence`, nothing]),
      ),
    },
    // The answer says that every element is still to be compared, which its callers then do one by one.
    "jdk/internal/util/ArraysSupport": { vectorizedMismatch: (_a, _from, _b, _to, length) => ~length },
  };
}
