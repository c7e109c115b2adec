// Reads a class file (JVM specification, 4.1). A method's code is read only when it is asked for.

import { decode } from "./bytecode.ts";
import { ConstantPool, Reader } from "./constant-pool.ts";
import type { Body, ClassModel, Member } from "./model.ts";

/** The bytes of each, by name. */
function attributesIn(file: Reader, pool: ConstantPool): Record<string, Uint8Array | undefined> {
  const attribute = (): [string, Uint8Array] => {
    const [name, length] = [pool.text(file.u2()), file.s4()];
    return [name, file.bytes.subarray(file.skip(length), file.at)];
  };
  return Object.fromEntries(file.list(attribute));
}

/** The rows of an attribute that is one list. */
function rowsIn<Row>(attribute: Uint8Array | undefined, row: (table: Reader) => Row): Row[] {
  const table = attribute && new Reader(attribute);
  return table?.list(() => row(table)) ?? [];
}

function bodyIn(attribute: Uint8Array, pool: ConstantPool): Body {
  // It starts with the sizes of the stack and the locals.
  const code = new Reader(attribute, 4);
  const instructions = decode(attribute.subarray(code.skip(code.s4()), code.at), pool);
  const handlers = code.list(() => {
    const [from, to, target, type] = [code.u2(), code.u2(), code.u2(), code.u2()];
    return { from, to, target, typeName: type ? pool.className(type) : undefined };
  });
  const lines = new Map(rowsIn(attributesIn(code, pool).LineNumberTable, (row) => [row.u2(), row.u2()]));
  let line: number | undefined;
  for (const instruction of instructions) instruction.line = line = lines.get(instruction.at) ?? line;
  return { instructions, handlers };
}

function memberIn(file: Reader, pool: ConstantPool): Member {
  const [access, name, descriptor] = [file.u2(), pool.text(file.u2()), pool.text(file.u2())];
  const { Code, ConstantValue } = attributesIn(file, pool);
  return {
    access,
    name,
    descriptor,
    body: Code && (() => bodyIn(Code, pool)),
    constant: ConstantValue && (() => pool.constant(new Reader(ConstantValue).u2())),
  };
}

/** `restore` undoes what was done to the source's names for the compiler's sake. */
export function readClass(bytes: Uint8Array, restore = (text: string): string => text): ClassModel {
  // It starts with a magic number and a version.
  const file = new Reader(bytes, 8);
  const pool = new ConstantPool(file, restore);
  const [access, own, parent] = [file.u2(), file.u2(), file.u2()];
  const interfaces = file.list(() => pool.className(file.u2()));
  const [fields, methods] = [file.list(() => memberIn(file, pool)), file.list(() => memberIn(file, pool))];
  const { BootstrapMethods, InnerClasses } = attributesIn(file, pool);
  pool.bootstraps = rowsIn(BootstrapMethods, (row) => ({ handle: row.u2(), args: row.list(row.u2) }));
  const nested = rowsIn(InnerClasses, (row) => [row.u2(), row.u2(), row.u2(), row.u2()]);
  const [, , innerName] = nested.find(([inner]) => inner === own) ?? [];
  const name = pool.className(own);
  const simpleName =
    innerName === undefined ? name.slice(name.lastIndexOf("/") + 1) : innerName ? pool.text(innerName) : "";
  return {
    name,
    simpleName,
    access,
    superName: parent ? pool.className(parent) : undefined,
    interfaces,
    fields,
    methods,
  };
}
