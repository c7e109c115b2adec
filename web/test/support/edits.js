import { fromChecker } from "./source.js";

const { additions } = await fromChecker("explain/fixes/additions.ts");
const { expressionEdits } = await fromChecker("explain/fixes/expressions.ts");
const { statementEdits } = await fromChecker("explain/fixes/statements.ts");

export const generalEdits = (code) => [statementEdits, expressionEdits, additions].flatMap((edits) => edits(code));
