const MOST_STEPS = 200;
/** A pause this long in typing starts a new step. */
const MILLISECONDS_IN_GROUP = 1000;

/** The steps that Undo and Redo move through. */
export interface History<State> {
  past: readonly State[];
  present: State;
  future: readonly State[];
  /** Of the latest change, while another may still join it. */
  group?: { name: string; time: number };
}

export function begun<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

export function changed<State>(history: History<State>, present: State, name?: string, time = 0): History<State> {
  const { past, group } = history;
  const isJoined = group !== undefined && group.name === name && time - group.time < MILLISECONDS_IN_GROUP;
  return {
    past: isJoined ? past : [...past, history.present].slice(-MOST_STEPS),
    present,
    future: [],
    group: name === undefined ? undefined : { name, time },
  };
}

export function undone<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past.at(-1) as State, future: [present, ...future] };
}

export function redone<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0] as State, future: future.slice(1) };
}
