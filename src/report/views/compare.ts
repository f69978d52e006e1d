import type { Change, CompareResult, Described, OptimizeResult } from "../../results/results.ts";
import { digits, isInPoints, largestOpen, metricFigure, plain, points } from "../figures.ts";
import { type Block, type Figure, type Page, type Section, table, text } from "../page.ts";
import { possessive } from "../text.ts";
import { toYaml } from "../yaml.ts";
import { EDGE_NOTE, outcomeCells, outcomeColumns, sidesOf, subtitleOf } from "./common.ts";

type Changes = Record<string, Change>;
type Sized = { size: number; error: number };

/** A variant as it is told: a house rule by what it does when it is on, whichever way the variant switched it. */
interface Told {
  label: string;
  change: Changes;
  isRule: boolean;
}

const STAR_NOTE =
  "Changes in rates are in points. A * marks one that stands out from chance, allowing for how many were compared.";

function reversed(changes: Changes): Changes {
  const minus = (value: number | null): number | null => (value === null ? null : 0 - value);
  return Object.fromEntries(
    Object.entries(changes).map(([name, change]) => [
      name,
      { ...change, value: minus(change.value), low: minus(change.high), high: minus(change.low) },
    ]),
  );
}

function tell({ name, rule, change }: CompareResult["variants"][number]): Told {
  const label = rule?.name ?? name.replace(/^sides\.[^.]+\.ships\./, "");
  return { label, change: rule?.enabled === false ? reversed(change) : change, isRule: rule !== undefined };
}

const pointsText = (size: string): string => `${size} ${size === "1" ? "point" : "points"}`;

/** "Red wins 4.9 points less often (±0.1)", or what size of change is ruled out. */
function inWords(changes: Changes, sides: readonly string[]): string {
  const [first, second, draw] = [...sides.map((side) => `win.${side}`), "draw"].map((name) => changes[name]);
  const phrase = (subject: string, change: Change): string => {
    const { value, half } = digits(change, 100);
    return `${subject} ${pointsText(value.replace("−", ""))} ${(change.value as number) < 0 ? "less" : "more"} often (±${half})`;
  };
  const parts = [
    ...(first?.significant ? [phrase(`${sides[0]} wins`, first)] : []),
    ...(second?.significant && (draw?.significant || !first?.significant) ? [phrase(`${sides[1]} wins`, second)] : []),
  ];
  if (parts.length > 0) return parts.join(", and ");
  if (draw?.significant) return phrase("battles are drawn", draw);
  const open = [first, second].flatMap((change) => (change && largestOpen(change, 100)) ?? []).map(Number);
  return open.length === 0
    ? "too few battles to tell"
    : `no detectable change in who wins (a change of over ${pointsText(String(Math.max(...open)))} is ruled out)`;
}

function starred(change: Change | undefined, inPoints: boolean): Figure {
  const figure = inPoints ? points(change) : plain(change, 1, "", true);
  return { ...figure, text: `${figure.text}${change?.significant ? " *" : "  "}` };
}

function changeSection(heading: string, told: readonly Told[], sides: readonly string[], focus: string): Section {
  if (told.length === 0) return { heading, blocks: [] };
  const ordered = [focus, ...sides.filter((side) => side !== focus)];
  const names = [...sides.map((side) => `win.${side}`), "draw", `edge.${sides[0]}`, "turns"];
  const marks = told.map(({ label, change }) => ({
    label,
    value: null,
    low: null,
    high: null,
    ...change[`win.${focus}`],
  }));
  const blocks: Block[] = [
    { kind: "list", items: told.map(({ label, change }) => `${label}: ${inWords(change, ordered)}`) },
    {
      kind: "chart",
      form: "forest",
      title: `Change in ${possessive(focus)} wins`,
      unit: "Points",
      percent: true,
      marks,
    },
    ...table(
      ["Change in", ...outcomeColumns(sides)],
      told.map(({ label, change }) => [label, ...names.map((name) => starred(change[name], name !== "turns"))]),
    ),
  ];
  return { heading, blocks };
}

function otherChanges(result: CompareResult): Section {
  const isWorthShowing = (name: string, source: unknown): boolean =>
    source !== undefined || /^(ending|shipsLost)\.|^damageTaken\.[^.]*$/.test(name);
  const shown = result.catalogue.filter(
    ({ name, source, ship }) => isWorthShowing(name, source) && (source !== undefined || ship === undefined),
  );
  const rows = result.variants.flatMap(({ name, metrics, change }) =>
    shown
      .filter((info) => change[info.name]?.significant)
      .map((info) => [
        name,
        info.name,
        metricFigure(info, result.baseline.metrics[info.name]),
        metricFigure(info, metrics[info.name]),
        starred(change[info.name], isInPoints(info)),
      ]),
  );
  return {
    heading: "What else changed",
    isDetail: rows.length > 12,
    blocks: table(["Variant", "Metric", "Baseline", "With it", "Change"], rows),
  };
}

