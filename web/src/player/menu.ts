import type { TemplateResult } from "lit";
import { html, live } from "#kit";

/** Where the player's keys all work. */
export const STAGE = ".stage, .stepper";

/** Menus that were last used by keyboard. Their keys choose at each press, so the focus must stay. */
const byKeyboard = new WeakSet<EventTarget>();

export function focusStage(beside: Element): void {
  (beside.getRootNode() as ShadowRoot).querySelector<HTMLElement>(STAGE)?.focus({ preventScroll: true });
}

export type Option = [value: string, name: string, group?: string];

/** A select that is as wide as its choice, and then hands the keys back to the player. */
export function menu(
  label: string,
  options: Option[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  const changed = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    choose(select.value);
    if (!byKeyboard.has(select)) focusStage(select);
  };
  const [, shown] = options.find(([value]) => value === chosen) ?? options[0];
  const optionsIn = (group?: string): TemplateResult[] =>
    options
      .filter((option) => option[2] === group)
      .map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`);
  const groups = [...new Set(options.map(([, , group]) => group))];
  return html`<span class="menu" data-shown=${shown}><select aria-label=${label} @change=${changed}
    @keydown=${({ target }: Event) => byKeyboard.add(target as EventTarget)}
    @pointerdown=${({ currentTarget }: Event) => byKeyboard.delete(currentTarget as EventTarget)}>
    ${groups.map((group) => (group ? html`<optgroup label=${group}>${optionsIn(group)}</optgroup>` : optionsIn()))}
  </select></span>`;
}
