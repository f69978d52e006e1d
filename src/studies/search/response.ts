// Looks for a side's best answer to the way that its enemy plays. It tries every constant answer, then lines learnt from
// rollouts and changes made by chance, and keeps only what wins a race against the best plan so far.
import type { Fact, Match, Menu, Plan, PlanLine, PlanMix } from "../../engine/play/plan.ts";
import type { FoundLine } from "../../results/play.ts";
import type { Policy } from "../../results/scenario.ts";
import { type Arena, sampleCost } from "./arena.ts";
import { both, type Edit, Editor, type Lines, type LiveDecision, onTop, replacing, tidied } from "./edits.ts";
import { alone, type Gain, gainOf, isSure, matchOf, type Scores } from "./gain.ts";
import { learnLines } from "./learn.ts";
import { splitsOf } from "./tests.ts";
import { lineOf } from "./written.ts";

/** Each stage of a race: how many enter it, and its battles as a multiple of the first stage's. */
const STAGES = [
  { entrants: 48, length: 1 },
  { entrants: 11, length: 3 },
  { entrants: 4, length: 10 },
] as const;
const RACE_COST = STAGES.reduce((sum, { entrants, length }) => sum + (entrants + 1) * length, 0);
const SAMPLING_COST = 70;
/** A first stage starts short, since large gains show at once, and doubles whenever a race finds nothing. */
const HEAT = { shortest: 10, first: 100, longest: 12_800 };
const MOST_BARREN_AT_LONGEST = 2;
const MOST_LEARNT = 20;
const MOST_LINES = 16;
const ROLLOUTS = 2;
const MOST_SAMPLES = 40_000;
const CENSUS_BATTLES = 100;
/** When a race finds nothing, the next may spend this share of what is left on other tests for the plan's lines. */
const RETEST_SHARE = 0.1;
const PRUNING_SHARE = 0.08;
/** A change that adds less than this to the edge isn't worth a line. */
const NEGLIGIBLE = 0.003;
/** The most edge that is given up in all, to make a plan shorter. */
const MOST_PRUNED = 0.01;

export interface ResponseRequest {
  side: number;
  start: Plan;
  enemy: PlanMix;
  budget: number;
}

interface Entrant {
  edit: Edit;
  lines: Lines;
}

export class ResponseSearch {
  /** The best so far. It is sound at any moment, so an interrupted search still has an answer. */
  plan: Plan;
  candidates = 0;
  private readonly arena: Arena;
  private readonly request: ResponseRequest;
  private readonly editor: Editor;
  private readonly stopAt: number;
  private live: LiveDecision[] = [];
  /** What the edge fell by when each line was taken out. */
  private readonly losses = new Map<PlanLine, number>();

  constructor(arena: Arena, request: ResponseRequest) {
    const base = arena.arm.scenario.policies.find(({ name }) => name === request.start.base) as Policy;
    this.arena = arena;
    this.request = request;
    this.plan = request.start;
    this.editor = new Editor(base, arena.seed + arena.spent);
    this.stopAt = arena.spent + request.budget;
  }

  async run(): Promise<Plan> {
    await this.improve();
    const lines = await this.arena.step(["pruning", this.plan, this.request], async () => {
      await this.prune();
      return this.plan.lines.map((line) => ({ line, loss: this.losses.get(line) ?? 0 }));
    });
    this.plan = { ...this.plan, lines: lines.map(({ line }) => line) };
    for (const { line, loss } of lines) this.losses.set(line, loss);
    return this.plan;
  }

  /** The plan's lines as they would be written. */
  foundLines(): FoundLine[] {
    const lossOf = (line: PlanLine): number => this.losses.get(line) ?? 0;
    const [chief] = this.plan.lines.toSorted((a, b) => lossOf(b) - lossOf(a));
    return this.plan.lines.map((line) => ({
      decision: line.decision,
      ...lineOf(this.arena.menus, line),
      isChief: line === chief && (lossOf(line) > 0 || this.plan.lines.length === 1),
    }));
  }

  private get left(): number {
    return this.stopAt - PRUNING_SHARE * this.request.budget - this.arena.spent;
  }

