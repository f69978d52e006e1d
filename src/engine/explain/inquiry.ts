// A simulation whose trials answer questions about battles. This is the part that fights, and so may be translated to
// WebAssembly, where a trial's number is the only argument. So that number says what to do.
import { branchStreams, joinKeys, STREAM_ARRAYS, startStreams } from "../../dice/streams.ts";
import { LIMITS } from "../../results/limits.ts";
import type { Scenario } from "../../results/scenario.ts";
import { DRAW } from "../../results/tally.ts";
import type { Game, Procedure } from "../contract/rule-set.ts";
import { linkInPieces } from "../count/tallier.ts";
import { heartbeat } from "../heartbeat.ts";
import { scoreFor } from "../play/look-ahead.ts";
import { Simulation } from "../simulation.ts";
import * as memory from "../state/memory.ts";
import { Snapshot } from "../state/snapshot.ts";
import { type Omen, omensOf } from "./omens.ts";
import { FIRST_ROLLOUTS, type Request } from "./request.ts";
import { type Sources, sourcesOf } from "./sources.ts";

const { counts, plans } = memory;
const streamPositions = STREAM_ARRAYS[0] as Int32Array;

export const Step = { trace: 0, rollouts: 1, swing: 2, facts: 3 } as const;

/** Where each part of an order starts, in bits. */
const Shift = { batch: 2, turn: 7, battle: 21 } as const;
const BATTLE_UNIT = 2 ** Shift.battle;
/** What a request leaves in `plans`. */
const PlanAt = { battleLow: 0, battleHigh: 1, number: 2, turnCount: 3, turns: 4 } as const;
const HIGH_UNIT = 2 ** 30;
export const MOST_FACT_TURNS = 3;
/** No series is this long, so rollouts share their dice with no battle. */
const ROLLOUT_NUMBER = LIMITS.series + 1;
const NO_STREAMS = new Int32Array(0);

/** The trial number that has an inquiry take one step. `battle` is counted from the request's first. */
export function orderFor(step: number, battle: number, turn = 0, batch = 0): number {
  return battle * BATTLE_UNIT + ((turn << Shift.turn) | (batch << Shift.batch) | step);
}

export class Inquiry extends Simulation {
  readonly sources: Sources;
  readonly omens: readonly Omen[];
  /** Where each step leaves its row in `counts`. */
  readonly rowAt: number;
  /** How many columns of the latest row are compared when a translation is checked. */
  checkedColumns = 0;
  private readonly snapshot: Snapshot;
  private readonly omenReaders: Procedure[];
  private readonly ownKeys: Int32Array;
  private readonly startPositions: Int32Array;
  /** By source: whether the latest battle rolled its dice. */
  private readonly wasRolled: Uint8Array;
  private readonly sourceOrder: Int32Array;

  constructor(game: Game, scenario: Scenario) {
    super(game, scenario);
    const { program } = this;
    const omens = omensOf(program);
    this.omens = omens;
    this.omenReaders = linkInPieces(program, [...omens.entries()], ["at"], (piece) =>
      piece.map(([i, omen]) => omen.statement(`counts[at + ${i}]`)).join("\n"),
    );
    this.sources = sourcesOf(program.build);
    this.snapshot = new Snapshot(program);
    const sources = this.sources.names.length;
    this.rowAt = program.layout.claim(
      2 + Math.max(2 * scenario.maxTurns, sources, MOST_FACT_TURNS * (1 + omens.length)),
    );
    this.ownKeys = program.streamKeys.slice();
    this.startPositions = new Int32Array(this.ownKeys.length);
    this.wasRolled = new Uint8Array(sources);
    this.sourceOrder = new Int32Array(sources);
  }

  /** Call it before `activate`. */
  accept({ firstBattle, number, turns = [] }: Request): void {
    plans.set([firstBattle % HIGH_UNIT, Math.floor(firstBattle / HIGH_UNIT), number, turns.length, ...turns]);
  }

  override resultColumns(): number[] {
    return Array.from({ length: this.checkedColumns }, (_, i) => this.rowAt + i);
  }

  override fight(order: number): Int32Array {
    this.requireActive();
    const first = (plans[PlanAt.battleHigh] as number) * HIGH_UNIT + (plans[PlanAt.battleLow] as number);
    const trial = first + Math.floor(order / BATTLE_UNIT);
    const step = order & 3;
    if (step === Step.trace) this.noteTrace(trial);
    else if (step === Step.swing) this.noteSwing(trial);
    else if (step === Step.facts) this.noteFacts(trial);
    else this.rollOut(trial, (order & (BATTLE_UNIT - 1)) >> Shift.turn, (order >> Shift.batch) & 31);
    return counts;
  }

