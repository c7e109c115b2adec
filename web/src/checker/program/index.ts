// The model of a program, for the rest of the checker.

export * from "./bindings.ts";
export * from "./code.ts";
export * from "./dialect.ts";
export * from "./edits.ts";
export * from "./flow.ts";
export * from "./guards.ts";
export * from "./lexicon.ts";
export * from "./miniature.ts";
export * from "./moves.ts";
export * from "./nodes.ts";
export * from "./parts.ts";
export * from "./scopes.ts";
export * from "./span.ts";
export * from "./splices.ts";
export * from "./tree.ts";
