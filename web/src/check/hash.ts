/** FNV-1a, as eight hex digits. Stored names hold it, so it must not change. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x1000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
