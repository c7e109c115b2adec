import { fromChecker } from "./source.js";

const { CAUSES } = await fromChecker("explain/causes/index.ts");
const { additions } = await fromChecker("explain/fixes/additions.ts");
const { expressionEdits } = await fromChecker("explain/fixes/expressions.ts");
const { statementEdits } = await fromChecker("explain/fixes/statements.ts");

export const generalEdits = (code) => [statementEdits, expressionEdits, additions].flatMap((edits) => edits(code));

/** Where the cause must be, by the source alone. */
export function lineOfCause(id, code) {
  const place = CAUSES[id].place?.(code);
  return place && code.lineOf(place);
}
