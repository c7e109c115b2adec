const LONGEST = 200;
const MOST_ITEMS = 20;

/** Any value as short text, without walking all of a huge one. */
export function describe(value: unknown, depth = 0): string {
  try {
    return spell(value, depth).slice(0, LONGEST);
  } catch {
    return `[${typeof value}]`;
  }
}

function spell(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "[function]";
  if (typeof value !== "object" || value === null || value instanceof Error || value instanceof Promise)
    return String(value);
  if (depth > 1) return "…";
  const listed = Symbol.iterator in value;
  const items: string[] = [];
  for (const item of listed ? (value as Iterable<unknown>) : Object.keys(value)) {
    if (items.length === MOST_ITEMS) return `[${items.join(", ")}, …]`;
    items.push(
      listed ? describe(item, depth + 1) : `${item}: ${describe(Reflect.get(value, item as string), depth + 1)}`,
    );
  }
  return listed ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
}
