// Each side has the colour that the rest of the page gives it.
import { isWarmFirst } from "../report/html/style.ts";

export const colourOf = (side: number): string => `var(--side-${side})`;

/** The style of an element within which `colourOf` holds. */
export function sideColours(sides: readonly string[]): string {
  const [first, second] = isWarmFirst(sides) ? ["second", "first"] : ["first", "second"];
  return `--side-0:var(--${first});--side-1:var(--${second})`;
}
