// A battle can't be resumed in mid-turn, since its place is on the JavaScript stack. So a position is a snapshot of the
// turn's start, and the trail of answers given since. To return to a decision is to restore the one and repeat the other.
import { branchStreams, joinKeys, scrambleStreams } from "../../dice/streams.ts";
import { BattleFault } from "../../expr/runtime.ts";
import { LIMITS } from "../../results/limits.ts";
import { grouped } from "../../results/spelling.ts";
import type { BattleLoop } from "../battle-loop.ts";
import { heartbeat } from "../heartbeat.ts";
import type { SideState } from "../state/entity.ts";
import { Snapshot } from "../state/snapshot.ts";
import { type DecisionListener, hook, NO_ANSWER } from "./hook.ts";

const MOST_DECISIONS = 1 << 14;
export const MOST_ANSWERS: number = LIMITS.partsOnShip + 1;
const NOWHERE = -1;

/** A restored battle went another way, so the game has state that it hasn't declared. */
export class NotRestored extends Error {}

/** The decisions of one turn, in the order that they were met. A `step` is a place in it. */
class Trail {
  length = 0;
  /** Which of the game's decisions it was, by its place in the vocabulary. */
  readonly decisions: Int32Array = new Int32Array(MOST_DECISIONS);
  readonly sides: Int32Array = new Int32Array(MOST_DECISIONS);
  readonly policies: Int32Array = new Int32Array(MOST_DECISIONS);
  readonly answers: Int32Array = new Int32Array(MOST_DECISIONS);
  /** Which of the turn's simultaneous phases it was in, from 1, or 0 for none. */
  readonly phases: Int32Array = new Int32Array(MOST_DECISIONS);
}

/** One turn of the active battle, which can be played again and again. What comes before turn 1 counts as a turn. */
export class Position implements DecisionListener {
  readonly trail: Trail = new Trail();
  /** After `returnTo`: that decision's legal answers, starting with the one on the trail. */
  readonly legal: Int32Array = new Int32Array(MOST_ANSWERS);
  legalCount = 0;
  isListing = false;
  private readonly loop: BattleLoop;
  private readonly snapshot: Snapshot;
  private readonly isSecret: Uint8Array;
  private isOpening = false;
  /** So many steps take their answers from the trail. The policies answer the rest. */
  private fixed = 0;
  /** The step that is being listed, or rolled out from. */
  private target = NOWHERE;
  /** The first and last steps at which a secret decision was made. */
  private readonly secrets = { first: 0, last: 0 };
  /** How many simultaneous phases have begun in this turn, and whether the latest is still going on. */
  private readonly secrecy = { phases: 0, isOn: false };
  private readonly rollout = {
    isOn: false,
    isEnemyHidden: false,
    hasFreshDice: false,
    next: 0,
    freshFrom: 0,
    answer: 0,
    dice: 0,
  };

  /** The scenario must have been compiled to branch. */
  constructor(loop: BattleLoop) {
    this.loop = loop;
    this.snapshot = new Snapshot(loop.program);
    this.isSecret = Uint8Array.from(Object.values(loop.program.build.decisions), ({ secret }) => (secret ? 1 : 0));
  }

  /** Saves the battle as it stands between turns, or before it opens, and plays the next turn. */
  save(isOpening: boolean): void {
    this.snapshot.save();
    this.watch(isOpening);
  }

  /** Plays the next turn only to get its trail. */
  watch(isOpening: boolean): void {
    this.isOpening = isOpening;
    this.fixed = 0;
    this.record(NOWHERE);
  }

  /** Lists the legal answers at one step. */
  returnTo(step: number): void {
    this.snapshot.restorePlay();
    this.legal[0] = this.trail.answers[step] as number;
    this.legalCount = 1;
    this.record(step);
  }

  /** Gives an answer at one step. The rest of the trail is then what follows from that. */
  force(step: number, answer: number): void {
    this.trail.answers[step] = answer;
    this.fixed = step + 1;
    this.snapshot.restorePlay();
    this.record(NOWHERE);
  }

  /** Plays the turn for real, on its own dice and with the answers that were forced. Nothing else leaves a trace. */
  resume(): void {
    this.snapshot.restoreTallies();
    this.snapshot.restorePlay();
    this.record(NOWHERE);
  }

  /**
   * Gives an answer at one step, and plays to the battle's end on fresh dice, which `dice` numbers. It gives the outcome.
   * Between a turn's first and last secret decisions, the fresh dice start at the first, and the enemy decides anew.
   */
  rollOut(step: number, answer: number, dice: number): number {
    const { rollout } = this;
    rollout.isOn = true;
    rollout.isEnemyHidden = false;
    rollout.hasFreshDice = false;
    rollout.next = 0;
    rollout.freshFrom = step > this.secrets.first && step <= this.secrets.last ? this.secrets.first : step;
    rollout.answer = answer;
    rollout.dice = dice;
    this.target = step;
    this.snapshot.restorePlay();
    this.playTurn();
    if (!rollout.hasFreshDice) throw new NotRestored(NOT_REPEATABLE);
    this.loop.playToEnd();
    return this.loop.game.battle.outcome;
  }

