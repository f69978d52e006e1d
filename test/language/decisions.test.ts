import { describe, expect, test } from "vitest";
import { optimize, run } from "../../dist/index.js";
import { duel } from "../rulesets/fudge/duel.ts";
import { expectRefusal, scenarioOf, valuesOf, warningsOf } from "./game.ts";

const game = ({ decision, policy = "{}", effects, ships = "{ Bear: {} }" }) => `
counters: { n: { per: battle } }
metrics: { m: n }
decisions: { pick: ${decision} }
sides: { Red: { policy: ${policy}, ships: { Hawk: {} } }, Blue: { ships: ${ships} } }
turn: [{ phase: p, each: ships, if: self == Hawk, do: ${effects} }]`;

const THREE = "{ Bear: { hull: 3 }, Boar: { hull: 1 }, Bull: { hull: 2 } }";
const OPTIONS =
  "{ kind: option, fallback: c, options: { a: { if: n > 0, do: n += 1 }, b: { do: n += 20 }, c: { do: n += 300 } } }";
const AMOUNT = "{ kind: amount, min: 1, max: 5, fallback: 2 }";
const VICTIM = "{ let: { victim: ask(pick) }, do: n = victim.hull, else: n = 9 }";

test.each([
  ["the fallback", { decision: "{ kind: yesNo, fallback: yes }", effects: "{ if: ask(pick), do: n = 1 }" }, 1],
  [
    "the facts of its place",
    { decision: AMOUNT, policy: "{ pick: x + 1 }", effects: "{ let: { x: 3 }, do: n = ask(pick) }" },
    4,
  ],
  ["an amount within its bounds", { decision: AMOUNT, policy: "{ pick: 99 }", effects: "n = ask(pick)" }, 5],
  [
    "a word",
    {
      decision: "{ kind: option, options: [a, b] }",
      policy: "{ pick: b }",
      effects: "{ if: ask(pick) == b, do: n = 1 }",
    },
    1,
  ],
  ["an option's procedure", { decision: OPTIONS, policy: "{ pick: b }", effects: "ask(pick)" }, 20],
  ["only a legal option", { decision: OPTIONS, policy: "{ pick: a }", effects: "[ask(pick), ask(pick)]" }, 301],
  [
    "the first legal one for an illegal fallback",
    { decision: OPTIONS.replace("fallback: c", "fallback: a"), effects: "ask(pick)" },
    20,
  ],
  [
    "nothing when no option is legal",
    { decision: "{ kind: option, options: { a: { if: no, do: n = 1 } } }", effects: "ask(pick)" },
    0,
  ],
  [
    "itself again, from an option",
    {
      decision: "{ kind: option, options: { more: { if: n < 4, do: [n += 1, ask(pick)] }, stop: {} } }",
      effects: "ask(pick)",
    },
    4,
  ],
  ["the first ship, with no policy", { decision: "{ kind: ship, among: enemies }", ships: THREE, effects: VICTIM }, 3],
  [
    "the lowest ship",
    { decision: "{ kind: ship }", policy: "{ pick: { lowest: it.hull } }", ships: THREE, effects: VICTIM },
    1,
  ],
  [
    "only a legal ship",
    {
      decision: "{ kind: ship, where: it.hull > 1 }",
      policy: "{ pick: { lowest: it.hull } }",
      ships: THREE,
      effects: VICTIM,
    },
    2,
  ],
  ["a friend", { decision: "{ kind: ship, among: friends }", ships: THREE, effects: VICTIM }, 5],
  [
    "no ship, which skips the map",
    { decision: "{ kind: ship, where: it.hull > 7 }", ships: THREE, effects: VICTIM },
    0,
  ],
])("ask gives %s", (_, setup, expected) => {
  expect(valuesOf(game(setup)).m).toBe(expected);
});

test("a procedure that would be given no ship isn't run", () => {
  const yaml = game({
    decision: "{ kind: ship }",
    ships: THREE,
    effects: "{ repeat: 5, run: lose, with: { victim: ask(pick) } }",
  });
  expect(valuesOf(`${yaml}\nprocedures: { lose: [victim.hull = 0, n += 1] }`).m).toBe(3);
});

test("and and or stop early, and choices are counted", () => {
  const effects =
    "[{ if: no and ask(pick), do: n = 1 }, { if: yes or ask(pick), do: n = 1 }, { if: ask(pick), do: n = 2 }]";
  const values = valuesOf(game({ decision: "{ kind: yesNo }", policy: "{ pick: yes }", effects }));
  expect(values).toMatchObject({ m: 2, "chosen.Red.pick.yes": 1, "chosen.Red.pick.no": 0 });
});

test("where there is no self, the side's policy answers", () => {
  const values = valuesOf(`
decisions: { casualty: { kind: ship, among: friends } }
sides:
  Red: { ships: { Hawk: {} } }
  Blue: { policy: { casualty: { lowest: it.hull } }, ships: { Bear: { policy: default }, Boar: { hull: 4, policy: default } } }
turn: [{ phase: p, each: sides, do: { let: { victim: ask(casualty) }, do: victim.hull -= 1 } }]`);
  expect(values).toMatchObject({ "damageTaken.Hawk": 1, "damageTaken.Bear": 0, "damageTaken.Boar": 1 });
});

test("house rules add and forbid options of a scenario's own decision", () => {
  const rules = "houseRules: { twice: { option: pick, like: b, do: n *= 2 }, ban: { modify: legal.c, set: no } }";
  const fought = (policy) =>
    valuesOf(`${game({ decision: OPTIONS, policy, effects: "ask(pick)" })}\n${rules.replace("*= 2", "+= n")}`).m;
  expect([fought("{ pick: twice }"), fought("{ pick: c }")]).toEqual([40, 20]);
});

