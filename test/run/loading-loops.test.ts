import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { endsWithin } from "../../src/node/time-limit.ts";
import { broadside, CLI, folderWith, QUICK_ENV } from "../support/files.ts";

const RISK = readFileSync("examples/risk.js", "utf8");
const withRules = (code) => RISK.replace("{ playTurn,", `{ playTurn, ${code},`);
const scenarioFor = (plugIn) =>
  folderWith({
    "risk.js": plugIn,
    "s.yaml": "ruleset: ./risk.js\nsides: { Attack: { ships: { A: {} } }, Defence: { ships: { D: {} } } }",
  })("s.yaml");

/** It never ends, and costs no processor time. */
const WAIT = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";

test("code that never ends while a scenario loads is stopped and named", async () => {
  const cases = [
    [`for (;;);\n${RISK}`, /The plug-in "risk.js" gave no answer in 5 seconds .* top-level code/],
    [withRules(`check() { ${WAIT} }`), /"risk" gave no answer in 5 seconds .* in its check\(\)/],
    [withRules(`check() {}, prepare() { ${WAIT} }`), /"risk" gave no answer in 5 seconds .* in its prepare\(\)/],
  ];
  const outcomes = cases.map(([plugIn]) => broadside("run", scenarioFor(plugIn), "--threads", "1", "--timeout", "1"));
  expect(await Promise.all(outcomes)).toEqual(
    cases.map(([, message]) => ({ status: 3, stdout: "", stderr: expect.stringMatching(message) })),
  );
});

test("Ctrl-C ends a loop in the check of a step that is resolved after battles have begun", async () => {
  const check = `check() { if (battle.ships[0].armies === 2) { process.stderr.write("looping"); for (;;); } }`;
  const words = ["balance", scenarioFor(withRules(check)), "--vary", "A.armies=1..4", "--battles", "500"];
  const child = spawn(process.execPath, [CLI, ...words, "--threads", "1"], { env: QUICK_ENV });
  child.stderr.on("data", (text) => String(text).includes("looping") && child.kill("SIGINT"));
  const [status, signal] = await once(child, "exit");
  expect([130, "SIGINT"]).toContain(status ?? signal);
});

test("code that the clock stops before it has had its processor time is given longer", () => {
  let seconds = 0;
  // Each attempt is granted a tenth of a core, and then a whole one.
  const used = [0, 0.005, 0, 0.05];
  const spy = vi.spyOn(process, "cpuUsage").mockImplementation(() => {
    seconds += used.shift() ?? 0;
    return { user: seconds * 1e6, system: 0 };
  });
  let attempts = 0;
  const hasEnded = endsWithin(0.05, () => {
    for (attempts++; ; );
  });
  spy.mockRestore();
  expect([hasEnded, attempts]).toEqual([false, 2]);
});
