import type { ArmTally } from "../../results/tally.ts";
import type { Program } from "../compile/program.ts";

/** Names the house rules, their options and the policy lines that took no effect in a tally's trials. */
export function idleThings({ build, layout, lineLabels }: Program, tally: ArmTally, linesTaken: Set<string>): string[] {
  const isZero = (metric: string): boolean => tally.histograms[metric]?.at(-1)?.[0] === 0;
  const rules = build.scenario.houseRules.filter(({ enabled }) => enabled);
  const options = [...layout.choices].flatMap(([decision, { added }]) =>
    added
      .filter((part) => rules.some(({ parts }) => parts.length > 1 && parts.includes(part)))
      .filter(({ name }) => build.scenario.sides.every((side) => isZero(`chosen.${side.name}.${decision}.${name}`)))
      .map(({ name }) => `the option "${name}"`),
  );
  return [
    ...rules.filter(({ name }) => isZero(`fired.${name}`)).map(({ name }) => `the house rule "${name}"`),
    ...options,
    ...lineLabels.filter((label) => !linesTaken.has(label)),
  ];
}
