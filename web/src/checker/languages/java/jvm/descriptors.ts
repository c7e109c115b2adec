// A class file writes a type as I, [I or Ljava/lang/String; and a method's as (II)V.

import type { Value } from "./interfaces.ts";

/** Each primitive's name, and the class that boxes it. */
export const PRIMITIVES: Record<string, { name: string; box: string }> = {
  Z: { name: "boolean", box: "java/lang/Boolean" },
  B: { name: "byte", box: "java/lang/Byte" },
  C: { name: "char", box: "java/lang/Character" },
  S: { name: "short", box: "java/lang/Short" },
  I: { name: "int", box: "java/lang/Integer" },
  J: { name: "long", box: "java/lang/Long" },
  F: { name: "float", box: "java/lang/Float" },
  D: { name: "double", box: "java/lang/Double" },
  V: { name: "void", box: "java/lang/Void" },
};

export const isPrimitive = (descriptor: string): boolean => descriptor.length === 1;

/** It takes two slots, on the operand stack and among the locals. */
export const isWide = (descriptor: string): boolean => descriptor === "J" || descriptor === "D";

export const zeroOf = (descriptor: string): Value => (descriptor === "J" ? 0n : isPrimitive(descriptor) ? 0 : null);

/** The primitive in a box of that class. */
export const unboxed = (name: string): string | undefined =>
  Object.keys(PRIMITIVES).find((letter) => PRIMITIVES[letter].box === name);

/** As the constant pool has it: java/lang/String, or [I. A primitive's is its keyword. */
export const nameIn = (descriptor: string): string =>
  descriptor[0] === "L" ? descriptor.slice(1, -1) : (PRIMITIVES[descriptor]?.name ?? descriptor);

export function descriptorOf(name: string): string {
  if (name[0] === "[") return name;
  return Object.keys(PRIMITIVES).find((letter) => PRIMITIVES[letter].name === name) ?? `L${name};`;
}

/** As source code has it: java.lang.String, or int[]. */
export const spelled = (descriptor: string): string =>
  descriptor[0] === "[" ? `${spelled(descriptor.slice(1))}[]` : nameIn(descriptor).replaceAll("/", ".");

export function parametersIn(descriptor: string): string[] {
  const found: string[] = [];
  for (let [from, at] = [1, 1]; descriptor[at] !== ")"; from = ++at) {
    while (descriptor[at] === "[") at++;
    if (descriptor[at] === "L") at = descriptor.indexOf(";", at);
    found.push(descriptor.slice(from, at + 1));
  }
  return found;
}

export const resultIn = (descriptor: string): string => descriptor.slice(descriptor.indexOf(")") + 1);
