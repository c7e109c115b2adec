import { watchScrolling } from "../app/scroll-sign.ts";
import { AppElement, FramedElement } from "../app/shell.ts";

const embedded = new URLSearchParams(location.search).get("embed") === "1";
document.documentElement.classList.toggle("embedded", embedded);
customElements.define("min-ops", embedded ? FramedElement : AppElement);
if (embedded) watchScrolling(document.querySelector("min-ops")?.shadowRoot as ShadowRoot);
