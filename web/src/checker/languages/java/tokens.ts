const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const LITERAL = String.raw`"""(?:\\[^]|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;

/** A pattern for the text that is not code. */
export const COMMENT_OR_LITERAL = `${COMMENT}|${LITERAL}`;
