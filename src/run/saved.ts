// Reads what the product stored earlier. The schemas check what the code goes on to use, and keep everything else.
import { z } from "zod";
import {
  type Checkpoint,
  checksumOf,
  identityOf,
  SEARCHES,
  type SearchSubject,
  type Subject,
} from "../results/checkpoint.ts";
import { InputError, messageOf } from "../results/problems.ts";
import { type Baseline, FORMAT, type Result, type RulesResult } from "../results/results.ts";
import { DRAW, type MetricInfo, type Tally } from "../results/tally.ts";
import { readText } from "../scenario/files/read.ts";
import type { Files } from "../scenario/host.ts";
import { catalogueOf, inconsistencyIn, withPairsRightlyNamed } from "../stats/consistency.ts";

const MOST_BYTES = 500_000_000;

const text = z.string();
const count = z.number().int().nonnegative();
const times = count.positive();
const figure = z.number().nullable();
const named = z.object({ name: text });
const interval = z.object({ value: figure, low: figure, high: figure });
const metrics = z.record(text, interval.extend({ n: count, count: count.optional(), sd: figure.optional() }));
const changes = z.record(text, interval.extend({ significant: z.boolean() }));
const histogram = z.array(z.tuple([z.number().int(), times]));
const arm = z.object({
  trials: count,
  histograms: z.record(text, histogram),
  kinds: z.array(z.tuple([count.max(DRAW), count, times, count])),
  idle: z.array(text),
});
const tally = z.object({
  arms: z.array(arm).min(1),
  pairs: z.array(z.array(named.extend({ differences: histogram, onlyBaseline: histogram, onlyVariant: histogram }))),
  groups: z.array(z.object({ value: z.number(), label: text, tally: arm })),
});
const ship = named.extend({ tags: z.array(text), fields: z.object(), parts: z.object() });
const scenario = named.extend({
  ruleset: z.object({ id: text }),
  rules: z.object(),
  sides: z.array(named.extend({ ships: z.array(ship) })).length(2),
  ...Object.fromEntries(
    ["dice", "params", "policies", "counters", "tables", "houseRules", "metrics"].map((key) => [
      key,
      z.array(z.object()),
    ]),
  ),
});
const play = z.object({
  mix: z.record(text, z.record(text, z.number())),
  policies: z.record(text, z.object()),
  seats: z.record(text, text),
});
const searchEnd = { gap: figure, isSettled: z.boolean() };
const foundLines = z.array(z.object({ decision: text, do: z.union([text, z.array(text), z.record(text, text)]) }));
const header = z.object({
  play: z.array(play.extend({ name: text, ...searchEnd })).optional(),
  hint: text.optional(),
  version: text,
  seed: count,
  battles: count,
  confidence: z.number().gt(0).lt(1),
  flags: z.array(text),
  warnings: z.array(text),
});
const catalogue = z.array(named.extend({ kind: z.enum(["rate", "quantity"]) }));
const described = header.extend({ scenario, catalogue });
const shard = z.object({ index: count, of: count, total: count, revision: count.optional() });
const counted = described.extend({
  fingerprint: text,
  counts: z.array(tally).min(1),
  shard: shard.optional(),
});
const point = z.object({ set: z.object(), metrics });
const comparison = counted.extend({
  baseline: z.object({ metrics }),
  variants: z.array(named.extend({ metrics, change: changes })),
});

const counting = interval.extend({ n: count });
const chances = z.array(
  z.object({ turn: count, win: z.record(text, z.number()), draw: z.number(), intervals: metrics.optional() }),
);

const bought = z.object({ ships: z.record(text, count), cost: count });
const imbalance = z.object({ before: counting, after: counting });
const observed = z.object({
  games: count,
  fits: z.boolean(),
  misfits: z.array(text),
  metrics: z.record(text, counting.extend({ allowed: z.tuple([z.number(), z.number()]), fits: z.boolean() })),
});

