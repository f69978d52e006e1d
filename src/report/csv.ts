import type { BareCheckpoint } from "../results/checkpoint.ts";
import type { Chance } from "../results/explanation.ts";
import type { BoughtFleet, CostTrial } from "../results/fleets.ts";
import type { Observed } from "../results/observed.ts";
import type { Play } from "../results/play.ts";
import { InputError } from "../results/problems.ts";
import type { Interval, Metrics, Point, Result, RulesResult } from "../results/results.ts";
import type { Data } from "../results/scenario.ts";
import type { ArmTally } from "../results/tally.ts";
import { asNumberIfPlain, type CsvRow, CsvWriter } from "./csv-writer.ts";
import { fleetText } from "./views/fleets.ts";

const PIECE_LENGTH = 16_000;

type Figures = Readonly<Record<string, Interval & { n?: number }>>;
type Tabular = Exclude<Result, { kind: "check" | "replay" }>;

/** One variant or point: its figures, and the counts behind them if they were kept. */
interface Slice {
  variant: string;
  at: readonly (Data | undefined)[];
  figures: Figures;
  tally?: ArmTally;
}

const prefixed = (prefix: string, figures: Figures): Figures =>
  Object.fromEntries(Object.entries(figures).map(([name, figure]) => [prefix + name, figure]));
const exactly = (value: number): Interval => ({ value, low: null, high: null });

const cellOf = (value: Data | undefined): CsvRow[number] =>
  typeof value === "object" ? JSON.stringify(value) : asNumberIfPlain(value);

function playFigures({ mix }: Play, gap: number | null): [string, Interval][] {
  const shares = Object.entries(mix).flatMap(([side, own]) =>
    Object.entries(own).map(([name, share]): [string, Interval] => [`mix.${side}.${name}`, exactly(share)]),
  );
  return [["gap", { value: gap, low: null, high: null }], ...shares];
}

function chanceFigures({ win, draw, intervals }: Chance): Figures {
  const wins = Object.entries(win).map(([side, value]) => [`win.${side}`, exactly(value)]);
  return intervals ?? { ...Object.fromEntries(wins), draw: exactly(draw) };
}

function imbalanceFigures({ imbalance, oneClassImbalance }: CostTrial): Figures {
  return { ...prefixed("imbalance.", { ...imbalance }), ...prefixed("oneClassImbalance.", { ...oneClassImbalance }) };
}

function observedFigures({ fits, metrics }: Observed): Figures {
  const rows = Object.entries(metrics).flatMap(([name, metric]) => [
    [name, metric],
    [`allowed.${name}`, { value: null, low: metric.allowed[0], high: metric.allowed[1] }],
    [`fits.${name}`, exactly(Number(metric.fits))],
  ]);
  return { fits: exactly(Number(fits)), ...Object.fromEntries(rows) };
}

