import type { Reason, Skill, StoryFigure } from "../../results/explanation.ts";
import { spoken, theSide } from "../../results/prose.ts";
import type { ExplainResult, Interval } from "../../results/results.ts";
import { grouped } from "../../results/spelling.ts";
import { fixed, mean, percentText, points, quantity, rate, share } from "../figures.ts";
import { possessive, sideDoes, sideLabel, theSideDoes } from "../grammar.ts";
import { type Block, type Page, type Section, table, text } from "../page.ts";
import { capitalised, listed, plural } from "../text.ts";
import { CHANCE_NOTE, sparkline } from "./chances.ts";
import { countCell, EDGE_NOTE, sidesOf, subtitleOf } from "./common.ts";

const WAYS: [way: keyof Skill, label: string][] = [
  ["random", "At random"],
  ["default", "The default policy"],
  ["asWritten", "As written"],
  ["expert", "expert"],
  ["strong", "The strongest found"],
];

const percent = ({ value }: Interval): string => `${fixed(100 * (value ?? 0), 0)}%`;
const tenths = ({ value }: Interval): string => fixed(value ?? 0, 1).replace(/\.0$/, "");
const edge = ({ value }: Interval): string => fixed(100 * (value ?? 0), 0, true);
const when = (turn: number): string => (turn === 0 ? "Before the first turn" : `After turn ${turn}`);

function luckiest({ swing }: ExplainResult): [name: string, share: StoryFigure][] {
  return Object.entries(swing)
    .filter(([, { value }]) => value !== null && value > 0)
    .sort(([, a], [, b]) => (b.value as number) - (a.value as number));
}

function storyInWords({ comeback, decidedBy, deadTime, leadChanges, metrics }: ExplainResult): string {
  if (decidedBy.value === null) return "None of the battles that were studied had a winner.";
  const turns = tenths(metrics.turns as Interval);
  const decided =
    decidedBy.value === 0
      ? "is decided before the first"
      : `is decided by turn ${tenths(decidedBy)}${deadTime.value ? `, so about ${percent(deadTime)} of the play is dead time` : ""}`;
  const comebacks = comeback.value === 0 ? "No comeback was seen" : `About ${percent(comeback)} of wins are comebacks`;
  const changes =
    leadChanges.value === 0
      ? "the lead was never seen to change"
      : `the lead changes about ${tenths(leadChanges)} ${plural(Number(tenths(leadChanges)), "time")} in a battle`;
  return `On average a battle lasts ${turns} ${plural(Number(turns), "turn")}, and ${decided}. ${comebacks}, and ${changes}.`;
}

const COMPARISONS: Record<string, string> = {
  ">": "over",
  ">=": "at least",
  "<": "under",
  "<=": "at most",
  "==": "at",
  "!=": "not at",
};

/** `Hawk.damageTaken >= 1` is "Hawk's damage taken at least 1", and `Red.hasGauge` is "Red having the gauge". */
function factInWords(fact: string): string {
  const joint = /[<>=]/.test(fact) ? "'s " : " ";
  return fact
    .replace(/\.has(?=\p{Lu})/u, ".havingThe")
    .replace(/\.(\p{L}[\p{L}\d]*)/gu, (_, name) => joint + spoken(name))
    .replace(/(?<= (?:total|with) )\S+/g, spoken)
    .replace(/(?<= )[<>=!]=?(?= )/g, (sign) => COMPARISONS[sign] ?? sign);
}

function reasonInWords({ turn, fact, side, with: inside, without }: Reason): string {
  return `${when(turn)}, with ${factInWords(fact)}, ${theSideDoes(side, "win")} ${percent(inside)}; without, ${percent(without)}.`;
}

function answerOf(result: ExplainResult): string {
  const [first] = sidesOf(result);
  const [[source = "", swing] = []] = luckiest(result);
  const { random, strong } = result.skill[first] as Skill;
  const [reason] = result.reasons;
  return [
    storyInWords(result),
    swing && `About ${percent(swing)} of the luck is in "${spoken(source)}".`,
    (strong.low ?? -1) > (random.high ?? 1)
      ? `Skill takes ${possessive(first)} edge from ${edge(random)} at random to ${edge(strong)} with strong play.`
      : `No play was found for ${theSide(first)} that surely beats playing at random.`,
    reason && reasonInWords(reason),
  ]
    .filter(Boolean)
    .join(" ");
}

