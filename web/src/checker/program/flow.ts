// Which expressions may hold the result of a move that is not yet stored. Values carry no history, so this is what
// tells `next` from a count or a `y` that happens to be equal to it. It goes by names alone, and errs towards yes.

import { nameOf, namesIn, parametersOf, recursiveCalls, results, sidesOf } from "./functions.ts";
import { numberIn } from "./numbers.ts";
import { assignmentsIn, bare, loopIn, operandsOf, signOf } from "./statements.ts";
import { calledName, callIn, type Node, type Syntax } from "./tree.ts";

export const isLiteral = (node: Node): boolean => !Number.isNaN(numberIn(bare(node)));

export const isCollection = (node: Node): boolean =>
  /^(Array|Tuple|Set|Dictionary|Object)Expression$|^(InitializerList|Property)$/.test(node.type);

/** With the calls that hold a generator as their only argument. */
export const isComprehension = (node: Node): boolean => !node.is("any loop") && !!node.child("keyword for");

/** Arithmetic that may be one of the three moves, forwards or backwards. Adding 1 counts, and is none. */
export function mayMove(sign: string, operands: Node[]): boolean {
  const literals = operands.filter(isLiteral).map((one) => numberIn(bare(one)));
  if (literals.length === 2 || operands.some(isCollection)) return false;
  if (sign === "+" || sign === "-") return literals.length === 0;
  if (sign === "<<" || sign === ">>") return literals[0] === 1 && !isLiteral(operands[0]);
  return /^(\*|\/\/?)$/.test(sign) && literals.every((factor) => factor === 2 || factor === 3);
}

export const isMove = (node: Node): boolean => node.is("BinaryExpression") && mayMove(signOf(node), operandsOf(node));

/** Their arguments are sizes or keys, and their results something else. */
const OPAQUE =
  /Array$|^(range|len|bytearray|get|has|includes|count|indexOf|isInteger|fill|size|contains(Key)?|getOrDefault)$/;

/** Names that get a value, and the expressions that it comes from. */
export interface Binding {
  names: string[];
  values: Node[];
  /** An assignment or an argument, and not a loop's variable. */
  isDirect: boolean;
}

const yieldsOf = (owner: Node): Node[] =>
  owner.leaves().flatMap((word) => (word.text === "yield" ? word.following : []));

const texts = (nodes: Node[]): string[] => nodes.map(({ text }) => text);

function bindingsIn(code: Syntax, functions: Map<string, Node>): Binding[] {
  const { root } = code;
  const assigned = assignmentsIn(root).flatMap(({ targets, values }): Binding[] => {
    const spread = (nodes: Node[]): Node[] =>
      nodes.length === 1 && /^(Array|Tuple)(Expression|Pattern)$/.test(nodes[0].type) ? nodes[0].children : nodes;
    const [each, own] = [spread(targets), spread(values)];
    const pairs = each.length > 1 && each.length === own.length ? each.map((one, i) => [[one], [own[i]]]) : undefined;
    return (pairs ?? [[targets, values]]).map(([to, from]) => ({
      names: texts(to.flatMap(namesIn)),
      values: from,
      isDirect: true,
    }));
  });
  const looped = root.all("any loop").map(loopIn);
  const generated = root.matching(isComprehension).flatMap(({ children }) =>
    children.flatMap((word, at) => {
      if (!word.is("keyword in")) return [];
      const start = children.findLastIndex((one, i) => i < at && one.is("keyword for"));
      return { variables: children.slice(start, at).flatMap(namesIn), through: [children[at + 1]].filter(Boolean) };
    }),
  );
  const passed = root.all("any call").flatMap((node): Binding[] => {
    const call = callIn(node);
    const owner = call && functions.get(calledName(call));
    if (!call) return [];
    if (owner) {
      const names = texts(parametersOf(owner)).filter((name) => name !== "self" || !call.receiver);
      return call.args.map((value, i) => ({ names: names.slice(i, i + 1), values: [value], isDirect: true }));
    }
    const sources = [call.receiver ?? [], call.args.filter((one) => !one.is("any function"))].flat();
    const callbacks = call.args.filter((one) => one.is("any function"));
    return callbacks.map((one) => ({ names: texts(parametersOf(one)), values: sources, isDirect: false }));
  });
  const taken = [...looped, ...generated].map(({ variables, through }) => ({
    names: texts(variables),
    values: through,
    isDirect: false,
  }));
  return [...assigned, ...passed, ...taken];
}

