// One colour for each side, wherever it appears. No other mark is blue or orange.
import { isWarmFirst } from "./style.ts";

/** The names of the page's colours, each of which has a light and a dark shade. */
export type Colour = "first" | "second" | "neutral" | `kind-${number}`;

export const KINDS_OF_COLOUR = 8;

export function sideColour(side: string | undefined, sides: readonly string[]): Colour | undefined {
  const index = side === undefined ? -1 : sides.indexOf(side);
  if (index < 0) return undefined;
  return (index === 0) === isWarmFirst(sides) ? "second" : "first";
}

export function swatchHtml(colour: Colour | undefined): string {
  return colour === undefined ? "" : `<span class="swatch" style="color:var(--${colour})"></span>`;
}
