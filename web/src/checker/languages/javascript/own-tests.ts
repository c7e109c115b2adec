// A learner's own test calls may hang or throw, and the judge needs none of them.

import type { AnyNode, Program } from "acorn";
import { applied, blank } from "../../syntax/edits.ts";

const TEST_RUNNERS = ["describe", "test", "it", "expect", "suite", "beforeEach", "afterEach", "beforeAll", "afterAll"];

interface Statement {
  node: AnyNode;
  declares: string[];
  mentions: Set<string>;
  /** Running it calls something, where a definition only stands ready. */
  calls: boolean;
}

export function withoutOwnTests(script: string, program: Program): string {
  const statements = program.body.map(summary);
  const declared = statements.flatMap(({ declares }) => declares);
  // Whatever leads to a call of solution, or holds its result.
  const testing = new Set(["solution", ...TEST_RUNNERS.filter((name) => !declared.includes(name))]);
  const tests = ({ mentions }: Statement): boolean => [...mentions].some((name) => testing.has(name));
  for (let known = 0; known < testing.size; ) {
    known = testing.size;
    for (const { declares } of statements.filter(tests)) for (const name of declares) testing.add(name);
  }
  const dropped = statements.filter(
    (statement) =>
      statement.calls && !statement.declares.includes("solution") && (tests(statement) || prints(statement)),
  );
  return applied(
    script,
    dropped.map(({ node: { start, end } }) => blank({ from: start, to: end, text: script.slice(start, end) }, ";")),
  );
}

const prints = ({ node, mentions }: Statement): boolean =>
  node.type === "ExpressionStatement" && [...mentions][0] === "console";

function summary(node: AnyNode): Statement {
  const statement: Statement = { node, declares: [], mentions: new Set(), calls: false };
  const visit = (value: unknown, deferred: boolean, declaring: boolean): void => {
    if (typeof value !== "object" || value === null) return;
    const inner = value as AnyNode;
    if (inner.type === "Identifier") {
      if (declaring) statement.declares.push(inner.name);
      else statement.mentions.add(inner.name);
    }
    if (!deferred && /^(Call|New)Expression$/.test(inner.type)) statement.calls = true;
    const isFunction = /Function|^Class/.test(inner.type ?? "");
    for (const [key, child] of Object.entries(inner)) {
      const names = key === "id" || (key === "left" && inner.type === "AssignmentExpression" && exportsOrNames(child));
      visit(child, deferred || isFunction, declaring || (names && !deferred));
    }
  };
  visit(node, false, false);
  return statement;
}

/** `solution = …` and `exports.solution = …` define it too. */
function exportsOrNames(target: AnyNode): boolean {
  return (
    target.type === "Identifier" ||
    (target.type === "MemberExpression" && target.property.type === "Identifier" && target.property.name === "solution")
  );
}