export class Flow {
  readonly bindings: Binding[];
  /** By name. */
  readonly functions = new Map<string, Node>();
  /** The names from which a move starts. */
  private readonly starts = new Set<string>();
  /** Those, and the names whose values come to them by assignments and loops alone: a search's frontier. */
  private readonly frontier: Set<string>;
  private readonly carriers = new Set<string>();
  private readonly recursive: Node[];

  constructor(code: Syntax) {
    for (const owner of code.root.all("any function")) {
      const isAnonymous = owner.is("ArrowFunction", "LambdaExpression") && !owner.parent?.is("any definition");
      // What goes into a constructor is in the object that it makes.
      if (!isAnonymous && !owner.is("ConstructorDeclaration")) this.functions.set(nameOf(code, owner) ?? "", owner);
    }
    this.bindings = bindingsIn(code, this.functions);
    this.recursive = recursiveCalls(code);
    const operands = code.root.matching(isMove).flatMap(operandsOf);
    for (const name of texts(operands.map(bare).filter((one) => one.is("any name")))) this.starts.add(name);
    this.frontier = new Set(this.starts);
    for (const name of this.frontier)
      for (const { names, values } of this.bindings)
        if (names.includes(name))
          for (const one of values.flatMap((value) => value.all("any name"))) this.frontier.add(one.text);
    for (let known = -1; known < this.carriers.size; ) {
      known = this.carriers.size;
      for (const binding of this.bindings)
        if (!this.stores(binding) && binding.values.some(this.carries))
          for (const name of binding.names) this.carriers.add(name);
      for (const [name, owner] of this.functions)
        if ([...results(owner), ...yieldsOf(owner)].some(this.carries)) this.carriers.add(name);
    }
  }

  /** The search goes on from what this binds, so a result that gets here is stored. */
  stores({ names, values, isDirect }: Binding): boolean {
    if (!isDirect) return false;
    const call = values[0]?.parent?.parent;
    if (call?.is("any call") && values[0].parent?.is("any arguments"))
      return this.recursive.includes(call) || names.some((name) => this.starts.has(name) && this.recurses(call));
    return names.some((name) => this.starts.has(name) || values.some((value) => value.mentions(name)));
  }

  /** A collection that gets here is the search's next level. */
  collects({ names, isDirect }: Binding): boolean {
    return isDirect && names.some((name) => this.frontier.has(name));
  }

  readonly carries = (node: Node): boolean => {
    if (node.is("any name", "PropertyDefinition")) return this.carriers.has(node.text);
    if (isMove(node)) return true;
    if (node.is("BinaryExpression")) {
      const joinsLists = signOf(node) === "+" && !operandsOf(node).some(isLiteral);
      return (joinsLists || /^([|&?]+|or|and)$/.test(signOf(node))) && operandsOf(node).some(this.carries);
    }
    if (node.is("any conditional")) return sidesOf(node).some(this.carries);
    if (node.is("any function")) return results(node).some(this.carries);
    if (node.is("any member", "any subscript") || isComprehension(node)) return this.carries(node.children[0]);
    if (node.is("any call", "NewExpression")) return this.returnsOne(node);
    if (node.is("Property")) return this.carries(node.children[node.children.length - 1]);
    const isTransparent = isCollection(node) || node.is("any parentheses", "CastExpression", "NamedExpression");
    return (isTransparent || node.is("AssignmentExpression")) && node.children.some(this.carries);
  };

  private recurses(node: Node): boolean {
    const call = callIn(node);
    const owner = call && this.functions.get(calledName(call));
    return this.recursive.some((inner) => owner?.holds(inner));
  }

  private returnsOne(node: Node): boolean {
    const [call, list] = [callIn(node), node.child("any arguments")];
    const name = call ? calledName(call) : (node.children[1]?.text ?? "");
    if (this.functions.has(name)) return this.carriers.has(name);
    if (OPAQUE.test(name) || !list) return false;
    const given = isComprehension(list) ? [list] : list.children;
    return [node.children[0], ...given].some(this.carries);
  }
}
