// In the worker: finds `solution` among a program's classes, calls it, and says how the call ended.

import type { Crash, Undecided } from "../../report/index.ts";
import { ALLOCATION, NO_SOLUTION, ourException, overAllocated } from "../../report/index.ts";
import type { Instance, Returned } from "../../sandbox/serve.ts";
import { isPrimitive, nameIn, PRIMITIVES, parametersIn, resultIn, unboxed } from "./jvm/descriptors.ts";
import { Exit, OverAllocated, Unsupported } from "./jvm/errors.ts";
import type { JavaObject, Loader, Method, Type, Value } from "./jvm/interfaces.ts";
import type { Jvm } from "./jvm/machine.ts";
import { ACCESS, type ClassModel } from "./jvm/model.ts";
import { JDK_DEPTH } from "./jvm/recursion.ts";

const ERRORS: [className: string, error: Crash["error"]][] = [
  ["java/lang/IndexOutOfBoundsException", "out-of-range"],
  ["java/lang/StackOverflowError", "recursion"],
  ["java/lang/OutOfMemoryError", "memory"],
];

/** The primitive that it is, or that it boxes. */
const primitiveOf = (type: string): string | undefined => (isPrimitive(type) ? type : unboxed(nameIn(type)));

/** The one that the judge would call comes first. */
export function solutionIn(classes: ClassModel[], program: Loader): Method | undefined {
  const found = classes.flatMap(({ name: owner, simpleName, methods }) =>
    methods.flatMap(({ name, descriptor, body }) => {
      const types = name === "solution" && body ? parametersIn(descriptor) : [];
      if (types.length !== 3 || !types.every((type) => "IJFD".includes(primitiveOf(type) ?? "?"))) return [];
      const rank = (simpleName === "Solution" ? 0 : 2) + (descriptor.startsWith("(III)") ? 0 : 1);
      return { rank, owner, descriptor };
    }),
  );
  const [first] = found.sort((a, b) => a.rank - b.rank);
  return first && program.type(first.owner).method("solution", first.descriptor);
}

/** An inner class needs an object of the class around it. */
function objectOf(type: Type): JavaObject {
  type.initialise();
  const around = type.name.slice(0, type.name.lastIndexOf("$"));
  const isInner = type.model.methods.some(
    ({ name, descriptor }) => name === "<init>" && descriptor === `(L${around};)V`,
  );
  const hasPlain = type.model.methods.some(({ name, descriptor }) => name === "<init>" && descriptor === "()V");
  if (type.model.access & ACCESS.abstract || !(isInner || hasPlain))
    throw new Unsupported(`new ${type.model.simpleName}()`);
  const object = new type.Instance();
  if (hasPlain) type.method("<init>", "()V").run(object);
  else type.method("<init>", `(L${around};)V`).run(object, objectOf(type.loader.type(around)));
  return object;
}

function argumentOf(machine: Jvm, type: string, number: number): Value {
  const primitive = primitiveOf(type) as string;
  const value = primitive === "J" ? BigInt(number) : number;
  if (type === primitive) return value;
  return machine.callStatic(PRIMITIVES[primitive].box, "valueOf", `(${primitive})${type}`, value);
}

function returned(machine: Jvm, value: Value, type: string): Returned {
  if (type === "V") return { got: undefined, gotText: "void" };
  if (value === null) return { got: null, gotText: "null" };
  if (typeof value !== "object")
    return { got: type === "Z" ? value === 1 : Number(value), gotText: machine.strings.show(value, type) };
  const inside = unboxed(value.type.name);
  if (inside) return returned(machine, value.$value, inside);
  const got = machine.strings.show(value, type);
  return { got, gotText: value.type.name === "java/lang/String" ? JSON.stringify(got) : got };
}

function failure(machine: Jvm, error: unknown): Crash | Undecided {
  if (error instanceof Exit) return { verdict: "crash", message: error.message, line: error.line };
  if (error instanceof OverAllocated) return overAllocated(error.line);
  if (error instanceof Unsupported)
    return { verdict: "undecided", obstacle: "module", message: error.message, line: error.line };
  if (error instanceof Error && !(error instanceof TypeError && error.message.includes("null")))
    return ourException(error);
  const caught = machine.caught(error);
  const thrown: JavaObject = caught.type.name === "java/lang/ExceptionInInitializerError" ? caught.$cause : caught;
  const detail = thrown.$detailMessage ? `: ${machine.strings.read(thrown.$detailMessage)}` : "";
  return {
    verdict: "crash",
    message: (thrown.type.name.replaceAll("/", ".") + detail).slice(0, 500),
    line: thrown.line,
    error: ERRORS.find(([name]) => thrown.type.isA(machine.library.type(name)))?.[1],
  };
}

/** Static fields last from call to call, while each call gets a new object. `onCall` comes before each. */
export function instanceOf(machine: Jvm, find: () => Method | undefined, onCall: () => void): Instance {
  const { recursion } = machine;
  let method: Method | undefined;
  try {
    machine.arrays.ration(ALLOCATION);
    method = find();
    method?.owner.initialise();
  } catch (error) {
    return failure(machine, error);
  }
  if (!method) return NO_SOLUTION;
  const solution = method;
  const [types, result] = [parametersIn(solution.descriptor), resultIn(solution.descriptor)];
  const call = (input: number[]): Returned | Crash | Undecided => {
    try {
      const args = types.map((type, i) => argumentOf(machine, type, input[i]));
      return returned(machine, solution.run(...(solution.isStatic ? [] : [objectOf(solution.owner)]), ...args), result);
    } catch (error) {
      return failure(machine, error);
    }
  };
  return (...input) => {
    onCall();
    machine.arrays.ration(ALLOCATION);
    recursion.depth = recursion.deepest = 0;
    const outcome = call(input);
    const overflowed = outcome.verdict === "crash" && outcome.error === "recursion";
    const stands = recursion.deepest <= JDK_DEPTH.safe || overflowed || outcome.verdict === "undecided";
    return stands ? outcome : { verdict: "undecided", obstacle: "depth", message: `depth ${recursion.deepest}` };
  };
}
