// The match in hand. It lives outside the components, so that it lasts while another screen is shown.
import type { Played } from "../../library/match.ts";
import type { Work } from "../../library/work.ts";
import type { Forecast, Moment, Move, Question, Seats } from "../../results/match.ts";
import { messageOf } from "../../results/problems.ts";
import type { Engine } from "../engine/engine.ts";

/** For a margin of about 1.5 points. A slow game gets as many as there is time for, and then a longer second go. */
const CHANCE = { rollouts: 4000, seconds: 1 };
const SHARPER_CHANCE = { rollouts: 2000, seconds: 10 };
const HINT = { rollouts: 4000, seconds: 4 };
const DEEPER_HINT = { rollouts: 40_000, seconds: 20 };
/** A rollout that takes longer than this is taken to be endless. */
const SECONDS_OF_PATIENCE = 30;

/** A forecast, as it is being made. */
export interface Working {
  forecast?: Forecast;
  /** From 0 to 1, until it is done. */
  progress?: number;
  failure?: string;
}

/** One decision that was put to the person, or the end. */
export interface Stop {
  played: Played;
  /** The first event that is new since the stop before. */
  since: number;
  /** The decisions that were left to the policy on the way here. */
  delegated: readonly string[];
  chance?: Working;
  hint?: Working & { isDeeper: boolean };
}

export interface MatchInHand {
  /** As it was when the match began. */
  work: Work;
  seats: Seats;
  stops: Stop[];
  delegated: readonly string[];
}

/** How far the person's own policy is to answer. */
export type Delegation = "decision" | "turn" | "kind" | "battle";

function firstDifference(before: Played | undefined, { events }: Played): number {
  const index = events.findIndex(({ text }, i) => text !== before?.events[i]?.text);
  return index < 0 ? events.length : index;
}

export class Table {
  match: MatchInHand | undefined;
  /** The seats of the last match, to be offered again for the same file. */
  last: { main: string; seats: Seats } | undefined;
  isBusy = false;
  failure: string | undefined;
  onChange = (): void => {};
  private readonly engine: Engine;
  /** Stops all that is being worked out for the present stop. */
  private stopping = new AbortController();

  constructor(engine: Engine) {
    this.engine = engine;
  }

  get stop(): Stop | undefined {
    return this.match?.stops.at(-1);
  }

  /** If it can't begin, the match in hand is kept. */
  begin(work: Work, seats: Seats): Promise<void> {
    return this.advance(async (signal) => {
      const from = { round: 0, step: 0 };
      const start = (except: readonly string[]) =>
        this.engine.call("playOn", work, [seats, [], { from, except }], { signal });
      const first = await start([]);
      const quiet = first.decisions.flatMap(({ name, isQuiet }) => (isQuiet ? [name] : []));
      const delegated = this.match?.work === work ? this.match.delegated : quiet;
      const played = delegated.includes(first.question?.decision ?? "") ? await start(delegated) : first;
      signal.throwIfAborted();
      this.match = { work, seats, delegated, stops: [{ played, since: 0, delegated }] };
      this.last = { main: work.main, seats };
    });
  }

  answer(answer: number): void {
    this.withQuestion(({ round, step }) => this.playOn({ round, step: step + 1 }, [{ round, step, answer }]));
  }

  delegate(extent: Delegation): void {
    this.withQuestion(({ round, step, decision }) => {
      const next = { turn: { round: round + 1, step: 0 }, battle: { round: Number.MAX_SAFE_INTEGER, step: 0 } };
      const from = extent === "turn" || extent === "battle" ? next[extent] : { round, step: step + 1 };
      this.playOn(from, [], extent === "kind" ? [decision] : []);
    });
  }

  /** It holds from the next decision on. */
  setAsked(decision: string, isAsked: boolean): void {
    const match = this.match as MatchInHand;
    const others = match.delegated.filter((name) => name !== decision);
    match.delegated = isAsked ? others : [...others, decision];
    this.onChange();
  }

