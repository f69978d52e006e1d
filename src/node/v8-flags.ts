// V8's flags affect the whole process, so they are set only where that was asked for.

// Loaded only when it is needed, since a small run never is tuned.
const setFlags = (flags: string): void => process.getBuiltinModule("node:v8").setFlagsFromString(flags);

let areHeapsFlat = false;

/**
 * Keeps the heaps from growing in a long run, by collecting often. V8 would then also throw away the code that runs only
 * once for each chunk or each point of a sweep, and compile it again every time.
 */
export function keepHeapsFlat(): void {
  if (!areHeapsFlat) setFlags("--semi-space-growth-factor=1 --incremental-marking-hard-trigger=15 --no-flush-bytecode");
  areHeapsFlat = true;
}

let collect: (() => void) | undefined;

/** Left to itself, V8 lets the garbage of one translation pile up on that of the last. */
export function collectGarbage(): void {
  if (collect === undefined) {
    setFlags("--expose-gc");
    collect = process.getBuiltinModule("node:vm").runInNewContext("gc") as () => void;
  }
  collect();
}

export function setOptimising(isOn: boolean): void {
  setFlags(isOn ? "--opt" : "--no-opt");
}

/** Later versions of V8 heed them anyway, and complain of a flag that they have dropped. */
const FIRST_TO_HEED_HINTS = 14;

/** Has V8 lay WebAssembly out by the hints in it of which branches are rare. */
export function heedBranchHints(): void {
  if (Number.parseInt(process.versions.v8, 10) < FIRST_TO_HEED_HINTS) setFlags("--experimental-wasm-branch-hinting");
}
