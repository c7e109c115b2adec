// What a widget says of bad settings that have no field.

import { bilingual, type Language } from "../language/language.ts";
import { describeRefusal } from "../language/refusals.ts";
import { HIDEABLE, unknownPartIn } from "../state/hidden.ts";
import { FLAGS, type Settings } from "../state/settings.ts";
import { alert } from "../ui/controls.ts";
import type { Screen } from "../ui/screen.ts";

const text = bilingual(
  {
    noPart: (name: string) => `hide: “${name}” is not one of ${HIDEABLE.join(", ")}.`,
    badFlag: "Write it bare, or as 1, true, 0 or false.",
  },
  {
    noPart: (name) => `hide: ‘${name}’ 항목은 없어요. ${HIDEABLE.join(", ")} 중에서 골라 주세요.`,
    badFlag: "값 없이 쓰거나 1, true, 0, false 중 하나를 써 주세요.",
  },
);

/** For a widget with no inputs. */
export function renderRefusals(screen: Screen | undefined): unknown {
  return Object.entries(screen?.refusals ?? {}).map(([field, error]) =>
    alert(`${field}: ${describeRefusal(error, screen?.language ?? "en")}`),
  );
}

/** A misspelt name would otherwise give a solution away in silence. */
export function renderComplaints(settings: Settings, language: Language): unknown {
  const name = unknownPartIn(settings);
  const flag = FLAGS.find((one) => settings[one] !== null && settings[one] !== "1");
  return [alert(name && text[language].noPart(name.slice(0, 30))), alert(flag && `${flag}: ${text[language].badFlag}`)];
}
