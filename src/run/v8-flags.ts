// V8's flags affect the whole process, so they are set only where that was asked for.

const FLAT_HEAPS = "--semi-space-growth-factor=1 --incremental-marking-hard-trigger=10";
const inlining = (cumulative: number, absolute: number, frequency: number): string =>
  `--max-inlined-bytecode-size-cumulative=${cumulative} --max-inlined-bytecode-size-absolute=${absolute} --min-inlining-frequency=${frequency}`;

const FLAGS = {
  /** Lets V8 inline a whole turn. */
  javaScript: `--opt --no-turbo-loop-peeling ${inlining(4000, 20_000, 0.01)}`,
  /** V8 would spend twice as long optimising the translator as running it. */
  translating: "--no-opt",
  /** V8's usual limits. Only the tallies are left in JavaScript. */
  webAssembly: `--opt ${inlining(920, 4600, 0.15)}`,
};

// Loaded only when it is needed, since a small run never is tuned.
const setFlagsFromString = (flags: string): void => process.getBuiltinModule("node:v8").setFlagsFromString(flags);

let current: keyof typeof FLAGS | undefined;

/** Suits V8 to what this thread is about to do, and keeps its heaps from growing in a long run. */
export function tuneV8(work: keyof typeof FLAGS): void {
  if (work !== current) setFlagsFromString(`${FLAT_HEAPS} ${FLAGS[work]}`);
  current = work;
}

/** A worker may be stopped while it translates, which would leave the process with no optimiser. */
export function restoreOptimiser(): void {
  setFlagsFromString("--opt");
}
