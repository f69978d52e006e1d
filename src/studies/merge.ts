import type { RevisedShard } from "../results/checkpoint.ts";
import { fingerprint } from "../results/fingerprint.ts";
import { InputError } from "../results/problems.ts";
import type { Result } from "../results/results.ts";
import type { Tally } from "../results/tally.ts";
import { addTallies, trialsOf } from "../stats/add.ts";
import { haveSameMetrics } from "../stats/consistency.ts";
import { momentsOf } from "../stats/moments.ts";
import { mayBeNew, uncountedWarnings, withoutMetrics } from "../stats/uncounted.ts";
import { shardRange } from "./measure.ts";
import { type Mergeable, outlineOf, resultOf } from "./outline.ts";

export type Piece<Kind extends Result = Mergeable> = { file: string; result: Kind & { shard: RevisedShard } };

function scenarioOf(result: Result): string | undefined {
  if (!("scenario" in result)) return undefined;
  return `"${result.scenario.name}", ${"fingerprint" in result ? result.fingerprint : fingerprint(result.scenario)}`;
}

const MUST_MATCH: [what: string, of: (result: Piece<Result>["result"]) => unknown][] = [
  ["version", ({ version }) => version],
  ["command", ({ kind }) => kind],
  ["revision of its game's rules", ({ shard }) => shard.revision ?? 1],
  ["scenario", scenarioOf],
  ["seed", ({ seed }) => seed],
  ["number of battles", ({ shard }) => shard.total],
  ["number of shards, so they would overlap", ({ shard }) => shard.of],
  ["confidence", ({ confidence }) => confidence],
];
const MOST_NAMED = 20;

export function refuse(file: string, message: string): never {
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

function checkCounts({ file, result }: Piece, first: Piece): void {
  const { index, of } = result.shard;
  const [from, to] = shardRange(result.shard);
  if (result.counts.some((tally) => trialsOf(tally) !== to - from))
    refuse(file, `Shard ${index}/${of} is partial. Run it again.`);
  const { counts } = first.result;
  if (
    counts.length !== result.counts.length ||
    !counts.every((tally, i) => haveSameMetrics(tally, result.counts[i] as Tally))
  )
    refuse(file, `This shard counts other metrics than ${first.file} does, so one of them is damaged.`);
  const changed = changedMetric(result);
  if (changed !== undefined) refuse(file, `This shard is damaged: the counts of "${changed}" don't match its figures.`);
}

/** In the order of their numbers. Each must be a shard. */
export function inOrder<Kind extends Result>(inputs: readonly { file: string; result: Result }[]): Piece<Kind>[] {
  if (inputs.length === 0) throw new InputError("Give the shards to merge.");
  for (const { file, result } of inputs)
    if (result.shard === undefined) refuse(file, "This is a whole result, not a shard. Shards come from --shard i/n.");
  return (inputs as Piece<Kind>[]).toSorted((a, b) => a.result.shard.index - b.result.shard.index);
}

/** Throws unless these are all the shards of one study, each once. `checkOne` tests what a shard holds. */
export function checkPieces<Kind extends Result>(
  pieces: readonly Piece<Kind>[],
  checkOne: (piece: Piece<Kind>, first: Piece<Kind>) => void,
): void {
  const [first] = pieces as [Piece<Kind>];
  const seen = new Map<number, string>();
  for (const piece of pieces) {
    const { file, result } = piece;
    for (const [what, of] of MUST_MATCH) {
      if (of(result) !== of(first.result))
        refuse(file, `This shard has another ${what}: ${of(result)}, where ${first.file} has ${of(first.result)}.`);
    }
    const { index, of } = result.shard;
    if (index < 1 || index > of) refuse(file, `There is no shard ${index} of ${of}.`);
    if (seen.has(index))
      refuse(file, `The shards overlap: this is shard ${index}/${of}, and so is ${seen.get(index)}.`);
    checkOne(piece, first);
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
  const pieces = withCommonMetrics(inOrder<Mergeable>(inputs));
  checkPieces(pieces, checkCounts);
  const { result: first } = pieces[0] as Piece;
  const counts = first.counts.map((_, job) =>
    pieces.map(({ result }) => result.counts[job] as Tally).reduce(addTallies),
  );
  return resultOf(outlineOf(first), { ...first, shard: undefined, battles: first.shard.total, counts });
}
