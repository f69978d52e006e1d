import { expect, test } from "vitest";
import { Editor } from "../../src/studies/search/edits.ts";

const splitOf = (text, bounds) => ({ fact: { text }, isWord: false, bounds, weight: 1 });
const live = [{ menu: { decision: "aim" }, splits: [splitOf("turn", [1, 2]), splitOf("target.guns", [-4])] }];
const constant = { decision: "risk", tests: [], do: "no" };
const lines = [constant, { decision: "aim", tests: [{ text: "turn", is: "<=", value: 5 }], do: "guns" }];

test("a line is retried with every other test, and keeps its answer and its place", () => {
  const plans = new Editor({}, 1).retests(live, lines, 100).map((edit) => edit(lines));
  expect(
    plans.map(([, { tests }]) => tests.map(({ text, is, value }) => `${text} ${is} ${value}`).join()).sort(),
  ).toEqual(["target.guns <= -4", "target.guns > -4", "turn <= 1", "turn <= 2", "turn > 1", "turn > 2"]);
  expect(plans.map(([first, second]) => [first, second.do])).toEqual(Array(6).fill([constant, "guns"]));
  expect(new Editor({}, 1).retests(live, lines, 2)).toHaveLength(2);
});