  /** Fights any earlier battles of the series, and opens the one that is studied. */
  private open(trial: number): void {
    const { loop } = this;
    for (let number = 1; ; number++) {
      loop.reset(trial, number);
      loop.open();
      if (number === plans[PlanAt.number]) return;
      loop.playToEnd();
      loop.close();
    }
  }

  private playUpTo(turn: number): void {
    const { battle } = this.game;
    while (battle.turn < turn && !battle.over) this.loop.playTurn();
  }

  private noteTrace(trial: number): void {
    const { snapshot, rowAt } = this;
    const { battle } = this.game;
    for (this.open(trial); !battle.over; this.loop.playTurn()) {
      snapshot.save();
      counts[rowAt + 2 + 2 * battle.turn] = snapshot.digest(1);
      counts[rowAt + 3 + 2 * battle.turn] = snapshot.digest(2);
    }
    counts[rowAt] = battle.outcome;
    counts[rowAt + 1] = battle.turn;
  }

  /** The dice depend on the position alone, so its chances are the same in whatever battle it comes up. */
  private rollOut(trial: number, turn: number, batch: number): void {
    const { snapshot, rowAt } = this;
    this.open(trial);
    this.playUpTo(turn);
    snapshot.save();
    const [low, high] = [snapshot.digest(1), snapshot.digest(2)];
    const total = FIRST_ROLLOUTS << batch;
    counts[rowAt] = 0;
    counts[rowAt + 1] = 0;
    for (let rollout = batch === 0 ? 0 : total >> 1; rollout < total; rollout++) {
      if (rollout % FIRST_ROLLOUTS === 0) heartbeat();
      snapshot.restorePlay();
      startStreams(NO_STREAMS, low >>> 0, ROLLOUT_NUMBER);
      branchStreams(this.program.streamKeys, high, rollout);
      this.loop.playToEnd();
      const { outcome } = this.game.battle;
      if (outcome !== DRAW) (counts[rowAt + outcome] as number)++;
    }
  }

  private noteFacts(trial: number): void {
    const { battle } = this.game;
    const size = 1 + this.omens.length;
    this.open(trial);
    for (let i = 0; i < (plans[PlanAt.turnCount] as number); i++) {
      const at = this.rowAt + 1 + i * size;
      this.playUpTo(plans[PlanAt.turns + i] as number);
      for (let column = 0; column < size; column++) counts[at + column] = 0;
      if (battle.over) continue;
      counts[at] = 1;
      for (const read of this.omenReaders) read(at + 1);
    }
    this.loop.playToEnd();
    counts[this.rowAt] = battle.outcome;
  }

  /**
   * Fights the battle on its own dice and on others. If the results differ, it goes from the one to the other, a source at
   * a time in a random order, and credits each change to the source that made it. On average that is its Shapley value.
   */
  private noteSwing(trial: number): void {
    const { rowAt, sourceOrder } = this;
    const { streamKeys } = this.program;
    for (const source of sourceOrder.keys()) {
      const place = (joinKeys(trial | 0, source) >>> 8) % (source + 1);
      sourceOrder[source] = sourceOrder[place] as number;
      sourceOrder[place] = source;
      counts[rowAt + 1 + source] = 0;
    }
    for (const stream of streamKeys.keys()) this.giveOtherDice(stream);
    const last = this.scoreOf(trial);
    streamKeys.set(this.ownKeys);
    let score = this.scoreOf(trial);
    const change = last - score;
    counts[rowAt] = change * change;
    if (change === 0) return;
    for (const source of sourceOrder) {
      for (const stream of streamKeys.keys()) if (this.sources.ofStream[stream] === source) this.giveOtherDice(stream);
      if (this.wasRolled[source] === 0) continue;
      const next = this.scoreOf(trial);
      counts[rowAt + 1 + source] = (change * (next - score)) | 0;
      score = next;
    }
    streamKeys.set(this.ownKeys);
  }

  private giveOtherDice(stream: number): void {
    this.program.streamKeys[stream] = joinKeys(this.ownKeys[stream] as number, 1);
  }

  /** Fights a whole trial, and notes which sources it rolled. */
  private scoreOf(trial: number): number {
    const { loop, startPositions, wasRolled } = this;
    const { battle } = this.game;
    wasRolled.fill(0);
    for (let number = 1; number <= battle.series; number++) {
      startStreams(this.program.streamKeys, trial, number);
      for (const stream of startPositions.keys()) startPositions[stream] = streamPositions[stream] as number;
      loop.reset(trial, number);
      loop.open();
      loop.playToEnd();
      loop.close();
      for (const stream of startPositions.keys())
        if (streamPositions[stream] !== startPositions[stream]) wasRolled[this.sources.ofStream[stream] as number] = 1;
    }
    heartbeat();
    return scoreFor(0, battle.outcome);
  }
}
