// A phone shows no scroll bar, so an iframe says when it has more below.

const scroller = (): HTMLElement => document.querySelector("main") as HTMLElement;

export function scrollOn(): void {
  scroller().scrollBy({ top: 0.8 * scroller().clientHeight, behavior: "smooth" });
}

/** Keeps the class "scrolls" on the page while the widget goes on below the frame. */
export function watchScrolling(widget: ShadowRoot): void {
  const update = (): void => {
    const { scrollHeight, scrollTop, clientHeight } = scroller();
    document.documentElement.classList.toggle("scrolls", scrollHeight - scrollTop - clientHeight > 4);
  };
  scroller().addEventListener("scroll", update);
  addEventListener("resize", update);
  // The widget is as high as the frame whatever it holds, so its own size tells nothing.
  new MutationObserver(() => requestAnimationFrame(update)).observe(widget, {
    subtree: true,
    childList: true,
    attributes: true,
  });
}