  private async improve(): Promise<void> {
    await this.takeCensus();
    if (this.live.length === 0) return;
    let heat = Math.max(HEAT.shortest, Math.min(HEAT.first, Math.floor(this.left / (4 * RACE_COST))));
    let queue = this.editor.constants(this.live, this.plan.lines);
    let isLearning = false;
    let isStuck = false;
    for (let barren = 0; barren < MOST_BARREN_AT_LONGEST; isLearning = true) {
      const length = Math.min(heat, Math.floor(this.left / (RACE_COST + (isLearning ? SAMPLING_COST : 0))));
      if (length < Math.max(HEAT.shortest / 2, heat / 4)) return;
      const learnt = isLearning ? await this.learn(SAMPLING_COST * length) : [];
      const spare = isStuck ? Math.floor((RETEST_SHARE * this.left) / length) : 0;
      const retests = spare === 0 ? [] : this.editor.retests(this.live, this.plan.lines, spare);
      const { hasWinner, runnersUp } = await this.race(this.enter([...queue, ...learnt], retests, length), length);
      isStuck = !hasWinner;
      queue = runnersUp;
      if (hasWinner) await this.takeCensus();
      if (this.live.length === 0) return;
      barren = !hasWinner && heat === HEAT.longest ? barren + 1 : 0;
      if (!hasWinner && isLearning) {
        heat = Math.min(2 * heat, HEAT.longest);
        // What was too small to see may show in a longer race.
        queue.push(
          ...this.editor
            .constants(this.live, this.plan.lines)
            .filter((_, i) => i % 4 === this.candidates % 4)
            .slice(0, 10),
        );
      }
    }
  }

  private match(lines: Lines): Match {
    return matchOf(this.request.side, alone({ ...this.plan, lines }), this.request.enemy);
  }

  /** Finds which decisions come up under the best plan, and what their facts can be. */
  private async takeCensus(): Promise<void> {
    const { arena } = this;
    const { side, budget } = this.request;
    const battles = Math.max(2, Math.min(CENSUS_BATTLES, Math.floor(budget / (200 * arena.menus.length))));
    const match = this.match(this.plan.lines);
    // A step's answer is plain data, so there menus and facts go by their places.
    const census = await arena.step(["census", match, side, battles], async () => {
      const found = await arena.sample(match, side, arena.menus, battles, { rollouts: 0, answers: 0 });
      return found.map((samples) => ({
        answers: samples.rows === 0 ? 0 : samples.answers / samples.rows,
        splits: splitsOf(samples, arena.familiar).map(
          ({ fact, isWord, bounds, weight }) => [samples.menu.facts.indexOf(fact), isWord, bounds, weight] as const,
        ),
      }));
    });
    this.live = census.flatMap(({ answers, splits: stored }, i) => {
      const menu = arena.menus[i] as Menu;
      const splits = stored.map(([at, isWord, bounds, weight]) => ({
        fact: menu.facts[at] as Fact,
        isWord,
        bounds,
        weight,
      }));
      return answers === 0 ? [] : [{ menu, splits, answers }];
    });
  }

  private async learn(budget: number): Promise<Edit[]> {
    const priced = this.live.filter(({ menu }) => menu.point.kind !== "pick" && menu.point.kind !== "ranking");
    if (priced.length === 0) return [];
    const answers = priced.reduce((sum, decision) => sum + decision.answers, 0) / priced.length;
    const affordable = (rollouts: number): number => Math.floor(budget / sampleCost(rollouts, answers));
    // Past the most samples that are worth holding, each is priced more closely instead.
    const rollouts = ROLLOUTS * Math.max(1, Math.floor(affordable(ROLLOUTS) / MOST_SAMPLES));
    const each = Math.floor(affordable(rollouts) / priced.length);
    const menus = priced.map(({ menu }) => menu);
    const { arena, request } = this;
    const match = this.match(this.plan.lines);
    const lines = await arena.step(["lines", match, request.side, each, rollouts], async () => {
      const samples = await arena.sample(match, request.side, menus, each, { rollouts, answers });
      return learnLines(samples, arena.familiar)
        .slice(0, MOST_LEARNT)
        .map(({ line }) => line);
    });
    return lines.map((line) => onTop(line));
  }

  /** The distinct plans that these edits make, with chance edits to fill the field, and then `extras` while there is room. */
  private enter(edits: readonly Edit[], extras: readonly Edit[], length: number): Entrant[] {
    const { lines } = this.plan;
    const field = new Map<string, Entrant>();
    const add = (edit: Edit): void => {
      const edited = tidied(this.arena.menus, edit(lines));
      const key = JSON.stringify(edited);
      if (edited.length <= MOST_LINES && key !== JSON.stringify(lines) && !field.has(key))
        field.set(key, { edit, lines: edited });
    };
    const [{ entrants }] = STAGES;
    const room = entrants + Math.floor((this.left - RACE_COST * length) / length);
    for (const edit of edits) if (field.size < room) add(edit);
    for (let tries = 0; field.size < entrants && tries < 10 * entrants; tries++)
      add(this.editor.random(this.live, lines));
    for (const edit of extras) if (field.size < room) add(edit);
    this.candidates += field.size;
    return [...field.values()];
  }

