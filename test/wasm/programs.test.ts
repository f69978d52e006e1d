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

/** How many of the inputs it finished in WebAssembly. */
function compare(seed) {
  const source = programFor(seed);
  const make = new Function(source);
  const copied = make();
  const translator = new Translator(copied.entry, new InspectedClosures()).expectSmallNumbers(seed % 2 === 0);
  const translation = translator.translate(new Map([[copied.input, copied.input.length]]));
  expect(translation, `${translator.gaps[0]?.what} in program ${seed}: ${source}`).toBeDefined();
  return INPUTS.filter((given) => {
    translation.load();
    const [input, out] = [copied.input, copied.out].map((array) => translation.copyOf(array, array.length) ?? array);
    const fast = outcomeOf(translation.run, input, out, given);
    if (fast === undefined) return false;
    const plain = make();
    expect(fast, `${given} in program ${seed}: ${source}`).toBe(outcomeOf(plain.entry, plain.input, plain.out, given));
    return true;
  }).length;
}

test("a random program gives JavaScript's result and leaves its heap, or hands back", {
  timeout: 60_000 + 1000 * PROGRAMS,
}, () => {
  const finished = Array.from({ length: PROGRAMS }, (_, index) => compare(FIRST + index));
  const whole = finished.filter((count) => count === INPUTS.length);
  expect(whole.length / PROGRAMS).toBeGreaterThan(0.6);
});
