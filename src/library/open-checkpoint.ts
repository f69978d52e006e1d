// What `report` makes of a checkpoint. It fights nothing and runs no plug-in, so any checkpoint opens.
import { wordSetOf } from "../engine/contract/shapes.ts";
import type { BareCheckpoint, Checkpoint, SearchRecord, Subject } from "../results/checkpoint.ts";
import type { Result } from "../results/results.ts";
import { shellWords } from "../results/spelling.ts";
import type { ArmTally, Tally } from "../results/tally.ts";
import { BUILT_IN } from "../rulesets/index.ts";
import { revisionMismatch } from "../run/checkpoint-mismatch.ts";
import type { Games } from "../scenario/host.ts";
import { addTallies, trialsOf } from "../stats/add.ts";
import { catalogueOf } from "../stats/consistency.ts";
import { estimateAll } from "../stats/estimates.ts";
import { shardRange } from "../studies/measure.ts";
import { resultOf } from "../studies/outline.ts";

const BARE_CONFIDENCE = 0.95;
const NOTHING_FOUGHT: Tally = { arms: [{ trials: 0, histograms: {}, kinds: [], idle: [] }], pairs: [], groups: [] };

/** By job. `--precision` saves many ranges of one, and only those that follow each other without a gap are added. */
function talliesByJob({ tallies }: Checkpoint): Map<string, Tally> {
  const ranges = Object.entries(tallies).map(([key, tally]) => {
    const [job = "", from] = key.split(" ");
    return { job, from: Number(from), tally };
  });
  const joined = new Map<string, Tally>();
  const ends = new Map<string, number>();
  for (const { job, from, tally } of ranges.sort((a, b) => a.from - b.from)) {
    if (from !== (ends.get(job) ?? from)) continue;
    joined.set(job, addTallies(joined.get(job), tally));
    ends.set(job, from + trialsOf(tally));
  }
  return joined;
}

const revisionOf = async (games: Games, id: string): Promise<number> =>
  (await games.load(id, undefined)).spec.revision ?? 1;

async function inFull(games: Games, checkpoint: Checkpoint, subject: Subject): Promise<Result> {
  const { header, outline, scenario, catalogue, fingerprint, jobs, revision } = subject;
  const byJob = talliesByJob(checkpoint);
  const counts = jobs.map((job) => byJob.get(job) ?? NOTHING_FOUGHT);
  const [from, to] = header.shard === undefined ? [0, header.battles] : shardRange(header.shard);
  const partial = counts.some((tally) => trialsOf(tally) < to - from);
  const { id, hash } = scenario.ruleset;
  const current = hash === undefined && Object.hasOwn(BUILT_IN, id) ? await revisionOf(games, id) : revision;
  const stranded = `This checkpoint can't be continued: ${revisionMismatch(id, revision, current)}.`;
  return resultOf(outline, {
    ...header,
    battles: counts.reduce((most, tally) => Math.max(most, trialsOf(tally)), 0),
    stoppedBy: partial ? "interrupt" : "battles",
    partial,
    warnings: [...(current === revision ? [] : [stranded]), ...header.warnings],
    scenario,
    catalogue,
    fingerprint,
    counts,
  });
}

/** The built-in games whose tracks of damage are the ones counted, and whose rules have been corrected. */
async function correctedGames(games: Games, { histograms }: ArmTally): Promise<string[]> {
  const names = Object.keys(histograms);
  const prefix = `damageTaken.${names.find((name) => name.startsWith("win."))?.slice("win.".length)}.`;
  const tracks = names.flatMap((name) => (name.startsWith(prefix) ? [name.slice(prefix.length)] : []));
  const all = await Promise.all(Object.keys(BUILT_IN).map((id) => games.load(id, undefined)));
  return all
    .filter(({ spec }) => wordSetOf(spec.tracks).words.join() === tracks.join())
    .flatMap(({ spec }) => ((spec.revision ?? 1) > 1 ? [spec.id] : []));
}

async function fromCounts(games: Games, checkpoint: Checkpoint): Promise<BareCheckpoint> {
  const tallies = [...talliesByJob(checkpoint).values()];
  const arms = tallies.flatMap(({ arms: own }, job) =>
    own.map((arm, i) => ({
      name: tallies.length > 1 ? `point ${job + 1} to be saved` : i === 0 ? "baseline" : `variant ${i}`,
      battles: arm.trials,
      metrics: estimateAll(catalogueOf(arm), arm, BARE_CONFIDENCE),
    })),
  );
  const [first] = tallies[0]?.arms ?? [];
  const corrected = first === undefined ? [] : await correctedGames(games, first);
  const stranded = `Its counts look like those of ${corrected.join(" or ")}, whose rules have been corrected since it was written. If so, this checkpoint can't be continued: new battles would not be like its own.`;
  return { ...checkpoint, warnings: corrected.length > 0 ? [stranded] : [], arms };
}

/** A search's findings so far are not sound until it has measured them, so this tells only how far it has got. */
function unfinished(checkpoint: Checkpoint, { subject, steps }: SearchRecord, file: string): BareCheckpoint {
  const { outline, header } = subject;
  const searched = Object.values(steps).reduce((sum, { battles }) => sum + battles, 0);
  const measured = Object.values(checkpoint.tallies).reduce(
    (sum, tally) => sum + tally.arms.length * trialsOf(tally),
    0,
  );
  const words = [outline.kind, "SCENARIO", ...header.flags, "--seed", String(header.seed), "--checkpoint", file];
  const command = `broadside ${shellWords(words)}`;
  return { ...checkpoint, unfinished: { searched, measured, command }, warnings: [], arms: [] };
}

export async function openCheckpoint(
  games: Games,
  checkpoint: Checkpoint,
  file: string,
): Promise<Result | BareCheckpoint> {
  const { search } = checkpoint;
  if (search !== undefined) return search.result ?? unfinished(checkpoint, search, file);
  return checkpoint.subject === undefined
    ? fromCounts(games, checkpoint)
    : inFull(games, checkpoint, checkpoint.subject);
}
