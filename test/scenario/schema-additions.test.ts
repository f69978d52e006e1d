import Ajv from "ajv";
import { expect, test } from "vitest";
import { schema } from "../../dist/index.js";

const isValid = new Ajv({ strict: false }).compile(await schema());
const withShip = (ship) => ({ sides: { Red: { ships: { Hawk: ship } } } });
const fields = { armour: { default: 2 } };
const decisions = { useToken: { kind: "yesNo" } };

test.each([
  { fields, ...withShip({ armour: 3, count: 2, copies: { 1: { armour: 4 } } }), classes: { big: { armour: 5 } } },
  { houseRules: { armour: { fields } }, ...withShip({ armour: 3 }) },
  { include: ["my-rules.yaml"], ...withShip({ armour: 3, policy: { useToken: true } }) },
  { include: "morale-chits", ...withShip({ morale: 3 }) },
  { decisions, policies: { thrifty: { useToken: [{ if: "turn > 2", do: "yes" }], victim: { lowest: "it.hull" } } } },
  { sides: { from: "fleets.csv", columns: { Yard: "skip" } }, classes: { from: "a.csv", columns: { Yard: "skip" } } },
  {
    decks: {
      a: [1, 2],
      b: { cards: { light: 6 }, per: "side" },
      c: { from: "c.csv" },
      d: { cards: { from: "d.csv" } },
    },
  },
  { houseRules: { last: { on: "battleEnd", do: [{ each: "ships", where: "it.fighting", say: "Hurrah" }] } } },
  { houseRules: { again: { reroll: "fireRoll" } }, victory: { points: "side.fighting", playOn: "yes" } },
  { ...withShip({ arrives: "2d6", destination: [3, 4] }), policies: { home: { destination: [{ do: [3, 4] }] } } },
  { zones: { roads: { at: [1, 2], radius: 3 } }, sides: { Red: { onEscape: null } } },
])("the schema takes %j", (written) => {
  expect(isValid({ ruleset: "line-of-battle", ...written }), JSON.stringify(isValid.errors?.[0])).toBe(true);
});

test.each([
  withShip({ armour: 3 }),
  { classes: { big: { armour: 3 } } },
  { decisions, ...withShip({ armour: 3 }) },
  { include: ["sister-frigates"], houseRules: { none: null }, ...withShip({ armour: 3 }) },
  { fields, policies: { thrifty: { useToken: true } } },
  { sides: { Red: { policy: { hlem: "close" } } } },
  withShip({ policy: { hlem: "close" } }),
  { fields: { armour: { defualt: 2 } } },
  { fields, ...withShip({ hull: "thick" }) },
  { decks: { damage: { cards: ["light"], per: "fleet" } } },
  { houseRules: { last: { on: "battleEnds" } } },
  { houseRules: { last: { on: "battleEnd", do: { repaet: 2 } } } },
  { victory: { point: 1 } },
])("the schema refuses %j", (written) => {
  expect(isValid({ ruleset: "line-of-battle", ...written })).toBe(false);
});

test("a game with no map has no destinations", () => {
  expect(isValid({ ruleset: "fudge", ...withShip({ destination: "N" }) })).toBe(false);
});
