// As much of reflection as the collections and enums need.

import { descriptorOf } from "../descriptors.ts";
import type { JavaArray, JavaObject, Machine, Natives, Type } from "../interfaces.ts";
import { nothing, refusing } from "./lang.ts";

type Mirror = JavaObject & { represents: Type };

const simpleNameOf = ({ element, model }: Type): string => (element ? `${simpleNameOf(element)}[]` : model.simpleName);

export function classNatives(machine: Machine): Natives {
  const typeNamed = (name: string): Type => machine.library.type(name);
  const isEnum = ({ parent }: Type): boolean => parent?.name === "java/lang/Enum";
  const arrayOf = ({ loader, name }: Type): Type => loader.type(`[${descriptorOf(name)}`);
  const reflection = refusing("java/lang/reflect");
  return {
    "java/lang/Class": {
      "<clinit>": nothing,
      getPrimitiveClass: (name: JavaObject) => typeNamed(machine.strings.read(name)).mirror,
      desiredAssertionStatus: () => 0,
      getName: ({ represents }: Mirror) => machine.strings.intern(represents.name.replaceAll("/", ".")),
      getSimpleName: ({ represents }: Mirror) => machine.strings.intern(simpleNameOf(represents)),
      getSuperclass: ({ represents }: Mirror) => (represents.isInterface ? null : (represents.parent?.mirror ?? null)),
      isArray: ({ represents }: Mirror) => Number(!!represents.element),
      isPrimitive: ({ represents }: Mirror) => Number(represents.isPrimitive),
      isInterface: ({ represents }: Mirror) => Number(represents.isInterface),
      isEnum: ({ represents }: Mirror) => Number(isEnum(represents)),
      isInstance: ({ represents }: Mirror, object: JavaObject | null) => Number(!!object?.type.isA(represents)),
      isAssignableFrom: ({ represents }: Mirror, other: Mirror) => Number(other.represents.isA(represents)),
      getEnumConstantsShared({ represents }: Mirror) {
        if (!isEnum(represents)) return null;
        represents.initialise();
        return represents.method("values", `()${arrayOf(represents).name}`).run();
      },
      forName(name: JavaObject) {
        const type = typeNamed(machine.strings.read(name).replaceAll(".", "/"));
        type.initialise();
        return type.mirror;
      },
      getModule: reflection,
      getClassLoader: ({ represents }: Mirror) => (represents.isOwn ? reflection() : null),
      reflectionData: reflection,
      getResourceAsStream: reflection,
    },
    "java/lang/reflect/Array": {
      newArray: ({ represents }: Mirror, length: number) => machine.arrays.makerOf(arrayOf(represents))(length),
      getLength: ({ cells }: JavaArray) => cells.length,
    },
    // It asks whether the key's class C says `implements Comparable<C>`, to order the keys of a crowded bucket.
    ...Object.fromEntries(
      ["java/util/HashMap", "java/util/concurrent/ConcurrentHashMap"].map((name) => [
        name,
        {
          comparableClassFor({ type }: JavaObject) {
            const isComparable = type.model.interfaces.includes("java/lang/Comparable");
            return isComparable && type.select(`compareTo(L${type.name};)I`) ? type.mirror : null;
          },
        },
      ]),
    ),
  };
}
