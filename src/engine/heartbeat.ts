// The engine gives a sign of life as its work goes on, so that a long battle can be told from an endless loop.

type Listener = (isBattleOver?: boolean) => void;

const pulse: { listener: Listener } = { listener: () => {} };

/** A thread has one listener. It is called very often, so it must be quick. */
export function onHeartbeat(listener: Listener): void {
  pulse.listener = listener;
}

export function heartbeat(): void {
  pulse.listener();
}

/** The heartbeat at a battle's end. `--timeout` limits each battle, so it counts only these. */
export function finalHeartbeat(): void {
  pulse.listener(true);
}
