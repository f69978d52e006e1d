import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect } from "vitest";
import { run } from "../../dist/index.js";
import { broadside, CLI, folderWith } from "./files.ts";

export async function expectKilledRunToResume(kills) {
  const checkpoint = folderWith()("c.json");
  const done = () =>
    existsSync(checkpoint) ? Object.values(JSON.parse(readFileSync(checkpoint, "utf8")).tallies)[0].arms[0].trials : 0;
  const words = ["run", "chase", "--threads", "1", "--format", "json", "--battles"];
  for (let kill = 0; kill < kills; kill++) {
    const before = done();
    const child = spawn(process.execPath, [CLI, ...words, "1e9", "--checkpoint", checkpoint], { stdio: "ignore" });
    // Every third run lives to save something. The others die at any stage.
    while (kill % 3 === 0 && done() === before) await setTimeout(20);
    await setTimeout((kill * 137) % 600);
    child.kill("SIGKILL");
    await once(child, "exit");
  }
  const battles = String(done() + 5000);
  const [resumed, plain] = await Promise.all([
    broadside(...words, battles, "--checkpoint", checkpoint),
    broadside(...words, battles),
  ]);
  expect([resumed.stdout, resumed.stderr]).toEqual([plain.stdout, expect.stringMatching(/^5,000 battles/)]);
  await expect(run("chase", { seed: 2, checkpoint })).rejects.toThrow(/its seed is 1, not 2/);
}
