import { expect, test } from "vitest";
import { Translators } from "../../src/run/translators.ts";

/** How many translators are made for these sources, in turn. */
function madeFor(sources, size = 250) {
  const translators = new Translators();
  let made = 0;
  for (const source of sources) translators.for(source, () => ({ number: made++, size }));
  return made;
}

test("code that is never seen again doesn't keep its translator", () => {
  expect(madeFor("aab")).toBe(2);
  expect(madeFor("abcdea")).toBe(6);
});

test("a study that goes round some sources soon keeps them all", () => {
  expect(madeFor("abcdef".repeat(50))).toBe(madeFor("abcdef".repeat(3)));
});

test("a few returns among many sources, as in a tournament, keep no more of them", () => {
  expect(madeFor("abcdefgh" + "abc" + "a")).toBe(12);
});

test("large translators are let go, however often they are wanted again", () => {
  expect(madeFor("abcdef".repeat(10), 1000)).toBe(60);
});
