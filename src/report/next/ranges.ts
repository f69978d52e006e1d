// A range of values to try for a ship's attribute. A result doesn't hold its game's bounds, so the tight ones are here.
import type { Scenario } from "../../results/scenario.ts";

/** By game: the words of the scale on which its attributes are written, from the lowest. */
export const SCALES: Readonly<Record<string, readonly string[]>> = {
  fudge: ["Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary"],
  "line-of-battle": ["poor", "average", "crack", "elite"],
};
/** By game and attribute. No other attribute of a built-in game has a lower ceiling than `USUAL_MOST`. */
export const MOST: Readonly<Record<string, number>> = {
  "ironclads.turning": 4,
  "ironclads.speed": 100,
};
export const USUAL_MOST = 1000;
const LEAST_STEPS = 4;

export function canBeWeighed({ ruleset, sides }: Scenario, side: string): boolean {
  const ships = sides.find(({ name }) => name === side)?.ships ?? [];
  return (
    Object.hasOwn(SCALES, ruleset.id) ||
    ships.some(({ fields }) => Object.values(fields).some((value) => typeof value === "number"))
  );
}

/** From the present value upwards or downwards, as `--vary` takes it. `weights` has shown that one more is allowed. */
export function rangeOf(scenario: Scenario, ship: string, field: string, way: "up" | "down"): string | undefined {
  const { ruleset, sides, fields = [] } = scenario;
  const ships = sides.flatMap((side) => side.ships);
  const value = (ships.find(({ name }) => name === ship) ?? ships.find(({ name }) => name === `${ship}-1`))?.fields[
    field
  ];
  const scale = SCALES[ruleset.id] ?? [];
  if (typeof value === "string" && scale.includes(value)) {
    const ends = way === "up" ? [value, scale.at(-1)] : [scale[0], value];
    return ends[0] === ends[1] ? undefined : ends.join("..");
  }
  if (typeof value !== "number") return undefined;
  const own = fields.find(({ name }) => name === field);
  const isPlugIns = own === undefined && ruleset.hash !== undefined;
  const least = isPlugIns ? value : (own?.min ?? Math.min(1, value));
  const most = isPlugIns ? value : (own?.max ?? MOST[`${ruleset.id}.${field}`] ?? USUAL_MOST);
  const reach = Math.max(LEAST_STEPS, value);
  const [from, to] =
    way === "up"
      ? [value, Math.max(value + 1, Math.min(most, value + reach))]
      : [Math.max(least, value - reach), value];
  const step = Math.ceil((to - from) / 20);
  return from >= to ? undefined : `${from}..${to}${step > 1 ? `:${step}` : ""}`;
}
