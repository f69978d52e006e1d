// Games whose chances can be worked out by hand.
import { describe, expect, test } from "vitest";
import { explain, replay, report } from "../../dist/index.js";

/** After its last turn, Red wins if the condition holds, and otherwise Blue. */
const game = (maxTurns, eachTurn, condition, more = {}) => ({
  ruleset: "blank",
  maxTurns,
  sides: { Red: { ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } },
  counters: { rope: { per: "battle" }, noise: { per: "battle" } },
  turn: [
    { phase: "play", do: eachTurn },
    { phase: "end", if: "turn == maxTurns", do: { if: condition, do: "winner = Red", else: "winner = Blue" } },
  ],
  ...more,
});
const OPTIONS = { threads: 1, confidence: 0.999 };

function expectToCover({ value, low, high }, exact, within) {
  expect([low <= exact && exact <= high, Math.abs(value - exact) <= within], `${value} for ${exact}`).toEqual([
    true,
    true,
  ]);
}

describe("a tug of war, in which each of five turns moves the rope one way or the other", () => {
  const TURNS = 5;
  const TUG = game(TURNS, ["rope += 2 * roll(pull) - 3", "noise = 0 * roll(idle)"], "rope > 0", {
    rolls: { pull: "d2", idle: "d6" },
  });
  const chance = (rope, turn) =>
    turn === TURNS ? Number(rope > 0) : (chance(rope + 1, turn + 1) + chance(rope - 1, turn + 1)) / 2;
  /** The winner's chances in each of the equally likely battles. Many are exactly 25% or 50%. */
  const courses = Array.from({ length: 2 ** TURNS }, (_, bits) => {
    const pulls = Array.from({ length: TURNS }, (_, turn) => 2 * ((bits >> turn) & 1) - 1);
    const reds = [0, ...pulls].map((_, turn) =>
      chance(
        pulls.slice(0, turn).reduce((a, b) => a + b, 0),
        turn,
      ),
    );
    return reds.map((red) => (reds[TURNS] === 1 ? red : 1 - red));
  });
  const mean = (read) => courses.reduce((sum, course) => sum + read(course), 0) / courses.length;
  const decidedBy = (course) => 1 + course.findLastIndex((value) => value < 0.9);
  const leaders = (course) => course.filter((value) => value !== 0.5).map((value) => value > 0.5);

  test("has the figures that counting every battle gives", async () => {
    const result = await explain(TUG, { ...OPTIONS, battles: 20_000, budget: 1_500_000 });
    expectToCover(
      result.comeback,
      mean((course) => Number(course.some((value) => value < 0.25))),
      0.015,
    );
    expectToCover(result.decidedBy, mean(decidedBy), 0.06);
    expectToCover(result.deadTime, 1 - mean(decidedBy) / TURNS, 0.015);
    expectToCover(
      result.leadChanges,
      mean((course) => leaders(course).filter((one, i, all) => i > 0 && one !== all[i - 1]).length),
      0.05,
    );
    expect(Object.entries(result.swing).flatMap(([name, { value }]) => (value === 0 ? [] : [[name, value]]))).toEqual([
      ["pull", 1],
    ]);
    expect(Object.keys(result.swing)).toContain("idle");
  });

  test("is replayed with its chances, on the battle's own dice", async () => {
    const options = { ...OPTIONS, battle: 3 };
    const [told, plain] = [await replay(TUG, { ...options, chances: true }), await replay(TUG, options)];
    const pulls = told.events.flatMap(({ roll }) => (roll?.name === "pull" ? 2 * roll.total - 3 : []));
    expect([told.events, told.chances.map(({ turn }) => turn), pulls.length]).toEqual([
      plain.events,
      [0, 1, 2, 3, 4, 5],
      5,
    ]);
    for (const { turn, win, draw, intervals } of told.chances) {
      const exact = chance(
        pulls.slice(0, turn).reduce((a, b) => a + b, 0),
        turn,
      );
      expectToCover(intervals?.["win.Red"] ?? { value: win.Red, low: win.Red, high: win.Red }, exact, 0.03);
      expect([win.Red + win.Blue, draw]).toEqual([1, 0]);
    }
    expect(await report(told, { format: "csv" })).toMatch(/,5,chance,,win\.Red,,,,[01],,\n/);
  });
});

