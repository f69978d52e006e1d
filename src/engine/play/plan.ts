// A plan is a policy that a search has in hand: lines of simple tests, set on top of a written policy. This file lays
// plans out as the integers that a probe reads.
import type { Type } from "../../expr/types.ts";
import type { PolicyLine, Scenario } from "../../results/scenario.ts";
import { MIX_STEPS, mixBounds } from "../compile/mixes.ts";
import type { DecisionSpec } from "../contract/spec.ts";
import { MOST_POINTS, PLANS_SIZE } from "../state/memory.ts";

/** Something that a policy can read. With `less`, it is the difference between two such things. */
export interface Fact {
  text: string;
  less?: string;
  type: Type;
}

/** What a plan can say at one decision. */
export interface Menu {
  decision: string;
  /** Its place in the vocabulary. */
  number: number;
  point: DecisionSpec;
  /** Its options, the house rules' included. */
  words: readonly string[];
  /** Those of them that a search may try. */
  offered: readonly string[];
  facts: Fact[];
}

export const RELATIONS = [">", "<=", "==", "!="] as const;

export interface Test extends Omit<Fact, "type"> {
  is: (typeof RELATIONS)[number];
  value: number;
}

export interface PlanLine {
  decision: string;
  tests: readonly Test[];
  do: PolicyLine["do"];
}

export interface Plan {
  /** The written policy beneath it. */
  base: string;
  /** The first that applies is taken. */
  lines: readonly PlanLine[];
}

export type PlanMix = readonly { plan: Plan; share: number }[];
/** How each side plays. */
export type Match = readonly [PlanMix, PlanMix];

export interface ProbeRequest {
  /** The number of the battle whose dice trial 0 has. */
  firstBattle: number;
  /** In a race, the trials take these in turn, and go on to the next battle after the last. */
  matches: readonly Match[];
  /** To sample decisions from the first match instead. The trials take the decisions in turn, each in a battle of its own. */
  sample?: { side: number; decisions: readonly number[]; rollouts: number };
}

/** The words before these are zeros, which serve as a plan with no lines. */
export const Header = {
  firstBattle: MOST_POINTS + 1,
  matches: MOST_POINTS + 2,
  matchesAt: MOST_POINTS + 3,
  decisions: MOST_POINTS + 4,
  decisionsAt: MOST_POINTS + 5,
  side: MOST_POINTS + 6,
  rollouts: MOST_POINTS + 7,
  end: MOST_POINTS + 8,
} as const;

/** A line holds where the next one is, where its answer is, and its tests, which run up to that answer. */
export const LineAt = { next: 0, answer: 1, tests: 2 } as const;
/** A test is a fact's number, a relation's, and a value. */
export const TEST_SIZE = 3;

export function findFact({ facts }: Menu, { text, less }: Omit<Fact, "type">): number {
  return facts.findIndex((fact) => fact.text === text && fact.less === less);
}

/** A line's answer as numbers, or undefined if the menu doesn't have it. */
function answerWords(menu: Menu, answer: PolicyLine["do"]): number[] | undefined {
  const { point, words } = menu;
  if (point.kind === "amount") return [Number(answer)];
  if (answer === "random" && point.kind === "pick") return [0, 0];
  if (typeof answer === "string") return menu.offered.includes(answer) ? [words.indexOf(answer)] : undefined;
  if (Array.isArray(answer)) return [answer.length, ...answer.map((word) => words.indexOf(word))];
  const [sign, text] = "lowest" in answer ? [-1, answer.lowest] : [1, answer.highest];
  const fact = findFact(menu, { text });
  return fact < 0 ? undefined : [fact, sign];
}

/** Whether a line, perhaps found for another variant, can be used here. */
export function isOnMenu(menus: readonly Menu[], line: PlanLine): boolean {
  const menu = menus.find(({ decision }) => decision === line.decision);
  return (
    menu !== undefined &&
    answerWords(menu, line.do) !== undefined &&
    line.tests.every((test) => findFact(menu, test) >= 0)
  );
}

/** Undefined if it is too much for one probe. */
export function encodeProbe(scenario: Scenario, menus: readonly Menu[], request: ProbeRequest): Int32Array | undefined {
  const words: number[] = Array(Header.end).fill(0);
  const places = new Map<string, number>();
  /** Candidates differ in a line or two, so most of what they hold is shared. */
  const place = (key: string, make: (at: number) => number[]): number => {
    if (!places.has(key)) {
      places.set(key, words.length);
      words.push(...make(words.length));
    }
    return places.get(key) as number;
  };
  const placeList = (list: number[]): number => place(list.join(), () => list);
  const placeLine = (menu: Menu, next: number, line: PlanLine): number => {
    const tests = line.tests.flatMap((test) => [findFact(menu, test), RELATIONS.indexOf(test.is), test.value]);
    const answer = answerWords(menu, line.do) as number[];
    return place(`line ${next};${tests};${answer}`, (at) => [
      next,
      at + LineAt.tests + tests.length,
      ...tests,
      ...answer,
    ]);
  };
  const placePlan = ({ base, lines }: Plan): number =>
    placeList([
      scenario.policies.findIndex(({ name }) => name === base),
      ...menus.map((menu) =>
        lines
          .filter(({ decision }) => decision === menu.decision)
          .reduceRight((next, line) => placeLine(menu, next, line), 0),
      ),
    ]);
  const mixes = new Map<PlanMix, number>();
  const placeMix = (mix: PlanMix): number => {
    const bounds = mixBounds(mix.map(({ share }) => share)).with(-1, MIX_STEPS);
    if (!mixes.has(mix))
      mixes.set(mix, placeList(mix.flatMap(({ plan }, i) => [bounds[i] as number, placePlan(plan)])));
    return mixes.get(mix) as number;
  };

  const { firstBattle, matches, sample = { side: 0, decisions: [], rollouts: 0 } } = request;
  words[Header.firstBattle] = firstBattle;
  words[Header.matches] = matches.length;
  words[Header.matchesAt] = placeList(matches.flatMap((match) => match.map(placeMix)));
  words[Header.decisions] = sample.decisions.length;
  words[Header.decisionsAt] = placeList([...sample.decisions]);
  words[Header.side] = sample.side;
  words[Header.rollouts] = sample.rollouts;
  return words.length > PLANS_SIZE ? undefined : Int32Array.from(words);
}
