// An explanation in shards. Most of its work is the stories of battles, which the shards deal out among themselves.
// How many of those the budget buys, and which are worth showing, is known only when all are in. So the merge goes
// through the stories as a plain run would, reads the few that no shard reached, and works out the courses.
import { StoryAt } from "../../engine/explain/request.ts";
import type { ExplainShare, StoryPlan } from "../../results/explanation.ts";
import { fingerprint } from "../../results/fingerprint.ts";
import type { ExplainResult, Result, Shard } from "../../results/results.ts";
import { checkPieces, inOrder, type Piece, refuse } from "../merge.ts";
import type { Inquirer } from "./inquirer.ts";
import {
  coursesOf,
  FIRST_ROUND,
  type Row,
  readStories,
  type StoryReader,
  storyFigures,
  storyReader,
} from "./stories.ts";

/** Each of these is done whole, by the shard whose turn it is. */
const PARTS = ["skill", "swing", "reasons"] as const;
type Part = (typeof PARTS)[number];
/** A shard reads a little more than its share, so that the merge seldom has to. */
const MARGIN = 1.08;

export type ExplainPiece = Piece<ExplainResult & { share: ExplainShare }>;

export function doesPart(shard: Shard | undefined, part: Part): boolean {
  return shard === undefined || PARTS.indexOf(part) % shard.of === shard.index - 1;
}

/** How many of the battles before `end` are a shard's. */
const dealtTo = ({ index, of }: Shard, end: number): number => Math.ceil((end - index + 1) / of);

const readerFor = (inquirer: Inquirer, plan: StoryPlan, { index, of }: Shard): StoryReader =>
  storyReader(inquirer, plan, { first: index - 1, every: of });

export function readShare(inquirer: Inquirer, plan: StoryPlan, shard: Shard, turns: number): Promise<Row[]> {
  return readStories(
    readerFor(inquirer, plan, shard),
    { ...plan, budget: (MARGIN * plan.budget) / shard.of },
    { most: dealtTo(shard, shard.total), turns, firstRound: Math.ceil(FIRST_ROUND / shard.of) },
  );
}

export function checksumOf(
  result: ExplainResult,
  { request, budget, coursesBudget, stories }: Omit<ExplainShare, "checksum">,
): string {
  const { scenario, seed, metrics, swing, skill, reasons, shard } = result;
  return fingerprint([scenario, seed, metrics, swing, skill, reasons, shard, request, budget, coursesBudget, stories]);
}

export function withShare(
  result: ExplainResult,
  given: Omit<ExplainShare, "stories" | "checksum">,
  rows: readonly Row[],
): ExplainResult {
  const share = { ...given, stories: rows.map((row) => Array.from(row)) };
  return { ...result, share: { ...share, checksum: checksumOf(result, share) } };
}

/** Throws unless they are all the shards of one explanation. */
export function explainPieces(inputs: readonly { file: string; result: Result }[]): ExplainPiece[] {
  const pieces = inOrder<ExplainPiece["result"]>(inputs);
  const budgetOf = ({ result: { flags } }: ExplainPiece): string | undefined => flags[flags.indexOf("--budget") + 1];
  checkPieces(pieces, (piece, first) => {
    const { file, result } = piece;
    if (result.kind !== "explain") return;
    if (budgetOf(piece) !== budgetOf(first))
      refuse(file, `This shard has another budget: ${budgetOf(piece)}, where ${first.file} has ${budgetOf(first)}.`);
    if (result.share.checksum !== checksumOf(result, result.share))
      refuse(file, "This shard is damaged: it has been changed since it was written.");
  });
  return pieces;
}

/** Gives the battles of a plain run from the shards' rows, and has any that they lack read now. */
function joinedReader(inquirer: Inquirer, shards: readonly ExplainPiece["result"][]): StoryReader {
  const held: Row[][] = shards.map(({ share }) => share.stories);
  return async (from, to, cost) => {
    const extend = async ({ share, shard }: ExplainPiece["result"], i: number): Promise<void> => {
      const [own, needed] = [held[i] as Row[], dealtTo(shard, to)];
      if (own.length < needed) held[i] = own.concat(await readerFor(inquirer, share, shard)(own.length, needed, cost));
    };
    await Promise.all(shards.map(extend));
    const rowOf = (battle: number): Row => held[battle % held.length]?.[Math.floor(battle / held.length)] as Row;
    return Array.from({ length: to - from }, (_, i) => rowOf(from + i));
  };
}

/** What one plain run would have given. */
export async function joinExplanation(inquirer: Inquirer, pieces: readonly ExplainPiece[]): Promise<ExplainResult> {
  const shards = pieces.map(({ result }) => result);
  const { shard, share, ...first } = shards[0] as ExplainPiece["result"];
  const owner = (part: Part): ExplainResult => shards.find((one) => doesPart(one.shard, part)) as ExplainResult;
  const turns = 1 + (share.stories[0]?.[StoryAt.turns] as number);
  inquirer.forecast.expect(share.coursesBudget);
  const stories = await readStories(joinedReader(inquirer, shards), share, { most: shard.total, turns });
  return {
    ...first,
    ...storyFigures(stories, first.scenario.maxTurns, first.confidence),
    swing: owner("swing").swing,
    skill: owner("skill").skill,
    reasons: owner("reasons").reasons,
    courses: await coursesOf(inquirer, stories, share.coursesBudget),
  };
}