function slicesOf(result: Tabular): { paths: string[]; slices: Slice[] } {
  const variant = result.flags.includes("--variant")
    ? (result.flags[result.flags.indexOf("--variant") + 1] as string)
    : "baseline";
  const slice = (name: string, figures: Figures, at: Slice["at"] = [], tally?: ArmTally): Slice => ({
    variant: name,
    at,
    figures,
    tally,
  });
  const point = (name: string, { set, metrics }: Point, paths: string[], tally?: ArmTally): Slice =>
    slice(
      name,
      metrics,
      paths.map((path) => set[path]),
      tally,
    );
  const changed = (metrics: Metrics, change: Figures): Figures => ({ ...metrics, ...prefixed("change.", change) });
  switch (result.kind) {
    case "run": {
      const [tally] = result.counts;
      const observed = result.observed === undefined ? [] : [slice("observed", observedFigures(result.observed))];
      const groups = (result.by?.groups ?? []).map(({ value, metrics }, i) =>
        slice(variant, metrics, [value], tally?.groups[i]?.tally),
      );
      return {
        paths: result.by ? [result.by.expression] : [],
        slices: [slice(variant, result.metrics, [], tally?.arms[0]), ...groups, ...observed],
      };
    }
    case "compare":
    case "weights": {
      const arms = result.counts[0]?.arms ?? [];
      const variants = result.variants.map(({ name, metrics, change }, i) =>
        slice(name, changed(metrics, change), [], arms[i + 1]),
      );
      return { paths: [], slices: [slice(variant, result.baseline.metrics, [], arms[0]), ...variants] };
    }
    case "sweep":
      return {
        paths: result.paths,
        slices: result.points.map((one, i) => point(variant, one, result.paths, result.counts[i]?.arms[0])),
      };
    case "balance": {
      const { best, below, above, path } = result;
      const picked = Object.entries({ best, below, above }).flatMap(([name, one]) =>
        one === null ? [] : [point(name, one, [path])],
      );
      return { paths: [path], slices: [...picked, ...result.points.map((one) => point("search", one, [path]))] };
    }
    case "optimize":
      return {
        paths: [],
        slices: [slice("before", result.before.metrics), slice("after", changed(result.after.metrics, result.change))],
      };
    case "audit": {
      const { asWritten, exploits, strong, gap, unused } = result;
      const extras = [...playFigures(strong, gap), ...unused.map((option) => [`unused.${option}`, exactly(1)])];
      return {
        paths: [],
        slices: [
          slice("as written", asWritten.metrics),
          ...Object.entries(exploits).map(([side, one]) =>
            slice(`exploit by ${side}`, changed(one.metrics, one.change)),
          ),
          slice("strong", { ...changed(strong.metrics, strong.change), ...Object.fromEntries(extras) }),
        ],
      };
    }
    case "explain": {
      const { metrics, comeback, decidedBy, deadTime, leadChanges, swing, skill, reasons, courses } = result;
      const skills = Object.entries(skill).map(([side, ways]) => prefixed(`skill.${side}.`, { ...ways }));
      return {
        paths: ["turn"],
        slices: [
          slice(
            variant,
            Object.assign({ comeback, decidedBy, deadTime, leadChanges }, prefixed("swing.", swing), ...skills),
          ),
          slice(variant, metrics),
          ...reasons.flatMap(({ turn, fact, side, share, ...wins }) => [
            slice(`with ${fact}`, { share, [`win.${side}`]: wins.with }, [turn]),
            slice(`without ${fact}`, { [`win.${side}`]: wins.without }, [turn]),
          ]),
          ...courses.flatMap(({ battle, chances }) =>
            chances.map((chance) => slice(`battle ${battle}`, chanceFigures(chance), [chance.turn])),
          ),
        ],
      };
    }
    case "fleets": {
      const { side, fleets, opponent, inAll, inNone, scenario } = result;
      const fought = (name: string, own: BoughtFleet, other: BoughtFleet | null, figures: Figures): Slice =>
        slice(
          name,
          figures,
          scenario.sides.map((one) =>
            one.name === side ? fleetText(own, " ") : other ? fleetText(other, " ") : "as written",
          ),
        );
      const classes = [...inAll.map((name) => `inAll.${name}`), ...inNone.map((name) => `inNone.${name}`)];
      return {
        paths: scenario.sides.map(({ name }) => `sides.${name}.ships`),
        slices: [
          ...fleets.map((fleet) => fought("best", fleet, opponent, { cost: exactly(fleet.cost), ...fleet.metrics })),
          ...fleets.map((fleet) =>
            fought("answer", fleet, fleet.answer, { cost: exactly(fleet.answer.cost), ...fleet.answer.metrics }),
          ),
          slice("classes", Object.fromEntries(classes.map((name) => [name, exactly(1)]))),
        ],
      };
    }
    case "tournament": {
      const { rows, columns, cells, equilibrium, classes = [], scenario, suggestion } = result;
      const mixes = Object.entries(equilibrium.mix).flatMap(([side, mix]) =>
        Object.entries(mix).map(([name, share]) => [`mix.${side}.${name}`, exactly(share)]),
      );
      const costs = classes.map(({ name, cost, ships, unspent, fairCost }) =>
        slice("costs", { cost: exactly(cost), ships: exactly(ships), unspent: exactly(unspent), fairCost }, [name]),
      );
      const pairings = rows.flatMap((row, i) =>
        columns.map((column, j) => slice(variant, cells[i]?.[j] ?? {}, [row, column])),
      );
      return {
        paths: scenario.sides.map(({ name }) => `sides.${name}.${result.of === "classes" ? "class" : "policy"}`),
        slices: [
          ...pairings,
          slice("equilibrium", { [`edge.${scenario.sides[0].name}`]: equilibrium, ...Object.fromEntries(mixes) }),
          ...costs,
          ...classes.flatMap(({ name, suggestedCost }) =>
            suggestedCost === undefined ? [] : slice("costs", { suggestedCost: exactly(suggestedCost) }, [name]),
          ),
          ...(suggestion === undefined ? [] : [slice("costs", imbalanceFigures(suggestion))]),
        ],
      };
    }
  }
}

