import { STORING } from "../explain/trace/sites.ts";
import { isMove } from "./flow.ts";
import { assignmentsIn, loopIn, spanOf } from "./statements.ts";
import { calledName, callIn, type Node, type Syntax } from "./tree.ts";

/** The `for` loops that only fill a table: they write or append, and read no cell and make no move. */
export function fillersOf(code: Syntax): Node[] {
  const cells = code.subscripts().map(({ node }) => node);
  return code.root.all("ForStatement", "ForRangeLoop").filter((loop) => {
    const { body, condition, through } = loopIn(loop);
    const hasEnd = condition || through.length > 0;
    if (!body || !hasEnd || loop.matching(isMove).some((move) => body.holds(move))) return false;
    const assignments = assignmentsIn(body).filter(({ targets }) => !targets[0]?.parent?.parent?.is("Declaration"));
    const written = assignments.flatMap(({ targets, sign }) => (sign === "=" ? targets : [body]));
    const calls = body.all("any call").flatMap((node) => callIn(node) ?? []);
    const appends = calls.filter((call) => STORING.test(calledName(call)));
    const isConstant = (node: Node): boolean => !loopIn(loop).variables.some(({ text }) => node.mentions(text));
    return (
      written.length + appends.length > 0 &&
      written.every((target) => cells.includes(target)) &&
      cells.every((cell) => !body.holds(cell) || written.some((target) => target.from === cell.from)) &&
      calls.every((call) => (appends.includes(call) ? call.args.every(isConstant) : calledName(call) === "float")) &&
      body.all("ReturnStatement").length === 0
    );
  });
}

export const linesOf = (code: Syntax, node: Node): [number, number] => [
  code.lineOf(node),
  code.lineOf({ from: spanOf(node).to }),
];
