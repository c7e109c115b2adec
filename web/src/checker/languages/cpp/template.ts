/** Fills each __NAME__ in one pass, so that a placeholder's name inside the learner's code stays as it is. */
export function fill(template: string, values: Record<string, string>): string {
  return template.replace(/__([A-Z]+)__/g, (placeholder, name: string) => values[name] ?? placeholder);
}
