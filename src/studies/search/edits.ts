// Small changes to a plan's lines. An edit is a function, so that one which did well can be tried again on a later plan.
import { amountsToTry } from "../../engine/compile/decisions/amount.ts";
import type { Menu, PlanLine, Test } from "../../engine/play/plan.ts";
import type { Policy } from "../../results/scenario.ts";
import { findWord } from "../../results/spelling.ts";
import { type Split, testOf } from "./tests.ts";

export type Lines = readonly PlanLine[];
export type Edit = (lines: Lines) => Lines;
type Answer = PlanLine["do"];

/** A decision that comes up with a choice of answers, and the facts that vary there. */
export interface LiveDecision {
  menu: Menu;
  splits: readonly Split[];
  /** How many answers are legal, on average. */
  answers: number;
}

export const onTop =
  (line: PlanLine): Edit =>
  (lines) => [line, ...lines];

export const both =
  (first: Edit, second: Edit): Edit =>
  (lines) =>
    second(first(lines));

export const replacing =
  (old: PlanLine, ...others: PlanLine[]): Edit =>
  (lines) =>
    lines.flatMap((line) => (line === old ? others : [line]));

export const sameAs =
  (a: unknown) =>
  (b: unknown): boolean =>
    JSON.stringify(a) === JSON.stringify(b);

/** In the order of the decisions, and without lines that can never be reached. */
export function tidied(menus: readonly Menu[], lines: Lines): Lines {
  return menus.flatMap(({ decision, point }) => {
    const own = lines.filter((line) => line.decision === decision);
    // Only an option can be illegal, and so let a later line answer.
    const hides = (earlier: PlanLine, line: PlanLine): boolean =>
      earlier.tests.every((test) => line.tests.some(sameAs(test))) &&
      (point.kind !== "option" || earlier.do === line.do);
    return own.filter((line, i) => !own.slice(0, i).some((earlier) => hides(earlier, line)));
  });
}

/** Makes edits, in an order that depends only on the seed. */
export class Editor {
  private readonly base: Policy;
  private state: number;

  constructor(base: Policy, seed: number) {
    this.base = base;
    this.state = (seed % 2147483646) + 1;
  }

  /** Every constant answer to every decision, with the picks, which have most, last. */
  constants(live: readonly LiveDecision[], lines: Lines): Edit[] {
    const isPick = ({ menu }: LiveDecision): number => Number(menu.point.kind === "pick");
    return live
      .toSorted((a, b) => isPick(a) - isPick(b))
      .flatMap(({ menu }) =>
        this.answersTo(menu, lines).map((answer) => onTop({ decision: menu.decision, tests: [], do: answer })),
      );
  }

  /**
   * Each line with some other test in place of its own: at most so many, drawn by chance. A line often has
   * the right answer for nearly the right reason, and then no small change to it gains.
   */
  retests(live: readonly LiveDecision[], lines: Lines, most: number): Edit[] {
    const all = lines.flatMap((line) => {
      const decision = line.tests.length === 0 ? undefined : live.find(({ menu }) => menu.decision === line.decision);
      return (decision?.splits ?? []).flatMap((split) =>
        split.bounds.flatMap((_, bound) =>
          [true, false].map((isInside) => ({
            edit: replacing(line, { ...line, tests: [testOf(split, bound, isInside)] }),
            merit: split.weight * (1000 + this.below(1000)),
          })),
        ),
      );
    });
    return all
      .sort((a, b) => b.merit - a.merit)
      .slice(0, most)
      .map(({ edit }) => edit);
  }

  /** One change by chance, or two at once, since some pay only together. */
  random(live: readonly LiveDecision[], lines: Lines): Edit {
    return this.below(4) === 0 ? both(this.single(live, lines), this.single(live, lines)) : this.single(live, lines);
  }