  private async gains(field: readonly Entrant[], battles: number): Promise<(Entrant & Gain)[]> {
    const matches = field.map(({ lines }) => this.match(lines));
    const sides = field.map(() => this.request.side);
    const gains = await this.arena.gains(this.match(this.plan.lines), matches, sides, battles);
    return field.map((entrant, i) => ({ ...entrant, ...(gains[i] as Gain) }));
  }

  /** Every stage has fresh dice, so the last is a fair test of the few that reach it. */
  private async race(entrants: Entrant[], heat: number): Promise<{ hasWinner: boolean; runnersUp: Edit[] }> {
    const [first, second, last] = STAGES;
    const ranked = async (field: Entrant[], length: number) =>
      field.length === 0
        ? []
        : (await this.gains(field, length * heat)).filter(({ value }) => value > 0).sort((a, b) => b.value - a.value);
    const qualifiers = (await ranked(entrants, first.length)).slice(0, second.entrants);
    const semifinal = await ranked(qualifiers, second.length);
    const finalists: Entrant[] = semifinal.slice(0, last.entrants - 1);
    const final = await ranked([...finalists, ...this.joined(semifinal)], last.length);
    const winner = final.find((entrant) => isSure(entrant, NEGLIGIBLE));
    if (winner !== undefined) this.plan = { ...this.plan, lines: winner.lines };
    const runnersUp = (winner === undefined ? final : semifinal).filter(({ edit }) => edit !== winner?.edit);
    return { hasWinner: winner !== undefined, runnersUp: runnersUp.map(({ edit }) => edit) };
  }

  /** The best edit of each decision, all at once. */
  private joined(ranked: readonly (Entrant & Gain)[]): Entrant[] {
    const { lines } = this.plan;
    const changedBy = (entrant: Entrant): string | undefined =>
      entrant.lines.find((line) => !lines.includes(line))?.decision;
    const clear = ranked.filter(({ value, error }) => value > error);
    const best = clear.filter(
      (entrant, i) => clear.findIndex((other) => changedBy(other) === changedBy(entrant)) === i,
    );
    if (best.length < 2) return [];
    const edit = best.map((entrant) => entrant.edit).reduce(both);
    return [{ edit, lines: tidied(this.arena.menus, edit(lines)) }];
  }

  /** Drops each line, and then each test, that the plan does as well without. Those that it started with stay. */
  private async prune(): Promise<void> {
    const { arena } = this;
    const added = this.plan.lines.filter((line) => !this.request.start.lines.includes(line));
    const trials = added.reduce((sum, { tests }) => sum + 1 + tests.length, 1);
    const effort = Math.min(Math.floor((PRUNING_SHARE * this.request.budget) / trials), 4 * HEAT.longest);
    if (added.length === 0 || effort < HEAT.first) return;
    const firstBattle = arena.freshBattles(effort);
    const [whole] = (await arena.race([this.match(this.plan.lines)], effort, firstBattle)) as [Scores];
    const fight = async (lines: Lines): Promise<Scores> =>
      (await arena.raceExactly([this.match(lines)], whole.length, firstBattle))[0] as Scores;
    let lost = 0;
    /** Gives what the edit would cost, or 0 if that is next to nothing and it has been made. */
    const tryEdit = async (edit: Edit): Promise<number> => {
      const lines = edit(this.plan.lines);
      const { value, error } = gainOf(this.request.side, await fight(lines), whole);
      if (value - lost > Math.max(NEGLIGIBLE, error) || value > MOST_PRUNED) return value - lost;
      lost = Math.max(value, 0);
      this.plan = { ...this.plan, lines };
      return 0;
    };
    for (let line of added.toReversed()) {
      const loss = await tryEdit(replacing(line));
      if (loss === 0) continue;
      for (const test of line.tests) {
        const shorter = { ...line, tests: line.tests.filter((other) => other !== test) };
        if ((await tryEdit(replacing(line, shorter))) === 0) line = shorter;
      }
      this.losses.set(line, loss);
    }
    this.plan = { ...this.plan, lines: tidied(arena.menus, this.plan.lines) };
  }
}
