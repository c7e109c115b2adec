// Edits of whole statements: another jump or one more, one statement less, another place, and `if` for `else if`.

import type { Code, Edit, Node } from "../../program/index.ts";
import { after, before, edit, isStatement, replace, resultsOf } from "../../program/index.ts";
import { untilEmpty } from "../causes/shared.ts";
import { hasRoom, replacing } from "./mutators.ts";

const inFunctions = (code: Code): Node[] => code.all().filter((one) => isStatement(one) && one.inside("function"));
const isInLoop = (node: Node): boolean => !!node.inside("loop", "function")?.is("loop");

function* jumps(code: Code): Generator<Edit> {
  const { statement } = code.language.spelling;
  for (const at of code.all("jump").filter((one) => isInLoop(one) && one.inside("function"))) {
    const [last] = resultsOf(at.inside("function"));
    yield* replacing("another jump", 1, at, statement("continue"), statement("break"));
    if (at.word !== "return")
      yield* replacing("another jump", 1.5, at, statement(last ? `return ${last.text}` : "return"));
  }
}

/** A branch in a loop ends with a jump that it lacked. */
function* endings(code: Code): Generator<Edit> {
  for (const at of code.all("branch").map(({ body }) => body.statements.at(-1))) {
    if (!at?.is("plain") || !isInLoop(at)) continue;
    for (const jump of ["break", "continue"].map(code.language.spelling.statement)) {
      const both = `${at.expression.bracketed}; ${jump}`;
      const change = !hasRoom(at) ? `{ ${both} }` : code.startsLine(at) ? [code.linesAfter(at, jump)] : both;
      yield* edit("add a jump", at, change, 1.9);
    }
  }
}

/** What is printed is returned, in place of a `return` right after it. */
function* returnings(code: Code): Generator<Edit> {
  for (const { parent: at, args } of code.calls("prints")) {
    const value = args.find((one) => !one.is("literal"));
    if (!value || !at?.is("plain") || !at.inside("function")) continue;
    const next = at.parent?.children.find(({ from }) => from >= at.to);
    const returning = replace(at, code.language.spelling.statement(`return ${value.text}`));
    const splices = next?.is("jump") ? [returning, code.removal(next)] : [returning];
    yield* edit("return for print", at, splices, 1.2, "returned");
  }
}

/** To delete an `if` or a loop costs less than to change a number in it, which may only switch it off. */
function* deletions(code: Code): Generator<Edit> {
  for (const at of inFunctions(code).filter((one) => !one.is("declaration")))
    yield* edit("delete a statement", at, [code.removal(at)], at.is("if", "loop") ? 1.1 : 1.5, `deleted ${at.key()}`);
}

/** An `else if` or an `else` stands alone, and an `if` loses its condition. */
function branches(code: Code): Edit[] {
  return code.all("if").flatMap((choice) => {
    const newLine = `\n${code.indentOf(choice)}`;
    return choice.branches.flatMap((branch, i, all) => {
      const { keyword: at, condition, body } = branch;
      if (condition && i > 0) return edit("if for else if", at, "if", 1, "else if");
      // After a closing brace, what stands alone starts a line.
      const opening = i > 0 && !code.startsLine(at) ? [replace({ from: all[i - 1].to, to: at.from }, newLine)] : [];
      if (!condition && body.form === "single" && body.statements[0]?.is("if"))
        return edit("if for else if", at, [...opening, replace({ from: at.from, to: body.from }, "")], 1, "else if");
      if (condition && (all.length > 1 || !hasRoom(choice))) return [];
      const inline = body.statements.map((one) => code.movedTo(one, choice)).join(newLine);
      return edit("drop a condition", at, [...opening, replace(branch, inline)], 1.8);
    });
  });
}

