// The only door into the checker, for the Check view and for the API.

export { type Progress, runCheck } from "./check.ts";
export { observationOf } from "./explain/causes/evidence.ts";
export { CAUSES, inForm } from "./explain/causes/index.ts";
export { isLanguageId, LANGUAGE_IDS, LANGUAGES, type LanguageId, type SourceLanguage } from "./languages/index.ts";
export { type Language, SAMPLES, type Sample } from "./languages/language.ts";
export { LARGEST_INPUT, releaseRuntime, runInput, traceInput } from "./one-input.ts";
export { blemishesIn, cleaned } from "./paste/blemishes.ts";
export { languageOfPaste, type Paste, readPaste, tellLanguage } from "./paste/paste.ts";
export { type Code, masked } from "./program/index.ts";
export * from "./report/index.ts";
export { obstacles } from "./report/obstacles.ts";
export { messageOf, resultOf } from "./report/result.ts";
export { overrunText, slipText } from "./report/slip-text.ts";
export { type Standby, standBy } from "./run/runtime.ts";
export { SandboxBlocked } from "./sandbox/frame.ts";
export { readTyped } from "./verdict/by-hand.ts";
