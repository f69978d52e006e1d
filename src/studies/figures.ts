// A result's figures, worked out from its counts alone. A merge of shards goes through here too, and so gives the same bytes.
import type {
  CompareResult,
  Counted,
  Described,
  Header,
  RunResult,
  SweepResult,
  VariantLabel,
} from "../results/results.ts";
import type { Data } from "../results/scenario.ts";
import type { ArmTally, BattleKind, Tally } from "../results/tally.ts";
import { changesIn } from "../stats/changes.ts";
import { estimateAll } from "../stats/estimates.ts";
import { percentile } from "../stats/moments.ts";
import { starredBeyondGaps } from "./gaps.ts";

export type Basis = Header & Described & Counted;

const MOST_AT_TURN_LIMIT = 0.01;
/** How each of the warnings of `warningsFor` starts. */
const FROM_COUNTS = /^([\d.]+% of battles hit the turn limit|Never took effect: )/;
/** In a shorter battle, fleets that did no damage may only have been too far apart. */
const TURNS_TO_CLOSE = 20;

/** `arms` are labelled, or have "" for the scenario itself. `idle` is what took effect in none of those that have it. */
export function warningsFor(
  arms: readonly [label: string, tally: ArmTally][],
  idle: readonly string[] = neverUsed(arms),
): string[] {
  const stalled = arms.flatMap(([label, tally]) => {
    const share = (tally.histograms["ending.turnLimit"]?.find(([value]) => value === 1)?.[1] ?? 0) / tally.trials;
    // A battle that is scored by points is often meant to run its course.
    const isScored = tally.histograms["ending.points"] !== undefined;
    return share > MOST_AT_TURN_LIMIT && !isScored ? [{ label, share, advice: adviceOnTurnLimit(tally) }] : [];
  });
  const atTurnLimit = [...new Set(stalled.map(({ advice }) => advice))].map((advice) => {
    const alike = stalled.filter((arm) => arm.advice === advice);
    const worst = alike.reduce((most, arm) => (arm.share > most.share ? arm : most));
    const where = worst.label === "" ? "" : ` in ${worst.label}`;
    const others = alike.length > 1 ? `, and over 1% in ${alike.length - 1} more` : "";
    const percent = (100 * worst.share).toFixed(worst.share < 0.1 ? 1 : 0);
    return `${percent}% of battles hit the turn limit${where}${others}. ${advice}`;
  });
  return [...atTurnLimit, ...idle.map((thing) => `Never took effect: ${thing}.`)];
}

function adviceOnTurnLimit({ histograms }: ArmTally): string {
  const highest = (metric: string): number => histograms[metric]?.at(-1)?.[0] ?? 0;
  if (Object.keys(histograms).some((metric) => metric.startsWith("damageTaken.") && highest(metric) > 0))
    return "If that is not meant, raise maxTurns.";
  return highest("turns") < TURNS_TO_CLOSE
    ? "Nobody did any damage: either the ships can't hurt each other, or they had too few turns to come within range."
    : "Nobody did any damage, which more turns won't change. Check that the ships can reach and hurt each other.";
}

function neverUsed(arms: readonly [string, ArmTally][]): string[] {
  const tookEffect = (thing: string, { idle, trials, histograms }: ArmTally): boolean => {
    // Where a rule is off, it is neither idle nor in effect.
    const rule = /^the house rule "(.*)"$/s.exec(thing)?.[1];
    return (
      trials > 0 && !idle.includes(thing) && (rule === undefined || (histograms[`fired.${rule}`]?.at(-1)?.[0] ?? 0) > 0)
    );
  };
  const things = new Set(arms.flatMap(([, { idle }]) => idle));
  return [...things].filter((thing) => !arms.some(([, tally]) => tookEffect(thing, tally)));
}

