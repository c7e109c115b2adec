// What javac leaves to invokedynamic, apart from lambdas: joining strings, a record's methods and a pattern switch.

import { isPrimitive, PRIMITIVES, parametersIn } from "./descriptors.ts";
import { Unsupported } from "./errors.ts";
import type { Callable, JavaObject, Type, Value } from "./interfaces.ts";
import type { CallSite, Constant, Reference } from "./model.ts";

const OBJECT = "Ljava/lang/Object;";

/** In the recipe, \u0001 stands for the next argument, and \u0002 for the next constant. */
function joining({ loader: { machine } }: Type, { descriptor, args: [recipe, ...constants] }: CallSite): Callable {
  const types = parametersIn(descriptor);
  let next = 0;
  const withConstants = (piece: string): string =>
    piece.split("\u0002").reduce((text, rest) => text + constants[next++].value + rest);
  const [first, ...pieces] = String(recipe.value).split("\u0001").map(withConstants);
  return (...values: Value[]) => {
    let text = first;
    for (let i = 0; i < pieces.length; i++) text += machine.strings.show(values[i], types[i]) + pieces[i];
    return machine.strings.make(text);
  };
}

function recordMethod(record: Type, { name, args: [, , ...getters] }: CallSite): Callable {
  const { machine } = record.loader;
  const parts = getters.map(({ value }) => {
    const { name: field, descriptor, key } = record.field((value as Reference).name);
    const helper = machine.library.type(isPrimitive(descriptor) ? PRIMITIVES[descriptor].box : "java/util/Objects");
    const type = isPrimitive(descriptor) ? descriptor : OBJECT;
    helper.initialise();
    const equals = helper.method(
      ...((type === OBJECT ? ["equals", `(${type}${type})Z`] : ["compare", `(${type}${type})I`]) as [string, string]),
    );
    return { field, key, type, hash: helper.method("hashCode", `(${type})I`), equals, same: type === OBJECT ? 1 : 0 };
  });
  if (name === "hashCode")
    return (self: JavaObject) =>
      parts.reduce((sum, { key, hash }) => (Math.imul(sum, 31) + hash.run(self[key])) | 0, 0);
  if (name === "equals")
    return (self: JavaObject, other: JavaObject | null) =>
      Number(
        other?.type === record && parts.every(({ key, equals, same }) => equals.run(self[key], other[key]) === same),
      );
  return (self: JavaObject) => {
    const shown = parts.map(({ field, key, type }) => `${field}=${machine.strings.show(self[key], type)}`);
    return machine.strings.make(`${record.model.simpleName}[${shown.join(", ")}]`);
  };
}

/** Returns the first label from `start` on that the value matches. In a switch on an enum, a string is a name. */
function switching({ loader }: Type, { name, args: labels }: CallSite): Callable {
  const { strings } = loader.machine;
  const matches = (value: JavaObject, label: Constant): boolean => {
    if (label.kind === "class") return value.type.isA(loader.type(label.value));
    if (label.kind === "I") return value.$value === label.value;
    if (label.kind !== "string") throw new Unsupported("a switch that mixes constants of several enums");
    return strings.read(name === "enumSwitch" ? value.$name : value) === label.value;
  };
  return (value: JavaObject | null, start: number) => {
    const found = value ? labels.findIndex((label, i) => i >= start && matches(value, label)) : -1;
    return value && found < 0 ? labels.length : found;
  };
}

const LINKERS: Record<string, ((host: Type, site: CallSite) => Callable) | undefined> = {
  "java/lang/invoke/StringConcatFactory": joining,
  "java/lang/runtime/ObjectMethods": recordMethod,
  "java/lang/runtime/SwitchBootstraps": switching,
};

export function linkCallSite(host: Type, site: CallSite): Callable {
  const link = LINKERS[site.bootstrap.owner];
  if (!link) throw new Unsupported(site.bootstrap.owner);
  return link(host, site);
}
