// One colour for each side, wherever it appears. No other mark is blue or orange.

/** The names of the page's colours, each of which has a light and a dark shade. */
export type Colour = "first" | "second" | "neutral" | `kind-${number}`;

export const KINDS_OF_COLOUR = 8;

/** The first side is drawn in blue and the second in orange, unless their names ask for the opposite. */
export function coloursOfSides([first = "", second = ""]: readonly string[]): [Colour, Colour] {
  const isWarmFirst = /^(red|orange)\b/i.test(first) || /^blue\b/i.test(second);
  return isWarmFirst ? ["second", "first"] : ["first", "second"];
}

export function sideColour(side: string | undefined, sides: readonly string[]): Colour | undefined {
  return side === undefined ? undefined : coloursOfSides(sides)[sides.indexOf(side)];
}

export function swatchHtml(colour: Colour | undefined): string {
  return colour === undefined ? "" : `<span class="swatch" style="color:var(--${colour})"></span>`;
}
