import type { RevisedShard } from "../results/checkpoint.ts";
import { InputError } from "../results/problems.ts";
import type { Result } from "../results/results.ts";
import type { Tally } from "../results/tally.ts";
import { addTallies, trialsOf } from "../stats/add.ts";
import { haveSameMetrics } from "../stats/consistency.ts";
import { momentsOf } from "../stats/moments.ts";
import { mayBeNew, uncountedWarnings, withoutMetrics } from "../stats/uncounted.ts";
import { shardRange } from "./measure.ts";
import { type Mergeable, outlineOf, resultOf } from "./outline.ts";

type Piece = { file: string; result: Mergeable & { shard: RevisedShard } };

const MUST_MATCH: [what: string, of: (result: Piece["result"]) => unknown][] = [
  ["version", ({ version }) => version],
  ["command", ({ kind }) => kind],
  ["revision of its game's rules", ({ shard }) => shard.revision ?? 1],
  ["scenario", ({ fingerprint, scenario }) => `"${scenario.name}", ${fingerprint}`],
  ["seed", ({ seed }) => seed],
  ["number of battles", ({ shard }) => shard.total],
  ["number of shards, so they would overlap", ({ shard }) => shard.of],
  ["confidence", ({ confidence }) => confidence],
];
const MOST_NAMED = 20;

function refuse(file: string, message: string): never {
  throw new InputError([{ file, message }]);
}

/** A metric that applies only to some battles has no total to be tested against, but the shard's own figures tell. */
function changedMetric(result: Mergeable): string | undefined {
  const figures =
    result.kind === "run" ? [result] : result.kind === "sweep" ? result.points : [result.baseline, ...result.variants];
  for (const [i, { histograms }] of result.counts.flatMap(({ arms }) => arms).entries()) {
    for (const [name, bins] of Object.entries(histograms)) {
      const { n, value = null } = figures[i]?.metrics[name] ?? {};
      const moments = momentsOf(bins);
      const isOff =
        value !== null &&
        Math.abs(value * Number(moments.n) - Number(moments.sum)) > 0.5 + 1e-12 * Math.abs(Number(moments.sum));
      if (n !== Number(moments.n) || isOff) return name;
    }
  }
  return undefined;
}

function checkPieces(pieces: readonly Piece[]): void {
  const [first] = pieces as [Piece];
  const seen = new Map<number, string>();
  for (const { file, result } of pieces) {
    for (const [what, of] of MUST_MATCH) {
      if (of(result) !== of(first.result))
        refuse(file, `This shard has another ${what}: ${of(result)}, where ${first.file} has ${of(first.result)}.`);
    }
    const { index, of } = result.shard;
    if (index < 1 || index > of) refuse(file, `There is no shard ${index} of ${of}.`);
    const [from, to] = shardRange(result.shard);
    if (seen.has(index))
      refuse(file, `The shards overlap: this is shard ${index}/${of}, and so is ${seen.get(index)}.`);
    if (result.counts.some((tally) => trialsOf(tally) !== to - from))
      refuse(file, `Shard ${index}/${of} is partial. Run it again.`);
    const { counts } = first.result;
    if (
      counts.length !== result.counts.length ||
      !counts.every((tally, i) => haveSameMetrics(tally, result.counts[i] as Tally))
    )
      refuse(file, `This shard counts other metrics than ${first.file} does, so one of them is damaged.`);
    const changed = changedMetric(result);
    if (changed !== undefined)
      refuse(file, `This shard is damaged: the counts of "${changed}" don't match its figures.`);
    seen.set(index, file);
  }
  const { of } = first.result.shard;
  const missing: string[] = [];
  for (let index = 1; index <= of && missing.length < MOST_NAMED; index++)
    if (!seen.has(index)) missing.push(`${index}/${of}`);
  const more = of - seen.size - missing.length;
  if (missing.length > 0)
    throw new InputError(
      `Missing shard${missing.length > 1 ? "s" : ""}: ${missing.join(", ")}${more > 0 ? `, and ${more} more` : ""}.`,
    );
}

/** Shards may come from releases that count different metrics. Only what all of them counted is kept. */
function withCommonMetrics(pieces: readonly Piece[]): Piece[] {
  const catalogues = pieces.map(({ result }) => new Set(result.catalogue.map(({ name }) => name)));
  const all = new Map(pieces.flatMap(({ result }) => result.catalogue.map((info) => [info.name, info] as const)));
  const uncounted = new Set(
    [...all].flatMap(([name, info]) => (mayBeNew(info) && !catalogues.every((known) => known.has(name)) ? name : [])),
  );
  return pieces.map(({ file, result }) => ({
    file,
    result: {
      ...result,
      warnings: [...result.warnings, ...uncountedWarnings(uncounted, "some of the shards")],
      catalogue: result.catalogue.filter(({ name }) => !uncounted.has(name)),
      counts: result.counts.map((tally) => withoutMetrics(tally, uncounted)),
    },
  }));
}

/** Joins all the shards of a run into what one plain run would have given. */
export function mergeShards(inputs: readonly { file: string; result: Result }[]): Mergeable {
  if (inputs.length === 0) throw new InputError("Give the shards to merge.");
  for (const { file, result } of inputs)
    if (result.shard === undefined) refuse(file, "This is a whole result, not a shard. Shards come from --shard i/n.");
  const pieces = withCommonMetrics((inputs as Piece[]).toSorted((a, b) => a.result.shard.index - b.result.shard.index));
  checkPieces(pieces);
  const { result: first } = pieces[0] as Piece;
  const counts = first.counts.map((_, job) =>
    pieces.map(({ result }) => result.counts[job] as Tally).reduce(addTallies),
  );
  return resultOf(outlineOf(first), { ...first, shard: undefined, battles: first.shard.total, counts });
}
