// The early facts that best foretell the winner. Among thousands of tests some foretell it by luck, so they are chosen on
// one set of battles, and measured on another.
import type { Omen } from "../../engine/explain/omens.ts";
import { Ask } from "../../engine/explain/request.ts";
import { scoreFor } from "../../engine/play/look-ahead.ts";
import { INTEGER, showValue } from "../../expr/types.ts";
import type { Reason } from "../../results/explanation.ts";
import type { Estimate } from "../../results/results.ts";
import { bonferroni } from "../../stats/critical.ts";
import { wilson } from "../../stats/estimates.ts";
import type { Inquirer } from "./inquirer.ts";

/** Far beyond any battle that a figure comes from. */
const FIRST_BATTLE_OF_SEARCH = 2 ** 39;
const MOST_BATTLES = { search: 2000, check: 20_000 };
const MOST_FOR_EACH_TURN = 2;
/** A fact that nearly always holds, or nearly never, says little about the game. */
const LEAST_SHARE = 0.05;
/** Two tests whose correlation is above this tell the same story. */
const MOST_ALIKE = 0.6;
/** In standard errors. It keeps a weak test from taking the place of one that would be confirmed. */
const LEAST_PROMISE = 3;

/** One battle's facts after one turn. */
type Facts = Float64Array;

interface Test {
  /** Which of the turns that were read. */
  moment: number;
  holds(facts: Facts): boolean;
  text: string;
  /** The side that wins more when it holds. */
  side: number;
  /** In standard errors. */
  promise: number;
}

/** The battles in which a measure had one value, and the sum of their scores. */
interface Bin {
  times: number;
  total: number;
}

interface Battle {
  outcome: number;
  /** Undefined after a turn by which it was over. */
  moments: (Facts | undefined)[];
}

interface Measure extends Pick<Omen, "text" | "type"> {
  read(facts: Facts): number;
  /** For a difference: the two things that are compared. */
  between?: [string, string];
}

/** Each omen, and then each difference between the sides in one. */
function measuresOf(omens: readonly Omen[]): Measure[] {
  const leads = omens.flatMap(({ text, type, of }, i): Measure[] => {
    const j = omens.findIndex((other) => other.of?.side === 1 && other.of.fact === of?.fact);
    const theirs = omens[j];
    if (of?.side !== 0 || type.kind !== "integer" || theirs?.type.kind !== "integer") return [];
    return [
      {
        text,
        type: INTEGER,
        between: [text, theirs.text],
        read: (facts) => (facts[i] as number) - (facts[j] as number),
      },
    ];
  });
  return [...omens.map(({ text, type }, i) => ({ text, type, read: (facts: Facts) => facts[i] as number })), ...leads];
}

