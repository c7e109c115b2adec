/** Outside the shadow root a host cannot see that a key was typed into a field, and would run its shortcuts. */
export function keepTypingInside(root: ShadowRoot): void {
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      const typed = (event.composedPath()[0] as Element).matches("input, textarea, select, [contenteditable]");
      if (typed || event.defaultPrevented) event.stopPropagation();
    });
  }
}
