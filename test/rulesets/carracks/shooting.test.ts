import { describe, expect, test } from "vitest";
import { fateOf } from "./place.ts";
import { table } from "./table.ts";

describe("C7 shooting", () => {
  test("each group hits on the target's Protection, whatever hitOn says, astern too, and for nothing", () => {
    const { hawk, bear } = table({
      hawk: { archers: 3, protection: 6, heading: "W", at: [3, 3] },
      bearDoes: { reserve: 3 },
      rules: { hitOn: "own" },
      dice: { archeryRoll: [3, 4, 5] },
    }).play();
    expect([bear.crew, hawk.side.command]).toEqual([3, 1]);
  });

  test.each([
    [[3, 1], [6], 4],
    [[2, 3], [], 5],
  ])("from %j, with rolls %j, the target is left with %i", (at, archeryRoll, crew) => {
    expect(table({ hawk: { archers: 1, at }, dice: { archeryRoll } }).play().bear.crew).toBe(crew);
  });

  test("shootAt picks the target", () => {
    const { bear, ship } = table({
      hawk: { archers: 1 },
      foes: { Cub: { at: [6, 3] } },
      does: { shootAt: { highest: "distance" } },
      dice: { archeryRoll: [6] },
    }).play();
    expect([bear.crew, ship("Cub").crew]).toEqual([5, 4]);
  });

  test("it is simultaneous, a ship at 0 has struck, and no melee follows", () => {
    const weak = { archers: 3, crew: 2 };
    const staged = table({ hawk: weak, bear: weak, does: { attack: true }, dice: { archeryRoll: { always: 6 } } });
    expect(staged.finish()).toMatchObject({ draw: 1, melees: 0, "damageTaken.Bear": 2 });
    expect([fateOf(staged.hawk), fateOf(staged.bear)]).toEqual(["struck", "struck"]);
  });
});
