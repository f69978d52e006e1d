// Which figures on a ship's card tell what it has left, and how much that is.

export interface Gauge {
  label: string;
  /** The share that is left of what the ship began with, from 0 to 1. */
  share: number;
  /** The share before the latest move. */
  before: number;
}

const USUAL_TRACKS = ["hull", "crew", "rigging", "sails", "masts", "guns", "broadside", "archers", "men at arms"];
/** Fudge's ladder. One step below it, a thing is wrecked. */
const LADDER = ["Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary"];

/** The labels of what can be damaged: the usual ones, and any that has a metric such as `damageTaken.Red.turrets`. */
export function tracksOf(catalogue: readonly { name: string }[]): Set<string> {
  return new Set([
    ...USUAL_TRACKS,
    ...catalogue.flatMap(({ name }) => /^damageTaken\..+\.(.+)$/.exec(name)?.[1] ?? []),
  ]);
}

/** Reads "12", "12 of 16" or a rung of the ladder. Anything else is NaN. */
function amountOf(value = ""): number {
  return LADDER.indexOf(value) + 1 || Number(/^(-?[\d.]+)( of [\d.]+)?$/.exec(value)?.[1]);
}

type Card = ReadonlyMap<string, string>;

export function gaugesOf({ card, was }: { card: Card; was: Card }, first: Card, tracks: Set<string>): Gauge[] {
  return [...card].flatMap(([label, value]) => {
    const full = Number(/ of ([\d.]+)$/.exec(value)?.[1] ?? amountOf(first.get(label)));
    if (!tracks.has(label) || !(full > 0)) return [];
    const shareOf = (shown: string): number => Math.max(0, Math.min(1, amountOf(shown) / full || 0));
    return [{ label, share: shareOf(value), before: shareOf(was.get(label) ?? value) }];
  });
}
