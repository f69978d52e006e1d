import type { Outline, RevisedShard, Subject } from "../results/checkpoint.ts";
import { fingerprint } from "../results/fingerprint.ts";
import { HistogramPool } from "../results/histogram-pool.ts";
import { LIMITS } from "../results/limits.ts";
import { InputError } from "../results/problems.ts";
import { type Header, isOutcome, type Shard } from "../results/results.ts";
import { shellWords } from "../results/spelling.ts";
import type { ArmTally, MetricInfo, Tally } from "../results/tally.ts";
import { addTallies, trialsOf } from "../stats/add.ts";
import { differenceIn, intervalOf } from "../stats/changes.ts";
import { estimateRate, halfWidth } from "../stats/estimates.ts";
import { withoutMetrics } from "../stats/uncounted.ts";
import { withRoundingWarnings } from "./outline.ts";
import { type Packed, pack, unpack } from "./packed.ts";
import { type Bout, type Contender, jointCatalogue, type Study } from "./study.ts";

const LOOK_STEPS = [100, 125, 160, 200, 250, 320, 400, 500, 640, 800];

export interface Measured {
  header: Header;
  fingerprint: string;
  counts: Tally[];
  /** Every metric that any arm has, but for those that a checkpoint's earlier battles never counted. */
  catalogue: MetricInfo[];
}

/** The fixed battle counts at which `--precision` is tested: 1,000, 1,250, 1,600 and so on, up to `most`. */
function* looks(most: number): Generator<number> {
  for (let scale = 10; ; scale *= 10) {
    for (const step of LOOK_STEPS) {
      yield Math.min(step * scale, most);
      if (step * scale >= most) return;
    }
  }
}

export function shardRange({ index, of, total }: Shard): [from: number, to: number] {
  const edge = (shard: number): number => Number((BigInt(total) * BigInt(shard)) / BigInt(of));
  return [edge(index - 1), edge(index)];
}

/** The widest half-width among who wins: of the changes if there are variants, and otherwise of the rates. */
function widest(tally: Tally, confidence: number): number {
  const { histograms } = tally.arms[0] as ArmTally;
  const outcomes = Object.keys(histograms).filter(isOutcome);
  const changes = tally.pairs.flatMap((_, i) => outcomes.flatMap((name) => differenceIn(tally, i + 1, name) ?? []));
  const intervals =
    changes.length > 0
      ? changes.map((change) => intervalOf(change, confidence))
      : outcomes.map((name) => estimateRate(histograms[name] ?? [], confidence));
  return intervals.reduce((most, interval) => Math.max(most, halfWidth(interval)), 0);
}

/** The points of a sweep share one catalogue, and so can share one empty tally. */
function emptyTallies(jobs: readonly (readonly Contender[])[]): Tally[] {
  const known = new Map<unknown, Tally>();
  return jobs.map((arms) => {
    const key = arms.length === 1 ? arms[0]?.catalogue : arms;
    known.set(key, known.get(key) ?? emptyTally(arms));
    return known.get(key) as Tally;
  });
}

function emptyTally(arms: readonly Contender[]): Tally {
  const empty = ({ catalogue }: Contender): ArmTally => ({
    trials: 0,
    histograms: Object.fromEntries(catalogue.map(({ name }) => [name, []])),
    kinds: [],
    idle: [],
  });
  // Pairs are added by their place in the list, which follows the baseline's catalogue.
  const pairs = arms.slice(1).map(({ catalogue }) => {
    const names = new Set(catalogue.map(({ name }) => name));
    return (arms[0] as Contender).catalogue.filter(({ name }) => names.has(name));
  });
  return {
    arms: arms.map(empty),
    pairs: pairs.map((shared) =>
      shared.map(({ name }) => ({ name, differences: [], onlyBaseline: [], onlyVariant: [] })),
    ),
    groups: [],
  };
}

export function shardOf({ options, battles: total, revision }: Study): RevisedShard | undefined {
  if (options.shard === undefined) return undefined;
  const { index, of } = options.shard;
  if (of > total) throw new InputError(`--shard asks for ${of} shards of only ${total} battles.`);
  return { index, of, total, ...(revision !== 1 && { revision }) };
}