function* longForm(result: Tabular, histograms: boolean): Generator<CsvRow> {
  const { paths, slices } = slicesOf(result);
  const infos = new Map(result.catalogue.map((info) => [info.name, info]));
  const plays = (result.play ?? []).map(
    (play): Slice => ({ variant: play.name, at: [], figures: Object.fromEntries(playFigures(play, play.gap)) }),
  );
  const last = histograms ? ["count"] : ["low", "high", "n"];
  yield ["scenario", "variant", ...paths, "metric", "side", "ship", "value", ...last];
  for (const { variant, at, figures, tally } of [...slices, ...plays]) {
    const values = paths.map((_, i) => cellOf(at[i]));
    const lead = (metric: string): CsvRow => {
      const info = infos.get(metric) ?? infos.get(metric.replace(/^change\./, ""));
      return [result.scenario.name, variant, ...values, metric, info?.side, info?.ship];
    };
    if (!histograms) {
      for (const [metric, { value, low, high, n }] of Object.entries(figures))
        yield [...lead(metric), value, low, high, n];
      continue;
    }
    for (const [metric, bins] of Object.entries(tally?.histograms ?? {}))
      if (infos.get(metric)?.kind === "quantity") for (const bin of bins) yield [...lead(metric), ...bin];
  }
}

function rowsOf(result: Result | RulesResult | BareCheckpoint, histograms: boolean): Iterable<CsvRow> {
  if (histograms && !("counts" in result)) throw new InputError("--histograms is for run, compare, weights and sweep.");
  if (result.kind === "rules")
    return [
      ["section", "name", "details"],
      ...result.sections.flatMap(({ heading, rows }) =>
        rows.map(([name, ...rest]) => [heading, name, rest.filter(Boolean).join(" · ")]),
      ),
    ];
  if (result.kind === "checkpoint") {
    const rows = result.arms.flatMap(({ name, metrics }) =>
      Object.entries(metrics).map(([metric, { value, low, high, n }]) => [name, metric, value, low, high, n]),
    );
    return [["variant", "metric", "value", "low", "high", "n"], ...rows];
  }
  if (result.kind === "replay") {
    const rows = result.events.map(({ series, turn, kind, ship, text, roll }) => [
      result.scenario.name,
      result.battle,
      series,
      turn,
      kind,
      ship,
      text,
      roll?.name,
      roll?.natural,
      roll?.total,
    ]);
    const chances = (result.chances ?? []).flatMap((chance) =>
      Object.entries(chanceFigures(chance)).map(([metric, { value, low, high }]) => [
        ...[result.scenario.name, result.battle, chance.series, chance.turn, "chance", null, metric, null, null, null],
        ...[value, low, high],
      ]),
    );
    const extra = chances.length === 0 ? [] : ["value", "low", "high"];
    return [
      ["scenario", "battle", "series", "turn", "kind", "ship", "text", "roll", "natural", "total", ...extra],
      ...rows.map((row) => [...row, ...extra.map(() => null)]),
      ...chances,
    ];
  }
  if (result.kind !== "check") return longForm(result, histograms);
  const rows = result.checks.map(({ scenario, variant, test, metric, value, low, high, n, least, most, verdict }) => [
    scenario,
    variant ?? "baseline",
    test === "bounds" ? metric : `${test}.${metric}`,
    null,
    null,
    value,
    low,
    high,
    n,
    least,
    most,
    verdict,
  ]);
  return [
    ["scenario", "variant", "metric", "side", "ship", "value", "low", "high", "n", "least", "most", "verdict"],
    ...rows,
  ];
}

/** Long form, ready to pivot. It starts with a byte-order mark only if a locale shows that it is for a spreadsheet. */
export function csvPieces(
  result: Result | RulesResult | BareCheckpoint,
  locale: string | undefined,
  histograms: boolean,
): Iterable<string> {
  return inPieces(new CsvWriter(locale), rowsOf(result, histograms), locale !== undefined);
}

/** A large sweep has more rows than are worth holding at once. */
function* inPieces(writer: CsvWriter, rows: Iterable<CsvRow>, isMarked: boolean): Generator<string> {
  let piece = isMarked ? writer.start : "";
  for (const row of rows) {
    piece += writer.rows([row]);
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}
