import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameOf } from "../../src/engine/contract/rule-set.ts";
import { GAMES, moving, SAILS, table } from "../rulesets/blank/table.ts";

const between = (min, max) => fc.integer({ min, max });
const always = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });

describe.each([
  ["hex", ["N", "NE", "SE", "S", "SW", "NW"]],
  ["open", ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]],
])("on a map of kind %s", (kind, headings) => {
  const circle = headings.length;

  const orders = ["hold", "close", "engage", "engage", "rake", "keepRange", "followLine", "keepLine", "withdraw"];
  const ships = (most) =>
    fc.uniqueArray(
      fc.record({
        at: fc.tuple(between(4, most), between(8, 18)),
        heading: between(0, circle - 1),
        helm: fc.constantFrom(...orders),
      }),
      { minLength: 1, maxLength: 4, selector: ({ at }) => String(at) },
    );
  const fleet = (name, list) =>
    Object.fromEntries(
      list.map(({ at, heading, helm }, i) => [name + i, { at, heading: headings[heading], policy: { helm } }]),
    );
  const weather = fc.record({ wind: fc.constantFrom("N", "none"), repeat: between(1, 2) });
  function fight({ wind, repeat }, red, blue, afterEachTurn) {
    const turn = [
      moving("", {
        simultaneous: true,
        do: { repeat, do: { move: { turns: 1, distance: "speed[self.pointOfSail]" } } },
      }),
    ];
    const size = kind === "hex" ? [31, 30] : [30, 30];
    const stage = table(kind, { map: { wind, size }, fields: {}, tables: SAILS, turn, red, blue });
    for (let i = 0; i < 8; i++) {
      stage.play(1);
      afterEachTurn(stage);
    }
  }

  test("fleets that mirror each other go on doing so as they advance together", () => {
    always(25, weather, ships(13), (setting, list) => {
      const images = list.map(({ at: [x, y], heading, helm }) => ({
        at: [30 - x, y],
        heading: (circle - heading) % circle,
        helm,
      }));
      // A duel that is head on in a calm may as well turn to starboard as to port.
      fc.pre(setting.wind === "N" || kind === "hex");
      fight(setting, fleet("Hawk", list), fleet("Bear", images), ({ at }) => {
        for (const i of list.keys()) {
          const [[x, y], [imageX, imageY]] = [at(`Hawk${i}`), at(`Bear${i}`)];
          expect([Math.round(100 * (x + imageX)), y]).toEqual([3000, imageY]);
        }
      });
    });
  });

  test("ships never overlap, and the order of the sides changes nothing", () => {
    always(15, weather, ships(10), ships(10), (setting, west, east) => {
      const [hawks, bears] = [
        fleet("Hawk", west),
        fleet(
          "Bear",
          east.map((one) => ({ ...one, at: [one.at[0] + 7, one.at[1]] })),
        ),
      ];
      const [first, second] = [
        [hawks, bears],
        [bears, hawks],
      ].map(([red, blue]) => {
        const track = [];
        fight(setting, red, blue, ({ at }) => {
          expect(gameOf(GAMES[kind]).code.invariant()).toBeUndefined();
          track.push(Object.keys({ ...hawks, ...bears }).map(at));
        });
        return track;
      });
      expect(first).toEqual(second);
    });
  });
});
