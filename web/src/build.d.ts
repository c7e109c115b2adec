// What web/tools provides to the source when it bundles it.

/** A hash of the sources: files from different builds refuse to work together. */
declare const BUILD_ID: string;
/** The site's public folder, ending in a slash, or "". */
declare const PUBLIC_URL: string;
declare const IS_OFFLINE_FILE: boolean;
/** For each language that needs a runtime, the id of the one that fits this build. */
declare const RUNTIMES: Record<string, string>;

/** A TypeScript file with its imports, as the text of one script. */
declare module "*?bundle" {
  const script: string;
  export default script;
}

/** The file as text; CSS is minified. */
declare module "*?text" {
  const text: string;
  export default text;
}

declare module "build:go" {
  /** Compressed with Zstandard. */
  export const packedWasmBase64: string;
  /** Go's wasm_exec.js, with the names that it would take from the real global object. */
  export function runGlue(globals: object, fs: object, setTimeout: (run: () => void, ms: number) => unknown): void;
}