function story({ metrics, decidedBy, deadTime, comeback, leadChanges }: ExplainResult): Section {
  const rows = [
    ["Turns", quantity(metrics.turns), countCell(metrics.turns?.n ?? 0)],
    ["Decided by turn", mean(decidedBy), countCell(decidedBy.n)],
    ["Dead time", share(deadTime), countCell(deadTime.n)],
    ["Comebacks", share(comeback), countCell(comeback.n)],
    ["Changes of lead", mean(leadChanges), countCell(leadChanges.n)],
  ];
  const terms =
    "A battle is decided once its winner's chance stays at 90% or more, and dead time is the share of turns played after that. A comeback is a win from a chance under 25%. Draws count only for turns and changes of lead.";
  return { heading: "When it is decided", blocks: [...table(["Measure", "Mean", "Battles"], rows), text(terms)] };
}

function courses(result: ExplainResult): Section {
  const [first] = sidesOf(result);
  const title = sideLabel(first, "chance, turn by turn");
  const marks = result.courses.flatMap(({ battle, chances }) =>
    chances.map(({ turn, win }) => ({
      label: String(turn),
      group: `battle ${battle}`,
      value: win[first] ?? 0,
      low: null,
      high: null,
    })),
  );
  const rows = result.courses.map(({ battle, winner, chances }) => [
    battle,
    winner ?? "Draw",
    chances.length - 1,
    sparkline(chances, first),
  ]);
  const [rollouts = 0] = result.courses.flatMap(({ chances }) => chances[0]?.intervals?.draw?.n ?? []);
  const chart: Block = {
    kind: "chart",
    form: "curves",
    title,
    axis: "After turn",
    unit: `% for ${theSide(first)} to win`,
    percent: true,
    marks,
  };
  const note = `These run from an easy win to a hard one. ${CHANCE_NOTE} Each here is from ${grouped(rollouts)} tries.`;
  return { heading: title, blocks: [chart, ...table(["Battle", "Winner", "Turns", "Chance"], rows), text(note)] };
}

function luck(result: ExplainResult): Section {
  const heading = "Where the luck is";
  const sources = luckiest(result);
  if (sources.length === 0) return { heading, blocks: [text("Other dice never changed the result.")] };
  const idle = Object.keys(result.swing).filter((name) => result.swing[name]?.value === 0);
  const marks = sources.map(([name, { value, low, high }]) => ({
    label: capitalised(spoken(name)),
    value,
    low,
    high,
  }));
  return {
    heading,
    blocks: [
      { kind: "chart", form: "bars", title: heading, unit: "% of the result's variance", percent: true, marks },
      ...table(
        ["Dice", "Name in a rule", "Share of the variance"],
        sources.map(([name, figure]) => [capitalised(spoken(name)), name, share(figure)]),
        2,
      ),
      ...(idle.length === 0 ? [] : [text(`No share was found for ${listed(idle.map(spoken))}.`)]),
    ],
  };
}

function skill(result: ExplainResult): Section {
  const sides = sidesOf(result);
  const rows = WAYS.filter(([way]) => result.skill[sides[0]]?.[way] !== undefined).map(([way, label]) => [
    label,
    ...sides.map((side) => points(result.skill[side]?.[way])),
  ]);
  const note = `In each column, the other side plays as written. ${EDGE_NOTE} The search for strong play was short, and audit may find more.`;
  return {
    heading: "What skill is worth",
    blocks: [...table(["Played", ...sides.map((side) => sideLabel(side, "edge"))], rows), text(note)],
  };
}

function reasons(result: ExplainResult): Section {
  const rows = result.reasons.map((reason) => [
    reason.turn,
    factInWords(reason.fact),
    rate(reason.share),
    reason.side,
    rate(reason.with),
    rate(reason.without),
  ]);
  const note =
    rows.length === 0
      ? "No early fact was found that surely foretells the winner."
      : "These were chosen on other battles than they were measured on, and leave out battles that were already over. They foretell the winner, which doesn't make them causes.";
  return {
    heading: "Early signs of the winner",
    blocks: [...table(["After turn", "Fact", "Holds in", "Side", "Wins with it", "Without"], rows), text(note)],
  };
}

export function explainPage(result: ExplainResult): Page {
  const { metrics, scenario, confidence } = result;
  const outcomes = [
    ...sidesOf(result).map((side) => `${sideDoes(side, "win")} ${rate(metrics[`win.${side}`]).text}`),
    `${rate(metrics.draw).text} are drawn`,
  ];
  const doubt = `${listed(outcomes)}. The ${percentText(confidence)} intervals cover the dice, and not how people would play. For narrower ones, raise --budget.`;
  return {
    title: scenario.name,
    subtitle: subtitleOf({ ...result, battles: result.leadChanges.n }, " followed turn by turn"),
    answer: answerOf(result),
    sections: [
      story(result),
      courses(result),
      luck(result),
      skill(result),
      reasons(result),
      { heading: "", blocks: [text(doubt)] },
    ],
  };
}
