// The first release, built from git, to time this tree against.
import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { GAMES } from "./games.ts";
import { medianOf, output, type Row, runBroadside } from "./processes.ts";

export const RELEASE = "a0e2b98";
const FOLDER = resolve(`bench/.build/${RELEASE}`);
const LIBRARY = `${FOLDER}/dist/index.js`;
const SECONDS = 4;

/** Builds it, the first time. */
export async function releasedLibrary(): Promise<string> {
  if (existsSync(LIBRARY)) return LIBRARY;
  mkdirSync(FOLDER, { recursive: true });
  await output("git", "archive", "--output", `${FOLDER}.tar`, RELEASE);
  await output("tar", "-xf", `${FOLDER}.tar`, "-C", FOLDER);
  await output("npm", "ci", "--prefix", FOLDER);
  return LIBRARY;
}

export async function toRelease(scenario: string, wasm: string): Promise<number> {
  const released = await releasedLibrary();
  const speed = async (library?: string): Promise<number> =>
    (await runBroadside(scenario, { seconds: SECONDS, wasm, library })).battlesPerSecond;
  return medianOf(3, async () => (await speed()) / (await speed(released)));
}

export const RELEASE_ROWS: Row[] = ["always", "never"].flatMap((wasm) =>
  Object.entries({ "the benchmark duel": "bench/duel.yaml", ...GAMES }).map(
    ([name, scenario]): Row => [
      `release${wasm === "never" ? ", no wasm" : ""}: ${name}`,
      `× ${RELEASE}'s speed`,
      () => toRelease(scenario, wasm),
    ],
  ),
);
