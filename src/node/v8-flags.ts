// V8's flags affect the whole process, so they are set only where that was asked for.

// Loaded only when it is needed, since a small run never is tuned.
const setFlags = (flags: string): void => process.getBuiltinModule("node:v8").setFlagsFromString(flags);

let areHeapsFlat = false;

/** Keeps the heaps from growing in a long run. */
export function keepHeapsFlat(): void {
  if (!areHeapsFlat) setFlags("--semi-space-growth-factor=1 --incremental-marking-hard-trigger=10");
  areHeapsFlat = true;
}

export function setOptimising(isOn: boolean): void {
  setFlags(isOn ? "--opt" : "--no-opt");
}
