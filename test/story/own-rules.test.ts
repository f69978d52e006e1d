import { expect, test } from "vitest";
import { replay } from "../../dist/index.js";
import { openingOf } from "../../src/report/story/opening.ts";
import { isDetail } from "../../src/report/story/scenes.ts";
import { play } from "../language/game.ts";

/** The short story of a turn in which only Hawk does something. */
function storyOf(effects, dice, more = "") {
  const yaml = `turn: [{ phase: guns, each: ships, if: self.side == Red, do: ${effects} }]\n${more}`;
  const told = play(yaml, dice).events.filter((event) => !isDetail(event) && event.actor === 0);
  return told.map(({ text }) => text);
}

test("like rolls share a line, with what they needed, and so does their damage", () => {
  const effects = `{ repeat: 3, if: "roll(gunRoll) >= 4", do: target.hull -= 1 }`;
  expect(storyOf(effects, { gunRoll: [4, 3, 6] }, "rolls: { gunRoll: d6 }")).toEqual([
    "Hawk rolls 4, 3 and 6 for gun, needing 4 or more: 2 successes.",
    "Hawk hits Bear, which loses 2 hull (3 left).",
  ]);
});

test("a roll that must be low neither succeeds nor fails, and shows what was added to it", () => {
  const effects = `{ if: "roll(nerve) + 1 < 4", do: self.fate = struck }`;
  expect(storyOf(effects, { nerve: [2] }, "rolls: { nerve: d6 }")).toEqual([
    "Hawk rolls 2 (making 3) for nerve, which is less than 4.",
    "Hawk strikes its colours.",
  ]);
});

test("a roll that is more than a rating is not called a success", () => {
  const effects = `{ if: "roll(nerve) > self.hull", do: self.fate = struck }`;
  expect(storyOf(effects, { nerve: [6] }, "rolls: { nerve: d6 }")[0]).toBe(
    "Hawk rolls 6 for nerve, which is more than 5.",
  );
});

test("the attacker is not said to roll its target's saves", () => {
  const effects = `{ if: "roll(hitRoll) >= 4 and roll(saveRoll) < 5", say: Holed }`;
  expect(storyOf(effects, { hitRoll: [4], saveRoll: [2] }, "rolls: { hitRoll: d6, saveRoll: d6 }")).toEqual([
    "Hawk rolls 4 for hit, needing 4 or more: success.",
    "Rolled for save: 2, which is less than 5.",
    "Holed",
  ]);
});

test("a rule that names the winner once time has run out is given as the reason", async () => {
  const result = await replay({
    include: ["frigate-duel"],
    maxTurns: 1,
    houseRules: { "honours-of-war": { on: "battleEnd", do: "winner = Blue" } },
  });
  const verdict = 'Victory for Blue, by the rule "honours of war". The battle ended in turn 1, when time ran out.';
  expect([result.events.at(-1).text, openingOf(result).verdict]).toEqual([verdict, verdict]);
});

test("a pool gives its faces, and its hits", () => {
  expect(storyOf(`"target.hull -= hits(3d6, 5)"`, { guns: [[5, 1, 2]] })[0]).toBe(
    "Hawk rolls [5 1 2] for guns, needing 5 or more: 1 success.",
  );
  expect(storyOf(`{ let: { shells: 3d6 }, do: "target.hull -= hits(shells, 2)" }`, { guns: [[5, 1, 2]] })).toEqual([
    "Hawk rolls [5 1 2] for shells.",
    "Shells, needing 2 or more: 2 successes.",
    "Hawk hits Bear, which loses 2 hull (3 left).",
  ]);
});

test("a house rule's change is told in words, under the rule's name", () => {
  const rule = `counters: { powder: { per: ship, start: 4 } }
houseRules: { damp-powder: { on: battleStart, do: [Hawk.powder -= 1, Hawk.hull -= 1] } }`;
  expect(play(rule).told).toEqual(
    expect.arrayContaining([
      'Hawk: powder 4 → 3, by the rule "damp powder".',
      'Hawk loses 1 hull (4 left), by the rule "damp powder".',
    ]),
  );
});

test("an option that a house rule adds is told, even when nothing comes of it", async () => {
  const { events } = await replay({
    include: ["frigate-duel"],
    maxTurns: 1,
    houseRules: { pray: { option: "action", do: [{ if: "d6 > 6", do: "self.hull += 1" }] } },
    sides: { Blue: { policy: { action: "pray", risk: false } } },
  });
  const told = events.filter((event) => !isDetail(event) && event.actor === 1);
  expect(told.map(({ text }) => text)).toEqual(["Bear chooses pray for its action."]);
});