/** Whether the gap between two changes of edge is within their errors, taken as independent. */
function isNear(first: Told, second: Told, side: string, isSigned: boolean): boolean {
  const [a, b] = [first, second].map(({ change }) => {
    const { value, low, high } = change[`edge.${side}`] ?? {};
    return { size: isSigned ? (value ?? 0) : Math.abs(value ?? 0), error: ((high ?? 1) - (low ?? -1)) / 2 };
  }) as [Sized, Sized];
  return a.size - b.size < Math.hypot(a.error, b.error);
}

export function comparePage(result: CompareResult): Page {
  const sides = sidesOf(result);
  const focus = result.side ?? sides[0];
  const size = ({ change }: Told): number => Math.abs(change[`edge.${focus}`]?.value ?? 0);
  const isWeights = result.kind === "weights";
  const told = result.variants
    .map(tell)
    .sort((a, b) =>
      isWeights ? (b.change[`edge.${focus}`]?.value ?? 0) - (a.change[`edge.${focus}`]?.value ?? 0) : 0,
    );
  const detected = told.filter(({ change }) =>
    [...sides.map((side) => `win.${side}`), "draw"].some((name) => change[name]?.significant),
  );
  const [top, next] = isWeights ? detected : detected.toSorted((a, b) => size(b) - size(a));
  const doubt =
    next !== undefined && isNear(top as Told, next, focus, isWeights)
      ? ` ${next.label} comes too near to rank them surely.`
      : "";
  const lead = isWeights
    ? `One more of ${top?.label} is worth most`
    : told.length > 1
      ? `${top?.label} matters most`
      : top?.label;
  const levels = [{ name: "baseline", metrics: result.baseline.metrics }, ...result.variants].map(
    ({ name, metrics }) => [name, ...outcomeCells(sides, metrics)],
  );
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, " for each variant, on the same dice"),
    answer:
      top === undefined
        ? "Nothing that was tried changes who wins by a detectable amount."
        : `${lead}: ${inWords(top.change, [focus, ...sides.filter((side) => side !== focus)])}.${doubt}`,
    sections: [
      changeSection(
        "What each house rule does, on against off",
        told.filter(({ isRule }) => isRule),
        sides,
        focus,
      ),
      changeSection(
        isWeights ? `What one more of each is worth to ${focus}` : "What each variant changes",
        told.filter(({ isRule }) => !isRule),
        sides,
        focus,
      ),
      {
        heading: "How each comes out",
        isDetail: isWeights,
        blocks: table(["Variant", ...outcomeColumns(sides)], levels),
      },
      otherChanges(result),
      { heading: "", blocks: [text(`${STAR_NOTE} ${EDGE_NOTE}`)] },
    ],
  };
}

export function optimizePage(result: OptimizeResult & Described): Page {
  const { side, before, after, change, policy } = result;
  const sides = sidesOf(result);
  const gain = change[`edge.${side}`];
  const isBetter = (gain?.low ?? 0) > 0;
  const marks = Object.entries({ Before: before, After: after }).map(([label, { metrics }]) => ({
    label,
    value: null,
    low: null,
    high: null,
    ...metrics[`win.${side}`],
  }));
  const words = inWords(change, [side, ...sides.filter((other) => other !== side)]);
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, " that the search never saw"),
    answer: isBetter
      ? `With the policy below, ${words}.`
      : `The search found no surely better policy for ${side}: ${words}.`,
    sections: [
      {
        heading: "The policy",
        blocks: [
          text(`Paste it under "policies", and give ${side} "policy: optimized".`),
          { kind: "code", text: toYaml({ optimized: policy }) },
        ],
      },
      {
        heading: "Before and after",
        blocks: [
          {
            kind: "chart",
            form: "bars",
            title: `${possessive(side)} wins`,
            unit: "% of battles",
            percent: true,
            marks,
          },
          ...table(
            ["Policy", ...outcomeColumns(sides)],
            [
              ["Before", ...outcomeCells(sides, before.metrics)],
              ["After", ...outcomeCells(sides, after.metrics)],
            ],
          ),
          text(
            `${possessive(side)} edge changes by ${points(gain).text} points. The search raced ${result.candidates} policies against the other side's present one, which may have an answer. ${EDGE_NOTE}`,
          ),
        ],
      },
    ],
  };
}
