import { startStreams } from "../dice/streams.ts";
import { clearPools } from "../expr/bindings.ts";
import type { Program } from "./compile/program.ts";
import type { Game, Procedure } from "./contract/rule-set.ts";
import { resetCounters } from "./count/counters.ts";
import { linkInPieces, liveColumns } from "./count/tallier.ts";
import { heartbeat } from "./heartbeat.ts";
import * as memory from "./state/memory.ts";

const { counts, recentRolls } = memory;

const TURNS_BETWEEN_HEARTBEATS = 64;

type RoundEvents = Record<"battleStart" | "roundStart" | "roundEnd", { fire(): void }>;

/** The steps of one battle: `reset`, then `open`, then `playTurn` until it is over, then `close`. */
export class BattleLoop {
  readonly game: Game;
  readonly program: Program;
  private readonly events: RoundEvents;
  /** Generated functions that zero the columns which are counted up during a battle. */
  private readonly clearers: Procedure[];

  constructor(program: Program) {
    this.game = program.build.game;
    this.program = program;
    this.events = this.game.handles.events as unknown as RoundEvents;
    const counted = liveColumns(program).filter((column) => column < program.metrics.seriesAt);
    this.clearers = linkInPieces(program, counted, [], (piece) =>
      piece.map((column) => `counts[${column}] = 0;`).join(" "),
    );
  }

  /** Sets the table for one battle. `number` is its place in the series, from 1. No rule runs yet. */
  reset(trial: number, number: number): void {
    const { game, program } = this;
    for (const clear of this.clearers) clear();
    for (let i = 0; i < program.recentSize; i++) recentRolls[i] = 0;
    clearPools();
    startStreams(program.streamKeys, trial, number);
    resetCounters(number === 1 ? program.counters.eachTrial : program.counters.eachBattle);
    game.battle.begin(number);
    game.reset(number === 1);
    if (program.drawPolicies !== undefined) for (const side of game.battle.sides) program.drawPolicies(side);
  }

  /** All that the rules do before the first turn. */
  open(): void {
    const { arrivals, referee } = this.program;
    this.game.code.startBattle?.();
    arrivals?.sendAway();
    this.game.battle.log?.deployed();
    this.events.battleStart.fire();
    if (referee.isOver()) referee.settle();
  }

  playTurn(): void {
    const { battle } = this.game;
    battle.log?.beginStretch();
    battle.turn++;
    if (battle.turn % TURNS_BETWEEN_HEARTBEATS === 0) heartbeat();
    resetCounters(this.program.counters.eachTurn);
    this.playRound();
    if (battle.over) this.program.referee.settle();
  }

  private playRound(): void {
    const { arrivals, referee } = this.program;
    arrivals?.bringIn();
    this.events.roundStart.fire();
    if (referee.isOver()) return;
    if (referee.mayRulesPlay()) this.game.code.playTurn();
    if (referee.isOver()) return;
    this.game.battle.log?.beginStretch();
    this.events.roundEnd.fire();
    if (!referee.isOver()) referee.endTurn();
  }

  playToEnd(): void {
    while (!this.game.battle.over) this.playTurn();
  }

  close(): void {
    const { battle, code } = this.game;
    // A test may end a battle by calling its rules, between turns.
    this.program.referee.settle();
    counts[this.program.metrics.seriesAt + battle.number - 1] = battle.outcome;
    code.endBattle?.();
    battle.log?.ended();
  }
}
