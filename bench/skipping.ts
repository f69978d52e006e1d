// A comparison of rules that seldom act, against the first release, which fights every arm in full.
import { dirname } from "node:path";
import { medianOf, output, type Row, secondsOf } from "./processes.ts";
import { RELEASE, releasedLibrary } from "./release.ts";

const SCENARIO = "bench/scenarios/ten-rules.yaml";

/** Each is timed from its start to its end. */
async function timesSooner(battles: string, wasm: string, rounds = 3): Promise<number> {
  const released = dirname(await releasedLibrary());
  const words = ["compare", SCENARIO, "--battles", battles, "--wasm", wasm, "--threads", "2"];
  const seconds = (folder: string): Promise<number> =>
    secondsOf(() => output(process.execPath, `${folder}/cli.js`, ...words));
  return medianOf(rounds, async () => (await seconds(released)) / (await seconds("dist")));
}

export const SKIPPING_ROWS: Row[] = [
  ["ten rules: 100k battles", `× sooner than ${RELEASE}`, () => timesSooner("100k", "auto")],
  ["ten rules: 1M battles", `× sooner than ${RELEASE}`, () => timesSooner("1M", "auto", 1)],
  ["ten rules: 100k battles, with --wasm never", `× sooner than ${RELEASE}`, () => timesSooner("100k", "never")],
];
