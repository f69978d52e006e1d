import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { movesSince, pinOf } from "../../src/workbench/answer/moved.ts";
import { Drafts } from "../../src/workbench/state/drafts.ts";
import { begun, changed, redone, undone } from "../../src/workbench/state/history.ts";

describe("undo", () => {
  test("takes back each step in order, and redo brings them all back", () => {
    fc.assert(
      fc.property(fc.array(fc.integer(), { maxLength: 30 }), (states) => {
        let history = states.reduce((was, state) => changed(was, state), begun("start"));
        for (const state of ["start", ...states].reverse()) {
          expect(history.present).toBe(state);
          history = undone(history);
        }
        for (const state of states) {
          history = redone(history);
          expect(history.present).toBe(state);
        }
      }),
      { seed: 1 },
    );
  });

  test("typing is one step until it pauses, or something else is done", () => {
    const edits = [
      ["a", "typing", 0],
      ["ab", "typing", 900],
      ["abc", "typing", 2000],
      ["form", undefined, 2100],
      ["form d", "typing", 2200],
    ];
    const history = edits.reduce((was, edit) => changed(was, ...edit), begun(""));
    expect(history.past).toEqual(["", "ab", "abc", "form"]);
    expect(changed(undone(history), "other", "typing", 2300)).toMatchObject({ past: history.past, future: [] });
  });
});

function storeWith(entries = []) {
  const items = new Map(entries);
  return {
    get length() {
      return items.size;
    },
    key: (i) => [...items.keys()][i],
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

const work = {
  main: "a.yaml",
  files: new Map([
    ["a.yaml", "x"],
    ["b.xlsx", Uint8Array.of(0, 255)],
  ]),
};

describe("drafts", () => {
  test("are listed latest first, beside one that can't be read and is left alone", () => {
    const store = storeWith([
      ["broadside/draft/later", "{"],
      ["other", "1"],
    ]);
    const drafts = new Drafts(() => store);
    const kept = [1, 2].map((time) => ({ id: `id${time}`, title: "A", time, work, origin: "o" }));
    expect(kept.map((draft) => drafts.keep(draft))).toEqual([true, true]);
    expect(drafts.list()).toEqual(kept.toReversed());
    drafts.remove("id2");
    expect([drafts.list(), store.length]).toEqual([[kept[0]], 3]);
  });

  test("say so when the browser keeps nothing", () => {
    const drafts = new Drafts(() => {
      throw new Error("denied");
    });
    expect([drafts.keep({ id: "a", title: "A", time: 1, work }), drafts.list()]).toEqual([false, []]);
  });
});

describe("the move since a pin", () => {
  const fight = (set, seed = 1) => run("frigate-duel", { battles: 2000, seed, set });

  test("is clear for a stronger ship, and not for other dice", async () => {
    const pin = pinOf(await fight({}), work, {});
    const [red, blue] = movesSince(pin, await fight({ "Hawk.guns": "Legendary" }));
    expect(red).toEqual({ label: "Wins for Red", text: expect.stringMatching(/^\+\d+ ±\d points$/), isClear: true });
    expect(blue.text).toMatch(/^−/);
    expect(movesSince(pin, await fight({}, 2)).filter(({ isClear }) => isClear)).toEqual([]);
  });

  test("follows a side that is renamed or written second", async () => {
    const [strong, weak] = [{ ships: { A: { class: "galleon" } } }, { ships: { B: { class: "sloop" } } }];
    const battle = (sides) => run({ ruleset: "fudge", sides }, { battles: 1000 });
    const pin = pinOf(await battle({ Strong: strong, Weak: weak }), work, {});
    const moves = movesSince(pin, await battle({ Feeble: weak, Strong: strong }));
    expect(moves.slice(0, 2)).toMatchObject([
      { label: "Wins for Feeble", isClear: false },
      { label: "Wins for Strong", isClear: false },
    ]);
  });
});
