// Resolves a lowered tree: each name gets its variable, each call its function or its operations.

import type { Node, Operation, Variable } from "./nodes.ts";
import { placesIn } from "./parts.ts";

/**
 * For each operation, the calls, members and undeclared names that do it, with spaces between them. `max` is any by
 * that name, `max()` a call with no argument, `pop(0)` one with that literal first, and `Integer.sum` that very member.
 */
export type Operations = Partial<Record<Operation, string>>;

/** Where a declaration belongs. The name in the head of a function or a class belongs outside it. */
function scopeOf(name: Node<"name">, root: Node): Node {
  const from = name.parent?.is("function", "class") && name.parent.declared === name ? name.parent : name;
  const inner = name.declares === "block" ? (["block", "loop", "if", "comprehension"] as const) : [];
  return from.inside("function", "class", ...inner) ?? root;
}

/** In a block a name means the outer variable until the inner one is declared, unless it is used from a function. */
function lookUp(name: Node<"name">): Variable | undefined {
  let isDeferred = false;
  for (let scope = name.parent; scope; scope = scope.parent) {
    const variable = name.isField && !scope.is("class") ? undefined : scope.declaredHere?.get(name.name);
    const isInOrder = scope.is("block") && scope.form !== "file" && !isDeferred;
    if (variable?.declaration && !(isInOrder && name.from < variable.declaration.from)) return variable;
    isDeferred ||= scope.is("function");
  }
  return undefined;
}

function resolveNames(root: Node): Variable[] {
  const variables: Variable[] = [];
  const variableIn = (scope: Node, name: string, declaration?: Node<"name">): Variable => {
    scope.declaredHere ??= new Map();
    const variable = scope.declaredHere.get(name) ?? { name, id: variables.length, declaration, scope, names: [] };
    if (variable.id === variables.length) variables.push(variable);
    scope.declaredHere.set(name, variable);
    return variable;
  };
  const outers = root.all("outer").flatMap(({ names, isGlobal }) => names.map((own) => ({ own, isGlobal })));
  const outerOf = (name: Node<"name">): { isGlobal: boolean } | undefined =>
    outers.find(({ own }) => own.name === name.name && own.inside("function") === name.inside("function"));
  const names = root.all("name");
  for (const name of names.filter(({ declares }) => declares)) {
    const outer = outerOf(name);
    if (!outer || outer.isGlobal) variableIn(outer ? root : scopeOf(name, root), name.name, name);
  }
  for (const name of names) {
    name.variable = (!outerOf(name)?.isGlobal && lookUp(name)) || variableIn(root, name.name);
    name.variable.names.push(name);
  }
  for (const variable of variables) {
    const { declaration } = variable;
    const around = declaration?.inside("declaration", "function", "class");
    const target = declaration?.parent?.is("array") ? declaration.parent : declaration;
    if (around?.is("declaration")) variable.statement = around;
    if (target?.parent?.is("assignment") && target.parent.target === target) variable.firstValue = target.parent.value;
  }
  return variables;
}

/** The variable that stands for a function, if one does. */
export function variableOf({ declared, parent }: Node<"function">): Variable | undefined {
  const name = declared ?? (parent?.is("assignment") ? parent.target : undefined);
  return name?.is("name") ? name.variable : undefined;
}

/** Types are not followed, so a method goes by its name, unless it is called on a generic type. */
function targetOf(call: Node<"call">, functions: Node<"function">[]): Node<"function"> | undefined {
  const { callee, receiver, name, args } = call;
  const variable = callee?.is("name") && callee.variable.declaration ? callee.variable : undefined;
  // C++ hands a lambda to itself, as in self(self, …).
  if (variable?.scope.is("function") && args[0]?.isSame(callee)) return variable.scope;
  const named = functions.filter((one) => {
    if (variable) return variableOf(one) === variable;
    return one.name === name && !variableOf(one) && (receiver || one.inside("class")?.holds(call));
  });
  const type = receiver?.is("name") ? receiver.variable.statement?.type : undefined;
  if (type?.is("type") && type.args.length > 0) return undefined;
  return named.findLast(({ parameters }) => parameters.length === args.length) ?? named.at(-1);
}

/** The spellings by which a library's table may list it. */
export function spellingsOf(node: Node): string[] {
  const isOwn = (name?: Node): boolean => !!name?.is("name") && !!name.variable.declaration;
  const isCallee = node.parent?.is("call") && node.parent.callee === node;
  if (node.is("name")) return isOwn(node) || isCallee ? [] : [node.name];
  if (!node.is("member", "call") || isCallee) return [];
  const owner = node.is("call") ? node.receiver : node.object;
  const names = [node.name, `${owner?.is("name") ? owner.name : ""}.${node.name}`];
  if (node.is("member")) return names;
  const first = node.args[0]?.is("number", "literal") === false ? "…" : (node.args[0]?.text ?? "");
  return isOwn(node.callee) || (node.target && !owner) ? [] : [...names, `${node.name}(${first})`];
}

/** Fills in the resolved fields, and returns all the variables. */
export function resolve(root: Node, operations: Operations): Variable[] {
  const variables = resolveNames(root);
  const functions = root.all("function").filter(({ trait }) => trait !== "constructor");
  for (const one of functions)
    if (one.parent?.is("assignment") && one.parent.target.is("name", "member")) one.name = one.parent.target.name;
  const rows = Object.entries(operations).map(([operation, row]) => [operation as Operation, row.split(" ")] as const);
  for (const node of root.all()) {
    if (node.is("assignment", "update", "clause")) for (const place of placesIn(node.target)) place.isWritten = true;
    if (node.is("loop")) for (const name of node.variables) name.isWritten = true;
    if (node.is("call")) {
      node.isNew ||= node.callee?.is("name") && node.callee.variable.declaration?.parent?.is("class");
      node.target = node.isNew ? undefined : targetOf(node, functions);
    }
    for (const spelling of spellingsOf(node))
      for (const [operation, row] of rows) if (row.includes(spelling)) node.operations.push(operation);
  }
  return variables;
}

/** The variables that have been declared by that place and that no other hides there, the outer ones first. */
export function variablesAt(place: Node): Variable[] {
  const found: Variable[] = [];
  for (let scope = place.parent; scope; scope = scope.parent) {
    const isReady = (variable: Variable): boolean =>
      (variable.scope.is("class") || Number(variable.declaration?.to) <= place.from) &&
      !variable.firstValue?.holds(place);
    found.unshift(...[...(scope.declaredHere?.values() ?? [])].filter(isReady));
  }
  return [...new Map(found.map((variable) => [variable.name, variable])).values()];
}
