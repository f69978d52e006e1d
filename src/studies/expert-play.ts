// `--play expert`: the policy `expert`, for every side that names none.
import { InputError } from "../results/problems.ts";
import type { Scenario } from "../results/scenario.ts";
import { findWord } from "../results/spelling.ts";
import { child, entriesOf, isBlank, keysOf } from "../scenario/document.ts";
import { applyOverride, type Layers, type Override } from "../scenario/paths.ts";
import { type Source, setPath } from "../scenario/source.ts";

const EXPERT = "expert";
export const EXPERT_FLAGS: readonly string[] = ["--play", EXPERT];
export const NOBODY_SEATED = "--play expert changes nothing here, since every side names its own policy.";

function withPaths({ layers, game }: Source, overrides: readonly Override[]): Layers {
  return overrides.reduce((changed, override) => {
    try {
      return applyOverride(changed, override, game.spec);
    } catch (error) {
      // Resolving the scenario reports a bad path, together with every other problem.
      if (error instanceof InputError) return changed;
      throw error;
    }
  }, layers);
}

function sidesWithoutPolicy(source: Source, overrides: readonly Override[]): string[] {
  return entriesOf(child(withPaths(source, overrides).document, "sides"))
    .filter(({ value }) => value.kind === "map" && isBlank(child(value, "policy")))
    .map(({ key }) => key);
}

/** The paths that seat `expert` for each side that names no policy, once these other paths are set. */
export function expertSeats(source: Source, overrides: readonly Override[]): Override[] {
  return sidesWithoutPolicy(source, overrides).map((side) => setPath(`sides.${side}.policy`, EXPERT, "--play expert"));
}

/**
 * Seats `expert` as if the file had named it, so that variants and house rules that change a side's policy build on it.
 * Tells whether any side is left to follow it once these paths are set.
 */
export function writeExpertsInto(source: Source, overrides: readonly Override[]): boolean {
  const known = keysOf(child(withPaths(source, overrides).document, "policies")).concat(source.names("policies"));
  if (findWord(EXPERT, known) === undefined)
    throw new InputError(
      `--play expert needs a policy called "expert", and neither the scenario nor the game "${source.game.spec.id}" has one. There are: ${source.names("policies").join(", ")}.`,
    );
  const seats = expertSeats(source, []);
  Object.assign(source.layers, withPaths(source, seats));
  const { document } = withPaths(source, overrides);
  const isKept = ({ path, value }: Override): boolean => {
    const policy = child(document, ...path.split("."));
    return policy === value || child(policy, "extends") === value;
  };
  return seats.some(isKept) || sidesWithoutPolicy(source, overrides).length > 0;
}

/** One line for a scenario in which a side falls back on the default, if the game has an `expert` of its own. */
export function expertHint(source: Source, overrides: readonly Override[], { sides }: Scenario): string | undefined {
  const { document, builtIns } = source.layers;
  const [usual = "", ...others] = keysOf(child(builtIns, "policies"));
  // A game from a file has no built-in policies of its own.
  const offered = source.game.spec.hasPhases ? source.names("policies") : others;
  if (findWord(EXPERT, offered) === undefined || child(document, "policies", usual) !== undefined) return undefined;
  const unnamed = sidesWithoutPolicy(source, overrides);
  const names = sides
    .filter(
      ({ name, policy, ships }) =>
        unnamed.includes(name) && [policy, usual].every((one) => ships.some((ship) => ship.policy === one)),
    )
    .map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `${names.length > 1 ? "Both sides" : names[0]} played the default policy, ${usual}. A stronger one exists: add --play expert.`;
}
