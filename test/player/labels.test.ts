import fc from "fast-check";
import { expect, test } from "vitest";
import { placeLabels, shortened, specksAlong, textWidth } from "../../src/player/labels.ts";
import { piecesOf } from "../../src/player/told.tsx";

const ROOM = { x: 0, y: 0, width: 340, height: 300 };
const marker = (name, x, y, rank = 1) => ({ name, x, y, rank, reach: { x: 8, y: 8 } });

test("no name covers another name or a ship, or leaves the picture", () => {
  const name = fc.constantFrom("Ajax", "Royal Sovereign", "戦艦大和", "النصر", "A".repeat(80));
  const fleet = fc.array(fc.tuple(name, fc.nat(340), fc.nat(300)), { maxLength: 24 });
  const property = fc.property(fleet, (ships) => {
    const markers = ships.map((ship) => marker(...ship));
    const boxes = placeLabels(markers, ROOM).flatMap((label, i) =>
      label ? { ...label, x: label.x + markers[i].x, y: label.y + markers[i].y } : [],
    );
    const hulls = markers.map(({ x, y }) => ({ x, y, width: 16, height: 16 }));
    const gap = (a, b) =>
      Math.max(Math.abs(a.x - b.x) - (a.width + b.width) / 2, Math.abs(a.y - b.y) - (a.height + b.height) / 2);
    return boxes.every(
      (box) =>
        [...boxes, ...hulls].every((other) => other === box || gap(box, other) > -0.1) &&
        Math.abs(box.x - 170) + box.width / 2 <= 170.1 &&
        Math.abs(box.y - 150) + box.height / 2 <= 150.1,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test("in a crowd some go unnamed, but not the ship of first rank", () => {
  const crowd = Array.from({ length: 40 }, (_, i) => marker("Royal Sovereign", 170, 150, i === 39 ? 0 : 1));
  const labels = placeLabels(crowd, ROOM);
  expect([labels[39].isFar, labels[38]]).toEqual([false, null]);
});

test("a name keeps off a shot's line, and a wreck with no room beside it goes unnamed", () => {
  const shot = specksAlong({ x: 170, y: 150 }, { x: 170, y: 290 });
  expect([[], shot].map((taken) => placeLabels([marker("Ajax", 170, 150)], ROOM, taken)[0].y > 0)).toEqual([
    true,
    false,
  ]);
  const smoke = [{ x: 170, y: 150, width: 40, height: 40 }];
  const labelOf = (isOptional) => placeLabels([{ ...marker("Ajax", 170, 150), isOptional }], ROOM, smoke)[0];
  expect([labelOf(false).isFar, labelOf(true)]).toEqual([true, null]);
});

test("Japanese letters are given their full width", () => {
  expect(textWidth("ヤマト大和")).toBe(60);
});

test("long names that differ at the end still differ when cut", () => {
  const cut = ["I", "II"].map((end) => shortened(`Nuestra Señora de la Santísima Trinidad ${end}`, 120));
  expect(new Set(cut).size).toBe(2);
  expect(Math.max(...cut.map(textWidth))).toBeLessThanOrEqual(120);
});

test("a name written from right to left is set apart whole, and so are other such words", () => {
  expect(piecesOf("النصر (2) rolls 4 + 1 ريح قوية → 5.", ["النصر", "النصر (2)", "Ajax"])).toEqual([
    "",
    "النصر (2)",
    " rolls 4 + 1 ",
    "ريح قوية",
    " → 5.",
  ]);
});
