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

/** Runs that are little but translating, and yet are long enough for both threads to have a part in them. */
const SHORT_RUNS = [
  { name: "the duel", scenario: "bench/duel.yaml", battles: 200_000 },
  { name: "twelve a side", scenario: TWELVE, battles: 500 },
];

function translationRows({ name, scenario, battles }: (typeof SHORT_RUNS)[number]): Row[] {
  const cpu = async (threads: number, library?: string): Promise<number> =>
    (await runBroadside(scenario, { battles, threads, library, wasm: "always" })).cpuSeconds;
  const against = (other: () => Promise<number>) => () => medianOf(3, async () => (await cpu(2)) / (await other()));
  return [
    [`translation: ${name}, two threads`, "× one thread's CPU", against(() => cpu(1))],
    [
      `translation: ${name}, against the release`,
      `× ${RELEASE}'s CPU`,
      against(async () => cpu(2, await releasedLibrary())),
    ],
  ];
}

export const FLEET_ROWS: Row[] = [
  ...Object.entries(FLEETS).map(
    ([name, scenario]): Row => [`fleet: ${name}`, `× ${RELEASE}'s speed`, () => toRelease(scenario, "always")],
  ),
  ["fleet: 20,000 battles on two threads, in all", `× ${RELEASE}'s speed`, wholeRun],
  ...SHORT_RUNS.flatMap(translationRows),
];
