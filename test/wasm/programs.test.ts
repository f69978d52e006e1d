import { expect, test } from "vitest";
import { InspectedClosures } from "../../src/run/closures.ts";
import { Translator } from "../../src/wasm/translator.ts";
import { programFor } from "./programs.ts";

// For a longer search: PROGRAMS=5000 FIRST_PROGRAM=1000 npx vitest run test/wasm/programs
const PROGRAMS = Number(process.env.PROGRAMS ?? 40);
const FIRST = Number(process.env.FIRST_PROGRAM ?? 1);
const MOST_PUSHES = 20;
const INPUTS = [0, 1, -3, 6].flatMap((a) => [0, 3, -2].map((b) => [a, b, MOST_PUSHES]));

/** The result and the final heap, or undefined if it threw. */
function outcomeOf(run, input, out, given) {
  input.set(given);
  try {
    run(0);
    return out.join();
  } catch {
    return undefined;
  }
}

/** How many of the inputs it finished in WebAssembly. Tuned, it must finish the same ones. */
function compare(seed) {
  const source = programFor(seed);
  const make = new Function(source);
  const copied = make();
  const translator = new Translator(copied.entry, new InspectedClosures()).expectSmallNumbers(seed % 2 === 0);
  const extents = new Map([[copied.input, copied.input.length]]);
  const plain = translator.translate(extents);
  expect(plain, `${translator.gaps[0]?.what} in program ${seed}: ${source}`).toBeDefined();
  const finished = finishedBy(plain, seed, make, copied);
  const sampling = { argumentFor: (run) => run, outcomes: 2000, splits: seed % 3 > 0 };
  const tuned = translator.translate(extents, sampling);
  expect(tuned, `${translator.gaps[0]?.what} in program ${seed}: ${source}`).toBeDefined();
  expect(translator.tuningFault, `program ${seed}: ${source}`).toBeUndefined();
  expect(finishedBy(tuned, seed, make, copied), `program ${seed}: ${source}`).toEqual(finished);
  return { count: finished.length, isTuned: tuned.isTuned };
}

function finishedBy(translation, seed, make, copied) {
  return INPUTS.filter((given) => {
    translation.load();
    const [input, out] = [copied.input, copied.out].map((array) => translation.copyOf(array, array.length) ?? array);
    const fast = outcomeOf(translation.run, input, out, given);
    if (fast === undefined) return false;
    const plain = make();
    expect(fast, `${given} in program ${seed}: ${make}`).toBe(outcomeOf(plain.entry, plain.input, plain.out, given));
    return true;
  });
}

test("a random program gives JavaScript's result and leaves its heap, or hands back", {
  timeout: 60_000 + 1000 * PROGRAMS,
}, () => {
  const finished = Array.from({ length: PROGRAMS }, (_, index) => compare(FIRST + index));
  const whole = finished.filter(({ count }) => count === INPUTS.length);
  expect(whole.length / PROGRAMS).toBeGreaterThan(0.6);
  expect(finished.filter(({ isTuned }) => isTuned).length / PROGRAMS).toBeGreaterThan(0.6);
});
