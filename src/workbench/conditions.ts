import type { CommandOptions } from "../report/page.ts";
import { listed } from "../report/text.ts";

/** How the scenario is fought, on every screen: the command's `--variant` and `--play`. */
export interface Conditions {
  variant?: string;
  play?: "expert";
}

/** As in "with the variant storm and expert play", or "as written". */
export function conditionsText({
  variant,
  play,
  set = [],
}: (Conditions & { set?: undefined }) | CommandOptions): string {
  const parts = [variant && `the variant ${variant}`, play && `${play} play`, set].flat().filter(Boolean);
  return parts.length === 0 ? "as written" : `with ${listed(parts.map(String))}`;
}
