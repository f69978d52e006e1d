import { theSide } from "../../results/prose.ts";
import type { AuditResult, Exploit, Metrics } from "../../results/results.ts";
import { grouped } from "../../results/spelling.ts";
import { EVEN } from "../fairness.ts";
import { percentText, points } from "../figures.ts";
import { sideLabel } from "../grammar.ts";
import { type Page, type Section, table, text } from "../page.ts";
import { listed, plural } from "../text.ts";
import { toYaml } from "../yaml.ts";
import { EDGE_NOTE, mark, outcomeCells, outcomeColumns, sidesOf, subtitleOf } from "./common.ts";
import { gapText, howInWords, linesTable, SEARCH_NOTE, scoreText } from "./play-words.ts";

const STALEMATE_PERCENT = 75;
const MOST_NAMED_IN_ANSWER = 3;

export const isGain = (side: string, { change }: Pick<Exploit, "change">): boolean =>
  (change[`edge.${side}`]?.low ?? 0) > 0;

/** "about even (50–50)", or "in Red's favour (64–36)". */
function standing(metrics: Metrics, sides: readonly string[]): string {
  const edge = metrics[`edge.${sides[0]}`]?.value ?? 0;
  const draws = Math.round(100 * (metrics.draw?.value ?? 0));
  if (Math.abs(edge) < EVEN && draws >= STALEMATE_PERCENT) return `a stalemate (${draws}% drawn)`;
  if (Math.abs(edge) < EVEN) return `about even (${scoreText(metrics, sides)})`;
  const leaderFirst = edge > 0 ? sides : sides.toReversed();
  return `in ${sideLabel(leaderFirst[0] as string, "favour")} (${scoreText(metrics, leaderFirst)})`;
}

/** The unused options, by decision. A decision that never came up at all is left out, having nothing to tell. */
function unusedByDecision(result: AuditResult): [decision: string, options: string[]][] {
  const decisionOf = (option: string): string => option.slice(0, option.indexOf("."));
  const cameUp = (decision: string): boolean =>
    Object.entries(result.strong.metrics).some(
      ([name, { max }]) =>
        (max ?? 0) > 0 && sidesOf(result).some((side) => name.startsWith(`chosen.${side}.${decision}.`)),
    );
  return [...new Set(result.unused.map(decisionOf))]
    .filter(cameUp)
    .map((decision) => [
      decision,
      result.unused
        .filter((option) => decisionOf(option) === decision)
        .map((option) => option.slice(decision.length + 1)),
    ]);
}

/** What the written policies did and strong play never does, and house rules' options that it never takes. */
function abandoned(result: AuditResult): string[] {
  const { asWritten, scenario } = result;
  const added = scenario.houseRules.flatMap(({ parts }) =>
    parts.flatMap((part) => ("option" in part ? [part.name] : [])),
  );
  const wasUsed = (option: string): boolean =>
    sidesOf(result).some((side) => (asWritten.metrics[`chosen.${side}.${option}`]?.value ?? 0) >= 0.05);
  return unusedByDecision(result).flatMap(([decision, options]) =>
    options.flatMap((option) => {
      if (option === "no" || !(added.includes(option) || wasUsed(`${decision}.${option}`))) return [];
      return [`"${option === "yes" ? decision : option}"`];
    }),
  );
}

function auditAnswer(result: AuditResult): string {
  const { asWritten, strong, exploits, isSettled, gap, battles } = result;
  const sides = sidesOf(result);
  if (battles === 0) return "It was interrupted before anything could be measured.";
  const gains = sides.flatMap((side) => {
    const exploit = exploits[side] as Exploit;
    const ownFirst = [side, ...sides.filter((other) => other !== side)];
    return isGain(side, exploit)
      ? [`${side} can make it ${scoreText(exploit.metrics, ownFirst)}${howInWords(exploit.lines)}.`]
      : [];
  });
  const start = `As written, this is ${standing(asWritten.metrics, sides)}.`;
  if (gap === null) return [start, ...gains, "The search was interrupted before both sides could adapt."].join(" ");
  if (gains.length === 0 && isSettled)
    return `${start} The search found no better way for either side to play, which doesn't show that there is none.`;
  const never = abandoned(result).slice(0, MOST_NAMED_IN_ANSWER);
  const but = never.length === 0 ? "" : `, and nobody ever chooses ${listed(never, "or")}`;
  const doubt = isSettled
    ? []
    : [`That is unsettled: a side could still gain ${gapText(result)} points when the search stopped.`];
  return [start, ...gains, `When both sides adapt, it is ${standing(strong.metrics, sides)}${but}.`, ...doubt].join(
    " ",
  );
}

