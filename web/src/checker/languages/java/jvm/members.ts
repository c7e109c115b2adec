// The instructions that name a field, a method or a class to make.

import { linkCallSite } from "./call-sites.ts";
import { descriptorOf, parametersIn, resultIn, spelled } from "./descriptors.ts";
import type { Field, Type, Value } from "./interfaces.ts";
import { lambdaClass } from "./lambdas.ts";
import { ACCESS, type Instruction, type Reference } from "./model.ts";
import type { Writer } from "./writer.ts";

export function literal(writer: Writer, value: Value): string {
  if (typeof value === "object") return value ? writer.bind(value) : "null";
  const text = typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
  return text[0] === "-" ? `(${text})` : text;
}

/** In the program's own code, says what was tried. The library's is left to JavaScript's TypeError, which is free. */
export function notNull(writer: Writer, value: string, attempt: () => string): void {
  if (writer.method.owner.isOwn && !isThis(writer, value))
    writer.write(`if(${value}===null)nullPointer(${JSON.stringify(attempt())});`);
}

const isThis = ({ method }: Writer, value: string): boolean => value === "l0" && !method.isStatic;
const property = (key: string): string => `[${JSON.stringify(key)}]`;

function signatureOf({ owner, name, descriptor }: Reference): string {
  const short = (type: string): string =>
    spelled(type).replace("java.lang.String", "String").replace("java.lang.Object", "Object");
  return `${short(descriptorOf(owner))}.${name}(${parametersIn(descriptor).map(short).join(", ")})`;
}

/** The program's own classes start anew for each instance of it, so their test stays. */
function initialise(writer: Writer, type: Type): void {
  const isUnderWay = !type.isInterface && writer.method.owner.isA(type);
  if (isUnderWay || (type.isReady && !type.isOwn)) return;
  writer.write(`if(!${writer.bind(type)}.isReady)${writer.bind(type)}.initialise();`);
}

const fieldOf = (writer: Writer, { owner, name }: Reference): Field => writer.typeNamed(owner).field(name);

function invoke(writer: Writer, { name: use, reference }: Required<Instruction>): void {
  const { name, descriptor } = reference;
  const owner = writer.typeNamed(reference.owner);
  const method = owner.method(name, descriptor);
  const args = writer.popAll(parametersIn(descriptor).length + (method.isStatic ? 0 : 1));
  if (name === "<init>" && !owner.parent) return;
  const isDirect =
    use === "invokestatic" || use === "invokespecial" || (method.access & ACCESS.private) !== 0 || method.takesAnything;
  if (method.isStatic) initialise(writer, method.owner);
  else if (use !== "invokespecial") {
    notNull(writer, args[0], () => `Cannot invoke "${signatureOf(reference)}"`);
    if (isDirect && !isThis(writer, args[0])) writer.write(`if(${args[0]}===null)nullPointer();`);
  }
  const { key } = method;
  const callee = isDirect ? writer.bind(method) : `${args[0]}.type.select(${JSON.stringify(key)})`;
  if (!isDirect) owner.loader.machine.expectCalls(key);
  const call = isDirect ? `${callee}.run(${args})` : `${args[0]}${property(key)}(${args})`;
  writer.evaluate(resultIn(descriptor), writer.isGenerator && owner.isOwn ? `yield[${callee},[${args}]]` : call);
}

export const MEMBERS: Record<string, (writer: Writer, instruction: Required<Instruction>) => void> = {
  getstatic(writer, { reference }) {
    const field = fieldOf(writer, reference);
    const { owner, descriptor } = field;
    const getter = owner.loader.native(owner.name, field.name);
    if (getter) return writer.evaluate(descriptor, `${writer.bind(getter)}()`);
    if (owner.isSettled && !owner.isOwn && field.access & ACCESS.final)
      return writer.push(descriptor, literal(writer, field.value));
    initialise(writer, owner);
    writer.evaluate(descriptor, `${writer.bind(field)}.value`);
  },
  putstatic(writer, { reference }) {
    const field = fieldOf(writer, reference);
    initialise(writer, field.owner);
    writer.write(`${writer.bind(field)}.value=${writer.pop()};`);
  },
  getfield(writer, { reference }) {
    const [{ key }, object] = [fieldOf(writer, reference), writer.pop()];
    notNull(writer, object, () => `Cannot read field "${reference.name}"`);
    writer.evaluate(reference.descriptor, object + property(key));
  },
  putfield(writer, { reference }) {
    const [{ key }, [object, value]] = [fieldOf(writer, reference), writer.popAll(2)];
    notNull(writer, object, () => `Cannot assign field "${reference.name}"`);
    writer.write(`${object}${property(key)}=${value};`);
  },
  new(writer, { typeName }) {
    const type = writer.typeNamed(typeName);
    initialise(writer, type);
    writer.evaluate("L", `new ${writer.bind(type.Instance)}`);
  },
  invokevirtual: invoke,
  invokespecial: invoke,
  invokestatic: invoke,
  invokeinterface: invoke,
  invokedynamic(writer, { site }) {
    const { owner } = writer.method;
    const args = writer.popAll(parametersIn(site.descriptor).length);
    if (site.bootstrap.owner !== "java/lang/invoke/LambdaMetafactory")
      return writer.evaluate(resultIn(site.descriptor), `${writer.bind(linkCallSite(owner, site))}(${args})`);
    const lambda = writer.saved(`new ${writer.bind(owner.loader.define(lambdaClass(owner.name, site)).Instance)}`);
    for (const [i, captured] of args.entries()) writer.write(`${lambda}.$${i}=${captured};`);
    writer.push("L", lambda);
  },
};
