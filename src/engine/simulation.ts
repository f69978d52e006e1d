import { STREAM_ARRAYS, setSeed, startStreams } from "../dice/streams.ts";
import type { Scenario } from "../results/scenario.ts";
import { type CompileOptions, compileScenario, type Program } from "./compile/program.ts";
import type { Game, Procedure } from "./contract/rule-set.ts";
import { resetCounters } from "./count/counters.ts";
import { metricValue } from "./count/metrics.ts";
import { linkInPieces, liveColumns } from "./count/tallier.ts";
import { heartbeat } from "./heartbeat.ts";
import { Log, type Script } from "./log.ts";
import { settle } from "./state/entities.ts";
import * as memory from "./state/memory.ts";
import { type Extent, restoreBattle, saveBattle } from "./state/snapshot.ts";

const { counts, recentRolls } = memory;

const TURNS_BETWEEN_HEARTBEATS = 64;

type RoundEvents = Record<"battleStart" | "roundStart" | "roundEnd", { fire(): void }>;

/** Another way to run an active simulation's trials, such as WebAssembly. It must give the same results. */
export interface Backend {
  activate(): void;
  /** Gives its own copy of `counts`. */
  fight(trial: number): Int32Array;
  /** May fight this trial again both ways, and throws if they differ. */
  spotCheck(trial: number): void;
  /** Leaves in `linesTaken` what the simulation would have. */
  finish(): void;
}

/** One scenario's battle loop. A thread has one battle's worth of state, so call `activate` before fighting. */
export class Simulation {
  readonly program: Program;
  readonly game: Game;
  private readonly events: RoundEvents;
  /** They clear the columns that are counted up during a battle. */
  private readonly clearers: Procedure[];
  private readonly recentSize: number;
  private readonly ownCounts: Int32Array;

  constructor(game: Game, scenario: Scenario, options?: CompileOptions) {
    this.game = game;
    this.program = compileScenario(game, scenario, options);
    this.ownCounts = counts.subarray(0, this.program.layout.size);
    this.events = game.handles.events as unknown as RoundEvents;
    const counted = liveColumns(this.program).filter((column) => column < this.program.metrics.seriesAt);
    this.clearers = linkInPieces(this.program, counted, [], (piece) =>
      piece.map((column) => `counts[${column}] = 0;`).join(" "),
    );
    const isRemembering =
      this.program.build.remembered.size > 0 || Object.values(game.spec.rolls).some((roll) => roll.remembered);
    this.recentSize = isRemembering ? memory.Recent.size * (Object.keys(game.spec.rolls).length + 1) : 0;
  }

  /** Takes over the thread's state. A logged simulation starts a new log. */
  activate(seed: number, script?: Script): void {
    const { game, program } = this;
    const { scenario, fleets, numbers, notes, logged } = program.build;
    const { sides, ships, pairs } = fleets;
    const log = logged ? new Log(game, notes, script) : null;
    settle(game.rules, fleets.rules);
    settle(game.battle, {
      sides,
      ships,
      pairs,
      log,
      maxTurns: scenario.maxTurns,
      series: scenario.series,
      onFate: game.code.onFate ?? null,
    });
    for (const [handle, functions] of program.slots) settle(handle, functions);
    memory.numbers.set(numbers);
    memory.forced.fill(0);
    memory.linesTaken.fill(0, 0, program.lineLabels.length);
    counts.fill(0, 0, program.layout.size);
    setSeed(seed);
    game.reset(true);
    game.code.prepare?.();
  }

  /** Fights one trial, and gives the part of `counts` that holds its metrics. */
  fight(trial: number): Int32Array {
    const { battle } = this.game;
    for (let number = 1; number <= battle.series; number++) {
      this.begin(trial, number);
      while (!battle.over) this.playTurn();
      this.end();
    }
    this.program.metrics.read();
    this.program.answer?.read();
    return this.ownCounts;
  }

  begin(trial: number, number: number): void {
    const { game, program, clearers } = this;
    for (let i = 0; i < clearers.length; i++) (clearers[i] as Procedure)();
    for (let i = 0; i < this.recentSize; i++) recentRolls[i] = 0;
    startStreams(program.streamKeys, trial, number);
    resetCounters(number === 1 ? program.counters.eachTrial : program.counters.eachBattle);
    game.battle.begin(number);
    game.reset(number === 1);
    game.code.startBattle?.();
    this.events.battleStart.fire();
    game.battle.isOver();
  }

  playTurn(): void {
    const { battle, code } = this.game;
    battle.turn++;
    if (battle.turn % TURNS_BETWEEN_HEARTBEATS === 0) heartbeat();
    resetCounters(this.program.counters.eachTurn);
    this.events.roundStart.fire();
    if (battle.isOver()) return;
    code.playTurn();
    if (battle.isOver()) return;
    this.events.roundEnd.fire();
    if (!battle.isOver() && battle.turn >= battle.maxTurns) battle.finishOnTurnLimit();
  }

  end(): void {
    const { battle, code } = this.game;
    counts[this.program.metrics.seriesAt + battle.number - 1] = battle.outcome;
    code.endBattle?.();
    battle.log?.ended();
  }

  /** The answer to its question, in the trial just fought. */
  answer(): number | undefined {
    return this.program.answer && counts[this.program.answer.column];
  }

  /** The metrics of the trial just fought. One that doesn't apply is null. */
  values(): Record<string, number | null> {
    return Object.fromEntries(
      this.program.metrics.list.map((metric) => {
        const value = metricValue(metric, counts[metric.column] as number);
        return [metric.info.name, value === memory.ABSENT ? null : value];
      }),
    );
  }

  /** Each of the thread's large arrays, and how much of it this scenario uses. */
  arraysInUse(): [array: unknown, length: number][] {
    const { layout, counters, build, lineLabels, streamKeys } = this.program;
    return [
      [counts, layout.size],
      [memory.counters, counters.size],
      [memory.numbers, build.numbers.length],
      [memory.linesTaken, lineLabels.length],
      ...STREAM_ARRAYS.map((array): [unknown, number] => [array, streamKeys.length]),
    ];
  }

  save(): Int32Array {
    return saveBattle(this.game, this.extent());
  }

  restore(saved: Int32Array): void {
    restoreBattle(this.game, this.extent(), saved);
  }

  private extent(): Extent {
    const { streamKeys, layout, counters } = this.program;
    return { streams: streamKeys.length, counts: layout.size, counters: counters.size };
  }
}