function exploitSection(side: string, exploit: Exploit, isPartial: boolean): Section {
  const heading = `How ${side} can best answer the other side as written`;
  const withLines = (verdict: string): Section => ({ heading, blocks: [text(verdict), ...linesTable(exploit.lines)] });
  const gain = points(exploit.change[`edge.${side}`]).text;
  if (isGain(side, exploit))
    return withLines(`These lines go ahead of the side's written policy, and change its edge by ${gain} points.`);
  if (isPartial && exploit.lines.length > 0)
    return withLines("The search had found these lines. Too few battles were fought to show what they gain.");
  const when = isPartial ? ", in the time that it had" : "";
  return { heading, blocks: [text(`The search found nothing that is surely better than the written policy${when}.`)] };
}

function strongSection(result: AuditResult): Section {
  const { strong, rounds, isSettled, battlesFought } = result;
  const shares = Object.entries(strong.mix).flatMap(([side, mix]) =>
    Object.entries(mix).map(([name, share]) => [side, name, percentText(share)]),
  );
  const ending = isSettled
    ? "Neither side surely gained in the last round"
    : "A side was still gaining when its budget ran out";
  return {
    heading: "Strong play",
    blocks: [
      ...table(["Side", "Policy", "Share of battles"], shares),
      text(
        `The search took ${rounds} ${plural(rounds, "round")}, and ${grouped(battlesFought)} battles in all. ${ending}. The gap, which is the most that a side still gained in the last round, is ${gapText(result)} points. "--save FILE" writes these policies as a file to include.`,
      ),
    ],
  };
}

function unusedSection(result: AuditResult): Section {
  const rows = unusedByDecision(result).map(([decision, options]) => [decision, options.join(", ")]);
  return { heading: "Options that strong play never took", blocks: table(["Decision", "Never answered with"], rows) };
}

export function auditPage(result: AuditResult): Page {
  const sides = sidesOf(result);
  const exploits = sides.map((side) => [side, result.exploits[side] as Exploit] as const);
  // Until a round has ended, "strong" is only the play that the search started from.
  const hasAdapted = result.gap !== null;
  const stages: [string, Metrics][] = [
    ["As written", result.asWritten.metrics],
    ...exploits.map(([side, { metrics }]): [string, Metrics] => [`Exploit by ${theSide(side)}`, metrics]),
  ];
  if (hasAdapted) stages.push(["Strong play", result.strong.metrics]);
  const edge = sideLabel(sides[0], "edge");
  const policies = {
    ...Object.fromEntries(exploits.map(([side, { policy }]) => [`${side}-exploit`, policy])),
    ...(hasAdapted && result.strong.policies),
  };
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, " for each row, which the search never saw"),
    answer: auditAnswer(result),
    sections: [
      {
        heading: "Who wins, by how well each side plays",
        blocks: [
          {
            kind: "chart",
            form: "forest",
            title: edge,
            side: sides[0],
            unit: "Points",
            percent: true,
            marks: stages.map(([label, metrics]) => mark(label, metrics, `edge.${sides[0]}`)),
          },
          ...table(
            ["Play", ...outcomeColumns(sides)],
            stages.map(([label, metrics]) => [label, ...outcomeCells(sides, metrics)]),
          ),
        ],
      },
      ...exploits.map(([side, exploit]) => exploitSection(side, exploit, result.partial === true)),
      ...(hasAdapted ? [strongSection(result), unusedSection(result)] : []),
      { heading: "The policies in full", isDetail: true, blocks: [{ kind: "code", text: toYaml({ policies }) }] },
      { heading: "", blocks: [text(`The intervals cover the dice alone. ${SEARCH_NOTE} ${EDGE_NOTE}`)] },
    ],
  };
}
