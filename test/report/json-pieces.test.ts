import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonPieces, jsonText } from "../../src/report/json.ts";

test("any data reads back from its JSON", () => {
  const readsBack = fc.property(fc.jsonValue({ stringUnit: "binary" }), (value) => {
    expect(JSON.stringify(JSON.parse(jsonText(value)))).toBe(JSON.stringify(value));
  });
  fc.assert(readsBack, { seed: 1 });
});

test("a record of plain figures takes one line, and what is undefined is left out", () => {
  expect(jsonText({ gone: undefined, points: [{ n: 1, bins: [[0, 1]] }, {}] })).toBe(
    '{\n  "points": [\n    {"n":1,"bins":[[0,1]]},\n    {}\n  ]\n}\n',
  );
});

test("a large value comes in small pieces, each of which can be written alone", () => {
  const value = Array.from({ length: 20_000 }, (_, n) => ({ n, name: "⛵🚢\u202e" }));
  const pieces = [...jsonPieces(value)];
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(30_000);
  const written = Buffer.concat(pieces.map((piece) => Buffer.from(piece))).toString();
  expect(written).not.toContain("\u202e");
  expect(JSON.parse(written)).toEqual(value);
});