  private single(live: readonly LiveDecision[], lines: Lines): Edit {
    const line = this.below(2) === 0 && lines.length > 0 ? this.any(lines) : undefined;
    const decision = live.find(({ menu }) => menu.decision === line?.decision);
    return line === undefined || decision === undefined
      ? this.added(this.any(live), lines)
      : this.changed(decision, line, lines);
  }

  private added({ menu, splits }: LiveDecision, lines: Lines): Edit {
    const line = (tests: Test[]): PlanLine => ({
      decision: menu.decision,
      tests,
      do: this.any(this.answersTo(menu, lines)),
    });
    const made = line(splits.length === 0 || this.below(4) === 0 ? [] : [this.anyTest(splits)]);
    const last = line([]);
    return this.any<Edit>([
      onTop(made),
      onTop(made),
      (all) => [...all, made],
      // Sets aside all that the plan says about this decision.
      both(onTop(last), onTop(made)),
    ]);
  }

  private changed({ menu, splits }: LiveDecision, line: PlanLine, lines: Lines): Edit {
    const withTests = (tests: Test[]): Edit => replacing(line, { ...line, tests });
    const at = this.below(Math.max(line.tests.length, 1));
    const test = line.tests[at];
    const ways: (() => Edit)[] = [
      () => replacing(line),
      () => both(replacing(line), onTop(line)),
      () => replacing(line, { ...line, do: this.otherAnswer(menu, line, lines) }),
    ];
    if (splits.length > 0 && line.tests.length < 3) ways.push(() => withTests([...line.tests, this.anyTest(splits)]));
    if (test === undefined) return this.any(ways)();
    const nudged = (): Edit => withTests(line.tests.with(at, { ...test, value: this.nextBound(splits, test) }));
    return this.any([...ways, nudged, nudged, nudged, () => withTests(line.tests.toSpliced(at, 1))])();
  }

  private anyTest(splits: readonly Split[]): Test {
    const [one, other] = [this.any(splits), this.any(splits)];
    const split = other.weight > one.weight ? other : one;
    return testOf(split, this.below(split.bounds.length), this.below(2) === 0);
  }

  private nextBound(splits: readonly Split[], { text, less, value }: Test): number {
    const bounds = splits.find(({ fact }) => fact.text === text && fact.less === less)?.bounds ?? [];
    const near = [bounds.findLast((bound) => bound < value), bounds.find((bound) => bound > value)];
    return this.any(near) ?? value;
  }

  /** An amount may also move a little, off the ladder. */
  private otherAnswer(menu: Menu, line: PlanLine, lines: Lines): Answer {
    const { point } = menu;
    if (point.kind !== "amount") return this.any(this.answersTo(menu, lines));
    const amount = Number(line.do);
    const step = this.any([-1, 1]) * (1 + this.below(1 + Math.floor(Math.abs(amount) / 3)));
    return String(Math.min(Math.max(amount + step, point.min), point.max));
  }

  private answersTo({ decision, point, words, offered, facts }: Menu, lines: Lines): Answer[] {
    if (point.kind === "amount") return amountsToTry(point).map(String);
    if (point.kind === "pick") return ["random", ...facts.flatMap(({ text }) => [{ lowest: text }, { highest: text }])];
    if (point.kind !== "ranking") return [...offered];
    const written = this.base.decisions.find((entry) => entry.decision === decision)?.lines ?? [];
    const usual = [...written, ...lines.filter((line) => line.decision === decision)].findLast((line) =>
      Array.isArray(line.do),
    );
    const ranking = ((usual?.do as string[] | undefined) ?? point.fallback).map(
      (word) => findWord(word, words) as string,
    );
    return words.flatMap((word) => {
      const rest = ranking.filter((other) => other !== word);
      return [[word, ...rest], ...(rest.length === ranking.length ? [[...rest, word]] : rest.length > 0 ? [rest] : [])];
    });
  }

  /** The Lehmer generator. */
  private below(count: number): number {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % count;
  }

  private any<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}