  takeBack(): void {
    const { match } = this;
    if (match === undefined || match.stops.length < 2 || this.isBusy) return;
    const left = match.stops.pop() as Stop;
    // Taking back "from now on" asks that decision again.
    const { decision } = (this.stop as Stop).played.question as Question;
    if (left.delegated.includes(decision)) match.delegated = match.delegated.filter((name) => name !== decision);
    this.restart();
    this.settle();
  }

  /** Gives up waiting for the machine. */
  cancel(): void {
    this.restart();
    this.settle();
  }

  leave(): void {
    this.match = undefined;
    this.cancel();
  }

  askForHint(): void {
    const { stop } = this;
    if (stop === undefined || stop.hint?.progress !== undefined || (stop.hint?.isDeeper && !stop.hint.failure)) return;
    this.withQuestion(({ answers, proposal }) => {
      const isDeeper = stop.hint?.forecast !== undefined;
      const others = answers.map(({ answer }) => answer).filter((answer) => answer !== proposal);
      stop.hint = { forecast: stop.hint?.forecast, isDeeper };
      this.foresee(stop.hint, [proposal, ...others], isDeeper ? DEEPER_HINT : HINT);
    });
  }

  private withQuestion(act: (question: Question) => void): void {
    const question = this.stop?.played.question;
    if (question !== undefined && !this.isBusy) act(question);
  }

  private playOn(from: Moment, made: Move[], alsoDelegated: string[] = []): void {
    const match = this.match as MatchInHand;
    const before = (this.stop as Stop).played;
    const except = [...match.delegated, ...alsoDelegated];
    this.advance(async (signal) => {
      const moves = [...before.moves, ...made];
      const played = await this.engine.call("playOn", match.work, [match.seats, moves, { from, except }], { signal });
      signal.throwIfAborted();
      match.delegated = [...match.delegated, ...alsoDelegated];
      match.stops.push({ played, since: firstDifference(before, played), delegated: except });
    });
  }

  private async advance(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const signal = this.restart();
    this.isBusy = true;
    this.onChange();
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.failure = messageOf(error);
    }
    this.settle();
  }

  private restart(): AbortSignal {
    this.stopping.abort();
    this.stopping = new AbortController();
    this.failure = undefined;
    for (const stop of this.match?.stops ?? []) {
      if (stop.hint?.progress !== undefined)
        stop.hint = stop.hint.forecast && { forecast: stop.hint.forecast, isDeeper: false };
    }
    return this.stopping.signal;
  }

  /** Waits for the person, and meanwhile works out the chance of winning. */
  private settle(): void {
    const { stop } = this;
    this.isBusy = false;
    if (stop?.played.question !== undefined) this.findChance(stop);
    this.onChange();
  }

  private async findChance(stop: Stop): Promise<void> {
    const { signal } = this.stopping;
    const chance: Working = { forecast: stop.chance?.forecast };
    stop.chance = chance;
    if (chance.forecast === undefined) await this.foresee(chance, [null], CHANCE);
    const isRough = chance.forecast !== undefined && chance.forecast.rollouts < SHARPER_CHANCE.rollouts / 2;
    if (isRough && !signal.aborted) await this.foresee(chance, [null], SHARPER_CHANCE);
  }

  private async foresee(working: Working, answers: (number | null)[], budget: typeof CHANCE): Promise<void> {
    const { work, seats } = this.match as MatchInHand;
    const { moves, question } = (this.stop as Stop).played;
    const { round, step } = question as Question;
    const { signal } = this.stopping;
    const update = (change: Working): void => {
      if (signal.aborted) return;
      Object.assign(working, change);
      this.onChange();
    };
    update({ progress: 0 });
    try {
      const forecast = await this.engine.call(
        "forecast",
        work,
        [seats, moves, { at: { round, step }, answers, ...budget }],
        {
          signal,
          patience: SECONDS_OF_PATIENCE,
          onNews: ({ progress }) => update({ progress: progress?.done }),
        },
      );
      update({ forecast, progress: undefined });
    } catch (error) {
      update({ failure: messageOf(error), progress: undefined });
    }
  }
}

const tables = new WeakMap<Engine, Table>();

/** A page has one engine, and so one table. */
export function tableOf(engine: Engine): Table {
  const table = tables.get(engine) ?? new Table(engine);
  tables.set(engine, table);
  return table;
}