test.each([
  ["an even chance", "d2 == 1", "leadChanges"],
  ["a chance of just 25%", "d4 == 1", "comeback"],
])("noise makes nothing of %s that lasts for six turns, in positions that never repeat", async (_, toss, figure) => {
  const waiting = game(6, "noise += roll(fog)", toss, { rolls: { fog: "d1000000" } });
  const result = await explain(waiting, { ...OPTIONS, budget: 1_000_000 });
  expect(result[figure].n).toBeGreaterThan(30);
  expect(result[figure].value).toBeLessThan(0.02);
  expect([result.decidedBy.value, result.swing.fog.value, result.reasons]).toEqual([6, 0, []]);
});

describe("a game that Red wins if both a die and a card go its way", () => {
  const LUCK = game(2, "noise += roll(fog)", "Hawk.morale == 2 and (draw(fortune) == good or Hawk.blessed)", {
    rolls: { fog: "d6" },
    fields: { morale: 0, blessed: false },
    decks: { fortune: { cards: { good: 1, bad: 3 } } },
    decisions: { pray: { kind: "yesNo", fallback: false } },
    houseRules: {
      omen: { on: "battleStart", do: "Hawk.morale = d2" },
      prayer: { on: "turnStart", if: "turn == 2 and ask(pray)", do: "self.blessed = yes" },
    },
  });
  const explained = explain(LUCK, { ...OPTIONS, budget: 600_000 });

  test("shares out its variance as Shapley's values do, and gives none to dice that decide nothing", async () => {
    // In 64ths, the variance is 7: 1 from the die alone, 3 from the card alone, and 3 that they share.
    const { swing } = await explained;
    expectToCover(swing.omen, 2.5 / 7, 0.04);
    expectToCover(swing.fortune, 4.5 / 7, 0.04);
    expect([swing.omen.value + swing.fortune.value, swing.fog.value]).toEqual([expect.closeTo(1), 0]);
  });

  test("is foretold by the die, and by nothing else", async () => {
    const { reasons } = await explained;
    expect(reasons).toMatchObject([{ turn: 0, fact: "Hawk.morale >= 2", side: "Red", without: { value: 0 } }]);
    expectToCover(reasons[0].with, 1 / 4, 0.03);
    expectToCover(reasons[0].share, 1 / 2, 0.03);
  });

  test("rewards the skill of praying", async () => {
    const { Red } = (await explained).skill;
    expectToCover(Red.default, 2 / 8 - 1, 0.05);
    expectToCover(Red.asWritten, 2 / 8 - 1, 0.05);
    expectToCover(Red.random, 2 * (5 / 16) - 1, 0.06);
    expectToCover(Red.strong, 0, 0.06);
  });
});

test("each battle of a series has its chances", async () => {
  const { chances } = await replay("frigate-duel", { set: { series: 2 }, chances: true, precision: 0.2 });
  expect(chances.filter(({ turn }) => turn === 0).map(({ series }) => series)).toEqual([1, 2]);
});

test("a fault in a rollout names its place, and no replay", async () => {
  const rare = game(3, "noise = 0", "true", {
    houseRules: { rare: { on: "roundStart", if: "d200 == 1", do: "rope = 1 / noise" } },
  });
  await expect(replay(rare, { chances: true, threads: 1 })).rejects.toThrow(
    /^(?!.*replay).*played out, house rule "rare" stopped/s,
  );
  await expect(explain("frigate-duel", { set: { "Red.policy": "look-ahead" } })).rejects.toThrow(/looks ahead/);
});
