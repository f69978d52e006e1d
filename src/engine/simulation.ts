import { setSeed } from "../dice/streams.ts";
import type { Scenario } from "../results/scenario.ts";
import { BattleLoop } from "./battle-loop.ts";
import { type CompileOptions, compileScenario, type Program } from "./compile/program.ts";
import type { Game } from "./contract/rule-set.ts";
import { metricValue } from "./count/metrics.ts";
import { liveColumns, type Tallier } from "./count/tallier.ts";
import { Log, type Script } from "./log.ts";
import { hook } from "./play/hook.ts";
import { LookAhead } from "./play/look-ahead.ts";
import { Header } from "./play/plan.ts";
import { Probe } from "./play/probe.ts";
import { RaceAt } from "./play/probe-rows.ts";
import { assignChanged } from "./state/entities.ts";
import * as memory from "./state/memory.ts";

const { counts } = memory;

const thread: { active: Simulation | null } = { active: null };

/** Another way to run an active simulation's trials, such as WebAssembly. It must give the same results. */
export interface Backend {
  /** Whether `tune` has anything to do. */
  readonly canTune: boolean;
  /** Spends some tenths of a second on making later trials quicker. */
  tune(): void;
  activate(): void;
  /** Gives its own copy of `counts`. */
  fight(trial: number): Int32Array;
  /** Fights a trial for the tallier, which has all of it after `finish`. A back end serves just one tallier. */
  fightFor(tallier: Tallier, trial: number): Int32Array;
  /** May fight this trial again both ways, and throws if they differ. */
  spotCheck(trial: number): void;
  /** Leaves in `linesTaken`, and in the tallier, what the simulation would have. */
  finish(): void;
}

/** One scenario, compiled and ready to fight. A thread has one battle's worth of state, so call `activate` first. */
export class Simulation {
  readonly program: Program;
  readonly game: Game;
  readonly loop: BattleLoop;
  private readonly lookAhead: LookAhead | null;
  private readonly probe: Probe | null;
  private readonly ownCounts: Int32Array;

  constructor(game: Game, scenario: Scenario, options?: CompileOptions) {
    this.game = game;
    this.program = compileScenario(game, scenario, options);
    this.loop = new BattleLoop(this.program);
    this.lookAhead = scenario.policies.some(({ lookAhead }) => lookAhead) ? new LookAhead(this.loop) : null;
    this.probe = this.program.probe === undefined ? null : new Probe(this.loop, this.program.probe);
    this.ownCounts = counts.subarray(0, this.program.layout.size);
  }

  /** Takes over the thread's state. A logged simulation starts a new log. */
  activate(seed: number, script?: Script): void {
    const { game, program } = this;
    const { scenario, fleets, numbers, logged } = program.build;
    const { sides, ships, pairs } = fleets;
    const log = logged ? new Log(game, program.telling, script) : null;
    thread.active = this;
    hook.listener = null;
    assignChanged(game.rules, fleets.rules);
    assignChanged(game.battle, {
      sides,
      ships,
      pairs,
      log,
      maxTurns: scenario.maxTurns,
      series: scenario.series,
      onFate: game.code.onFate ?? null,
      $referee: program.referee,
      $playPhases: program.playPhases,
      $findDestination: program.findDestination,
    });
    assignChanged(program.build.own, program.build.defined);
    for (const [handle, functions] of program.slots) assignChanged(handle, functions);
    memory.numbers.set(numbers);
    memory.presets.fill(0);
    memory.seats.fill(0);
    memory.linesTaken.fill(0, 0, program.lineLabels.length);
    counts.fill(0, 0, program.layout.size);
    setSeed(seed);
    game.reset(true);
    game.code.prepare?.();
  }

  /** Fights one trial, and gives the part of `counts` that holds its metrics, or a probe's row. */
  fight(trial: number): Int32Array {
    const { battle } = this.game;
    if (this.probe !== null) {
      this.requireActive();
      this.probe.run(trial);
      return this.ownCounts;
    }
    for (let number = 1; number <= battle.series; number++) {
      this.begin(trial, number);
      while (!battle.over) this.playTurn();
      this.end();
    }
    this.program.metrics.read();
    this.program.question?.read();
    return this.ownCounts;
  }

  /** What `fight` is given for a trial. */
  orderOf(trial: number): number {
    return trial;
  }

  /** Starts one battle of a trial. `number` is its place in the series, from 1. */
  begin(trial: number, number: number): void {
    this.requireActive();
    this.loop.reset(trial, number);
    if (this.lookAhead === null) this.loop.open();
    else this.lookAhead.playTurn(true);
  }

  playTurn(): void {
    this.requireActive();
    if (this.lookAhead === null) this.loop.playTurn();
    else this.lookAhead.playTurn(false);
  }

  end(): void {
    this.requireActive();
    this.loop.close();
  }

  /** The value of its question, in the trial just fought. */
  questionValue(): number | undefined {
    this.requireActive();
    return this.program.question && counts[this.program.question.column];
  }

  /** The metrics of the trial just fought. One that doesn't apply is null. */
  values(): Record<string, number | null> {
    this.requireActive();
    return Object.fromEntries(
      this.program.metrics.list.map((metric) => {
        const value = metricValue(metric, counts[metric.column] as number);
        return [metric.info.name, value === memory.ABSENT ? null : value];
      }),
    );
  }

  /** About how many objects it has. */
  get size(): number {
    const { ships, pairs, parts } = this.program.build.fleets;
    return ships.length + pairs.length + parts.length;
  }

  /** The columns of `counts` that hold the result of the trial just fought. */
  resultColumns(): number[] {
    const { probe } = this.program;
    if (probe === undefined) return liveColumns(this.program);
    return Array.from(
      { length: memory.plans[Header.decisions] === 0 ? RaceAt.size : probe.rowSize },
      (_, i) => probe.rowAt + i,
    );
  }

  /** Otherwise it would fight with another scenario's ships and rules, and give a result that looked right. */
  requireActive(): void {
    if (thread.active !== this) {
      throw new Error("This battle is not the active one. A thread holds one at a time, and another has been started.");
    }
  }
}
