import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { replay, report } from "../../dist/index.js";
import { openingOf } from "../../src/report/story/opening.ts";
import { isDetail, scenesOf } from "../../src/report/story/scenes.ts";
import { counted } from "../../src/results/prose.ts";
import { verdictOf } from "../../src/results/verdict.ts";

const stored = (name) => JSON.parse(readFileSync(`test/formats/samples/${name}.json`, "utf8"));
const ship = (name, side, fate) => ({ name, side, fate });
const HAWK = ship("Hawk", "Red", "fighting");

test.each([
  ["Red", "escaped", [HAWK, ship("Bear", "Blue", "escaped")], "Victory for Red in turn 8, when Bear (Blue) fled."],
  [
    "Blue",
    "escaped",
    [HAWK, ship("Bear", "Blue", "escaped")],
    "Victory for Blue in turn 8, when Bear (Blue) made good its escape.",
  ],
  [
    "Red",
    "sunk",
    [HAWK, ship("Cub", "Blue", "struck"), ship("Bear", "Blue", "sunk"), ship("Wren", "Red", "sunk")],
    "Victory for Red in turn 8, when Bear, the last ship fighting for Blue, was sunk.",
  ],
  [
    "Red",
    "sunk",
    [HAWK, ship("Fort", "Blue", "fighting"), ship("Bear", "Blue", "sunk")],
    "Victory for Red in turn 8, when Bear (Blue) was sunk.",
  ],
  ["Red", "turnLimit", [HAWK], "Victory for Red in turn 8, by holding out until time ran out."],
  [
    "French",
    "sunk",
    [ship("Lys", "French", "fighting"), ship("Cub", "British", "struck"), ship("Bear", "British", "sunk")],
    "Victory for the French in turn 8, when Bear, the last ship fighting for the British, was sunk.",
  ],
  [null, "turnLimit", [HAWK], "A draw in turn 8, when time ran out."],
])("the verdict for %s, by %s, says whose ship ended it", (winner, ending, ships, verdict) => {
  expect(verdictOf({ winner, ending, turn: 8, ships })).toBe(verdict);
});

test("one of a thing is singular", () => {
  const units = ["guns", "armies", "torpedoes", "inches", "successes", "hull", "levels of guns", "hit points"];
  expect(units.map((many) => counted(1, many).slice(2)).join()).toBe(
    "gun,army,torpedo,inch,success,hull,level of guns,hit point",
  );
});

test("a replay that was stored with no actors has scenes, losses and turning points", () => {
  const result = stored("3-replay-chances");
  const told = scenesOf(result.events).map(({ from, to }) =>
    result.events.slice(from, to).filter((event) => !isDetail(event)),
  );
  expect(told[3].map(({ text }) => text)).toEqual([
    "Bear has 2 actions.",
    "A hit: 1 against a Hull of 0.",
    "Hawk loses 2 hull.",
  ]);
  expect(openingOf(result)).toEqual({
    verdict: "Victory for Blue in turn 3, when Hawk (Red) was sunk.",
    losses: ["Red lost 1 ship: Hawk sunk.", "Blue lost no ships."],
    turningPoints: [
      {
        turn: 2,
        text: "The chance for Blue rises from 45% to 77%. Hawk takes damage, and its hull goes from Fair to Poor.",
      },
      { turn: 3, text: "The chance for Blue rises from 77% to 100%. Hawk is sunk." },
    ],
  });
});

test("a turning point tells of the escapes that made it", async () => {
  const { turningPoints } = openingOf(
    await replay("convoy-by-points", { chances: true, precision: 0.1, threads: 1, wasm: "never" }),
  );
  expect(turningPoints.at(-1).text).toMatch(/for Convoy rises .* to 100%. Trader-1 gets away. Trader-2 gets away.$/);
});

test.each(["table", "md"])("as %s, the dice are left for the option detail", async (format) => {
  const [short, full] = await Promise.all(
    [false, true].map((detail) => report(stored("1-replay"), { format, detail })),
  );
  expect([short.includes("4dF"), short.includes("--detail")]).toEqual([false, true]);
  expect([full.includes("4dF"), full.includes("--detail")]).toEqual([true, false]);
});
