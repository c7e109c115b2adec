// Makes the class of a lambda or a method reference, as the JDK's LambdaMetafactory would. Its fields hold what it
// captures, and are named 0, 1…

import {
  descriptorOf,
  isPrimitive,
  isWide,
  nameIn,
  PRIMITIVES,
  parametersIn,
  resultIn,
  unboxed,
} from "./descriptors.ts";
import { ACCESS, type CallSite, type ClassModel, type Constant, type Instruction, type Member } from "./model.ts";

type Step = Omit<Instruction, "at">;
type Handle = Constant & { kind: "handle" };

const FLAGS = { serializable: 1, markers: 2, bridges: 4 };
const LETTERS: Record<string, string> = { J: "l", F: "f", D: "d", V: "" };

/** What the instructions for that type start with. */
const letterOf = (type: string): string => (isPrimitive(type) ? (LETTERS[type] ?? "i") : "a");

/** Casts, widens, boxes or unboxes the value on the stack. */
function converting(from: string, to: string): Step[] {
  if (from === to) return [];
  if (to === "V") return [{ name: isWide(from) ? "pop2" : "pop" }];
  if (isPrimitive(from) && isPrimitive(to))
    return letterOf(from) === letterOf(to) ? [] : [{ name: `${letterOf(from)}2${letterOf(to)}` }];
  if (isPrimitive(from)) {
    const { box } = PRIMITIVES[from];
    return [{ name: "invokestatic", reference: { owner: box, name: "valueOf", descriptor: `(${from})L${box};` } }];
  }
  if (!isPrimitive(to)) return to === "Ljava/lang/Object;" ? [] : [{ name: "checkcast", typeName: nameIn(to) }];
  const inside = unboxed(nameIn(from)) ?? (to === "Z" || to === "C" ? to : undefined);
  const owner = inside ? PRIMITIVES[inside].box : "java/lang/Number";
  const got = inside ?? to;
  return [
    ...converting(from, descriptorOf(owner)),
    { name: "invokevirtual", reference: { owner, name: `${nameIn(got)}Value`, descriptor: `()${got}` } },
    ...converting(got, to),
  ];
}

/** The interface's method, which passes the captured values and its own arguments on. */
function forwarding(className: string, site: CallSite, descriptor: string): Step[] {
  const [, { use, value: target }, { value: actual }] = site.args as [Constant, Handle, { value: string }];
  const self = descriptorOf(target.owner);
  const wanted = [...(use === "new" || use === "invokestatic" ? [] : [self]), ...parametersIn(target.descriptor)];
  const captured = parametersIn(site.descriptor);
  const steps: Step[] = use === "new" ? [{ name: "new", typeName: target.owner }, { name: "dup" }] : [];
  for (const [i, type] of captured.entries())
    steps.push(
      { name: "aload", number: 0 },
      { name: "getfield", reference: { owner: className, name: `${i}`, descriptor: type } },
    );
  let slot = 1;
  for (const [i, declared] of parametersIn(descriptor).entries()) {
    const given = parametersIn(actual)[i];
    steps.push({ name: `${letterOf(declared)}load`, number: slot });
    steps.push(...converting(declared, given), ...converting(given, wanted[captured.length + i]));
    slot += isWide(declared) ? 2 : 1;
  }
  const result = resultIn(descriptor);
  return [
    ...steps,
    { name: use === "new" ? "invokespecial" : use, reference: target },
    ...converting(use === "new" ? self : resultIn(target.descriptor), result),
    { name: `${letterOf(result)}return` },
  ];
}

let made = 0;

export function lambdaClass(host: string, site: CallSite): ClassModel {
  const name = `${host}$$Lambda$${++made}`;
  // After the three arguments of a plain lambda may come flags, and for each flag a counted list.
  const [descriptor, , , flags = 0, ...rest] = site.args.map(({ value }) => value) as [
    string,
    0,
    0,
    number?,
    ...string[],
  ];
  const listFor = (flag: number): string[] => (flags & flag ? rest.splice(0, Number(rest[0]) + 1).slice(1) : []);
  const [markers, bridges] = [listFor(FLAGS.markers), listFor(FLAGS.bridges)];
  const method = (one: string): Member => ({
    name: site.name,
    descriptor: one,
    access: ACCESS.public,
    body: () => ({ instructions: forwarding(name, site, one).map((step, at) => ({ ...step, at })), handlers: [] }),
  });
  return {
    name,
    simpleName: name,
    access: ACCESS.synthetic,
    superName: "java/lang/Object",
    interfaces: [
      nameIn(resultIn(site.descriptor)),
      ...markers,
      ...(flags & FLAGS.serializable ? ["java/io/Serializable"] : []),
    ],
    fields: parametersIn(site.descriptor).map((type, i) => ({
      name: `${i}`,
      descriptor: type,
      access: ACCESS.private,
    })),
    methods: [descriptor, ...bridges].map(method),
  };
}
