// Comparisons of house rules that are made by chance. Each is fought twice: as usual, and with every arm fought in full.
import fc from "fast-check";
import { expect } from "vitest";
import { compare } from "../../dist/index.js";

const DECLARED = {
  decks: { omens: { cards: [1, 2, 3, 4, 5, 6, 7, 8, 9] } },
  counters: { luck: { per: "battle", reset: "never" } },
  decisions: { gamble: { kind: "yesNo" } },
  params: { omen: "draw(omens)" },
};
/** Most are seldom true, and many change the battle even when they are false. */
const TESTS = [
  { if: "d30 == 1" },
  { if: "draw(omens) == 1 and d4 == 1" },
  { if: "d9 == 1 and params.omen == 1" },
  { let: { card: "draw(omens)" }, if: "card == 9 and turn == 2" },
  { let: { pool: "3d6" }, if: "hits(pool, 6) > 2" },
  { if: "d6 == 1 and ask(gamble) and d8 == 1" },
  { if: "luck > 0 and d3 == 1" },
  { if: "roll.double and d6 == 1" },
];

const FUDGE = {
  scenario: {
    include: "frigate-duel",
    policies: {
      keen: { extends: "balanced", gamble: "random", aim: [{ if: "luck > 0", do: "guns" }, { do: "hull" }] },
    },
    sides: { Red: { policy: "keen" }, Blue: { policy: "random" } },
    metrics: { lucky: { of: "turns", given: "luck > 0" }, seen: "fired.r0" },
  },
  tests: [...TESTS, { if: "self.effectiveSpeed > 1 and d20 == 1" }],
  parts: [
    { modify: "gunsRoll", add: 2 },
    { modify: "damage", add: 1, do: "luck += 1" },
    { modify: "meleeDamage", multiply: 2 },
    { reroll: "gunsRoll" },
    { on: "hit", do: "target.crew -= 1" },
    { on: "damaged", do: "luck += 1" },
    { on: "turnStart", do: "winner = side" },
  ],
  wholeRules: [
    { modify: "effectiveSpeed", if: "turn == 9", add: 1 },
    { modify: "effectiveSpeed", if: "turn == 1", add: 0 },
    { modify: "legal.attack", if: "turn == 9", set: false },
    { option: "action", name: "pray", if: "turn == 9", do: "luck += 1" },
    { on: "battleEnd", if: "d9 == 1", do: "winner = Red" },
    { sets: { "Hawk.guns": "Superb" }, on: "roundEnd", if: "turn == 20", do: "luck += 1" },
  ],
};

const FROM_FILE = {
  scenario: {
    ruleset: "blank",
    maxTurns: 6,
    fields: { hull: { default: 6, track: "yes", atZero: "sunk" } },
    rolls: { toHit: "2d6", volley: "3d6" },
    values: { needed: "7", harm: "1 + d2" },
    procedures: { strike: { do: "target.hull -= harm" } },
    turn: [
      {
        phase: "fire",
        each: "ships",
        do: [
          { if: "roll(toHit) >= needed", do: { run: "strike" } },
          { if: "hits(roll(volley), 6) > 1 or toHit.double", do: "target.hull -= 1" },
        ],
      },
    ],
    policies: { keen: { gamble: "random" } },
    sides: { Red: { policy: "keen", ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } },
  },
  tests: [...TESTS, { if: "roll(toHit) == 12" }, { if: "needed > 7" }, { if: "harm > 2 and d20 == 1" }],
  parts: [
    { modify: "toHit", add: 2 },
    { modify: "volley", add: 1 },
    { reroll: "volley" },
    { modify: "needed", add: 1 },
    { modify: "harm", add: 1, do: "luck += 1" },
    { on: "strike", do: "self.hull -= 1" },
  ],
  wholeRules: [{ modify: "needed", if: "d12 == 1", add: 3 }],
};

function comparisonsIn({ scenario, tests, parts, wholeRules }) {
  const part = fc
    .tuple(fc.constantFrom(...parts), fc.constantFrom(...tests))
    .map(([what, when]) => ({ ...what, ...when }));
  const rule = fc.oneof(
    { weight: 3, arbitrary: fc.array(part, { minLength: 1, maxLength: 2 }).map((list) => ({ parts: list })) },
    { weight: 1, arbitrary: fc.constantFrom(...wholeRules) },
  );
  const switchable = fc.tuple(rule, fc.boolean()).map(([one, enabled]) => ({ ...one, enabled }));
  return fc
    .record({
      rules: fc.uniqueArray(switchable, { minLength: 2, maxLength: 4, selector: (one) => one.name ?? one }),
      series: fc.constantFrom(1, 1, 2),
    })
    .map(({ rules, series }) => comparison({ scenario }, rules, { series }));
}

const comparison = ({ scenario }, rules, more = {}) => ({
  ...scenario,
  ...DECLARED,
  ...more,
  houseRules: Object.fromEntries(rules.map((one, i) => [`r${i}`, one])),
});
const NEVER = "turn > 500";

/** In each, a rule changes some battles in which it never fires. */
export const TRAPS = {
  "its test draws a card": comparison(FUDGE, [
    { on: "hit", if: `params.omen > 0 and ${NEVER}`, do: "luck += 1" },
    { modify: "gunsRoll", add: "draw(omens) / 5" },
  ]),
  "its test asks a decision": comparison(FUDGE, [{ on: "hit", if: `ask(gamble) and ${NEVER}`, do: "luck += 1" }]),
  "its test makes a named roll": comparison(FROM_FILE, [{ on: "strike", if: "roll(toHit) > 12", do: "luck += 1" }]),
  "its test fires another rule": comparison(FUDGE, [
    { on: "hit", if: "self.effectiveSpeed > 99", do: "luck += 1" },
    { modify: "effectiveSpeed", add: 1 },
  ]),
  "its test rolls another rule's dice": comparison(FROM_FILE, [
    { on: "strike", if: "needed > 99", do: "luck += 1" },
    { modify: "needed", if: "d6 == 1", add: 5 },
  ]),
  "it fired in an earlier battle of the series": comparison(
    FUDGE,
    [{ on: "battleStart", if: "battleNumber == 1", do: "luck += 1" }],
    { series: 2 },
  ),
  "it fires in rollouts": comparison(FUDGE, [{ on: "hit", if: "d6 == 1", do: "winner = enemy" }], {
    maxTurns: 2,
    policies: { keen: { extends: "balanced", lookAhead: 4 } },
    metrics: {},
  }),
};

export const comparisons = fc.oneof(comparisonsIn(FUDGE), comparisonsIn(FROM_FILE));

/** An arm with an `about` of its own differs in more than its rules, and so is fought in full. */
export async function expectSameAsInFull(scenario, options) {
  const switches = Object.entries(scenario.houseRules).map(([name, { enabled = true }]) => ({
    [`houseRules.${name}.enabled`]: !enabled,
  }));
  const arms = [...switches, Object.assign({}, ...switches)];
  const countsWith = async (more, wasm) => {
    const variants = Object.fromEntries(arms.map((arm, i) => [`v${i}`, { ...arm, ...more }]));
    return (await compare({ ...scenario, variants }, { ...options, wasm, variants: Object.keys(variants) })).counts;
  };
  expect(await countsWith({}, options.wasm)).toEqual(await countsWith({ about: "In full" }, "never"));
}
