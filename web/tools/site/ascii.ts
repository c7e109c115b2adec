/** Writes all but ASCII as \uXXXX, which JavaScript reads alike in any encoding. */
export function ascii(source: string): string {
  return source.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
