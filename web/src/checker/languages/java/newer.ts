// Finds what compiled code uses that Java 14 does not have.

import type { Note } from "../../report/index.ts";
import { Unsupported } from "./jvm/errors.ts";
import type { Loader } from "./jvm/interfaces.ts";
import type { ClassModel, Instruction, Reference } from "./jvm/model.ts";
import type { Names } from "./names.ts";

function isNewer(reference: Reference, program: Loader, names: Names): boolean {
  const { owner, name, descriptor } = reference;
  const type = program.type(owner);
  try {
    const member = descriptor[0] === "(" ? type.method(name, descriptor) : type.field(name);
    return names.isNewer(owner) || names.isNewer(member.owner.name, reference);
  } catch (error) {
    if (error instanceof Unsupported) return false;
    throw error;
  }
}

export function newerUses(classes: ClassModel[], program: Loader, names: Names): Note[] {
  const subjectOf = ({ reference, site }: Instruction): string | undefined => {
    if (site?.bootstrap.owner.endsWith("SwitchBootstraps")) return "switch";
    // A method reference names its method as an argument.
    const used = reference ?? site?.args.find((one) => one.kind === "handle")?.value;
    if (!used || !isNewer(used, program, names)) return undefined;
    const owner = used.owner.replace(/.*\//, "");
    return used.name === "<init>" ? owner : `${owner}.${used.name}`;
  };
  const instructions = classes.flatMap(({ methods }) => methods.flatMap(({ body }) => body?.().instructions ?? []));
  return instructions.flatMap((instruction): Note | [] => {
    const [subject, { line }] = [subjectOf(instruction), instruction];
    return subject && line ? { reason: "newer-java", line, subject } : [];
  });
}
