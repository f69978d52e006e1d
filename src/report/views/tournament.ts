import { theSide } from "../../results/prose.ts";
import type { Interval, TournamentResult } from "../../results/results.ts";
import { mean, plain, points } from "../figures.ts";
import { asStart, possessive, sideLabel, theSideDoes } from "../grammar.ts";
import { type Figure, type Page, type Section, table, text } from "../page.ts";
import { listed } from "../text.ts";
import { EDGE_NOTE, sidesOf, subtitleOf } from "./common.ts";

function bestPlay({ dominant, equilibrium }: TournamentResult, side: string): string {
  const mix = Object.entries(equilibrium.mix[side] ?? {}).filter(([, share]) => share >= 0.005);
  if (dominant[side]) return `${dominant[side]} is dominant for ${theSide(side)}`;
  return `${theSideDoes(side, "do")} best with ${mix.length === 1 ? mix[0]?.[0] : `a mix of ${listed(mix.map(([name, share]) => `${name} (${Math.round(100 * share)}%)`))}`}`;
}

function doubt({ dominant }: TournamentResult, sides: string[]): string {
  const open = sides.filter((side) => !dominant[side]);
  return open.length === 0 ? "" : ` No choice is surely dominant for ${open.map(theSide).join(" or ")}.`;
}

function costs({ classes = [], budget, fairCostMethod = "", suggestion }: TournamentResult): Section {
  const rows = classes.map(({ name, cost, ships, unspent, fairCost }) => [
    ...[name, cost, ships, unspent, plain(fairCost)],
    ...(suggestion === undefined ? [] : [suggestion.costs[name] ?? cost]),
  ]);
  const columns = ["Class", "Cost", "Ships", "Points unspent", "Fair cost"];
  if (suggestion !== undefined) columns.push(suggestion.isSuggested ? "Suggested" : "Tried");
  const note = classes.some(({ fairCost }) => fairCost.value === null)
    ? " n/a means that no cost within reach made the class even."
    : "";
  return {
    heading: `Costs, at a budget of ${budget}`,
    blocks: rows.length === 0 ? [] : [...table(columns, rows), text(fairCostMethod + note)],
  };
}

const imbalanceFigure = (size: Interval): Figure => mean(size, false, 100);

function trial({ suggestion, budget }: TournamentResult): Section {
  const heading = `Imbalance, before and after the ${suggestion?.isSuggested ? "suggested costs" : "costs that were tried"}`;
  if (suggestion === undefined) return { heading, blocks: [] };
  const kinds = {
    "Random mixed fleets": suggestion.imbalance,
    [`Fleets of one class, at ${budget}`]: suggestion.oneClassImbalance,
  };
  const rows = Object.entries(kinds).map(([label, { before, after }]) => [
    label,
    after.n,
    imbalanceFigure(before),
    imbalanceFigure(after),
  ]);
  const note =
    "Imbalance is the mean size of the edge between two fleets of equal points, fought from both seats. These fleets and dice had no part in the fit. No costs bring it to 0, since ships come whole and some mixes answer others.";
  return { heading, blocks: [...table(["Between", "Pairs", "Before", "After"], rows), text(note)] };
}

function trialInWords({ suggestion, classes = [] }: TournamentResult): string {
  if (suggestion === undefined) return "";
  const { before, after, change } = suggestion.imbalance;
  const move = `the imbalance between random fleets of equal points goes from ${imbalanceFigure(before).text} to ${imbalanceFigure(after).text} points`;
  if (classes.every(({ name, cost }) => suggestion.costs[name] === cost)) return "No other costs are suggested. ";
  if (!suggestion.isSuggested) return `No other costs are suggested: with the best that were fitted, ${move}. `;
  return `With the suggested costs, ${move}${(change.high ?? 0) < 0 ? "" : ", which may be chance"}. `;
}

/** A cost is wrong only if it lies outside the interval of the fair one. */
function costsInWords({ classes = [] }: TournamentResult): string {
  if (classes.length === 0) return "";
  const verdicts = classes.flatMap(({ name, cost, fairCost }) => {
    if (fairCost.value === null) return [`no fair cost was found for ${name}`];
    const fault = cost < (fairCost.low ?? cost) ? "cheap" : cost > (fairCost.high ?? cost) ? "dear" : undefined;
    return fault === undefined ? [] : [`${name} is ${fault} at ${cost} (fair is ${plain(fairCost).text})`];
  });
  const yardstick = classes.find(({ cost, fairCost }) => fairCost.low === cost && fairCost.high === cost)?.name;
  return `Measured against ${yardstick}, ${verdicts.length === 0 ? "no cost is surely unfair" : listed(verdicts)}. `;
}

export function tournamentPage(result: TournamentResult): Page {
  const { rows, columns, cells, equilibrium, dominated } = result;
  const sides = sidesOf(result);
  const [first, second] = sides;
  const edge = (row: number, column: number) => cells[row]?.[column]?.[`edge.${first}`];
  const marks = rows.flatMap((row, i) =>
    columns.map((column, j) => ({ row, column, value: edge(i, j)?.value ?? null })),
  );
  const beaten = sides.flatMap((side) =>
    (dominated[side] ?? []).map(({ name, by }) => `For ${theSide(side)}, ${name} is dominated by ${by}.`),
  );
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, " for each pairing"),
    answer: `${costsInWords(result)}${trialInWords(result)}${asStart(bestPlay(result, first))}, and ${bestPlay(result, second)}.${doubt(result, [first, second])} When both choose well, ${possessive(first)} edge is ${points(equilibrium).text} points.`,
    sections: [
      {
        heading: `${sideLabel(first, "edge")}, with ${first} down the side and ${second} along the top`,
        blocks: [
          {
            kind: "chart",
            form: "heat",
            title: sideLabel(first, "edge"),
            unit: "Points",
            percent: true,
            rowTitle: first,
            columnTitle: second,
            marks,
            scale: { least: Math.min(...result.matrix.flat()), most: Math.max(...result.matrix.flat()), sides },
          },
          ...table(
            [first, ...columns],
            rows.map((row, i) => [row, ...columns.map((_, j) => points(edge(i, j)))]),
          ),
          text(`${EDGE_NOTE} A choice is dominant if it does best whatever the other side chooses.`),
        ],
      },
      costs(result),
      trial(result),
      {
        heading: "Dominated: another does as well or better against every opponent",
        blocks: beaten.length === 0 ? [] : [{ kind: "list", items: beaten }],
      },
    ],
  };
}
