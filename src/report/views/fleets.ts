import type { BoughtFleet, RankedFleet } from "../../results/fleets.ts";
import { theSide } from "../../results/prose.ts";
import type { FleetsResult } from "../../results/results.ts";
import { points, rate } from "../figures.ts";
import { type Page, table, text } from "../page.ts";
import { listed, plural } from "../text.ts";
import { EDGE_NOTE, mark, sidesOf, subtitleOf } from "./common.ts";

/** "2 × frigate + 1 × sloop". A class's name is the user's, and so has no known plural. */
export function fleetText({ ships }: BoughtFleet, times = " × "): string {
  return Object.entries(ships)
    .map(([name, count]) => `${count}${times}${name}`)
    .join(" + ");
}

function classesInWords({ fleets, inAll, inNone }: FleetsResult): string {
  const count = fleets.filter(({ isAmongBest }) => isAmongBest).length;
  if (count === 1)
    return `No other fleet came within 10 points of the best${inNone.length > 0 ? `, which has no ${listed(inNone, "or")}` : ""}.`;
  const claims = [
    ...(inAll.length > 0 ? [`all have ${listed(inAll)}`] : []),
    ...(inNone.length > 0 ? [`none has ${listed(inNone, "or")}`] : []),
  ];
  return `Of the best ${count}, ${claims.length === 0 ? "no class is in all or in none" : claims.join(", and ")}.`;
}

export function fleetsPage(result: FleetsResult): Page {
  const { side, budget, fleets, opponent, classes, fleetsTried } = result;
  const enemy = sidesOf(result).find((name) => name !== side) as string;
  const [best] = fleets as [RankedFleet];
  const [edge, enemyEdge] = [`edge.${side}`, `edge.${enemy}`];
  const against = opponent === null ? `${theSide(enemy)} as written` : fleetText(opponent);
  const why =
    opponent === null
      ? ""
      : ` Against ${theSide(enemy)} as written the good fleets all won, or all lost, nearly every battle, so they are ranked against a strong fleet of equal points.`;
  const heading = `The best fleets for ${theSide(side)}, against ${against}`;
  const prices = listed(classes.map(({ name, cost }) => `${name} ${cost}`));
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, " for each pairing"),
    answer: `The best fleet found for ${theSide(side)} at ${budget} points is ${fleetText(best)}, with an edge of ${points(best.metrics[edge]).text} over ${against}. The best answer for ${theSide(enemy)}, ${fleetText(best.answer)}, has an edge of ${points(best.answer.metrics[enemyEdge]).text} over it. ${classesInWords(result)}`,
    sections: [
      {
        heading,
        blocks: [
          {
            kind: "chart",
            form: "forest",
            title: heading,
            side,
            unit: "Edge, in points",
            percent: true,
            marks: fleets.map((fleet) => mark(fleetText(fleet), fleet.metrics, edge)),
          },
          ...table(
            ["Fleet", "Points", "Wins", "Edge"],
            fleets.map((fleet) => [
              fleetText(fleet),
              fleet.cost,
              rate(fleet.metrics[`win.${side}`]),
              points(fleet.metrics[edge]),
            ]),
          ),
          text(`${EDGE_NOTE} The best are those within 10 points of the first. The costs are ${prices}.${why}`),
        ],
      },
      {
        heading: `The best answer to each that ${theSide(enemy)} can buy for the same points`,
        blocks: [
          ...table(
            ["Against", "Answer", "Points", "Its edge"],
            fleets.map((fleet) => [
              fleetText(fleet),
              fleetText(fleet.answer),
              fleet.answer.cost,
              points(fleet.answer.metrics[enemyEdge]),
            ]),
          ),
          text(
            `The search tried ${fleetsTried} ${plural(fleetsTried, "fleet")} for ${theSide(side)}, and may have missed a better one. The figures are from fresh battles, with each side's usual policy.`,
          ),
        ],
      },
    ],
  };
}
