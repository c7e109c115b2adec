// Colours for these solutions alone, which have no strings. The editor's parsers would outweigh the rest of Learn.

const KEYWORDS =
  "auto|class|const|continue|def|else|for|from|func|function|if|import|in|int|let|namespace|new|not|of|package|" +
  "public|range|return|using|while";

/** The whole source in pieces, each with the palette's colour for it. */
export function highlighted(source: string): [text: string, colour: string][] {
  // Python divides with two slashes.
  const comment = source.includes("def solution") ? "#" : "//";
  return source
    .split(new RegExp(String.raw`(${comment}.*)|\b(${KEYWORDS})\b|\b(\d+)\b`))
    .flatMap((text, i) => (text ? [[text, ["text", "muted", "accent", "triple"][i % 4]]] : []));
}
