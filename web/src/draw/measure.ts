/** An estimate on the wide side, so that layout needs no DOM and suits any font. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const character of text) ems += /[,. ]/.test(character) ? 0.33 : /[가-힣→]/.test(character) ? 1 : 0.64;
  return Math.ceil(ems * size);
}

export const VALUE_SIZE = 16;
export const NODE_HEIGHT = 40;

export function nodeWidth(label: string, size = VALUE_SIZE): number {
  return Math.max(2.5 * size, textWidth(label, size) + 1.5 * size);
}
