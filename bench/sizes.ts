// How the costs grow: with a sweep's points, with a scenario's file, and from one command to another.
import { writeFileSync } from "node:fs";
import { output, type Row, secondsOf } from "./processes.ts";

const DUEL = "bench/duel.yaml";
const PAGE = "bench/.build/page.html";
const PRINT_PEAK = `data:text/javascript,process.on("exit", () => console.log("\\n" + process.resourceUsage().maxRSS))`;

/** Of the command, on two threads, from its start to its end. */
async function costOf(command: string): Promise<{ seconds: number; megabytes: number }> {
  const words = ["--import", PRINT_PEAK, "dist/cli.js", ...command.split(" "), "--threads", "2"];
  let printed = "";
  const seconds = await secondsOf(async () => {
    printed = await output(process.execPath, ...words);
  });
  return { seconds, megabytes: Number(printed.trim().split("\n").at(-1)) / 1024 };
}

let sweep: ReturnType<typeof costOf> | undefined;
function sweepCost(): ReturnType<typeof costOf> {
  const vary = "--vary Lion.cargo=1..100 --vary rules.escapeRounds=1..10";
  sweep ??= costOf(`sweep ${DUEL} ${vary} --battles 100k --format csv`);
  return sweep;
}

const COMMANDS: Record<string, string> = {
  "twelve a side, as HTML": `run twelve-of-the-line --battles 2000 --wasm always --out ${PAGE}`,
  compare: "compare bench/scenarios/ten-rules.yaml",
  weights: "weights sister-sloops --side Red --battles 1000 --wasm always",
  "weights, twelve a side": "weights twelve-of-the-line --side British --battles 1000",
  "weights, twelve a side, translated": "weights twelve-of-the-line --side British --battles 1000 --wasm always",
  audit: "audit frigate-duel --budget 2M",
  optimize: "optimize sister-sloops --side Red --budget 50k --battles 5000",
  fleets: "fleets squadrons --side Brethren --classes sloop,brig,frigate --budget 200 --battles 2000",
  "explain, as HTML": `explain sister-frigates --out ${PAGE}`,
  tournament: "tournament frigate-duel --battles 20k",
  "tournament, translating each pairing": "tournament sister-frigates --battles 1500 --wasm always",
  "twelve a side, long enough to be tuned": "run bench/scenarios/ironclads-fleet.yaml --battles 60k",
  check: "check sloop-and-galleon",
};

const ENTRIES: Record<string, (i: number) => string> = {
  variants: (i) => `v${i}: { Hawk.cargo: ${i} }`,
  counters: (i) => `c${i}x: { start: ${i} }`,
  metrics: (i) => `m${i}: turns + ${i}`,
  tables: (i) => `t${i}: { 1..3: ${i}, 4..6: 2 }`,
};

function secondsToLoad(key: string, count: number): Promise<number> {
  const entries = Array.from({ length: count }, (_, i) => `  ${ENTRIES[key]?.(i)}\n`);
  writeFileSync("bench/.build/large.yaml", `include: [frigate-duel]\n${key}:\n${entries.join("")}`);
  return secondsOf(() => output(process.execPath, "dist/cli.js", "validate", "bench/.build/large.yaml"));
}

export const SIZE_ROWS: Row[] = [
  [
    "large sweep: 1,000 points of 100k battles",
    "× one run's speed",
    async () => (await costOf(`run ${DUEL} --battles 100M`)).seconds / (await sweepCost()).seconds,
  ],
  ["large sweep: its peak, as CSV", "MB", async () => (await sweepCost()).megabytes],
  ...Object.keys(ENTRIES).map(
    (key): Row => [
      `loading: 2,000 ${key}`,
      "× the time for 500",
      async () => (await secondsToLoad(key, 2000)) / (await secondsToLoad(key, 500)),
    ],
  ),
  ...Object.entries(COMMANDS).map(
    ([name, command]): Row => [`peak: ${name}`, "MB", async () => (await costOf(command)).megabytes],
  ),
];