  meet(decision: number, side: number, policy: number): number {
    if (this.rollout.isOn) return this.meetInRollout(decision, side);
    const { trail } = this;
    const step = trail.length++;
    if (step >= MOST_DECISIONS) tooManyDecisions();
    trail.decisions[step] = decision;
    trail.sides[step] = side;
    trail.policies[step] = policy;
    trail.phases[step] = this.secrecy.isOn ? this.secrecy.phases : 0;
    if (this.isSecret[decision] === 1) {
      this.secrets.first = Math.min(this.secrets.first, step);
      this.secrets.last = step;
    }
    this.isListing = step === this.target;
    return step < this.fixed ? (trail.answers[step] as number) : NO_ANSWER;
  }

  offer(answer: number): void {
    if (answer !== this.legal[0] && this.legalCount < MOST_ANSWERS) this.legal[this.legalCount++] = answer;
  }

  take(answer: number): void {
    if (!this.rollout.isOn) this.trail.answers[this.trail.length - 1] = answer;
  }

  /**
   * A rollout from within a simultaneous phase gives the enemy other dice from that phase's start, and has it decide
   * anew. Its own side keeps the dice that it has seen, up to the decision itself.
   */
  setSecrecy(isOn: boolean): void {
    const { secrecy, rollout, trail, target } = this;
    secrecy.isOn = isOn;
    if (isOn) secrecy.phases++;
    if (!rollout.isOn) return;
    if (rollout.isEnemyHidden) this.leaveTrail();
    else if (isOn && secrecy.phases === trail.phases[target]) this.hideEnemy(1 - (trail.sides[target] as number));
  }

  private hideEnemy(index: number): void {
    const { program, game } = this.loop;
    const { streams } = program.build;
    const enemy = game.battle.sides[index] as SideState;
    const salt = joinKeys(this.target, this.rollout.dice);
    this.rollout.isEnemyHidden = true;
    scrambleStreams(enemy.streamsAt, streams.side.length, salt);
    for (const ship of enemy.ships) scrambleStreams(ship.streamsAt, streams.ship.length, salt);
    program.drawPolicies?.(enemy);
  }

  /** Once the enemy is hidden, the turn may go another way, and never reach the decision that is being tried. */
  private meetWithEnemyHidden(decision: number, side: number): number {
    const { rollout, trail, target } = this;
    if (side !== trail.sides[target]) return NO_ANSWER;
    while (trail.sides[rollout.next] !== side) rollout.next++;
    const step = rollout.next++;
    const isExpected = trail.decisions[step] === decision;
    if (step === target || !isExpected) this.leaveTrail();
    return !isExpected ? NO_ANSWER : step === target ? rollout.answer : (trail.answers[step] as number);
  }

  private leaveTrail(): void {
    this.branchDice();
    hook.listener = null;
  }

  private meetInRollout(decision: number, side: number): number {
    const { rollout, trail, target } = this;
    if (rollout.isEnemyHidden) return this.meetWithEnemyHidden(decision, side);
    const ownSide = trail.sides[target] as number;
    if (!rollout.hasFreshDice && rollout.next === rollout.freshFrom) this.takeFreshDice(ownSide);
    if (rollout.hasFreshDice) {
      if (side !== ownSide) return NO_ANSWER;
      while (trail.sides[rollout.next] !== ownSide) rollout.next++;
    }
    const step = rollout.next++;
    if (step === target) hook.listener = null;
    if (trail.decisions[step] !== decision) return NO_ANSWER;
    return step === target ? rollout.answer : (trail.answers[step] as number);
  }

  private takeFreshDice(side: number): void {
    const { program, game } = this.loop;
    this.branchDice();
    // Which policy of a mix the enemy drew is a secret too.
    program.drawPolicies?.(game.battle.sides[1 - side]);
  }

  private branchDice(): void {
    const { program, game } = this.loop;
    this.rollout.hasFreshDice = true;
    branchStreams(program.streamKeys, game.battle.turn * MOST_DECISIONS + this.target, this.rollout.dice);
    program.arrivals?.forgetTurns();
  }

  private record(target: number): void {
    this.rollout.isOn = false;
    this.target = target;
    this.trail.length = 0;
    this.secrets.first = MOST_DECISIONS;
    this.secrets.last = NOWHERE;
    this.playTurn();
  }

  private playTurn(): void {
    heartbeat();
    this.isListing = false;
    this.secrecy.phases = 0;
    this.secrecy.isOn = false;
    hook.listener = this;
    if (this.isOpening) this.loop.open();
    else this.loop.playTurn();
    hook.listener = null;
  }
}

const NOT_REPEATABLE =
  "A turn went differently when it was played again. All that lasts from one turn to the next must be declared state.";

function tooManyDecisions(): never {
  throw new BattleFault(`looking ahead is limited to ${grouped(MOST_DECISIONS)} decisions in a turn`);
}
