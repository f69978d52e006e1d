// What follows from choices that were played against each other: those of tournament and fleets.
import type { FleetsResult, TournamentResult } from "../../results/results.ts";
import { fairnessOfEdge } from "../fairness.ts";
import type { NextStep } from "../page.ts";
import { listed } from "../text.ts";
import { sidesOf } from "../views/common.ts";
import type { Commands } from "./commands.ts";
import { help, isPrecise, moreBattles } from "./usual.ts";

function afterPolicies(result: TournamentResult, commands: Commands): NextStep[] {
  const { dominant, equilibrium, scenario, cells } = result;
  const sides = sidesOf(result);
  // A path to a side's policy doesn't reach a ship that has one of its own.
  const seats = scenario.sides.flatMap(({ name, policy, ships }) =>
    dominant[name] && ships.every((ship) => ship.policy === policy) ? [{ name, policy: dominant[name] }] : [],
  );
  const set = seats.map(({ name, policy }) => `sides.${name}.policy=${policy}`);
  const steps: NextStep[] = [];
  if (seats.length > 0)
    steps.push({
      advice: `A dominant policy leaves its player no real choice among these. See how battles go with ${listed(seats.map(({ name, policy }) => `${policy} for ${name}`))}, to find the rule that rewards it.`,
      command: commands.start("run", { set }),
    });
  else if (!cells.flat().every((metrics) => isPrecise(metrics[`edge.${sides[0]}`])))
    steps.push({
      advice: "More battles would show more surely which policies are best.",
      command: commands.repeat({ battles: moreBattles(result) }),
    });
  const fairness = fairnessOfEdge(equilibrium, sides);
  if (fairness.verdict === "unfair" && seats.length === sides.length)
    steps.push(help(result, commands, fairness.behind, "It is unfair when both play so.", { set }));
  const advice = "Only these policies were tried. Search for ways of playing that nobody has written.";
  return [...steps, { advice, command: commands.start("audit") }];
}

function afterClasses(result: TournamentResult, commands: Commands): NextStep[] {
  const { classes = [], suggestion, budget } = result;
  const costs = suggestion?.isSuggested ? suggestion.costs : {};
  const set = classes.flatMap(({ name, cost }) =>
    (costs[name] ?? cost) === cost ? [] : [`classes.${name}.cost=${costs[name]}`],
  );
  const options = { side: sidesOf(result)[0], classes: classes.map(({ name }) => name), budget, set };
  // At a new cost, the old budget may not buy even one ship.
  if (Object.values(costs).some((cost) => cost > (budget ?? 0))) options.budget = undefined;
  const which = set.length > 0 ? "the suggested costs" : "the present costs";
  const keep = set.length > 0 ? " To keep them, add --save FILE to the tournament." : "";
  const advice = `Players will mix classes. See whether one fleet beats the rest at ${which}.${keep}`;
  return [{ advice, command: commands.start("fleets", options) }];
}

export function afterTournament(result: TournamentResult, commands: Commands): NextStep[] {
  return result.of === "classes" ? afterClasses(result, commands) : afterPolicies(result, commands);
}

export function afterFleets({ classes, budget, inAll, inNone }: FleetsResult, commands: Commands): NextStep[] {
  if (classes.length < 2) return [{ advice: "With one class there is little to choose. Name more in --classes." }];
  const doubts = [
    ...(inAll.length > 0 ? [`${listed(inAll)} may be too cheap`] : []),
    ...(inNone.length > 0 ? [`${listed(inNone)} may be too dear`] : []),
  ];
  const lead = doubts.length === 0 ? "No class stands out." : `Going by the best fleets, ${doubts.join(", and ")}.`;
  const command = commands.start("tournament", { classes: classes.map(({ name }) => name), budget });
  return [{ advice: `${lead} Measure a fair cost for each class.`, command }];
}