/** A comparison whose variants go by the flags that make them. */
function unlabelled([, ...variants]: readonly Contender[]): Outline {
  return { kind: "compare", variants: variants.map(({ flags }) => ({ name: shellWords(flags) })) };
}

/** Fights each list of arms for the study's battles, its shard of them, or until its precision is reached. */
export async function measure(
  study: Study,
  written: readonly (readonly Contender[])[],
  flags: readonly string[],
  { outline, ...bout }: Bout & { /** What a checkpoint needs in order to be reported. */ outline?: Outline } = {},
): Promise<Measured> {
  const { precision, battles, signal } = study.options;
  const shard = shardOf(study);
  const jobs = await Promise.all(written.map((arms) => study.seated(arms)));
  const scenarios = fingerprint([jobs.map((arms) => arms.map(({ scenario }) => scenario)), bout.by]);
  const blanks = emptyTallies(jobs);
  const catalogue = jointCatalogue(jobs.flat());
  const extras = { ...(outline && study.hint), ...(shard && { shard }) };
  const subject = (): Subject => ({
    header: { ...study.header(study.battles, flags), ...extras },
    outline: outline ?? unlabelled(jobs.flat()),
    scenario: study.base.scenario,
    catalogue,
    revision: study.revision,
    fingerprint: scenarios,
    jobs: jobs.map((arms) => fingerprint(arms.map(({ scenario }) => scenario))),
  });
  const resumed = study.isReprieved || study.journal ? undefined : await study.workshop.resume(subject, blanks);
  const { runner, uncounted = new Set<string>() } = resumed ?? {};
  let counts = uncounted.size === 0 ? blanks : blanks.map((tally) => withoutMetrics(tally, uncounted));
  const [first, last] = shard === undefined ? [0, study.battles] : shardRange(shard);
  let from = first;
  let likelyEnd = 0;
  let stoppedBy: Header["stoppedBy"] = "battles";
  for (const to of precision === undefined ? [last] : looks(battles ?? LIMITS.battles)) {
    const beyond = Math.max(Math.min(likelyEnd, battles ?? Infinity) - to, 0);
    const fight = async (arms: readonly Contender[]): Promise<Tally | Packed | undefined> => {
      const tally = await study.fight(arms, from, to, { ...bout, runner, beyond });
      return tally && jobs.length > 1 ? pack(tally) : tally;
    };
    const more = await Promise.all(jobs.map(fight));
    // A sweep fights no more after this, and its figures need the room that the workers have.
    if (outline?.kind === "sweep" && precision === undefined) await study.workshop.runner.close();
    const pool = new HistogramPool();
    counts = counts.map((tally) => {
      const added = more.shift();
      if (added === undefined) return tally;
      return addTallies(tally, typeof added === "string" ? unpack(added, pool) : added);
    });
    from = to;
    if (signal?.aborted && counts.some((tally) => trialsOf(tally) < to - first)) stoppedBy = "interrupt";
    else if (precision !== undefined) {
      const width = Math.max(...counts.map((tally) => widest(tally, study.confidence)));
      if (width <= precision) stoppedBy = "precision";
      likelyEnd = to * (width / precision) ** 2;
    }
    if (stoppedBy !== "battles") break;
  }
  const header = study.header(
    counts.reduce((most, tally) => Math.max(most, trialsOf(tally)), 0),
    flags,
    stoppedBy,
  );
  const warnings = withRoundingWarnings([...header.warnings, ...(resumed?.warnings ?? [])], counts);
  return {
    header: { ...header, warnings, ...extras },
    fingerprint: scenarios,
    counts,
    catalogue: catalogue.filter(({ name }) => !uncounted.has(name)),
  };
}

/** As `measure`, for a study that has no answer until it is done. */
export async function measureAll(
  study: Study,
  jobs: readonly (readonly Contender[])[],
  flags: readonly string[],
): Promise<Measured> {
  const measured = await measure(study, jobs, flags);
  study.options.signal?.throwIfAborted();
  return measured;
}
