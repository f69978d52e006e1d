// Each side has the colour that the rest of the page gives it.
import { coloursOfSides } from "../report/html/colours.ts";

export const colourOf = (side: number): string => `var(--side-${side})`;

/** The style of an element within which `colourOf` holds. */
export function sideColours(sides: readonly string[]): string {
  const [first, second] = coloursOfSides(sides);
  return `--side-0:var(--${first});--side-1:var(--${second})`;
}
