// Counts that were stored may have been edited or damaged. Each battle is counted in many ways, which must all agree.
import {
  type ArmTally,
  DRAW,
  type Histogram,
  type MetricInfo,
  type PairedMetric,
  type Tally,
  timesIn,
} from "../results/tally.ts";

type Infos = ReadonlyMap<string, MetricInfo>;

const sumOf = (bins: Histogram = []): bigint =>
  bins.reduce((sum, [value, times]) => sum + BigInt(value) * BigInt(times), 0n);
const isRising = (bins: Histogram): boolean => bins.every(([value], i) => value > (bins[i - 1]?.[0] ?? -Infinity));

/** The engine's metrics that can be told by their names, for counts that come with no catalogue. */
export function catalogueOf({ histograms }: ArmTally): MetricInfo[] {
  return Object.keys(histograms).map((name) => {
    if (/^(series\.\d+\.)?(win\.|draw$)|^(ending|fate)\./.test(name)) return { name, kind: "rate" };
    if (/^(edge|shipsLost|damageTaken|damageDealt|fired|chosen)\.|^turns$/.test(name))
      return { name, kind: "quantity" };
    return { name, kind: "quantity", source: "scenario" };
  });
}

/** Every battle counts for just one rate of each family: its outcomes, its endings, and the fates of one ship. */
function familyOf(name: string): string | undefined {
  const outcome = /^(series\.\d+\.)?(?:win\.|draw$)/.exec(name);
  return outcome ? `${outcome[1] ?? ""}win.*` : /^(ending|fate\..*)\.\w+$/s.exec(name)?.[1]?.concat(".*");
}

function* armFaults({ trials, histograms, kinds }: ArmTally, infos: Infos): Generator<string> {
  const families = new Map([["win.*", 0n]]);
  for (const [name, bins] of Object.entries(histograms)) {
    // A scenario's or a rule set's own metric may not apply to every battle.
    const isOwn = infos.get(name)?.source !== undefined;
    if (timesIn(bins) > trials || (!isOwn && timesIn(bins) < trials))
      yield `"${name}" is counted ${timesIn(bins)} times in ${trials} battles`;
    if (!isRising(bins)) yield `the values of "${name}" are out of order`;
    if (infos.get(name)?.kind === "rate" && bins.some(([value]) => value !== 0 && value !== 1))
      yield `the rate "${name}" has a value other than 0 and 1`;
    const family = isOwn ? undefined : familyOf(name);
    if (family !== undefined) families.set(family, (families.get(family) ?? 0n) + sumOf(bins));
  }
  for (const [family, sum] of families)
    if (sum !== BigInt(trials)) yield `"${family}" adds up to ${sum} of ${trials} battles`;
  const lengths = (outcome?: number): Histogram =>
    kinds.filter((kind) => outcome === undefined || kind[0] === outcome).map(([, turns, times]) => [turns, times]);
  const wins = Object.keys(histograms).filter((name) => name.startsWith("win.") && !infos.get(name)?.source);
  const winsByName = wins.map((name) => sumOf(histograms[name]));
  const winsByKind = [0, 1].map((side) => timesIn(lengths(side)));
  if (
    timesIn(lengths()) !== trials ||
    sumOf(lengths()) !== sumOf(histograms.turns) ||
    BigInt(timesIn(lengths(DRAW))) !== sumOf(histograms.draw) ||
    winsByName.sort().join() !== winsByKind.sort().join()
  )
    yield "its kinds of battle don't match its wins and turns";
}

function isPairSound(
  { name, differences, onlyBaseline, onlyVariant }: PairedMetric,
  baseline: ArmTally,
  variant: ArmTally,
): boolean {
  const [before, after] = [baseline.histograms[name], variant.histograms[name]];
  return (
    [differences, onlyBaseline, onlyVariant].every(isRising) &&
    timesIn(differences) + timesIn(onlyBaseline) === timesIn(before) &&
    timesIn(differences) + timesIn(onlyVariant) === timesIn(after) &&
    sumOf(differences) + sumOf(onlyVariant) - sumOf(onlyBaseline) === sumOf(after) - sumOf(before)
  );
}

function* faults({ arms, pairs, groups }: Tally, infos: Infos): Generator<string> {
  const [baseline, ...variants] = arms as [ArmTally, ...ArmTally[]];
  for (const arm of [...arms, ...groups.map(({ tally }) => tally)]) yield* armFaults(arm, infos);
  if (pairs.length !== variants.length || variants.some(({ trials }) => trials !== baseline.trials))
    yield "its variants were not fought alike";
  for (const [i, variant] of variants.entries()) {
    const unsound = pairs[i]?.find((pair) => !isPairSound(pair, baseline, variant));
    if (unsound !== undefined) yield `the changes in "${unsound.name}" don't match its counts`;
  }
  for (const [name, bins] of groups.length > 0 ? Object.entries(baseline.histograms) : []) {
    const parts = groups.flatMap(({ tally }) => tally.histograms[name] ?? []);
    if (timesIn(parts) !== timesIn(bins) || sumOf(parts) !== sumOf(bins)) yield `the groups of "${name}" don't add up`;
  }
}

/** The first way in which some tallies can't be counts of real battles, if there is one. */
export function inconsistencyIn(tallies: readonly Tally[], catalogue: readonly MetricInfo[]): string | undefined {
  const infos = new Map(catalogue.map((info) => [info.name, info]));
  for (const tally of tallies) for (const fault of faults(tally, infos)) return fault;
  return undefined;
}

/** Whether two tallies can be added. */
export function haveSameMetrics(a: Tally, b: Tally): boolean {
  const names = ({ arms, pairs }: Tally): string =>
    JSON.stringify([
      arms.map(({ histograms }) => Object.keys(histograms).sort()),
      pairs.map((list) => list.map(({ name }) => name)),
    ]);
  return names(a) === names(b);
}

/**
 * Pairs are in the order of the baseline's catalogue. Some stored results name them in the variant's order, which
 * differs if the sides were swapped. This gives each its right name, and gives the same tally if all have theirs.
 */
export function withPairsRightlyNamed(tally: Tally, catalogue: readonly MetricInfo[]): Tally {
  const places = new Map(catalogue.map(({ name }, i) => [name, i]));
  const pairs = tally.pairs.map((list) => {
    const names = list.map(({ name }) => name).sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
    return list.every(({ name }, i) => name === names[i])
      ? list
      : list.map((pair, i) => ({ ...pair, name: names[i] as string }));
  });
  return pairs.every((list, i) => list === tally.pairs[i]) ? tally : { ...tally, pairs };
}
