import { expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { expectRefusal, play, scenarioOf, valuesOf, warningsOf } from "./game.ts";

const game = (declared, effects) => `
counters: { n: { per: battle } }
metrics: { m: n }
${declared}
turn: [{ phase: p, each: ships, if: self == Hawk, do: ${effects} }]`;
const ROLL = "rolls: { shot: 2d6 }";
const rule = (part) => `houseRules: { r: ${part} }`;

test.each([
  ["a roll", ROLL, "n = roll(shot)", [[3, 4]], 7],
  ["a modified roll", `${ROLL}\n${rule("{ modify: shot, add: 1 }")}`, "n = roll(shot)", [[3, 4]], 8],
  [
    "its natural and total",
    `${ROLL}\n${rule("{ modify: shot, add: 1 }")}`,
    "[roll(shot), n = 10 * shot.natural + roll.total]",
    [[3, 4]],
    78,
  ],
  [
    "a double",
    `${ROLL}\n${rule("{ modify: shot, if: roll.double, multiply: 2 }")}`,
    "n = roll(shot) + roll(shot)",
    [
      [2, 2],
      [1, 2],
    ],
    11,
  ],
  [
    "a re-roll",
    `${ROLL}\n${rule("{ reroll: shot, if: roll.natural < 5 }")}`,
    "n = roll(shot)",
    [
      [1, 2],
      [1, 1],
    ],
    2,
  ],
  ["a modify on each die", `${ROLL}\n${rule("{ modify: shot, add: 1 }")}`, '"n = hits(roll(shot), 4)"', [[3, 3]], 2],
  [
    "a re-roll of each die",
    `${ROLL}\n${rule("{ reroll: shot, if: roll.natural == 1 }")}`,
    '"n = hits(roll(shot), 4)"',
    [[1, 3], 6],
    1,
  ],
  [
    "the better of two, by a rule that rolls again",
    `${ROLL}\n${rule('{ modify: shot, set: "max(value, roll(shot))" }')}`,
    "n = roll(shot)",
    [3, 9],
    9,
  ],
])("%s", (_, declared, effects, shot, expected) => {
  expect(valuesOf(game(declared, effects), { shot }).m).toBe(expected);
});

test("a roll that is read die by die can still be a double", () => {
  const effect = '{ let: { dice: roll(shot) }, do: "n = hits(dice, 1) + (if shot.double then 10 else 0)" }';
  expect(
    [
      [2, 2],
      [2, 3],
    ].map((dice) => valuesOf(game(ROLL, effect), { shot: [dice] }).m),
  ).toEqual([12, 2]);
});

test("rules.dice replaces a roll's dice", () => {
  const { told } = play(game(`${ROLL}\nrules: { dice: { shot: d12 } }`, "n = roll(shot)"), { shot: [11] });
  expect(told).toContain("Shot roll (shot) for Hawk: d12 = 11.");
});

const VALUE = "values: { gap: self.hull - target.hull, twice: 2 * gap }";

test.each([
  ["a value, worked out where it is read", VALUE, "[target.hull -= 1, n = gap, target.hull -= 1, n += 10 * twice]", 41],
  ["a modified value", `${VALUE}\n${rule("{ modify: gap, add: 3 }")}`, "n = twice", 6],
  ["a value that reads a let", "values: { next: x + 1 }", "{ let: { x: 4 }, do: n = next }", 5],
  [
    "a value that is yes or no",
    `values: { even: gap == 0, gap: 0 }\n${rule("{ modify: even, set: not value }")}`,
    "{ if: even, do: n = 1, else: n = 2 }",
    2,
  ],
  [
    "a value that chooses between words of its own",
    "values: { band: if self.hull > 6 then long else short }\ntables: { t: { short: 1, long: 2 } }",
    '"n = t[band] + (if band == short then 10 else 0)"',
    11,
  ],
  [
    "a let that does so",
    "",
    "{ let: { band: if self.hull > 6 then long else short }, if: band == short, do: n = 1 }",
    1,
  ],
  [
    "a with that does so",
    "procedures: { note: { if: weapon == ram, do: n = 1 } }",
    "{ run: note, with: { weapon: if turn > 1 then gun else ram } }",
    1,
  ],
  ["a procedure's caller", "procedures: { note: n = self.hull + target.hull + side.fighting }", "{ run: note }", 11],
  ["with, worked out once", "procedures: { note: [n += x, n += x] }", "[n = 1, { run: note, with: { x: n + 1 } }]", 5],
  [
    "with, in the event too",
    `procedures: { note: n = 1 }\n${rule("{ on: note, do: n = 10 * n + x }")}`,
    "{ run: note, with: { x: 7 } }",
    17,
  ],
  [
    "a ship given by with",
    "procedures: { note: n = victim.hull }",
    "[target.hull -= 2, { run: note, with: { victim: target } }]",
    3,
  ],
  [
    "a word given by with",
    "procedures: { note: n = 10 * n + (if battery == port then 1 else 2) }",
    "[{ run: note, with: { battery: port } }, { run: note, with: { battery: starboard } }]",
    12,
  ],
  [
    "a procedure that runs itself",
    "procedures: { down: { if: x > 0, do: [n += x, { run: down, with: { x: x - 1 } }] } }",
    "{ run: down, with: { x: 4 } }",
    10,
  ],
  [
    "a rule that runs the procedure that it reacts to",
    `procedures: { note: n += 1 }\n${rule("{ on: note, do: { run: note } }")}`,
    "{ run: note }",
    2,
  ],
])("%s", (_, declared, effects, expected) => {
  expect(valuesOf(game(declared, effects)).m).toBe(expected);
});

test("a procedure that never stops running itself stops the run", async () => {
  const endless = scenarioOf(game("procedures: { again: { run: again } }", "{ run: again }"));
  await expect(run(endless, { battles: 1 })).rejects.toThrow(/the procedure "again" stopped: an endless chain/);
});

test("what nothing uses gets a warning, even if it needs names from a caller", () => {
  const yaml = game(`${ROLL}\nvalues: { v: 1 }\nprocedures: { note: n += strength }`, "target.hull -= 1");
  expect(warningsOf(yaml).map((warning) => /Nothing uses the (\w+)/.exec(warning)?.[1])).toEqual([
    "procedure",
    "roll",
    "value",
  ]);
});

test.each([
  ['"n = hits(dice, 4) + nth(dice, 1)"', 0],
  ['"n = dice + nth(dice, 1)"', 1],
])("a modified roll that is kept, and read as %s, gets %i warnings", (effect, count) => {
  const yaml = game(`${ROLL}\n${rule("{ modify: shot, add: 1 }")}`, `{ let: { dice: roll(shot) }, do: ${effect} }`);
  expect(warningsOf(yaml).filter((warning) => /each die/.test(warning))).toHaveLength(count);
});

const using = (effect) => `turn: [{ phase: p, each: ships, do: ${effect} }]`;

test.each([
  [`rolls: { toHit: d6 }\n${using("self.hull -= roll(toHti)")} # here`, /Did you mean "toHit"/],
  [`rolls:\n  toHit: d6 + self.hul # here\n${using("self.hull -= roll(toHit)")}`, /Did you mean "hull"/],
  [`rolls:\n  a: roll(a) # here\n${using("self.hull -= roll(a)")}`, /depend on themselves/],
  [`rolls:\n  a: 2d6 + 1 # here\n${using('"self.hull -= hits(roll(a), 4)"')}`, /Expected dice/],
  [`values:\n  a: b\n  b: a + 1 # here\n${using("self.hull -= a")}`, /depends on itself/],
  [`rolls: { toHit: d6 }\n${using("self.hull -= toHit")} # here`, /write "roll\(toHit\)"/],
  [`procedures: { fire: self.hull -= 1 }\n${using("fire")} # here`, /\{ run: fire \}/],
  [
    `values: { power: 1 }\nprocedures: { f: self.hull -= x }\n${using("[self.hull -= power, { run: f, with: { x: powr } }]")} # here`,
    /Did you mean "power"/,
  ],
  ["values:\n  unused: self.hul # here", /Did you mean "hull"/],
  ["values:\n  turn: 1 # here", /already means something/],
  [`procedures: { fire: self.hull -= 1 }\n${using("{ run: fir }")} # here`, /Did you mean "fire"/],
  [`procedures:\n  fire: self.hull -= x # here\n${using("{ run: fire }")}`, /Unknown name "x"/],
  ["procedures:\n  unused: target.hul -= 1 # here", /Did you mean "hull"/],
  ["procedures:\n  damaged: self.hull -= 1 # here", /already means something/],
  [
    `procedures: { fire: self.hull -= 1 }\n${using("{ run: fire }")}\n${rule("{ on: fires, do: self.hull -= 1 }")} # here`,
    /Did you mean "fire"/,
  ],
  [`${rule("{ on: attacked, do: self.hull -= 1 }")} # here`, /Unknown event "attacked"/],
  ["rules:\n  dice: { default: d8 } # here", /Unknown key "default"/],
])("%s is refused", (yaml, cause) => expectRefusal(yaml, cause));

test("values that double at every step are refused, and not written out for ever", () => {
  const values = Array.from({ length: 40 }, (_, i) => `v${i}: v${i + 1} + v${i + 1}`).join(", ");
  expect(() => play(game(`values: { ${values}, v40: 1 }`, "n = v0"))).toThrow(/use each other more than/);
});
