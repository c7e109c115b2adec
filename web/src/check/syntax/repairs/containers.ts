import { after, before, type Edit, replace } from "../edits.ts";
import type { Guesses } from "../guesses.ts";
import { sitesOf } from "../habits.ts";
import { linesBefore, needing, opening } from "../spelling.ts";
import { type Call, LOOP, NAME, type Node, type Syntax } from "../tree.ts";

const on = (list: string, calls: Call[]): Call[] => calls.filter(({ receiver }) => receiver?.text === list);

/** What JavaScript or Python assigns to that name. */
function valuesOf({ root }: Syntax, name: string): Node[] {
  return root.all(...NAME).flatMap((node) => {
    const rest =
      node.parent?.children
        .slice(node.parent.children.indexOf(node) + 1)
        .filter((one) => !one.is("TypeAnnotation", "TypeDef")) ?? [];
    return node.text === name && rest[0]?.text === "=" && !node.parent?.is("ArgList", "ParamList")
      ? rest.slice(1, 2)
      : [];
  });
}

const QUEUES: Record<string, (syntax: Syntax, take: Call, list: string) => Edit[]> = {
  // shift() would be too slow, so the queue gets a head.
  javascript(syntax, take, list) {
    const head = syntax.root.mentions("head") ? `${list}Head` : "head";
    const [made] = valuesOf(syntax, list);
    const declaration = made?.inside("VariableDeclaration");
    if (!declaration || !/^\w+$/.test(list)) return [];
    const lengths = syntax.root
      .all("MemberExpression")
      .filter(({ text }) => text === `${list}.length`)
      .map((length) => {
        const test = /^\w+\.length\s*(?:>|!==?)\s*0$/.test(length.parent?.text ?? "")
          ? (length.parent as Node)
          : length;
        const isCondition = test.parent?.parent?.is(...LOOP);
        return replace(
          isCondition ? test : length,
          isCondition ? `${head} < ${length.text}` : `(${length.text} - ${head})`,
        );
      });
    return [
      replace(take.node, `${list}[${head}++]`),
      after(declaration, `\n${syntax.indentOf(declaration)}let ${head} = 0;`),
      ...lengths,
    ];
  },
  python(syntax, take, list) {
    const lists = valuesOf(syntax, list).filter((value) => !value.text.includes("deque"));
    const deques = lists.map((value) =>
      replace(value, /^(\[\]|list\(\))$/.test(value.text) ? "deque()" : `deque(${value.text})`),
    );
    const imports = lists.length > 0 ? needing(syntax, /import .*\bdeque\b/, "from collections import deque") : [];
    return [replace(take.node, `${list}.popleft()`), ...deques, ...imports];
  },
  cpp(syntax, take, list) {
    const declared = syntax.root
      .all("Declaration")
      .find((node) => node.children.slice(1).some((one) => one.all("Identifier")[0]?.text === list));
    const type = declared?.all("TypeIdentifier")[0];
    if (!type) return [];
    const kind = type.text === "stack" ? "queue" : "deque";
    const fronts = on(list, syntax.calls("top", "back")).map(({ name }) => replace(name, "front"));
    const taking = kind === "queue" ? [] : [replace(take.node, `${list}.pop_front()`)];
    const edits = [...taking, replace(type, kind), ...fronts];
    return [...edits, ...needing(syntax, new RegExp(`<(${kind}|queue|bits/stdc\\+\\+\\.h)>`), `#include <${kind}>`)];
  },
};

/** Takes the oldest value, at no cost. */
export const headOfQueue: Guesses = (syntax) =>
  syntax
    .calls("pop", "shift", "pop_back", "erase")
    .flatMap((take) => (take.receiver ? [QUEUES[syntax.language](syntax, take, take.receiver.text)] : []));

export const setForList: Guesses = (syntax, _solution, { count }) =>
  sitesOf(syntax, ["list-search"]).flatMap(({ line, subject }) => {
    if (line !== count?.line || syntax.language === "cpp") return [];
    const list = subject.text;
    const isPython = syntax.language === "python";
    const sets = valuesOf(syntax, list).map((value) =>
      replace(value, `${isPython ? "set" : "new Set"}(${value.text === "[]" ? "" : value.text})`),
    );
    const renames = on(list, syntax.calls("push", "append", "includes")).map(({ name }) =>
      replace(name, name.text === "includes" ? "has" : "add"),
    );
    return [[before(subject, ""), ...sets, ...renames]];
  });

interface Global {
  declaration: Node;
  /** The statements that give it its first value again. */
  reset: string[];
  /** What must change in the declaration for that. */
  edits: Edit[];
}

function globalsOf(syntax: Syntax): Global[] {
  const declarations = syntax.root.children.map((node) => (node.is("ExportDeclaration") ? node.children[1] : node));
  return declarations
    .filter((node) => node?.is("VariableDeclaration", "AssignStatement", "Declaration"))
    .flatMap((declaration) => {
      const global = (reset: string[], edits: Edit[] = []): Global[] => [{ declaration, reset, edits }];
      if (syntax.language === "cpp") {
        if (/\bconst(expr)?\b/.test(declaration.text)) return [];
        return declaration.children
          .filter((node) => node.is("Identifier", "InitDeclarator", "ArrayDeclarator"))
          .flatMap((node) => {
            const name = node.all("Identifier")[0].text;
            const value = node.is("InitDeclarator") ? node.children.at(-1) : undefined;
            if (node.all("ArrayDeclarator").length > 0) return global([`for (auto& cell : ${name}) cell = 0;`]);
            return global([
              `${name} = ${value?.is("ArgumentList") ? `decltype(${name})${value.text}` : (value?.text ?? "{}")};`,
            ]);
          });
      }
      return declaration.children
        .filter((node) => node.is("VariableDefinition") || node === declaration.children[0])
        .flatMap(({ text: name }) => {
          const [value] = valuesOf(syntax, name);
          if (
            !value ||
            value.is("ArrowFunction", "FunctionExpression", "LambdaExpression") ||
            (/^[A-Z_]+$/.test(name) && value.is("Number"))
          )
            return [];
          if (syntax.language === "javascript") {
            const constant = declaration.child("const");
            return global([`${name} = ${value.text};`], constant ? [replace(constant, "let")] : []);
          }
          const isDeclared = syntax.solution?.statements.some(
            (node) => node.is("ScopeStatement") && node.mentions(name),
          );
          return global([...(isDeclared ? [] : [`global ${name}`]), `${name} = ${value.text}`]);
        });
    });
}

/** Each call starts by giving a global its first value. */
export const resets: Guesses = (syntax) => {
  const first = opening(syntax);
  const globals = globalsOf(syntax);
  const reset = (some: Global[]): Edit[] =>
    first && some.length > 0
      ? [
          before(some[0].declaration, ""),
          ...some.flatMap(({ edits }) => edits),
          linesBefore(
            syntax,
            first,
            some.flatMap((one) => one.reset),
          ),
        ]
      : [];
  return [...globals.map((one) => reset([one])), reset(globals)];
};
