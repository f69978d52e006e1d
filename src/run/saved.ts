// Reads what the product stored earlier. The schemas check what the code goes on to use, and keep everything else.
import { z } from "zod";
import type { Checkpoint } from "../results/checkpoint.ts";
import { InputError, messageOf } from "../results/problems.ts";
import { type Baseline, FORMAT, type Result } from "../results/results.ts";
import { readText } from "../scenario/files/read.ts";
import type { Files } from "../scenario/host.ts";

const MOST_BYTES = 500_000_000;

const text = z.string();
const count = z.number().int().nonnegative();
const figure = z.number().nullable();
const named = z.object({ name: text });
const interval = z.object({ value: figure, low: figure, high: figure });
const metrics = z.record(text, interval.extend({ n: count, count: count.optional(), sd: figure.optional() }));
const changes = z.record(text, interval.extend({ significant: z.boolean() }));
const histogram = z.array(z.tuple([z.number().int(), count]));
const arm = z
  .object({
    trials: count,
    histograms: z.record(text, histogram),
    kinds: z.array(z.tuple([count, count, count, count])),
    idle: z.array(text),
  })
  .refine(
    ({ trials, histograms }) => histograms.draw?.reduce((sum, [, times]) => sum + times, 0) === trials,
    "the counts don't add up",
  );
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
const header = z.object({
  version: text,
  seed: count,
  battles: count,
  confidence: z.number().gt(0).lt(1),
  flags: z.array(text),
  warnings: z.array(text),
});
const described = header.extend({ scenario, catalogue: z.array(named.extend({ kind: z.enum(["rate", "quantity"]) })) });
const counted = described.extend({
  fingerprint: text,
  counts: z.array(tally).min(1),
  shard: z.object({ index: count, of: count, total: count }).optional(),
});
const point = z.object({ set: z.object(), metrics });
const comparison = counted.extend({
  baseline: z.object({ metrics }),
  variants: z.array(named.extend({ metrics, change: changes })),
});

const RESULTS = {
  run: counted.extend({ metrics, examples: z.object({ typical: z.object() }) }),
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
  }),
  optimize: described.extend({
    side: text,
    before: z.object({ metrics }),
    after: z.object({ metrics }),
    change: changes,
    policy: z.object(),
  }),
  check: header.extend({
    checks: z.array(
      interval.extend({ scenario: text, metric: text, verdict: z.enum(["pass", "fail", "inconclusive"]) }),
    ),
    scenarios: z.array(scenario),
    updated: z.array(text),
  }),
  replay: described.extend({
    battle: count,
    events: z.array(z.object({ turn: count, kind: text, text })),
    values: z.object(),
  }),
};
const BASELINE = z.object({ scenarios: z.array(named.extend({ metrics })) });
const CHECKPOINT = z.object({ identity: text, tallies: z.record(text, tally) });

function read(files: Files, file: string, what: string, schemas: Record<string, z.ZodType>): unknown {
  const refuse = (cause: string): never => {
    throw new InputError([{ file, message: `This is not a ${what} that can be read: ${cause}.` }]);
  };
  const contents = readText(files, file, undefined, MOST_BYTES);
  let data: { format?: unknown; kind?: unknown } | null = null;
  try {
    data = JSON.parse(contents);
  } catch (error) {
    refuse(`it is not whole JSON (${messageOf(error)})`);
  }
  if (data?.format !== FORMAT)
    refuse(
      typeof data?.format === "string"
        ? `its format is "${data.format}", and this version reads "${FORMAT}"`
        : 'it has no "format"',
    );
  const kind = String(data?.kind);
  const schema = Object.hasOwn(schemas, kind) ? (schemas[kind] as z.ZodType) : refuse(`its kind is "${kind}"`);
  const [issue] = schema.safeParse(data).error?.issues ?? [];
  return issue === undefined ? data : refuse(`at ${issue.path.join(".")}, ${issue.message}`);
}

export function readResult(files: Files, file: string): Result {
  return read(files, file, "saved result", RESULTS) as Result;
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

export function readCheckpoint(files: Files, file: string): Checkpoint {
  return read(files, file, "checkpoint", { checkpoint: CHECKPOINT }) as Checkpoint;
}
