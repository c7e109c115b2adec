// A field turns a pasted line break into a space, which groups digits: two cells, 1 and 500, would be 1,500.

export const hasSeveralLines = (text: string): boolean => /\S\s*[\r\n]\s*\S/.test(text);

/** A tab parts values just as well, and a field keeps it. */
export const onOneLine = (text: string): string =>
  /[\r\n]/.test(text) ? text.replace(/^[\r\n]+|[\r\n]+$/g, "").replace(/[\r\n]+/g, "\t") : text;

/** Does so for every field of a widget. */
export function keepLinesApart(root: ShadowRoot): void {
  const insert = (event: Event, data: DataTransfer | null): void => {
    const input = event.target as HTMLInputElement;
    const text = data?.getData("text") ?? "";
    if (event.defaultPrevented || !input.matches("input[name]") || !hasSeveralLines(text)) return;
    event.preventDefault();
    input.setRangeText(onOneLine(text), input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  root.addEventListener("paste", (event) => insert(event, (event as ClipboardEvent).clipboardData));
  root.addEventListener("drop", (event) => insert(event, (event as DragEvent).dataTransfer));
}