/** A test that a measure is `value`, if that is a word, or else that it is at least `value`. */
function testText({ text, type, between }: Measure, value: number, isWord: boolean): string {
  if (type.kind === "yesNo") return text;
  if (between === undefined) return `${text} ${isWord ? "==" : ">="} ${showValue(type, value)}`;
  const [first, second] = between;
  return value === 1
    ? `${first} > ${second}`
    : `${first} >= ${second}${value === 0 ? "" : ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}`}`;
}

/** The test of one measure that best parts the first side's wins from its losses. */
function bestTest(measure: Measure, moment: number, rows: readonly [Facts, score: number][]): Test[] {
  const isWord = measure.type.kind === "word" && !measure.type.set.ordered;
  const bins = new Map<number, Bin>();
  let [total, squares] = [0, 0];
  for (const [facts, score] of rows) {
    const value = measure.read(facts);
    if (!bins.has(value)) bins.set(value, { times: 0, total: 0 });
    const bin = bins.get(value) as Bin;
    bin.times++;
    bin.total += score;
    total += score;
    squares += score * score;
  }
  const n = rows.length;
  const variance = squares / n - (total / n) ** 2;
  let best = { value: 0, errors: 0 };
  let inside = { times: 0, total: 0 };
  for (const [value, bin] of [...bins].sort(([a], [b]) => b - a)) {
    inside = isWord ? bin : { times: inside.times + bin.times, total: inside.total + bin.total };
    if (Math.min(inside.times, n - inside.times) < LEAST_SHARE * n) continue;
    const errors =
      (inside.total - (inside.times * total) / n) / Math.sqrt((variance * inside.times * (n - inside.times)) / n);
    if (Math.abs(errors) > Math.abs(best.errors)) best = { value, errors };
  }
  const { value, errors } = best;
  const holds = (facts: Facts): boolean => (isWord ? measure.read(facts) === value : measure.read(facts) >= value);
  const text = testText(measure, value, isWord);
  return Math.abs(errors) < LEAST_PROMISE
    ? []
    : [{ moment, holds, text, side: errors > 0 ? 0 : 1, promise: Math.abs(errors) }];
}

function areAlike(a: Test, b: Test, battles: readonly Battle[]): boolean {
  let [n, first, second, both] = [0, 0, 0, 0];
  for (const { moments } of battles) {
    const [ofA, ofB] = [moments[a.moment], moments[b.moment]];
    if (ofA === undefined || ofB === undefined) continue;
    n++;
    first += Number(a.holds(ofA));
    second += Number(b.holds(ofB));
    both += Number(a.holds(ofA) && b.holds(ofB));
  }
  return Math.abs(n * both - first * second) > MOST_ALIKE * Math.sqrt(first * (n - first) * second * (n - second));
}

/** The earliest turn goes first, so that a later fact is chosen only if it says something new. */
function chooseTests(measures: readonly Measure[], battles: readonly Battle[], moments: number): Test[] {
  const chosen: Test[] = [];
  for (let moment = 0; moment < moments; moment++) {
    const rows = battles.flatMap(({ outcome, moments: all }): [Facts, number][] =>
      all[moment] === undefined ? [] : [[all[moment] as Facts, scoreFor(0, outcome)]],
    );
    // Most facts never vary so early.
    const varying = measures.filter(({ read }) => rows.some(([facts]) => read(facts) !== read(rows[0]?.[0] as Facts)));
    const room = chosen.length + MOST_FOR_EACH_TURN;
    for (const test of varying
      .flatMap((measure) => bestTest(measure, moment, rows))
      .sort((a, b) => b.promise - a.promise))
      if (chosen.length < room && !chosen.some((other) => areAlike(test, other, battles))) chosen.push(test);
  }
  return chosen;
}

/** `length` is the median of the battles' turns. */
export async function reasonsOf(
  inquirer: Inquirer,
  omens: readonly Omen[],
  length: number,
  budget: number,
): Promise<Reason[]> {
  const { battles, confidence } = inquirer.study;
  const turns = [...new Set([0, 1, Math.max(1, Math.round(length / 3))])];
  const size = 1 + omens.length;
  const eachBattle = (firstBattle: number, most: number, visit: (battle: Battle) => void): Promise<void> =>
    inquirer.ask({ ask: Ask.facts, firstBattle, turns }, [0, Math.min(battles, Math.ceil(most))], 1, (rows) => {
      for (let at = 0; at < rows.length; at += 1 + turns.length * size) {
        const starts = turns.map((_, moment) => at + 1 + moment * size);
        const moments = starts.map((start) => (rows[start] === 1 ? rows.subarray(start + 1, start + size) : undefined));
        visit({ outcome: rows[at] as number, moments });
      }
    });

  const searched: Battle[] = [];
  await eachBattle(FIRST_BATTLE_OF_SEARCH, Math.min(budget / 3, MOST_BATTLES.search), (battle) =>
    searched.push(battle),
  );
  const tests = chooseTests(measuresOf(omens), searched, turns.length);
  if (tests.length === 0) return [];

  const tallies = tests.map(() => ({ with: { n: 0, count: 0 }, without: { n: 0, count: 0 } }));
  await eachBattle(0, Math.min(budget - searched.length, MOST_BATTLES.check), ({ outcome, moments }) => {
    for (const [i, { moment, holds, side }] of tests.entries()) {
      const facts = moments[moment];
      const tally = facts && tallies[i]?.[holds(facts) ? "with" : "without"];
      if (tally === undefined) continue;
      tally.n++;
      tally.count += Number(outcome === side);
    }
  });
  const rate = ({ count, n }: { count: number; n: number }, sureness = confidence): Estimate => ({
    ...wilson(count, n, sureness),
    n,
    count,
  });
  const strict = bonferroni(confidence, tests.length);
  return tests.flatMap(({ moment, text, side }, i): Reason[] => {
    const { with: inside, without: outside } = tallies[i] as (typeof tallies)[number];
    if ((rate(inside, strict).low ?? 0) <= (rate(outside, strict).high ?? 1)) return [];
    return [
      {
        turn: turns[moment] as number,
        fact: text,
        side: inquirer.arm.scenario.sides[side]?.name as string,
        share: rate({ count: inside.n, n: inside.n + outside.n }),
        with: rate(inside),
        without: rate(outside),
      },
    ];
  });
}
