import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { heartbeat } from "../../src/engine/heartbeat.ts";
import { Scheduler } from "../../src/run/scheduler.ts";
import { Watchdog, watchThrough } from "../../src/run/watchdog.ts";
import { broadside, CLI, folderWith, QUICK_ENV } from "../support/files.ts";

/** After how many ticks of a second the watchdog gives up, with `used` processor seconds in each. */
function ticksUntilStopped({ timeout, used, stage = "fighting", beats = false }) {
  const watchdog = new Watchdog(timeout);
  const pulse = watchdog.add();
  const count = () => {
    for (let tick = 0; tick < 1000; tick++) {
      if (beats) heartbeat();
      if (watchdog.tick(1, used) === pulse) return tick;
    }
    return "never";
  };
  if (stage === "queued") return count();
  const watch = watchThrough(pulse);
  return stage === "fighting" ? watch(count) : count();
}

test.each([
  ["an endless loop", { used: 1 }, 20],
  ["an endless loop with a sixteenth of a core", { used: 1 / 16 }, 320],
  ["a rule set that waits for ever", { used: 0 }, 20],
  ["a task in the queue", { used: 1, stage: "queued" }, "never"],
  ["a task being compiled or translated", { used: 1, stage: "setting up" }, "never"],
  ["a long battle whose heart beats", { used: 1, beats: true }, "never"],
  ["a long battle under --timeout", { used: 1, beats: true, timeout: 3 }, 3],
])("the watchdog and %s", (_, situation, ticks) => expect(ticksUntilStopped(situation)).toBe(ticks));

test("a slow job is fought a battle at a time, even after a fast one", async () => {
  const sizes = { fast: [], slow: [] };
  const perform = async ({ job, from, to }) => {
    const [speed] = JSON.parse(job).arms;
    sizes[speed].push(to - from);
    return { tally: { arms: [], pairs: [], groups: [] }, milliseconds: (to - from) * (speed === "slow" ? 5000 : 0.01) };
  };
  const scheduler = new Scheduler({ threads: 2, capacity: 4, run: perform }, undefined, () => {});
  await scheduler.fight({ arms: ["fast"] }, 0, 100_000);
  await scheduler.fight({ arms: ["slow"] }, 0, 20);
  expect([Math.max(...sizes.fast), Math.max(...sizes.slow)]).toEqual([9000, 1]);
});

/** One battle of it takes a minute or so. */
const SLOW = {
  ruleset: "fudge",
  maxTurns: 10_000,
  series: 100,
  sides: {
    Red: { policy: { action: "wait" }, ships: { A: { class: "brig", count: 25 } } },
    Blue: { policy: { action: "wait" }, ships: { B: { class: "brig", count: 25 } } },
  },
};

test("a small job of slow battles can be interrupted, and timed out", async () => {
  const options = { battles: 100, threads: 1 };
  const { partial, battles } = await run(SLOW, { ...options, signal: AbortSignal.timeout(200) });
  expect([partial, battles]).toEqual([true, 0]);
  await expect(run(SLOW, { ...options, timeout: 1 })).rejects.toThrow(/"fudge" gave no answer in 1 second/);
});

const RISK = readFileSync("examples/risk.js", "utf8");
const riskWith = (code) =>
  folderWith({
    "risk.js": RISK.replace("function playTurn() {", `$& ${code}`),
    "s.yaml": "ruleset: ./risk.js\nsides: { Attack: { ships: { A: {} } }, Defence: { ships: { D: {} } } }",
  })("s.yaml");

test("an endless loop in a replay is stopped and named", async () => {
  const { status, stderr } = await broadside(
    "replay",
    riskWith("for (;;);"),
    "--battle",
    "7",
    "--timeout",
    "1",
    "--threads",
    "1",
  );
  expect([status, stderr]).toEqual([3, expect.stringMatching(/"risk", of risk.js, .* in battle 7.*endless loop/)]);
});

test("a plug-in that breaks its contract is stopped before a run, at its line", async () => {
  const { status, stderr } = await broadside("run", riskWith("Math.random();"), "--battles", "10", "--threads", "1");
  expect([status, stderr]).toEqual([3, expect.stringMatching(/risk\.js:\d+/)]);
});

test.skipIf(process.platform === "win32")(
  "a run that is kept from the processor past its timeout finishes",
  async () => {
    const words = ["run", "chase", "--battles", "3000", "--threads", "1", "--timeout", "1"];
    const child = spawn(process.execPath, [CLI, ...words], { stdio: "ignore", env: QUICK_ENV });
    const exit = once(child, "exit");
    for (let stops = 0; stops < 10; stops++) {
      await setTimeout(60);
      child.kill("SIGSTOP");
      await setTimeout(300);
      child.kill("SIGCONT");
    }
    expect(await exit).toEqual([0, null]);
  },
);
