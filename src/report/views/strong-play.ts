// What any report adds when its battles were fought under `--play strong`.
import type { StrongPlay } from "../../results/play.ts";
import type { Metrics, Result } from "../../results/results.ts";
import { quantity } from "../figures.ts";
import { type Section, table, text } from "../page.ts";
import { listed } from "../text.ts";
import { toYaml } from "../yaml.ts";
import { gapText, SEARCH_NOTE } from "./play-words.ts";

/** For each option that a house rule adds: whether strong play takes it, in the first arm that has the rule on. */
function optionVerdicts(result: Result): string[] {
  if (result.kind !== "run" && result.kind !== "compare") return [];
  const { houseRules, sides } = result.scenario;
  const switchedOn = (rule: string): Metrics | undefined =>
    result.kind === "compare"
      ? result.variants.find((one) => one.rule?.name === rule && one.rule.enabled)?.metrics
      : undefined;
  const baseline = result.kind === "run" ? result.metrics : result.baseline.metrics;
  return houseRules.flatMap(({ name: rule, enabled, parts }) => {
    const metrics = enabled ? baseline : switchedOn(rule);
    if (metrics === undefined) return [];
    return parts.flatMap((part) => {
      if (!("option" in part)) return [];
      const takers = sides.flatMap(({ name }) => {
        const wanted = `chosen.${name}.${part.option}.${part.name}`.toLowerCase();
        const times = Object.entries(metrics).find(([metric]) => metric.toLowerCase() === wanted)?.[1];
        return (times?.max ?? 0) > 0 ? [`${name} ${quantity(times).text}`] : [];
      });
      return [
        takers.length === 0
          ? `Strong play never takes the option "${part.name}": the search found no use for it.`
          : `Strong play takes the option "${part.name}". Times a battle: ${listed(takers)}.`,
      ];
    });
  });
}

export function strongPlayAnswer(answer: string, { play = [] }: Result): string {
  const [widest] = play.filter(({ isSettled }) => !isSettled).sort((a, b) => (b.gap ?? 2) - (a.gap ?? 2));
  if (widest === undefined) return `Under strong play: ${answer}`;
  const doubt =
    widest.gap === null
      ? "the search was interrupted"
      : `a side could still gain ${gapText(widest)} points when the search stopped`;
  return `Under strong play: ${answer} That is unsettled: ${doubt}.`;
}

export function strongPlaySections(result: Result, plays: readonly StrongPlay[]): Section[] {
  const rows = plays.map((play) => [
    play.name,
    gapText(play),
    play.isSettled
      ? "neither side surely gained"
      : play.gap === null
        ? "it was interrupted"
        : "a side was still gaining",
  ]);
  const verdicts = optionVerdicts(result);
  const stars =
    result.kind === "compare" || result.kind === "weights"
      ? " A change gets no * unless it is larger than the two gaps together."
      : "";
  return [
    {
      heading: "Strong play",
      blocks: [
        ...(verdicts.length === 0 ? [] : [{ kind: "list" as const, items: verdicts }]),
        ...table(["Searched for", "Gap, in points", "When the search ended"], rows),
        text(
          `Both sides played the strongest policies that a search found. The intervals cover the dice, and not that search. A gap is the most edge that a side still gained in its last round.${stars} ${SEARCH_NOTE}`,
        ),
      ],
    },
    {
      heading: "The policies that were found",
      isDetail: true,
      blocks: [{ kind: "code", text: toYaml(new Map(plays.map(({ name, policies }) => [name, policies]))) }],
    },
  ];
}
