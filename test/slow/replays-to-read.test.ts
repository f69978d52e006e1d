import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { typicalBattles } from "../../src/library/typical-battles.ts";
import { nodeHost } from "../../src/node/host.ts";
import { openingOf } from "../../src/report/story/opening.ts";
import { broadside, folderWith } from "../support/files.ts";

test("the terminal has chances without being asked, and JSON does not", async () => {
  const [text, json] = await Promise.all(
    [[], ["--format", "json"]].map((more) => broadside("replay", "frigate-duel", "--threads", "1", ...more)),
  );
  expect(text.stdout).toMatch(/The chance of winning.*Turn 1.*broadside run frigate-duel\n$/s);
  expect(JSON.parse(json.stdout)).not.toHaveProperty("chances");
});

test.each(["json", "csv"])("%s is the same beside a page", async (format) => {
  const asked = ["replay", "frigate-duel", "--format", format];
  const page = folderWith()("replay.html");
  expect((await broadside(...asked, "--out", page)).stdout).toBe((await broadside(...asked)).stdout);
  expect(readFileSync(page, "utf8")).toContain("The chances");
});

test("a side's typical series is one that it won, and the verdict gives the score", async () => {
  const scenario = {
    ruleset: "blank",
    series: 5,
    turn: [{ phase: "toss", do: { if: "d2 == 1", do: "winner = Red", else: "winner = Blue" } }],
    sides: { Red: { ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } },
  };
  const replays = await typicalBattles(nodeHost(), scenario, await run(scenario, { battles: 40, threads: 1 }));
  expect(replays.map(({ winner }) => winner)).toEqual(["Red", "Blue"]);
  for (const result of replays) {
    const wins = result.events.filter(({ text }) => text.startsWith(`Victory for ${result.winner}`)).length;
    expect(wins).toBeGreaterThan(2);
    expect(openingOf(result).verdict).toContain(
      `goes to ${result.winner}, by ${wins} wins to ${5 - wins}. The last battle: `,
    );
    expect(result.chances).toHaveLength(10);
  }
});
