import { describe, expect, test } from "vitest";
import { replay, run, tournament, validate } from "../../dist/index.js";

const fight = async (scenario, options) => (await run(scenario, { threads: 1, ...options })).metrics;
const DUEL = "test/reference/best-play-even.yaml";

/** Red wins if its answer to "risk" matches a coin, which is tossed at the given event. */
const guessing = (tossedOn) => ({
  include: DUEL,
  sides: { Red: { policy: { extends: "steady", lookAhead: 16 } }, Blue: { policy: "steady" } },
  counters: { coin: { per: "battle" }, guess: { per: "battle", start: 1 } },
  houseRules: {
    toss: { on: tossedOn, do: "coin = d2" },
    guess: { modify: "tacticsRoll", if: "side == Red and risking", do: "guess = 2" },
    safe: { modify: "gunsRoll", set: -9 },
    judge: { on: "roundEnd", do: "winner = if guess == coin then Red else Blue" },
  },
});

describe("what look-ahead can know", () => {
  test("it uses a die that has been rolled", async () => {
    expect((await fight(guessing("roundStart"), { battles: 400 }))["win.Red"].value).toBe(1);
  });

  test("it can't use a die that is yet to be rolled", async () => {
    const { value } = (await fight(guessing("roundEnd"), { battles: 1000 }))["win.Red"];
    expect(Math.abs(value - 0.5)).toBeLessThan(4 * Math.sqrt(0.25 / 1000));
  });

  /** Red plots first, and Blue wins by plotting the same order. */
  const matching = (policy) => ({
    include: "sister-sloops",
    policies: { halt: { order: "stop" }, advance: { order: "engage" } },
    sides: { Red: { policy }, Blue: { policy: { order: "withdraw", lookAhead: 16 } } },
    houseRules: { judge: { on: "roundEnd", do: "winner = if Hotspur.order == Rival.order then Blue else Red" } },
  });

  test.each(["halt", "advance"])("it foresees the order of an ironclad that always plays %s", async (policy) => {
    expect((await fight(matching(policy), { battles: 50 }))["win.Blue"].value).toBe(1);
  });

  test.each([
    ["a die", { order: [{ if: "d2 == 1", do: "stop" }, { do: "engage" }] }],
    ["a mix", { mix: { halt: "50%", advance: "50%" } }],
  ])("it can't see an ironclad's secret order that %s has settled", async (_, policy) => {
    const { value } = (await fight(matching(policy), { battles: 400 }))["win.Blue"];
    expect(Math.abs(value - 0.5)).toBeLessThan(4 * Math.sqrt(0.25 / 400));
  });
});

test("rollouts leave no trace: where no other answer is better, every count is the plain policy's", async () => {
  const scenario = (lookAhead) => ({
    include: "fires-and-dousing",
    sides: { Red: { policy: { lookAhead } } },
    houseRules: {
      late: { on: "roundEnd", if: "turn == 3", do: "winner = Blue" },
      early: { on: "fate", do: "winner = Blue" },
    },
  });
  const [plain, looking] = await Promise.all([0, 16].map((rollouts) => run(scenario(rollouts), { battles: 200 })));
  expect(looking.counts).toEqual(plain.counts);
});

test("a battle with look-ahead is the same on any threads, in WebAssembly, and in its replay", async () => {
  const options = { battles: 40, set: { "Red.policy.lookAhead": 32 } };
  const rows = [];
  const plain = await run(DUEL, {
    ...options,
    threads: 1,
    wasm: "never",
    onRecords: (more) => void rows.push(...more),
  });
  expect(await run(DUEL, { ...options, threads: 2, wasm: "always" })).toEqual(plain);
  const story = await replay(DUEL, { ...options, battle: 7 });
  expect([7, story.winner, story.ending]).toEqual(rows[7].slice(0, 3));
  expect(story.events.map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/^Choice of aim for Hawk against Bear: (hull|guns) \(wins \d+%; (guns|hull), \d+%/),
  );
});

test.each(["squadrons", "cog-mirror", "shannon-and-chesapeake", "sister-sloops", "sloop-gun-duel"])(
  "every kind of decision in %s can be looked ahead from, and told in a replay",
  async (name) => {
    const { sides } = await validate(name);
    const set = { maxTurns: 3, [`sides.${sides[0].name}.policy`]: { extends: "look-ahead", lookAhead: 2 } };
    const story = await replay(name, { set });
    const { metrics } = await run(name, { set, battles: 1 });
    expect(story.events.some(({ text }) => /\(wins \d+%/.test(text))).toBe(true);
    expect(story.values).toEqual(Object.fromEntries(Object.entries(metrics).map(([key, { value }]) => [key, value])));
  },
);

test("a tournament leaves look-ahead out unless it is asked for", async () => {
  expect((await tournament("frigate-duel", { battles: 10 })).rows).not.toContain("look-ahead");
});

describe("a mix", () => {
  const mixed = (mix, rest = {}) => ({
    include: "squadrons",
    maxTurns: 1,
    policies: { stay: { flee: "no" }, go: { flee: "yes" }, either: { mix, ...rest } },
    variants: {},
    checks: [],
  });

  test("is drawn once for each battle, for the whole side, in its shares", async () => {
    const [{ name: side }] = (await validate("squadrons")).sides;
    const { metrics } = await run(
      {
        ...mixed({ stay: "70%", go: 0.3 }),
        sides: { [side]: { policy: "either" } },
        metrics: {
          fled: `chosen['${side}'].flee.yes > 0`,
          both: `chosen['${side}'].flee.yes > 0 and chosen['${side}'].flee.no > 0`,
        },
      },
      { battles: 4000 },
    );
    expect(Math.abs(metrics.fled.value - 0.3)).toBeLessThan(4 * Math.sqrt(0.21 / 4000));
    expect(metrics.both.value).toBe(0);
  });

  test("of one policy fights that policy's very battles", async () => {
    const [alone, inMix] = await Promise.all(
      ["boarder", { mix: { boarder: "100%" } }].map((policy) =>
        fight("frigate-duel", { battles: 300, set: { "Red.policy": policy } }),
      ),
    );
    expect(inMix).toEqual(alone);
  });

  test.each([
    [{ stay: "70%", go: "20%" }, {}, "must add up to 100%, and these make 90%"],
    [{ stay: 70, go: 30 }, {}, 'Expected a share, such as 60% or 0.6, but found "70"'],
    [{ stey: "100%" }, {}, 'Did you mean "stay"?'],
    [{ either: "100%" }, {}, '"either" is itself a mix'],
    [{}, {}, "these make 0%"],
    [{ stay: "100%" }, { aim: "guns" }, 'A mix can\'t also have "aim"'],
  ])("%j beside %j is refused", async (mix, rest, message) => {
    await expect(validate(mixed(mix, rest))).rejects.toThrow(message);
  });
});