function frame<Kind extends string, Body>(
  kind: Kind,
  basis: Basis,
  warnings: string[],
  body: Body,
): Basis & { kind: Kind } & Body {
  const {
    format,
    version,
    seed,
    battles,
    confidence,
    stoppedBy,
    partial,
    shard,
    flags,
    scenario,
    catalogue,
    fingerprint,
    counts,
  } = basis;
  const header = {
    format,
    kind,
    version,
    seed,
    battles,
    confidence,
    stoppedBy,
    partial,
    ...(shard && { shard }),
    flags,
    // When shards are merged, the basis is one of them, with warnings about its own battles.
    warnings: [...basis.warnings.filter((warning) => !FROM_COUNTS.test(warning)), ...warnings],
    ...(basis.hint !== undefined && { hint: basis.hint }),
    ...(basis.play && { play: basis.play }),
  };
  return { ...header, ...body, scenario, catalogue, fingerprint, counts };
}

function firstOfLength(kinds: readonly BattleKind[], percent: number): number | null {
  const turns = percentile(
    kinds.map(([, length, times]) => [length, times]),
    percent,
  );
  return turns === null
    ? null
    : Math.min(...kinds.filter(([, length]) => length === turns).map(([, , , first]) => first));
}

export function runFigures(basis: Basis, variant: string | null, by: string | undefined): RunResult {
  const { catalogue, confidence, scenario } = basis;
  const { arms, groups } = basis.counts[0] as Tally;
  const arm = arms[0] as ArmTally;
  const typical = scenario.sides.map(({ name }, side) => [
    name,
    firstOfLength(
      arm.kinds.filter(([outcome]) => outcome === side),
      50,
    ),
  ]);
  const split = groups.map(({ label, tally }) => ({
    value: label,
    battles: tally.trials,
    metrics: estimateAll(catalogue, tally, confidence),
  }));
  return frame("run", basis, warningsFor([["", arm]]), {
    variant,
    metrics: estimateAll(catalogue, arm, confidence),
    examples: {
      shortest: firstOfLength(arm.kinds, 0),
      longest: firstOfLength(arm.kinds, 100),
      typical: Object.fromEntries(typical),
    },
    ...(by !== undefined && { by: { expression: by, groups: split } }),
  });
}

export function compareFigures(basis: Basis, labels: readonly VariantLabel[], side: string | undefined): CompareResult {
  const { catalogue, confidence } = basis;
  const tally = basis.counts[0] as Tally;
  const [baseline, ...others] = tally.arms as [ArmTally, ...ArmTally[]];
  const play = basis.play?.map((one, i) => ({ ...one, name: labels[i - 1]?.name ?? one.name }));
  const changes = changesIn(tally, confidence, catalogue);
  const variants = labels.map(({ name, rule }, i) => ({
    name,
    ...(rule && { rule }),
    metrics: estimateAll(catalogue, others[i] as ArmTally, confidence),
    change: play === undefined ? (changes[i] ?? {}) : starredBeyondGaps(changes[i] ?? {}, [play[0], play[i + 1]]),
  }));
  const switchedOn = labels.flatMap(({ name }, i) => {
    const isNew = (thing: string): boolean => thing === `the house rule "${labels[i]?.rule?.name}"`;
    return (others[i] as ArmTally).idle.filter((thing) => isNew(thing)).map((thing) => `${thing}, in "${name}"`);
  });
  const arms: [string, ArmTally][] = [
    ["", baseline],
    ...labels.map(({ name }, i): [string, ArmTally] => [`"${name}"`, others[i] as ArmTally]),
  ];
  return frame(
    side === undefined ? "compare" : "weights",
    { ...basis, play },
    warningsFor(arms, [...baseline.idle, ...switchedOn]),
    {
      ...(side !== undefined && { side }),
      baseline: { metrics: estimateAll(catalogue, baseline, confidence) },
      variants,
    },
  );
}

export function describeSet(set: Record<string, Data>): string {
  return Object.entries(set)
    .map(([path, value]) => `${path}=${typeof value === "object" ? JSON.stringify(value) : value}`)
    .join(", ");
}

export function sweepFigures(basis: Basis, paths: string[], sets: readonly Record<string, Data>[]): SweepResult {
  const arms = sets.map((set, i): [string, ArmTally] => [describeSet(set), basis.counts[i]?.arms[0] as ArmTally]);
  const points = sets.map((set, i) => ({
    set,
    metrics: estimateAll(basis.catalogue, arms[i]?.[1] as ArmTally, basis.confidence),
  }));
  return frame("sweep", basis, warningsFor(arms), { paths, points });
}
