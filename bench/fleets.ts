// Fleet actions and the cost of translating them, against the first release.
import { FLEETS } from "./games.ts";
import { medianOf, type Row, runBroadside, secondsOf } from "./processes.ts";
import { RELEASE, releasedLibrary, toRelease } from "./release.ts";

const TWELVE = "twelve-of-the-line";

/** As a user runs it, with the start and the translation. */
async function wholeRun(): Promise<number> {
  const library = await releasedLibrary();
  const seconds = (options = {}) => secondsOf(() => runBroadside(TWELVE, { battles: 20_000, threads: 2, ...options }));
  return (await seconds({ library })) / (await seconds());
}

/** What translating adds to a run that is just long enough for both threads to have a part in it. */
async function translationCost(scenario: string): Promise<number> {
  const library = await releasedLibrary();
  const cost = async (options = {}): Promise<number> => {
    const cpu = async (wasm: string) =>
      (await runBroadside(scenario, { battles: 8, threads: 2, wasm, ...options })).cpuSeconds;
    return (await cpu("always")) - (await cpu("never"));
  };
  return medianOf(3, async () => (await cost()) / (await cost({ library })));
}

export const FLEET_ROWS: Row[] = [
  ...Object.entries(FLEETS).map(
    ([name, scenario]): Row => [`fleet: ${name}`, `× ${RELEASE}'s speed`, () => toRelease(scenario, "always")],
  ),
  ["fleet: 20,000 battles on two threads, in all", `× ${RELEASE}'s speed`, wholeRun],
  ...Object.entries({ "the duel": "bench/duel.yaml", "twelve a side": TWELVE }).map(
    ([name, scenario]): Row => [
      `translation: ${name}, two threads`,
      `× ${RELEASE}'s CPU`,
      () => translationCost(scenario),
    ],
  ),
];