const replayEvent = z.object({
  turn: count,
  kind: text,
  text,
  isDetail: z.boolean().optional(),
  actor: count.optional(),
  attack: z.object({ from: count, to: count, isHit: z.boolean() }).optional(),
  rule: text.optional(),
  changes: z.array(z.tuple([count, text, text])).optional(),
});
const RESULTS = {
  run: counted.extend({ metrics, examples: z.object({ typical: z.object() }), observed: observed.optional() }),
  compare: comparison,
  weights: comparison,
  sweep: counted.extend({ paths: z.array(text), points: z.array(point) }),
  balance: described.extend({
    path: text,
    metric: text,
    target: z.number(),
    status: text,
    best: point,
    below: point.nullable(),
    above: point.nullable(),
    points: z.array(point),
  }),
  tournament: described.extend({
    rows: z.array(text),
    columns: z.array(text),
    cells: z.array(z.array(metrics)),
    equilibrium: interval.extend({ mix: z.object() }),
    dominant: z.object(),
    dominated: z.object(),
    suggestion: z
      .object({
        costs: z.record(text, count),
        imbalance: imbalance.extend({ change: interval }),
        oneClassImbalance: imbalance,
      })
      .optional(),
  }),
  fleets: described.extend({
    side: text,
    classes: z.array(named),
    opponent: bought.nullable(),
    fleets: z.array(bought.extend({ metrics, answer: bought.extend({ metrics }) })).min(1),
    inAll: z.array(text),
    inNone: z.array(text),
  }),
  optimize: described.extend({
    side: text,
    before: z.object({ metrics }),
    after: z.object({ metrics }),
    change: changes,
    policy: z.object(),
    lines: foundLines.optional(),
  }),
  audit: described
    .extend({
      asWritten: z.object({ metrics }),
      exploits: z.record(text, z.object({ policy: z.object(), lines: foundLines, metrics, change: changes })),
      strong: play.extend({ metrics, change: changes }),
      unused: z.array(text),
      rounds: count,
      battlesFought: count,
      ...searchEnd,
    })
    .refine(({ scenario, exploits }) => scenario.sides.every(({ name }) => name in exploits), "a side has no exploit"),
  explain: described
    .extend({
      metrics: z.intersection(metrics, z.object({ turns: interval })),
      ...Object.fromEntries(["comeback", "decidedBy", "deadTime", "leadChanges"].map((name) => [name, counting])),
      swing: metrics,
      skill: z.record(text, z.object({ random: counting, default: counting, asWritten: counting, strong: counting })),
      reasons: z.array(
        z.object({ turn: count, fact: text, side: text, share: counting, with: counting, without: counting }),
      ),
      courses: z.array(z.object({ battle: count, winner: text.nullable(), chances })),
      shard: shard.optional(),
      share: z
        .object({
          request: z.object({ rollouts: times, common: z.object({ battles: times, times: z.array(z.array(count)) }) }),
          budget: times,
          coursesBudget: times,
          stories: z.array(z.array(z.number())),
          plugIn: text.optional(),
          checksum: text,
        })
        .optional(),
    })
    .refine(({ shard, share }) => (shard === undefined) === (share === undefined), "a shard lacks its share")
    .refine(
      ({ scenario, skill, shard }) => (shard?.index ?? 1) > 1 || scenario.sides.every(({ name }) => name in skill),
      "a side has no skill",
    ),
  check: header.extend({
    checks: z.array(
      interval.extend({ scenario: text, metric: text, verdict: z.enum(["pass", "fail", "inconclusive"]) }),
    ),
    scenarios: z.array(scenario),
    updated: z.array(text),
  }),
  replay: described.extend({
    battle: count,
    winner: text.nullable(),
    ending: text,
    turns: count,
    events: z.array(replayEvent),
    values: z.object(),
    chances: chances.optional(),
  }),
};
const BASELINE = z.object({ scenarios: z.array(named.extend({ metrics })) });
const RULES = z.object({
  title: text,
  about: text,
  sections: z.array(z.object({ heading: text, columns: z.array(text), rows: z.array(z.array(text)) })),
});
const outline = z.union([
  z.object({ kind: z.literal("run"), variant: text.nullable() }),
  z.object({ kind: z.enum(["compare", "weights"]), variants: z.array(named) }),
  z.object({ kind: z.literal("sweep"), paths: z.array(text), sets: z.array(z.object()) }),
]);
const subject = z.object({
  header,
  outline,
  scenario,
  catalogue,
  revision: count,
  fingerprint: text,
  jobs: z.array(text).min(1),
});
const CHECKPOINT = z.object({
  identity: text,
  tallies: z.record(text, tally),
  subject: subject.optional(),
  search: z
    .object({
      subject: subject.omit({ jobs: true }).extend({ outline: z.object({ kind: z.enum(SEARCHES) }) }),
      steps: z.record(text, z.object({ battles: count })),
      result: z.union(SEARCHES.map((kind) => RESULTS[kind].and(z.object({ kind: z.literal(kind) })))).optional(),
    })
    .optional(),
  plugInWarnings: z.array(text).optional(),
  checksum: text.optional(),
});

type Schemas = Record<string, z.ZodType>;

