// The engine gives a sign of life as its work goes on, so that a long battle can be told from an endless loop.

const pulse = { listener: (): void => {} };

/** A thread has one listener. It is called very often, so it must be quick. */
export function onHeartbeat(listener: () => void): void {
  pulse.listener = listener;
}

export function heartbeat(): void {
  pulse.listener();
}
