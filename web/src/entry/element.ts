// Lit needs a DOM as soon as it is evaluated, and `require` puts that off without making it asynchronous.
if (typeof customElements !== "undefined" && !customElements.get("min-ops")) {
  const { MinOpsElement } = require("../element/element.ts") as typeof import("../element/element.ts");
  customElements.define("min-ops", MinOpsElement);
}
