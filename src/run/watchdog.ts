// Tells an endless loop from a slow battle or a busy machine. A worker marks its progress in memory that it shares with
// the watchdog, which charges it only for time that it could have spent computing since the last mark.
import { onHeartbeat } from "../engine/heartbeat.ts";
import type { Watch } from "./tasks/context.ts";

/** One task's shared memory. */
export type Pulse = Int32Array;

const Cell = { stage: 0, hasBeaten: 1, hasEndedBattle: 2, size: 3 } as const;
const Stage = { queued: 0, settingUp: 1, fighting: 2 } as const;

/** With no `timeout`, this much computing without a heartbeat is taken for an endless loop. */
const SECONDS_WITHOUT_HEARTBEAT = 20;
/** A process that uses less of a core than this is waiting for something, and not merely short of its share. */
export const IDLE_SHARE = 0.005;
/** Loading a plug-in has Node's own work in it, which a short `timeout` must not cut off. */
const LEAST_SECONDS_TO_LOAD = 5;

export function secondsToLoad(timeout: number | undefined): number {
  return Math.max(timeout ?? SECONDS_WITHOUT_HEARTBEAT, LEAST_SECONDS_TO_LOAD);
}

/** Runs `fight` with a listener for the engine's heartbeat. */
export function listening<Value>(listener: (isBattleOver?: boolean) => void, fight: () => Value): Value {
  onHeartbeat(listener);
  try {
    return fight();
  } finally {
    onHeartbeat(() => {});
  }
}

let current: Pulse | undefined;

/** A thread may have begun two tasks, but it works on one at a time. The other counts as queued. */
function enter(pulse: Pulse, stage: number): void {
  if (current !== undefined && current !== pulse) Atomics.store(current, Cell.stage, Stage.queued);
  current = pulse;
  Atomics.store(pulse, Cell.stage, stage);
}

/** The worker's end. Call it as the task starts. */
export function watchThrough(pulse: Pulse): Watch {
  const beat = (isBattleOver?: boolean): void => {
    pulse[Cell.hasBeaten] = 1;
    if (isBattleOver) pulse[Cell.hasEndedBattle] = 1;
  };
  enter(pulse, Stage.settingUp);
  return (fight) => {
    beat(true);
    enter(pulse, Stage.fighting);
    let result: ReturnType<typeof fight> | undefined;
    try {
      result = listening(beat, fight);
      return result;
    } finally {
      // Work that is still going on is watched until its task ends.
      if (!(result instanceof Promise)) enter(pulse, Stage.settingUp);
    }
  };
}

interface Account {
  limit: number;
  /** Seconds since the last progress: of computing, and of the whole process standing idle without a break. */
  computing: number;
  idle: number;
}

export class Watchdog {
  readonly seconds: number;
  /** What counts as progress. */
  private readonly mark: number;
  private readonly accounts = new Map<Pulse, Account>();

  /** `timeout` limits each battle. Without one, a battle may go on for as long as its heart beats. */
  constructor(timeout: number | undefined) {
    this.seconds = timeout ?? SECONDS_WITHOUT_HEARTBEAT;
    this.mark = timeout === undefined ? Cell.hasBeaten : Cell.hasEndedBattle;
  }

  add(limit: number = this.seconds): Pulse {
    const pulse = new Int32Array(new SharedArrayBuffer(Cell.size * Int32Array.BYTES_PER_ELEMENT));
    this.accounts.set(pulse, { limit, computing: 0, idle: 0 });
    return pulse;
  }

  remove(pulse: Pulse): void {
    this.accounts.delete(pulse);
  }

  /**
   * Call it every `interval` seconds, with the processor seconds that the whole process has used since the last call.
   * Calls are counted instead of the clock, so a laptop's sleep costs nothing. Gives a task that is out of time.
   */
  tick(interval: number, used: number): Pulse | undefined {
    const stageOf = (pulse: Pulse): number => Atomics.load(pulse, Cell.stage);
    const started = [...this.accounts].filter(([pulse]) => stageOf(pulse) !== Stage.queued);
    // Node can't give one thread's time, but a system shares its cores evenly among those that are busy.
    const share = Math.min(interval, used / started.length);
    for (const [pulse, account] of started) {
      const isStalled = Atomics.exchange(pulse, this.mark, 0) === 0 && stageOf(pulse) === Stage.fighting;
      account.computing = isStalled ? account.computing + share : 0;
      account.idle = isStalled && used < IDLE_SHARE * interval ? account.idle + interval : 0;
      if (Math.max(account.computing, account.idle) >= account.limit) return pulse;
    }
    return undefined;
  }
}
