import { expect, test } from "vitest";
import { scoreOf, shot } from "./duel.ts";

const revised = { rakeArc: 22, rakeRange: 6 };
const rakeAdds = (at, rules) =>
  scoreOf({ bear: { at, heading: "S" }, rules }) - scoreOf({ bear: { at, heading: "S" }, rules: { rakeBonus: 0 } });

test.each([
  ["dead astern at 6 inches", [20, 26], 2, 2],
  ["dead astern at 7 inches", [20, 27], 2, 0],
  ["21.8° off the stern", [22, 25], 2, 2],
  ["26.6° off the stern", [22, 24], 2, 0],
  ["45° off the stern", [23, 23], 0, 0],
])("L5 a shot from %s, by default and within 22° and 6 inches", (_, at, byDefault, ifRevised) => {
  expect([rakeAdds(at, {}), rakeAdds(at, revised)]).toEqual([byDefault, ifRevised]);
});

test.each([
  ["a friend on the line", [20, 22], "fighting", 0],
  ["a hulk on the line", [20, 22], "struck", 0],
  ["a ship that has sunk", [20, 22], "sunk", 1],
  ["a friend an inch aside", [21, 22], "fighting", 1],
  ["a friend beyond the target", [20, 26], "fighting", 1],
])("L4 with masking, past %s at %o", (_, at, fate, shots) => {
  const { hawk } = shot(shots === 0 ? null : [1, 2], {
    rules: { masking: true },
    red: { Wren: { at, policy: { helm: "anchor", fire: false } } },
    houseRules: fate === "fighting" ? {} : { lost: { on: "battleStart", do: `Wren.fate = ${fate}` } },
  });
  expect(hawk.shots).toBe(shots);
});

test("L4 without masking, a ship fires through a friend", () => {
  const red = { Wren: { at: [20, 22], policy: { helm: "anchor", fire: false } } };
  expect(shot([1, 2], { red }).hawk.shots).toBe(1);
});
