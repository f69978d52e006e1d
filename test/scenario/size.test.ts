import fc from "fast-check";
import { expect, test } from "vitest";
import { validate } from "../../dist/index.js";
import { fromData, keysOf, merge } from "../../src/scenario/document.ts";

/** Processor time, which other work on the machine doesn't stretch. */
async function timeToLoad(count: number): Promise<number> {
  const classes = Object.fromEntries(Array.from({ length: count }, (_, i) => [`class${i}`, { class: "brig" }]));
  const before = process.cpuUsage();
  await validate({ include: ["frigate-duel"], classes });
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

// Much of a small load is fixed cost, so the ratio is about 3. Work that grows with the square makes it about 20.
test("the time to load grows no faster than the classes", async () => {
  await timeToLoad(100);
  const usual = await timeToLoad(100);
  expect(await timeToLoad(2000)).toBeLessThan(10 * usual);
});

test("a later table replaces just the rows that it overlaps, in whatever order it has them", () => {
  const tableOf = (keys: string[]) => fromData(Object.fromEntries(keys.map((key) => [key, 0])), { file: "test" });
  const numbers = Array.from({ length: 20 }, (_, i) => i);
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(20), fc.nat(6))), (rows) => {
      const merged = merge(tableOf(numbers.map(String)), tableOf(rows.map(([low, more]) => `${low}..${low + more}`)));
      const kept = numbers.filter((n) => !rows.some(([low, more]) => low <= n && n <= low + more));
      expect(keysOf(merged).filter((key) => !key.includes(".."))).toEqual(kept.map(String));
    }),
  );
});
