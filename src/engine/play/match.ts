// Plays a battle in which a person answers for one side. It is fought from its start each time, with the moves so far.
import type { Moment, Move, Seats, Standing } from "../../results/match.ts";
import { InputError } from "../../results/problems.ts";
import type { Scenario } from "../../results/scenario.ts";
import type { Game } from "../contract/rule-set.ts";
import { Simulation } from "../simulation.ts";
import { NO_ANSWER } from "./hook.ts";
import { LookAhead } from "./look-ahead.ts";
import { MatchLog } from "./match-log.ts";
import type { Position } from "./position.ts";

/** Which of the person's decisions to stop at. The side's policy answers the others. */
export interface Asking {
  from: Moment;
  /** Decisions, by name. */
  except: readonly string[];
}

const isBefore = (a: Moment, b: Moment): boolean => a.round < b.round || (a.round === b.round && a.step < b.step);

export class Match {
  readonly simulation: Simulation;
  private readonly seats: Seats;
  private readonly lookAhead: LookAhead;
  private readonly position: Position;
  private readonly log: MatchLog | null;

  /** It takes over the thread's state. One that isn't `logged` rolls out faster, but can't `playOn`. */
  constructor(game: Game, scenario: Scenario, seed: number, seats: Seats, logged: boolean) {
    this.simulation = new Simulation(game, scenario, { logged, branches: true });
    this.simulation.activate(seed);
    this.seats = seats;
    this.lookAhead = new LookAhead(this.simulation.loop);
    this.position = this.lookAhead.position;
    this.log = logged ? new MatchLog(this.simulation.program) : null;
  }

  /** Makes the moves, and goes on to the next decision at which the person has a choice, or to the end. */
  playOn(made: readonly Move[], { from, except }: Asking): Standing {
    const { position } = this;
    const { side } = this.seats;
    const log = this.log as MatchLog;
    const last = made.at(-1) ?? { round: 0, step: -1 };
    const moves = [...made];
    for (const round of this.rounds(made)) {
      const isAsked = (step: number): boolean =>
        position.trail.sides[step] === side &&
        !isBefore({ round, step }, from) &&
        !except.includes(this.decisionAt(step));
      const unsettled = round === last.round ? last.step + 1 : 0;
      const step = round < last.round ? undefined : this.findQuestion(round, unsettled, moves, isAsked);
      const answered = moves.filter((move) => move.round === round);
      log.expect(answered, step === undefined ? undefined : { round, step }, position);
      if (step === undefined) continue;
      this.resume();
      return { moves, ...log.stop() };
    }
    return { moves, events: log.story() };
  }

  /** Goes to a decision of the person's, so that its answers can be rolled out. */
  goTo(moves: readonly Move[], { round: wanted, step }: Moment, answers: readonly (number | null)[]): void {
    for (const round of this.rounds(moves)) {
      if (round !== wanted) continue;
      for (const answer of answers) this.requireLegal({ round, step, answer: answer ?? this.answerAt(step) });
      return;
    }
    throw new InputError("The battle is over before that decision.");
  }

  /** After `goTo`: plays to the battle's end on fresh dice, and gives its outcome. With null, the policy answers. */
  rollOut(step: number, answer: number | null, dice: number): number {
    this.simulation.requireActive();
    return this.position.rollOut(step, answer ?? NO_ANSWER, dice);
  }

  /** Yields each round with its moves made, and then plays it for real. */
  private *rounds(moves: readonly Move[]): Generator<number> {
    const { position, simulation, seats } = this;
    const { loop, game, program } = simulation;
    const { battle } = game;
    let [round, next] = [0, 0];
    for (let number = 1; number <= battle.series; number++) {
      battle.log = null;
      loop.reset(seats.battle, number);
      for (let isOpening = true; isOpening || !battle.over; isOpening = false, round++) {
        battle.log = null;
        position.save(isOpening);
        for (let move = moves[next]; move?.round === round; move = moves[++next]) {
          if (next > 0 && isBefore(move, moves[next - 1] as Move)) throw new InputError("The moves are out of order.");
          this.requireLegal(move);
          position.force(move.step, move.answer);
        }
        yield round;
        this.resume();
      }
      loop.close();
    }
    if (next < moves.length) throw new InputError("The battle is over before the last of these moves.");
    program.metrics.read();
  }

  private resume(): void {
    this.simulation.game.battle.log = this.log;
    this.position.resume();
  }

  /** Policies that look ahead do so from the step `unsettled`, and what they change is added to `moves`. */
  private findQuestion(
    round: number,
    unsettled: number,
    moves: Move[],
    isAsked: (step: number) => boolean,
  ): number | undefined {
    const { position, lookAhead } = this;
    for (let step = unsettled; step < position.trail.length; step++) {
      const written = this.answerAt(step);
      lookAhead.reconsider(step, null);
      if (this.answerAt(step) !== written) moves.push({ round, step, answer: this.answerAt(step), isLookAhead: true });
      if (!isAsked(step)) continue;
      position.returnTo(step);
      if (position.legalCount > 1) return step;
    }
    return undefined;
  }

  private answerAt(step: number): number {
    return this.position.trail.answers[step] as number;
  }

  private decisionAt(step: number): string {
    return Object.keys(this.simulation.program.build.decisions)[
      this.position.trail.decisions[step] as number
    ] as string;
  }

  private requireLegal({ step, answer, isLookAhead }: Move): void {
    const { position } = this;
    const { trail } = position;
    const isThere = Number.isInteger(step) && step >= 0 && step < trail.length;
    if (!isThere || !(isLookAhead || trail.sides[step] === this.seats.side))
      throw new InputError("There is no such decision for your side.");
    const name = this.decisionAt(step);
    const decision = this.simulation.program.build.decisions[name];
    position.returnTo(step);
    const isLegal =
      decision?.kind === "amount"
        ? Number.isInteger(answer) && answer >= decision.min && answer <= decision.max
        : position.legal.subarray(0, position.legalCount).includes(answer);
    if (!isLegal) throw new InputError(`${answer} is not a legal answer to "${name}" here.`);
  }
}
