// All that a check may report, for the rest of the checker.

export * from "./finding.ts";
export * from "./outcome.ts";
export * from "./recording.ts";
export * from "./report.ts";
export * from "./slip.ts";