test("a token is spent on a re-roll when the policy, seeing the dice, says so", () => {
  const staged = duel({
    maxTurns: 3,
    does: { action: "attack", useToken: "roll.natural <= -3" },
    counters: { tokens: { per: "side", start: 1 } },
    decisions: { useToken: { kind: "yesNo", fallback: false } },
    houseRules: { token: { reroll: "gunsRoll", if: "side.tokens > 0 and ask(useToken)", do: "side.tokens -= 1" } },
    dice: { gunsRoll: [-2, -3, -4, -4] },
  });
  expect(staged.finish()).toMatchObject({
    "chosen.Red.useToken.no": 1,
    "chosen.Red.useToken.yes": 1,
    "fired.token": 1,
  });
});

/** Red's die, which it may throw again, must beat Blue's 3. Throwing again on 3 or less wins 3 times in 4. */
const gamble = (policy) =>
  scenarioOf(`
rolls: { luck: d6 }
counters: { score: { per: side, start: 3 } }
decisions: { again: { kind: yesNo } }
houseRules: { second-chance: { reroll: luck, if: ask(again) } }
victory: { points: side.score }
sides: { Red: { policy: ${policy}, ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } }
turn: [{ phase: p, each: ships, simultaneous: yes, if: side == Red, do: side.score = roll(luck) }]`);

describe("strong play uses a scenario's own decisions and points", () => {
  test("look-ahead, which sees its own dice even in a simultaneous phase", async () => {
    const { metrics } = await run(gamble("look-ahead"), { battles: 2000, threads: 1 });
    expect(Math.abs(metrics["win.Red"].value - 0.75)).toBeLessThan(4 * Math.sqrt((0.75 * 0.25) / 2000));
  });

  test("optimize", async () => {
    const { policy } = await optimize(gamble("default"), { side: "Red", budget: 40_000, battles: 2000, threads: 1 });
    const { metrics } = await run(gamble(JSON.stringify(policy)), { battles: 4000, threads: 1 });
    expect(Math.abs(metrics["win.Red"].value - 0.75)).toBeLessThan(4 * Math.sqrt((0.75 * 0.25) / 4000));
  });

  test("random", async () => {
    const { metrics } = await run(gamble("random"), { battles: 2000, threads: 1 });
    expect(Math.abs(metrics["chosen.Red.again.yes"].value - 0.5)).toBeLessThan(4 * Math.sqrt(0.25 / 2000));
  });
});

describe("Blue, looking ahead, wins by matching Red's call", () => {
  const blueWins = async (red, simultaneous) => {
    const scenario = scenarioOf(`
fields: { face: { default: heads, words: [heads, tails] } }
decisions: { call: { kind: option, options: [heads, tails] } }
policies: { h: { call: heads }, t: { call: tails } }
sides: { Red: { policy: ${red}, ships: { Hawk: {} } }, Blue: { policy: { lookAhead: 16 }, ships: { Bear: {} } } }
turn:
  - { phase: first, simultaneous: yes, each: ships, do: self.face = heads }
  - { phase: call, simultaneous: ${simultaneous}, each: ships, do: self.face = ask(call) }
  - { phase: judge, do: winner = if Hawk.face == Bear.face then Blue else Red }`);
    return (await run(scenario, { battles: 1000, threads: 1 })).metrics["win.Blue"].value;
  };

  test("always, if the calls are made in the open", async () => expect(await blueWins("random", "no")).toBe(1));
  test("always, if Red's call can be foreseen", async () => expect(await blueWins("t", "yes")).toBe(1));
  test.each(["random", "{ mix: { h: 50%, t: 50% } }"])("only by luck, if %s calls in secret", async (red) => {
    expect(Math.abs((await blueWins(red, "yes")) - 0.5)).toBeLessThan(4 * Math.sqrt(0.25 / 1000));
  });
});

test("a decision that nothing asks gets a warning", () => {
  const yaml = game({ decision: "{ kind: yesNo }", effects: "target.hull -= 1" });
  expect(warningsOf(yaml)).toEqual([expect.stringMatching(/Nothing asks the decision "pick"/)]);
});

const ASKED = "turn: [{ phase: p, each: ships, do: { let: { x: ask(pick) }, do: self.hull -= 1 } }]";

test.each([
  ["decisions:\n  pick: { fallback: no } # here", /needs a "kind"/],
  ["decisions:\n  pick: { kind: amount } # here", /needs a "max"/],
  ["decisions:\n  pick: { kind: option, options: [fire], fallback: fir } # here", /Did you mean "fire"/],
  ["decisions:\n  pick: { kind: yesNo, max: 3 } # here", /goes with "kind: amount"/],
  ["decisions:\n  extends: { kind: yesNo } # here", /already means something/],
  [`decisions: { picks: { kind: yesNo } }\n${ASKED} # here`, /Did you mean "picks"/],
  ["decisions: { pick: { kind: yesNo } }\nturn: [{ phase: p, do: ask(pick) }] # here", /no ship or side to ask/],
  [`decisions: { pick: { kind: yesNo } }\n${ASKED}\npolicies:\n  p: { pick: ask(pick) } # here`, /not by a policy/],
  [
    `decisions: { pick: { kind: ship } }\n${ASKED}\npolicies:\n  p: { pick: { lowest: target.hull } } # here`,
    /The candidate is "it"/,
  ],
  ["decisions: { pick: { kind: yesNo } }\npolicies:\n  p: { pick: self.hul > 1 } # here", /Did you mean "hull"/],
])("%s is refused", (yaml, cause) => expectRefusal(yaml, cause));
