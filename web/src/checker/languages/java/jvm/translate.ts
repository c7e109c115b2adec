// Translates one method into a JavaScript function.

import { Jumps, type Stretch, stretchesOf } from "./control-flow.ts";
import { isWide, parametersIn } from "./descriptors.ts";
import { Unsupported } from "./errors.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import type { Callable, Method } from "./interfaces.ts";
import type { Body, Instruction } from "./model.ts";
import { Writer } from "./writer.ts";

/** Where something is missing, the method fails only if it gets there. */
function writeInstruction(writer: Writer, instruction: Instruction): void {
  try {
    const translation = INSTRUCTIONS[instruction.name];
    if (!translation) throw new Unsupported(`the instruction ${instruction.name}`);
    writer.reuseVariables();
    translation(writer, instruction as Required<Instruction>);
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    writer.end(`unsupported(${JSON.stringify(error.message)});`);
  }
}

function writeStretch(writer: Writer, { instructions }: Stretch, keepsLines: boolean): void {
  let line: number | undefined;
  for (const instruction of instructions) {
    if (!writer.goesOn) return;
    if (keepsLines && instruction.line !== line) writer.write(`line=${instruction.line};`);
    line = instruction.line;
    writeInstruction(writer, instruction);
  }
}

/** Each stretch has a `try` of its own, from which a handler is reached by a jump like any other. */
function statementsOf(writer: Writer, body: Body, keepsLines: boolean): string {
  const [stretches, jumps] = [stretchesOf(body), new Jumps()];
  /** The stack at the start of each stretch that can be reached. */
  const shapes = new Map<number, string[]>([[0, []]]);
  const codes = new Map<number, string>();
  for (const [i, stretch] of stretches.entries()) {
    const shape = shapes.get(stretch.at);
    if (!shape) continue;
    const jump = (target: number, stack: string[]): string => {
      shapes.set(target, [...stack]);
      return jumps.jump(stretch, target);
    };
    writer.begin(shape);
    writer.jump = (target) => jump(target, writer.settle());
    writeStretch(writer, stretch, keepsLines);
    if (writer.goesOn) shapes.set(stretches[i + 1].at, writer.settle());
    const handlers = stretch.handlers.map(({ typeName, target }) => {
      const test = typeName ? `if(s0.type.isA(${writer.bind(writer.typeNamed(typeName))}))` : "";
      return test + jump(target, [writer.variable("s0")]);
    });
    const catching = `catch(e){s0=caught(e${keepsLines ? ",line" : ""});${handlers.join("")}throw s0}`;
    codes.set(stretch.at, `${handlers.length > 0 ? `try{${writer.written}}${catching}` : writer.written}\n`);
  }
  return jumps.around(codes);
}

function parametersOf({ isStatic, descriptor }: Method): string[] {
  let slot = 0;
  return [...(isStatic ? [] : ["L"]), ...parametersIn(descriptor)].map((type) => {
    const name = `l${slot}`;
    slot += isWide(type) ? 2 : 1;
    return name;
  });
}

/** The program's own methods tell an exception their line, and those that may recurse count their depth. */
export function translate(operations: object, method: Method, body: Body, isGenerator: boolean): Callable {
  const { isOwn } = method.owner;
  const writer = new Writer(method, isGenerator);
  const parameters = parametersOf(method);
  const keepsLines = isOwn && body.instructions[0].line !== undefined;
  let code = statementsOf(writer, body, keepsLines);
  if (keepsLines) code = `let line;try{${code}}catch(e){throw caught(e,line)}`;
  if (!isGenerator && keepsLines && mayRecurse(method, body)) {
    const deeply = `return recursion.goOn(${writer.bind(method)},[${parameters}])`;
    code = `if(recursion.isDeep)${deeply};recursion.depth++;try{${code}}finally{recursion.depth--}`;
  }
  const variables = [...writer.variables].filter((name) => !parameters.includes(name));
  const declared = variables.length > 0 ? `let ${variables};` : "";
  const make = new Function(
    `{${Object.keys(operations)}}`,
    `[${[...writer.bound.values()]}]`,
    `return(function${isGenerator ? "*" : ""}(${parameters}){${declared}${code}})`,
  );
  return make(operations, [...writer.bound.keys()]);
}

const mayRecurse = ({ owner: { loader } }: Method, { instructions }: Body): boolean =>
  instructions.some(
    ({ name, reference }) => name.startsWith("invoke") && reference && loader.type(reference.owner).isOwn,
  );
