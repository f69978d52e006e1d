import { expect, test } from "vitest";
import { sheet } from "../../dist/index.js";
import { Phrases } from "../../src/scenario/briefing/phrases.ts";
import { AWKWARD } from "./awkward.ts";

const told = async (scenario, options = {}) =>
  (await sheet(scenario, { format: "table", ...options })).replace(/\s+/g, " ");
const say = new Phrases({
  sides: [
    { name: "Red", ships: [{ name: "BigHawk" }] },
    { name: "Blue", ships: [] },
  ],
  params: [{ name: "reach", value: "7" }],
  rules: { baseDamage: 2 },
});

test.each([
  ["self.hull * 2 <= self.start.hull", "(the ship's hull × 2) is at most the ship's starting hull"],
  ["not (range < params.reach)", "range is at least 7"],
  ["a > 0 and (b > 0 or c > 0)", "a is more than 0 and (b is more than 0 or c is more than 0)"],
  ["not (a > 0 or b > 0)", "it is not so that (a is more than 0 or b is more than 0)"],
  ["BigHawk.fate != sunk", "BigHawk is not sunk"],
  ["2d6 in 7..9", "a roll of 2d6 is from 7 to 9"],
  ["not any(enemies, it.in(roads))", '(for none of the fighting enemies, that ship is in the zone "roads")'],
  ["not (it.exit == E)", "that ship has not escaped by the east edge"],
  ["not self.hasGauge", "the ship lacks the gauge"],
])("the condition %s", (expression, words) => {
  expect(say.condition(expression)).toBe(words);
});

test.each([
  ["target.hull -= a - (b - c)", "take (a − (b − c)) from the target's hull"],
  ["target.hull -= (a + b) / 2 * 3", "take (((a + b) ÷ 2, rounded down) × 3) from the target's hull"],
  ["self.crew += rules.baseDamage", "add the base damage (2) to the ship's crew"],
  ["self.crew = 4d6kh3", "set the ship's crew to the best 3 of 4d6"],
  ["self.fate = struck", "the ship has struck"],
  ["winner = Red", "the battle is won by Red"],
  ["ask(fireAt)", 'the player chooses "fire at"'],
])("the effect %s", (effect, words) => {
  expect(say.effect(effect)).toBe(words);
});

test("points that differ by side are told for each", () => {
  expect(say.bySide("if side == Blue then 2 else turn")).toEqual([
    ["Blue", "2"],
    ["Red", "the turn number"],
  ]);
});

test("a sheet has the rules in play, their tables, and a box for each level that can be lost", async () => {
  const text = await told("fires-and-dousing", { set: { "Hawk.hull": "Fair", "houseRules.douse.enabled": false } });
  expect(text).toContain("If damage is at least 2 and a roll of d6 is at least 4: set the target's burning to 1.");
  expect(text).toContain("Table: Fire damage For Entry 1 to 3 0 4 to 5 1 6 2");
  expect(text).toContain("Hawk - Tactics Good · Cargo 100 - Hull: ☐ Fair ☐ Mediocre ☐ Poor ☐ Terrible - Guns");
  expect(text).not.toContain("Douse");
});

test("a game from a file has its turn, and its variant's deck", async () => {
  const text = await told("salvo", { variant: "no-magazine" });
  expect(text).toMatch(/1\. Orders.*2\. Gunnery.*5\. The strait/);
  expect(text).toContain("Hull 13: ☐☐☐☐☐ ☐☐☐☐☐ ☐☐☐ -");
  expect(text).not.toContain("1 × magazine");
  expect(text).toContain('a winner may be named by "The strait"');
});

test("a sheet lists only the parameters that differ from the game's", async () => {
  const plain = { ruleset: "line-of-battle", sides: { A: { ships: { One: {} } }, B: { ships: { Two: {} } } } };
  expect(await told(plain)).not.toContain("Other changes");
  expect(await told(plain, { set: { "rules.rakeBonus": 3 } })).toMatch(/usual rules Rake bonus: 3\. [^:]*$/);
});

test("a set-up is called random only where battles start differently", async () => {
  const placed = await told("hold-the-roads");
  expect(placed).toContain("Amelia British 0, 20 E");
  expect(placed).toContain("a side has 5 points or more");
  expect(placed).not.toContain("is random");
  expect(await told("shannon-and-chesapeake")).toContain("dice decide the ships' places");
});

test("names stay text on a sheet, and a format that it lacks is refused", async () => {
  const html = await sheet(AWKWARD);
  expect([html.includes("<b>Ærø"), html.includes("</script>"), html.includes("\u001b")]).toEqual([false, false, false]);
  await expect(sheet("chase", { format: "csv" })).rejects.toThrow("html, md, table");
});
