// What follows from changes that were tried one at a time: those of compare and weights.
import type { CompareResult } from "../../results/results.ts";
import { fairnessOf } from "../fairness.ts";
import { asStart, theSideDoes } from "../grammar.ts";
import type { CommandOptions, NextStep } from "../page.ts";
import { sidesOf } from "../views/common.ts";
import type { Commands } from "./commands.ts";
import { rangeOf } from "./ranges.ts";
import { isPrecise, moreBattles, towardsFairness } from "./usual.ts";

type Variant = CompareResult["variants"][number];

function fightMore(result: CompareResult, commands: Commands): NextStep[] {
  const edge = `edge.${sidesOf(result)[0]}`;
  if (result.variants.every(({ change }) => change[edge]?.significant || isPrecise(change[edge]))) return [];
  return [
    {
      advice: "A change that didn't stand out may still be large enough to matter. Fight more battles to tell.",
      command: commands.repeat({ battles: moreBattles(result) }),
    },
  ];
}

/** The options that make a variant the scenario, if there are any: a ban has none, and only one --variant is taken. */
function adopting({ name, rule }: Variant, { asked }: Commands): CommandOptions | undefined {
  if (rule !== undefined) return { set: [`houseRules.${rule.name}.enabled=${rule.enabled}`] };
  const isFromFlag = (asked.swap === true && name === "swap") || (asked.ban !== undefined && name.startsWith("ban "));
  return isFromFlag || asked.variant !== undefined ? undefined : { variant: name };
}

export function afterCompare(result: CompareResult, commands: Commands): NextStep[] {
  const sides = sidesOf(result);
  const edge = `edge.${sides[0]}`;
  const { baseline, variants, play } = result;
  const size = ({ metrics }: Pick<Variant, "metrics">): number => Math.abs(metrics[edge]?.value ?? 1);
  const [fairer] = variants
    .filter((one) => one.change[edge]?.significant && size(one) < size(baseline) && adopting(one, commands))
    .sort((a, b) => size(a) - size(b));
  const isUnfair = fairnessOf(baseline.metrics, sides).verdict === "unfair";
  const steps = fightMore(result, commands);
  if (isUnfair && fairer !== undefined) {
    const { name, rule, metrics } = fairer;
    const change = rule === undefined ? `The variant ${name}` : `Switching ${rule.name} ${rule.enabled ? "on" : "off"}`;
    const still = fairnessOf(metrics, sides).verdict === "unfair" ? ", though it is still unfair" : "";
    steps.push({
      advice: `${change} brings it nearer to even${still}. See that version in full.`,
      command: commands.start("run", adopting(fairer, commands)),
    });
  } else if (isUnfair || play !== undefined) {
    steps.push(towardsFairness(result, commands, baseline.metrics, { where: " in the baseline" }));
  }
  if (play === undefined)
    steps.push({
      advice:
        "The sides kept their policies throughout. Judge each change by players who adapt to it, which takes longer.",
      command: commands.repeat({ play: "strong" }),
    });
  return steps;
}

export function afterWeights(result: CompareResult, commands: Commands): NextStep[] {
  const sides = sidesOf(result);
  const { side = sides[0], scenario, baseline } = result;
  const fairness = fairnessOf(baseline.metrics, sides);
  const gain = ({ change }: Variant): number => change[`edge.${side}`]?.value ?? 0;
  const way = fairness.verdict === "unfair" && fairness.ahead === side ? "down" : "up";
  const [lever] = result.variants
    .filter((one) => one.change[`edge.${side}`]?.significant && gain(one) > 0)
    .sort((a, b) => gain(b) - gain(a))
    .flatMap(({ name }) => {
      const path = name.slice(`sides.${side}.ships.`.length);
      const dot = path.lastIndexOf(".");
      const range = rangeOf(scenario, path.slice(0, dot), path.slice(dot + 1), way);
      return range === undefined ? [] : [{ path, vary: `${path}=${range}` }];
    });
  if (lever === undefined) {
    const [more] = fightMore(result, commands);
    const advice = "These attributes offer no sure way to move the result. See what does decide it.";
    return [more ?? { advice, command: commands.start("explain") }];
  }
  const { path, vary } = lever;
  if (fairness.verdict !== "unfair")
    return [
      { advice: `See how far more of ${path} moves the result.`, command: commands.start("sweep", { vary: [vary] }) },
    ];
  const advice = `${asStart(theSideDoes(side, "are"))} ${way === "up" ? "behind" : "ahead"} as it stands. Search for a ${way === "up" ? "higher" : "lower"} value of ${path} that makes it fair.`;
  return [{ advice, command: commands.start("balance", { vary }) }];
}