function refuse(file: string, what: string, cause: string): never {
  throw new InputError([{ file, message: `This is not a ${what} that can be read: ${cause}.` }]);
}

function checkShape(data: unknown, file: string, what: string, schemas: Schemas): unknown {
  const { format, kind } = (data ?? {}) as { format?: unknown; kind?: unknown };
  if (typeof format !== "string") refuse(file, what, 'it has no "format"');
  if (format !== FORMAT) refuse(file, what, `its format is "${format}", and this version reads "${FORMAT}"`);
  if (!Object.hasOwn(schemas, String(kind))) refuse(file, what, `its kind is "${kind}"`);
  const [issue] = schemas[String(kind)]?.safeParse(data).error?.issues ?? [];
  return issue === undefined ? data : refuse(file, what, `at ${issue.path.join(".")}, ${issue.message}`);
}

function read(files: Files, file: string, what: string, schemas: Schemas): unknown {
  const contents = readText(files, file, undefined, MOST_BYTES);
  let data: unknown;
  try {
    data = JSON.parse(contents);
  } catch (error) {
    refuse(file, what, `it is not whole JSON (${messageOf(error)})`);
  }
  return checkShape(data, file, what, schemas);
}

function checkCounts(tallies: readonly Tally[], known: readonly MetricInfo[], file: string, what: string): void {
  const fault = inconsistencyIn(tallies, known);
  if (fault !== undefined) refuse(file, what, `the counts don't add up, since ${fault}`);
}

function withSoundCounts(result: Result, file: string): Result {
  if (!("counts" in result)) return result;
  const counts = result.counts.map((tally) => withPairsRightlyNamed(tally, result.catalogue));
  checkCounts(counts, result.catalogue, file, "saved result");
  return result;
}

/** `asked` is the run that would go on from it. It supplies the catalogue for a checkpoint that has none. */
function withSoundTallies(checkpoint: Checkpoint, file: string, asked?: Subject | SearchSubject): Checkpoint {
  const { identity, search, subject: own = search?.subject, checksum } = checkpoint;
  const tallies = Object.values(checkpoint.tallies);
  const known = own ?? (asked && identityOf(asked) === identity ? asked : undefined);
  // The fleets that a search tries have ships that its scenario lacks.
  const byNames = known === undefined || search !== undefined ? tallies.flatMap(({ arms }) => arms) : [];
  checkCounts(tallies, [...byNames.flatMap(catalogueOf), ...(known?.catalogue ?? [])], file, "checkpoint");
  if (own !== undefined && (identityOf(own) !== identity || checksum !== checksumOf(checkpoint)))
    refuse(file, "checkpoint", "it has been changed since it was written");
  return checkpoint;
}

export function readResult(files: Files, file: string): Result {
  return withSoundCounts(read(files, file, "saved result", RESULTS) as Result, file);
}

export function readCheckpoint(files: Files, file: string, asked: Subject | SearchSubject): Checkpoint {
  return withSoundTallies(read(files, file, "checkpoint", { checkpoint: CHECKPOINT }) as Checkpoint, file, asked);
}

export function readSaved(files: Files, file: string): Result | Checkpoint {
  const saved = read(files, file, "saved result", { ...RESULTS, checkpoint: CHECKPOINT }) as Result | Checkpoint;
  return saved.kind === "checkpoint" ? withSoundTallies(saved, file) : withSoundCounts(saved, file);
}

// These three are for what a program hands over, which may have come from anywhere. `label` says which argument it is.

export function checkResult(data: unknown, label: string): Result {
  return withSoundCounts(checkShape(data, label, "result", RESULTS) as Result, label);
}

export function checkReportable(data: unknown, label: string): Result | RulesResult {
  return checkShape(data, label, "result", { ...RESULTS, rules: RULES }) as Result | RulesResult;
}

export function checkReplay(data: unknown, label: string): void {
  checkShape(data, label, "replay", { replay: RESULTS.replay });
}

/** A saved `run` serves as a baseline too, unless the file is to be written back. */
export function readBaseline(files: Files, file: string, forUpdate: boolean): Baseline {
  const saved = read(files, file, "baseline", { baseline: BASELINE, ...(!forUpdate && { run: RESULTS.run }) }) as
    | Baseline
    | Extract<Result, { kind: "run" }>;
  if (saved.kind === "baseline") return saved;
  return {
    format: FORMAT,
    kind: "baseline",
    scenarios: [{ name: saved.scenario.name, seed: saved.seed, metrics: saved.metrics }],
  };
}
