import { expect, test } from "vitest";
import { Translators } from "../../src/run/translators.ts";

/** How many translators are made for these sources, in turn. */
function madeFor(sources) {
  const translators = new Translators();
  let made = 0;
  for (const source of sources) translators.for(source, () => ({ number: made++ }));
  return made;
}

test("code that is never seen again doesn't keep its translator", () => {
  expect(madeFor("aab")).toBe(2);
  expect(madeFor("abcdea")).toBe(6);
});

test("a study that goes round some sources soon keeps them all", () => {
  expect(madeFor("abcdef".repeat(50))).toBe(madeFor("abcdef".repeat(3)));
});
