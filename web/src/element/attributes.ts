import { LitElement, type PropertyDeclarations } from "lit";
import { state } from "lit/decorators.js";
import { SETTING_NAMES, type SettingName } from "../state/settings.ts";
import { type Change, INITIAL, next, type State, settingOf } from "../state/state.ts";

const propertyOf = (name: SettingName): string => (name === "code-language" ? "codeLanguage" : name);

/** Holds a widget's state, and offers each setting to the host page as an attribute and a property. */
export class ElementWithState extends LitElement {
  static override properties: PropertyDeclarations = Object.fromEntries(
    SETTING_NAMES.map((name) => [propertyOf(name), { attribute: name, noAccessor: true }]),
  );

  @state() protected state: State = INITIAL;

  protected apply(change: Change): void {
    this.state = next(this.state, change);
  }

  /** Vue clears a property by setting it to "" or 0, and then removing an attribute that was never there. */
  override removeAttribute(attribute: string): void {
    super.removeAttribute(attribute);
    if (SETTING_NAMES.includes(attribute as SettingName)) this.apply({ given: { [attribute]: null } });
  }

  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(ElementWithState.prototype, propertyOf(name), {
        get(this: ElementWithState): unknown {
          return settingOf(this.state, name);
        },
        set(this: ElementWithState, value: unknown): void {
          this.apply({ given: { [name]: value } });
        },
      });
    }
  }
}
