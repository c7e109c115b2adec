// Where variables get their values, and which of them only ever hold x, y or n.

import type { Node, Variable } from "./nodes.ts";
import { namesIn } from "./parts.ts";

export interface Binding {
  /** Several, where a pattern takes one value apart. */
  variables: Variable[];
  value: Node;
  /** A value is combined with the old one by a sign such as +=, and is taken one at a time by a loop or a callback. */
  way: "assigned" | "combined" | "passed" | "taken";
}

export function bindingsOf(node: Node): Binding[] {
  const bound = (names: Node<"name">[], value: Node, way: Binding["way"]): Binding => {
    return { variables: names.map(({ variable }) => variable), value, way };
  };
  if (node.is("assignment")) {
    const { target, value } = node;
    if (target.is("collection") && value.is("collection") && target.members.length === value.members.length)
      return target.members.map((one, i) => bound(namesIn(one), value.members[i], "assigned"));
    return [bound(namesIn(target), value, node.sign ? "combined" : "assigned")];
  }
  if (node.is("loop") && node.through) return [bound(node.variables, node.through, "taken")];
  if (node.is("clause")) return [bound(namesIn(node.target), node.through, "taken")];
  if (!node.is("call")) return [];
  const { target, receiver, args } = node;
  if (target) return args.map((value, i) => bound(target.parameters.slice(i, i + 1), value, "passed"));
  const sources = [receiver ?? [], args].flat().filter((one) => !one.is("function"));
  const callbacks = args.filter((one) => one.is("function"));
  return callbacks.flatMap(({ parameters }) => sources.map((value) => bound(parameters, value, "taken")));
}

export type Input = "x" | "y" | "n";

/** The parameters of `solution`, and each variable that gets one of them and nothing else, by whatever name. */
export function inputsAmong(bindings: Binding[], names: Node<"name">[]): Map<Variable, Input> {
  const parameters = names.slice(0, 3).map(({ variable }) => variable);
  const sources = new Map<Variable, (Variable | undefined)[]>();
  for (const { variables, value, way } of bindings) {
    const isWhole = (way === "assigned" || way === "passed") && variables.length === 1;
    // A global has some number until `solution` sets it.
    if (value.is("number") && !value.inside("function")) continue;
    const source = isWhole && value.is("name") ? value.variable : undefined;
    for (const variable of variables) sources.get(variable)?.push(source) ?? sources.set(variable, [source]);
  }
  const inputs = new Map(parameters.map((variable, i) => [variable, "xyn"[i] as Input]));
  for (const variable of sources.keys()) {
    const origins = new Set<Variable | undefined>();
    const reached = new Set<Variable | undefined>([variable]);
    for (const one of reached) {
      const isCopy = one && !parameters.includes(one) && !one.names.some(({ parent }) => parent?.is("update"));
      const own = isCopy && sources.get(one);
      if (own) for (const source of own) reached.add(source);
      else origins.add(one);
    }
    const [origin] = origins;
    const input = origin && origins.size === 1 && parameters.includes(origin) && inputs.get(origin);
    if (input) inputs.set(variable, input);
  }
  return inputs;
}
