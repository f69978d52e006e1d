import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { report, run } from "../../dist/index.js";
import { testMean } from "../../src/stats/same-source.ts";
import { broadside, folderWith } from "../support/files.ts";

const OPTIONS = { battles: 2000, threads: 1 };
const observing = (contents) =>
  run("frigate-duel", { ...OPTIONS, observed: folderWith({ "g.csv": contents })("g.csv") });

test("a hundred games of another scenario are a misfit, in the metrics that differ", async () => {
  const observed = [];
  const onRecords = (rows, columns) => {
    for (const row of rows) observed.push({ winner: row[1], turns: row[columns.indexOf("turns")] });
  };
  await run("frigate-duel", { battles: 100, seed: 2, set: { "Hawk.guns": "Poor" }, onRecords });
  expect((await run("frigate-duel", { ...OPTIONS, observed })).observed.misfits).toContain("win.Red");
});

test("the test of a mean gives the odds that counting every draw gives", () => {
  const values = (most) => fc.array(fc.integer({ min: -3, max: 6 }), { minLength: 1, maxLength: most });
  const holds = (few, many) => {
    const all = [...few, ...many];
    const totals = few.reduce((sums) => sums.flatMap((sum) => all.map((value) => sum + value)), [0]);
    const total = few.reduce((a, b) => a + b);
    const tails = [totals.filter((sum) => sum <= total), totals.filter((sum) => sum >= total)];
    const exact = Math.min(1, (2 * Math.min(...tails.map(({ length }) => length))) / totals.length);
    expect(
      testMean(
        few,
        many.map((value) => [value, 1]),
      )?.p ?? 1,
    ).toBeCloseTo(exact, 9);
  };
  fc.assert(fc.property(values(3), values(8), holds), { seed: 1 });
});

test.each([
  [
    "with semicolons, a title and a byte-order mark",
    "\ufeffClub night\r\n\r\nGame;Winner;Turns;Notes\r\n1;red;3,00;close\r\n2;Tie;4;\r\n3;BLUE;;\r\n4;?;5;\r\n;;;\r\n",
  ],
  ["with tabs, as UTF-16", Buffer.from("\ufeffresult\tturns\nRed\t3\ndraw\t4\nBlue\tn/a\n-\t5\n", "utf16le")],
])("a record is read %s", async (_, contents) => {
  const { observed, warnings } = await observing(contents);
  expect(warnings).toEqual([]);
  expect(observed).toMatchObject({
    games: 4,
    fits: true,
    metrics: { "win.Red": { count: 1, n: 3 }, draw: { count: 1 }, turns: { value: 4, n: 3 } },
  });
});

test("what --records writes is a record, with its blank winners as draws", async () => {
  const file = folderWith()("games.csv");
  await broadside("run", "frigate-duel", "--battles", "40", "--seed", "3", "--records", file, "--csv-locale", "de");
  const [{ observed, warnings }, { metrics }] = [
    await observing(readFileSync(file)),
    await run("frigate-duel", { battles: 40, seed: 3 }),
  ];
  expect(warnings).toEqual([expect.stringContaining("A blank winner counts as a draw")]);
  for (const name of ["draw", "ending.sunk", "fate.Hawk.sunk", "turns", "costLost.Red"])
    expect(observed.metrics[name].value, name).toBe(metrics[name].value);
});

test("a misfit says where, and a fit says how little it shows", async () => {
  const games = (wins, turns) =>
    Array.from({ length: 12 }, (_, i) => ({ winner: i < wins ? "Red" : "Blue", turns: i === 0 ? turns : 4 }));
  const told = async (observed) =>
    (await report(await run("frigate-duel", { ...OPTIONS, observed }))).replace(/\s+/g, " ");
  expect(await told(games(0, 4))).toMatch(
    /does not fit the simulation: "Red wins" is 0 of 12, where chance allows 2 to 11/,
  );
  expect(await told(games(6, 400))).toMatch(/does not fit the simulation: "Turns" is 37/);
  expect(await told(games(6, 4))).toMatch(
    /fits the simulation. By itself, it puts Red's win rate anywhere from 25% to 75%/,
  );
});

test.each([
  [
    "winner,turns\nRed,3\nRde,4\nBlue,2.5\n",
    /g\.csv:3:1: .*"Rde".*Did you mean "Red"\?\n.*g\.csv:4:2: .*not a whole number\./,
  ],
  ["winner,turns\nRed,3\nTotal,3\n", /row of totals/],
  ["winner,turns,Turns\nRed,3,3\n", /is there twice/],
  ["winner,turns\n", /no games/],
  ["who,when\nRed,3\n", /no row of headings/],
])("the record %j is refused", (contents, message) => expect(observing(contents)).rejects.toThrow(message));

test("a column that is no metric is a warning", async () => {
  expect((await observing("winner,trns\nRed,3\n")).warnings).toEqual([
    expect.stringMatching(/"trns".*Did you mean "turns"/),
  ]);
});
