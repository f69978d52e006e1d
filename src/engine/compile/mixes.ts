// A mixed policy is one of several, drawn for each battle. A side makes one draw, so its ships keep in step.
import type { Policy, Scenario, SideSetup } from "../../results/scenario.ts";
import type { Procedure } from "../contract/rule-set.ts";
import type { Build } from "./build.ts";

/** A draw is a whole number below this. */
export const MIX_STEPS = 1_000_000;

/** The policy that a study replaces: the side's, or if no ship follows that, the first ship's. */
export function seatedPolicy({ policy, ships }: SideSetup): string {
  return ships.some((ship) => ship.policy === policy) ? policy : (ships[0]?.policy as string);
}

/** The policies that someone with this one may end up following. */
export function policiesBehind({ policies }: Scenario, name: string): string[] {
  return policies.find((policy) => policy.name === name)?.mix?.map(({ policy }) => policy) ?? [name];
}

/** For each share, the draw at which the next takes over. */
export function mixBounds(shares: readonly number[]): number[] {
  const total = shares.reduce((sum, share) => sum + share, 0);
  let sum = 0;
  return shares.map((share) => {
    sum += share;
    return Math.round((MIX_STEPS * sum) / total);
  });
}

export const MIX_STREAM = "policy mix";

/** A function of a side, which gives it and its ships their policies. Undefined if no policy is a mix. */
export function compileMixes(build: Build): Procedure | undefined {
  const { scenario, fleets } = build;
  if (!scenario.policies.some(({ mix }) => mix)) return undefined;
  const drawn = (mix: NonNullable<Policy["mix"]>, name: string): string => {
    const at = build.store(`mix ${name}`, () => mixBounds(mix.map(({ share }) => share)));
    const numbers = mix.map(({ policy }) => scenario.policies.findIndex((other) => other.name === policy));
    return numbers
      .map((number, i) => (i < mix.length - 1 ? `draw < numbers[${at + i}] ? ${number} : ` : number))
      .join("");
  };
  const assignments = fleets.sides.map((side) => {
    const owners = [
      ["$side", side] as const,
      ...side.ships.map((ship) => [`battle.ships[${ship.index}]`, ship] as const),
    ];
    return owners.flatMap(([code, owner]) => {
      const { mix, name } = scenario.policies[owner.policy] as Policy;
      // A probe gives these their policies itself.
      const isPlanned = build.probes && name === seatedPolicy(scenario.sides[side.index as 0 | 1]);
      return mix === undefined || isPlanned ? [] : [`${code}.policy = ${drawn(mix, name)};`];
    });
  });
  return build.link(
    ["$side"],
    `const draw = below(${build.stream("side", MIX_STREAM)}, ${MIX_STEPS});
    ${assignments.map((statements, side) => `if ($side.index === ${side}) { ${statements.join(" ")} }`).join("\n")}`,
  );
}
