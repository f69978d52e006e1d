import type { TournamentResult } from "../../results/results.ts";
import { plain, points } from "../figures.ts";
import { type Page, type Section, table, text } from "../page.ts";
import { listed, possessive } from "../text.ts";
import { EDGE_NOTE, sidesOf, subtitleOf } from "./common.ts";

function bestPlay({ dominant, equilibrium }: TournamentResult, side: string): string {
  const mix = Object.entries(equilibrium.mix[side] ?? {}).filter(([, share]) => share >= 0.005);
  if (dominant[side]) return `${dominant[side]} is dominant for ${side}`;
  return `${side} does best with ${mix.length === 1 ? mix[0]?.[0] : `a mix of ${listed(mix.map(([name, share]) => `${name} (${Math.round(100 * share)}%)`))}`}`;
}

function doubt({ dominant }: TournamentResult, sides: string[]): string {
  const open = sides.filter((side) => !dominant[side]);
  return open.length === 0 ? "" : ` No choice is surely dominant for ${open.join(" or ")}.`;
}

function costs({ classes = [], budget, fairCostMethod = "" }: TournamentResult): Section {
  const rows = classes.map(({ name, cost, ships, unspent, fairCost }) => [name, cost, ships, unspent, plain(fairCost)]);
  const note = classes.some(({ fairCost }) => fairCost.value === null)
    ? " n/a means that no fleet that was tried came even."
    : "";
  return {
    heading: `Costs, at a budget of ${budget}`,
    blocks:
      rows.length === 0
        ? []
        : [...table(["Class", "Cost", "Ships", "Points unspent", "Fair cost"], rows), text(fairCostMethod + note)],
  };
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
    (dominated[side] ?? []).map(({ name, by }) => `For ${side}, ${name} is dominated by ${by}.`),
  );
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, " for each pairing"),
    answer: `${costsInWords(result)}${bestPlay(result, first)}, and ${bestPlay(result, second)}.${doubt(result, [first, second])} When both choose well, ${possessive(first)} edge is ${points(equilibrium).text} points.`,
    sections: [
      {
        heading: `${possessive(first)} edge, with ${first} down the side and ${second} along the top`,
        blocks: [
          {
            kind: "chart",
            form: "heat",
            title: `${possessive(first)} edge`,
            unit: "Points",
            percent: true,
            rowTitle: first,
            columnTitle: second,
            marks,
            scale: { least: Math.min(...result.matrix.flat()), most: Math.max(...result.matrix.flat()), sides },
          },
          ...table(
            ["", ...columns],
            rows.map((row, i) => [row, ...columns.map((_, j) => points(edge(i, j)))]),
          ),
          text(EDGE_NOTE),
        ],
      },
      costs(result),
      {
        heading: "Dominated: another does as well or better against every opponent",
        blocks: beaten.length === 0 ? [] : [{ kind: "list", items: beaten }],
      },
    ],
  };
}
