import { expect, test } from "vitest";
import { seventyPercent } from "../../bench/calibration/chances.ts";
import { isOutOfBounds } from "../../bench/calibration/findings.ts";
import { falseMisfits } from "../../bench/calibration/records.ts";
import { explain, run, tournament, validate } from "../../dist/index.js";

const SKIRMISH = "bench/scenarios/skirmish.yaml";

test("of positions given a chance of about 70%, about that many are won, in every game", async () => {
  const found = await seventyPercent(300, SKIRMISH);
  expect([found.length, found.filter(({ share }) => share > 0).length, found.filter(isOutOfBounds)]).toEqual([
    7,
    7,
    [],
  ]);
});

test("records drawn from the simulation are called a misfit at most 5% of the time", async () => {
  const found = await falseMisfits(100);
  expect([found.length, found.filter(isOutOfBounds)]).toEqual([4, []]);
});

test("threads and translation change no byte of an explanation, in a series with a mixed policy too", async () => {
  const set = { series: 2, "Red.policy": { mix: { gunner: "50%", boarder: "50%" } } };
  const explained = (threads, wasm) => explain("frigate-duel", { threads, wasm, set, battles: 60, budget: 20_000 });
  const plain = await explained(1, "never");
  expect(await explained(2, "auto")).toEqual(plain);
  expect(await explained(1, "always")).toEqual(plain);
  expect(plain.swing["policy mix"].value).toBeGreaterThan(0);
});

/** Fleets are bought here in another way than the fit's: ship by ship, until two have nearly the same points. */
async function imbalance(scenario, costs, budget) {
  const [first, second] = (await validate(scenario)).sides.map(({ name }) => name);
  let state = 12_345;
  const pick = (items) => {
    state = (state * 16_807) % 2_147_483_647;
    return items[state % items.length];
  };
  const fleet = (side) => {
    const ships = {};
    let left = budget + 10 * pick([0, 1, 2, 3, 4, 5]);
    const purse = left;
    while (left >= Math.min(...Object.values<number>(costs))) {
      const name = pick(Object.keys(costs).filter((one) => costs[one] <= left));
      ships[`${side} ${name}`] = { class: name, count: 1 + (ships[`${side} ${name}`]?.count ?? 0) };
      left -= costs[name];
    }
    return { ships, spent: purse - left };
  };
  let sum = 0;
  for (let pair = 0; pair < 20; pair++) {
    let [a, b] = [fleet("A"), fleet("B")];
    while (Math.abs(a.spent - b.spent) > 0.02 * budget) [a, b] = [fleet("A"), fleet("B")];
    const set = { [`${first}.ships`]: a.ships, [`${second}.ships`]: b.ships, swapSides: pair % 2 === 1 };
    const { metrics } = await run(scenario, { battles: 200, threads: 1, set });
    sum += Math.abs(metrics[`edge.${first}`].value);
  }
  return sum / 20;
}

test.each([
  [
    "fudge",
    { include: ["frigate-duel"], classes: { brig: { class: "brig", cost: 22 } } },
    ["sloop", "brig", "frigate"],
    170,
  ],
  ["line-of-battle", { include: ["sister-frigates"] }, ["sloop", "fifth-rate", "third-rate"], 200],
  ["a game from a file", SKIRMISH, ["gunboat", "corvette", "cruiser"], 120],
])("in %s, fresh random fleets are more even at the suggested costs", async (_, scenario, classes, budget) => {
  const result = await tournament(scenario, { classes, budget, battles: 100, threads: 1 });
  const listOf = (key) => Object.fromEntries(result.classes.map((one) => [one.name, one[key]]));
  const [before, after] = [
    await imbalance(scenario, listOf("cost"), budget),
    await imbalance(scenario, listOf("suggestedCost"), budget),
  ];
  expect([result.suggestion.isSuggested, after < before]).toEqual([true, true]);
});
