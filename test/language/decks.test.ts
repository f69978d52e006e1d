import { describe, expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { expectRefusal, play, scenarioOf, valuesOf } from "./game.ts";

const once = (effects) => `counters: { n: { per: battle } }\nmetrics: { m: n }\nturn: [{ phase: p, do: ${effects} }]`;
const DIGITS = '{ repeat: 4, do: "n = 10 * n + draw(chits)" }';

// A script gives each card's place among those that are left, from 1.
test("a card isn't put back, and an empty deck is reshuffled whole", () => {
  expect(valuesOf(`decks: { chits: { cards: [1, 2, 3] } }\n${once(DIGITS)}`, { chits: [1, 1, 1, 2] }).m).toBe(1232);
});

test("whenEmpty is what an empty deck gives", () => {
  expect(valuesOf(`decks: { chits: { cards: [1, 2], whenEmpty: 9 } }\n${once(DIGITS)}`, { chits: [2, 1] }).m).toBe(
    2199,
  );
});

test("left counts what remains, and shuffle puts it back", () => {
  const count = '"n = 100 * n + 10 * left(damage) + left(damage, heavy)"';
  const yaml = `decks: { damage: { cards: { light: 2, heavy: 3 } } }\n${once(`[draw(damage), ${count}, { shuffle: damage }, ${count}]`)}`;
  const { values, told } = play(yaml, { damage: [3] });
  expect(values.m).toBe(4253);
  expect(told).toEqual(expect.arrayContaining(["Card from damage: heavy (4 left).", "The deck damage is shuffled."]));
});

test.each(["{ light: 2, heavy: 3 }", "{ 7: 2, 9: 3 }"])("left can count the like of a card drawn from %s", (cards) => {
  const yaml = `decks: { d: { cards: ${cards} } }\n${once('{ let: { card: draw(d) }, do: "n = left(d, card)" }')}`;
  expect([valuesOf(yaml, { d: [1] }).m, valuesOf(yaml, { d: [5] }).m]).toEqual([1, 2]);
});

test("each ship and side has its own deck", () => {
  const values = valuesOf(
    `
decks: { chits: { per: ship, cards: { 1: 5 } }, orders: { per: side, cards: { 1: 5 } } }
turn: [{ phase: p, each: ships, if: self == Hawk, do: [draw(chits), draw(target.chits), draw(target.chits), draw(enemy.orders)] }]
metrics: { m: "1000 * left(Hawk.chits) + 100 * left(Bear.chits) + 10 * left(Red.orders) + left(Bear.orders)" }`,
    { chits: { always: 1 }, orders: [1] },
  );
  expect(values.m).toBe(4354);
});

test("a card is spent whether or not its map's if holds", () => {
  const yaml = `decks: { d: { cards: [a, b] } }\n${once("[{ let: { card: draw(d) }, if: card == b, do: n = 9 }, n += left(d)]")}`;
  expect(valuesOf(yaml, { d: [1] }).m).toBe(1);
});

/** The chance of each list of draws, by enumeration. */
function exactDraws(full, draws, whenEmpty, left = full) {
  if (draws === 0) return new Map([["", 1]]);
  const cards = left.length > 0 ? left : whenEmpty === undefined ? full : [whenEmpty];
  const chances = new Map();
  for (const [i, card] of cards.entries())
    for (const [rest, chance] of exactDraws(full, draws - 1, whenEmpty, cards.toSpliced(i, 1)))
      chances.set(card + rest, (chances.get(card + rest) ?? 0) + chance / cards.length);
  return chances;
}

describe.each(["never", "always"])("with --wasm %s", (wasm) => {
  test("every form of deck has its exact distribution", async () => {
    const battles = 20_000;
    const digits = (name, card) => `{ repeat: 4, do: "${name} = 10 * ${name} + ${card}" }`;
    const { counts } = await run(
      scenarioOf(`
decks:
  listed: { cards: [1, 2, 2, 3, 5] }
  words: { cards: { light: 3, heavy: 2, magazine: 1 } }
  small: { per: side, cards: { 1: 2, 4: 1 } }
  spent: { per: ship, cards: [1, 2, 2], whenEmpty: 7 }
  again: { cards: [1, 1, 2] }
tables: { worth: { light: 1, heavy: 2, magazine: 3 } }
counters: { a: { per: battle }, b: { per: battle }, c: { per: battle }, e: { per: battle }, f: { per: battle } }
metrics: { listed: a, words: b, small: c, spent: e, again: f }
turn:
  - phase: p
    do:
      - ${digits("a", "draw(listed)")}
      - ${digits("b", "worth[draw(words)]")}
      - ${digits("c", "draw(Blue.small)")}
      - ${digits("e", "draw(Hawk.spent)")}
      - { repeat: 2, do: ["f = 100 * f + 10 * draw(again) + draw(again)", { shuffle: again }] }`),
      { battles, wasm, threads: 1 },
    );
    const pair = exactDraws([1, 1, 2], 2);
    const exact = {
      listed: exactDraws([1, 2, 2, 3, 5], 4),
      words: exactDraws([1, 1, 1, 2, 2, 3], 4),
      small: exactDraws([1, 1, 4], 4),
      spent: exactDraws([1, 2, 2], 4, 7),
      again: new Map([...pair].flatMap(([a, p]) => [...pair].map(([b, q]) => [a + b, p * q]))),
    };
    for (const [name, chances] of Object.entries(exact)) {
      const seen = new Map(counts[0].arms[0].histograms[name].map(([value, times]) => [String(value), times]));
      expect([...seen.keys()].sort(), name).toEqual([...chances.keys()].sort());
      for (const [draws, p] of chances)
        expect(Math.abs(seen.get(draws) - battles * p), `${name} ${draws}`).toBeLessThan(
          4.5 * Math.sqrt(battles * p * (1 - p)),
        );
    }
  });
});

test("decks are full at the start of each battle of a series", () => {
  const yaml = `series: 3\ndecks: { d: { cards: { 1: 5 } } }\n${once("[draw(d), n = left(d)]")}`;
  expect(valuesOf(yaml, { d: { always: 1 } }).m).toBe(4);
});

test.each([
  ["decks:\n  d: { cards: [] } # here", /has no cards/],
  ["decks:\n  d: { cards: { a: 0 } } # here", /has no cards/],
  ["decks:\n  d: {} # here", /has no cards/],
  ["decks:\n  d: { cards: [a, 1] } # here", /all words or all numbers/],
  ["decks:\n  d: { cards: { a: -1 } } # here", /at least 0/],
  ["decks:\n  d: { cards: [1], whenEmpty: blank } # here", /must be a number/],
  ["decks: { d: { cards: { heavy: 1 } } }\nvariants:\n  v: { decks.d.cards.hevy: 0 } # here", /Did you mean "heavy"/],
  ["decks: { damage: [a] }\nmetrics:\n  m: left(damge) # here", /Did you mean "damage"/],
  ["decks: { d: [light] }\nmetrics:\n  m: left(d, ligt) # here", /Did you mean "light"/],
  ["decks: { d: [1] }\nmetrics:\n  m: draw(d) # here", /draw a card/],
  ["decks: { d: { per: ship, cards: [1] } }\nmetrics:\n  m: left(d) # here", /Each ship has its own/],
])("%s is refused", (yaml, cause) => expectRefusal(yaml, cause));
