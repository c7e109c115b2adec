// Which expressions may hold the result of a move that is not yet stored. Values carry no history, so this tells `next`
// from a count or a `y` that happens to be equal to it. It ignores the order of lines, and errs towards yes.

import type { Binding } from "./bindings.ts";
import { isMove, movesIn } from "./moves.ts";
import type { Node, Variable } from "./nodes.ts";
import { resultsOf } from "./parts.ts";
import { variableOf } from "./scopes.ts";
import type { Tree } from "./tree.ts";

export class Flow {
  /** The variables from which a move starts. */
  private readonly starts: Set<Variable>;
  /** Those, and the ones whose values come to them by bindings alone: a search's frontier. */
  private readonly frontier: Set<Variable>;
  /** The variables that may hold a result, and the functions that may return one. */
  private readonly carriers = new Set<Variable | Node>();
  private readonly recursive: Node<"call">[];

  constructor(tree: Tree) {
    const { bindings } = tree;
    this.recursive = tree.recursiveCalls;
    const operands = movesIn(tree.root).flatMap(({ sides }) => sides);
    this.starts = new Set(operands.flatMap((one) => (one.is("name") ? one.variable : [])));
    this.frontier = new Set(this.starts);
    for (const variable of this.frontier)
      for (const { variables, value } of bindings)
        if (variables.includes(variable)) for (const name of value.all("name")) this.frontier.add(name.variable);
    for (let known = -1; known < this.carriers.size; ) {
      known = this.carriers.size;
      for (const binding of bindings)
        if (!this.stores(binding) && this.carries(binding.value))
          for (const variable of binding.variables) this.carriers.add(variable);
      for (const owner of tree.all("function")) {
        const yielded = owner.all("unary").flatMap(({ sign, operand }) => (sign === "yield" ? operand : []));
        if ([...resultsOf(owner), ...yielded].some(this.carries))
          this.carriers.add(owner).add(variableOf(owner) ?? owner);
      }
    }
  }

  /** The search goes on from what this binds, so a result that gets here is stored. */
  stores({ variables, value, way }: Binding): boolean {
    const isStart = variables.some((variable) => this.starts.has(variable));
    if (way === "assigned" || way === "combined")
      return isStart || variables.some((variable) => value.mentions(variable));
    const call = value.parent;
    if (way === "taken" || !call?.is("call")) return false;
    return this.recursive.some((inner) => inner === call || (isStart && inner.target === call.target));
  }

  /** A collection that gets here is the search's next level. */
  collects({ variables, way }: Binding): boolean {
    return way !== "taken" && variables.some((variable) => this.frontier.has(variable));
  }

  readonly carries = (node: Node): boolean => {
    switch (node.kind) {
      case "name":
        return this.carriers.has(node.variable);
      case "function":
        return this.carriers.has(node);
      case "binary": {
        const joinsLists = node.sign === "+" && !node.sides.some((side) => side.is("number"));
        const passesOn = joinsLists || ["|", "&", "??", "or", "and"].includes(node.sign);
        return isMove(node) || (passesOn && node.sides.some(this.carries));
      }
      case "call":
        if (node.target) return this.carriers.has(node.target);
        // The arguments of these are sizes or keys, and their results something else.
        return !node.does("measures", "asks", "reads", "allocates", "counts") && node.children.some(this.carries);
      case "unary":
        return (node.sign === "cast" || node.sign === "spread") && this.carries(node.operand);
      case "conditional":
        return node.sides.some(this.carries);
      case "member":
        return this.carries(node.object);
      case "index":
        return this.carries(node.table);
      case "comprehension":
        return this.carries(node.element);
      default:
        return node.is("collection", "assignment") && node.children.some(this.carries);
    }
  };
}
