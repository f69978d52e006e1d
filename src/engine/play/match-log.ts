// A replay's log that stops at the person's next decision, and keeps the enemy's secrets.
import type { Moment, Move, Question, Standing } from "../../results/match.ts";
import type { ReplayEvent } from "../../results/replay.ts";
import type { Program } from "../compile/program.ts";
import { Log } from "../log.ts";
import type { ShipState, SideState } from "../state/entity.ts";
import type { Position } from "./position.ts";
import { questionOf } from "./question.ts";

const SECRECY = "Both sides decide in secret.";

/** The decision to stop at. */
interface Awaited extends Moment {
  side: SideState;
  legal: number[];
  isInSimultaneousPhase: boolean;
  /** The turn's first secret decision, if that is made already and its last is not. */
  firstSecret: number | undefined;
}

/** From one event on, only what a side's own ships do and suffer is kept. */
function knownTo({ ships }: SideState, events: readonly ReplayEvent[], from: number): ReplayEvent[] {
  const isOwn = (index: number | undefined): boolean => ships.some((ship) => ship.index === index);
  const isByOwn = ({ ship, actor }: ReplayEvent): boolean =>
    actor === undefined ? ships.some(({ name }) => name === ship) : isOwn(actor);
  const [heading, ...secret] = events.slice(from) as [ReplayEvent, ...ReplayEvent[]];
  const changes = secret.flatMap(({ changes = [] }) => changes.filter(([ship]) => isOwn(ship)));
  const moves = secret.flatMap(({ moves = [] }) => moves.filter(([ship]) => isOwn(ship)));
  return [
    ...events.slice(0, from),
    { ...heading, changes: [...(heading.changes ?? []), ...changes], moves: [...(heading.moves ?? []), ...moves] },
    ...secret.filter(isByOwn).map(({ changes: _, moves: __, ...told }) => told),
  ];
}

export class MatchLog extends Log {
  private readonly program: Program;
  private answered: readonly Move[] = [];
  private awaited: Awaited | undefined;
  private decisionsMet = 0;
  /** The text of the latest heading after which the sides may keep secrets. */
  private secrecyHeading = "";
  private stopped: { events: ReplayEvent[]; question: Question } | undefined;

  constructor(program: Program) {
    super(program.build.game, program.telling);
    this.program = program;
  }

  /** Call it before a round is played for real, with that round's moves. `position` has just listed the `question`. */
  expect(moves: readonly Move[], question: Moment | undefined, { trail, legal, legalCount }: Position): void {
    this.answered = moves;
    this.decisionsMet = 0;
    if (question === undefined) return;
    const { step } = question;
    const decisions = Object.values(this.program.build.decisions);
    const isSecret = Array.from(
      trail.decisions.subarray(0, trail.length),
      (number) => decisions[number]?.secret === true,
    );
    const first = isSecret.indexOf(true);
    this.awaited = {
      ...question,
      side: this.game.battle.sides[trail.sides[step] as number] as SideState,
      legal: [...legal.subarray(0, legalCount)],
      isInSimultaneousPhase: trail.phases[step] !== 0,
      firstSecret: first < step && isSecret.includes(true, step) ? first : undefined,
    };
  }

  /** What was known when the awaited decision came up. */
  stop(): Omit<Standing, "moves"> {
    return this.stopped as Omit<Standing, "moves">;
  }

  override phase(note: number): void {
    super.phase(note);
    this.secrecyHeading = this.chronicle.lines.at(-1)?.event.text ?? "";
  }

  /** `inReach` is the ship that expressions call `target` there, even if the decision isn't about it. */
  override decided(...told: [...Parameters<Log["decided"]>, inReach?: ShipState]): void {
    const [note, actor, target, answer, choiceOf, inputs, inReach] = told;
    const { awaited } = this;
    const step = this.decisionsMet++;
    const move = this.answered.findLast((one) => one.step === step);
    if (step === awaited?.firstSecret) {
      this.secrecyHeading = SECRECY;
      this.heading(SECRECY);
    }
    if (step === awaited?.step) {
      const [self, other] = [this.shipOf(actor), this.shipOf(target)];
      const asked = { ...awaited, note, self, target: other, inReach, proposal: answer, choiceOf, inputs };
      this.stopped = { events: this.knownSoFar(awaited), question: questionOf(this.program, asked) };
      // The rest of the turn is played, but on answers that the person has yet to give.
      this.game.battle.log = null;
    } else if (move === undefined) super.decided(note, actor, target, answer, choiceOf, inputs);
    else
      this.chose(note, actor, target, choiceOf(answer), inputs, move.isLookAhead ? "by looking ahead" : "your answer");
  }

  private knownSoFar({ side, firstSecret, isInSimultaneousPhase }: Awaited): ReplayEvent[] {
    const events = structuredClone(this.story());
    if (firstSecret === undefined && !isInSimultaneousPhase) return events;
    return knownTo(
      side,
      events,
      events.findLastIndex(({ text }) => text === this.secrecyHeading),
    );
  }
}