/** Past its neighbour, into the loop or branch beside it, or out of the one around it. */
function* moves(code: Code): Generator<Edit> {
  const isPlace = (one?: Node | false): one is Node => !!one && hasRoom(one) && code.startsLine(one);
  for (const at of inFunctions(code).filter((one) => isPlace(one) && !one.is("loop"))) {
    const { children: siblings, parent: owner } = at.parent as Node;
    const own = siblings.indexOf(at);
    const [previous, next] = [siblings[own - 1], siblings[own + 1]];
    const around = owner?.is("branch") ? owner.parent : owner?.is("loop") && owner;
    const beside = [previous, next].flatMap((one): Node[] => (one?.is("if") ? one.branches : one ? [one] : []));
    const inner = beside.flatMap((one) => (one.is("loop", "branch") ? [one.body.statements] : []));
    const ahead = [siblings[own - 2] && previous, own > 0 && siblings[0], around, ...inner.map(([first]) => first)];
    const behind = [next, next && siblings.at(-1), around, ...inner.map((all) => all.at(-1))];
    for (const insertion of [
      ...[...new Set(ahead)].filter(isPlace).map((place) => code.linesBefore(place, code.movedTo(at, place))),
      ...[...new Set(behind)].filter(isPlace).map((place) => code.linesAfter(place, code.movedTo(at, place))),
    ])
      yield* edit("move a statement", at, [insertion, code.removal(at)], 1.9);
  }
}

/** Where indentation makes the blocks: out of those that it ends, or into those that end just before it. */
function* depths(code: Code): Generator<Edit> {
  const statements = inFunctions(code).filter((one) => one.parent?.is("block") && one.parent.form === "indented");
  const starters = statements.filter((one) => code.startsLine(one));
  for (const at of starters) {
    const siblings = at.parent?.children ?? [];
    const [previous, last] = [siblings[siblings.indexOf(at) - 1], siblings[siblings.length - 1]];
    const outer = starters.filter((one) => previous && one !== at && one.holds(at) && one.to === last.to);
    const inner = starters.filter((one) => one !== previous && one.to === previous?.to);
    // All that follows it in its block goes out with it.
    for (const place of [...outer, ...inner]) {
      const span = { from: at.from - code.indentOf(at).length, to: (outer.includes(place) ? last : at).to };
      const text = code.indentOf(place) + code.movedTo({ from: at.from, to: span.to }, place);
      yield* edit("another depth", at, [replace(span, text)], 1.2);
    }
  }
}

/** Where braces make the blocks: what is laid out as a part of the one before it gets into that. */
function* braces(code: Code): Generator<Edit> {
  for (const at of inFunctions(code).filter((one) => one.is("if", "loop") && hasRoom(one))) {
    const body = at.is("if") ? at.branches.at(-1)?.body : (at as Node<"loop">).body;
    const later = at.parent?.children.filter(({ from }) => from > at.from) ?? [];
    const end = later.findIndex((one) => code.startsLine(one) && code.indentOf(one) <= code.indentOf(at));
    const last = later[(end < 0 ? later.length : end) - 1];
    if (last && body?.form === "single") yield* edit("add braces", body, [before(body, "{ "), after(last, " }")], 1.2);
  }
}

/** A variable that hides another of its name gives way to that one. */
function* namesakes(code: Code): Generator<Edit> {
  for (const { name, declaration: at, scope, statement, firstValue } of code.variables) {
    const hidden = code.variables.findLast((one) => one.name === name && one.scope !== scope && one.scope.holds(scope));
    if (!at || !hidden?.declaration || !(firstValue || at.isWritten)) continue;
    const line = code.language.spelling.outer?.(name, hidden.scope === code.root);
    const [first] = scope.is("function") ? scope.body.children : [];
    const splices =
      line && first ? code.linesBefore(first, line) : statement && replace({ from: statement.from, to: at.from }, "");
    yield* edit("set the outer variable", at, splices ? [splices] : [], 1);
  }
}

/** A loop that reads a size again as it changes gets the size from before it. Or it runs until none is left. */
function* sizes(code: Code): Generator<Edit> {
  const [name, { declare, whileHead }] = [code.freshName("size", "width"), code.language.spelling];
  for (const loop of code.all("loop").filter(hasRoom)) {
    const { condition, through, variables, body } = loop;
    const at = (condition ?? through)?.all().find((one) => one.does("measures"));
    if (at && condition)
      yield* edit("keep a size", at, [code.linesBefore(loop, declare(name, at.text)), replace(at, name)], 1.9);
    if (!at || variables.length !== 1 || body.mentions(variables[0].variable)) continue;
    const head = { from: loop.from, to: loop.from + code.lowered.plain.slice(loop.from, body.from).trimEnd().length };
    yield* edit("loop until empty", at, [replace(head, whileHead(`${at.text} > 0`))], 1.2);
  }
}

const MUTATORS = [jumps, endings, returnings, deletions, branches, moves, depths, braces, namesakes, sizes, untilEmpty];

export const statementEdits = (code: Code): Edit[] => MUTATORS.flatMap((mutator) => [...mutator(code)]);
