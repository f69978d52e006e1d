import { expect, test } from "vitest";
import { possessive, sideDoes, sideLabel } from "../../src/report/grammar.ts";
import { labelLines } from "../../src/report/html/chart-labels.ts";
import { metricWords } from "../../src/report/metric-words.ts";

test.each([
  ["Red", "Red is", "Red's", "Red's edge"],
  ["Pirates", "Pirates are", "Pirates'", "Pirates' edge"],
  ["British", "British are", "the British", "British edge"],
  ["The French", "The French are", "The French", "The French edge"],
  ["Brethren of the Coast", "Brethren of the Coast are", "Brethren of the Coast's", "Brethren of the Coast's edge"],
  ["Axis", "Axis is", "Axis's", "Axis's edge"],
  ["Swordfish", "Swordfish is", "Swordfish's", "Swordfish's edge"],
  ["US", "US is", "US's", "US's edge"],
  ["連合艦隊", "連合艦隊 is", "連合艦隊's", "連合艦隊's edge"],
])("a side called %s", (side, ...expected) => {
  expect([sideDoes(side, "are"), possessive(side), sideLabel(side, "edge")]).toEqual(expected);
});

const scenario = {
  ruleset: { id: "ironclads" },
  metrics: [{ name: "win.rate" }, { name: "heroesDown" }],
  sides: [{ name: "Rebels", ships: [{ name: "Wachusett" }] }],
};

test.each([
  ["ending.turnLimit", "Battles ending at the turn limit"],
  ["captain.Wachusett.idiot", "Wachusett's captain: idiot"],
  ["fired.first-broadside", "Times that first-broadside applies"],
  ["chosen.Rebels.order.standOff", 'Rebels choose "stand off" for "order"'],
  ["chosen.Rebels.flee.no", 'Rebels say no to "flee"'],
  ["series.2.win.Rebels", "Rebels win in battle 2"],
  ["damageTaken.Wachusett.hull", "Hull damage taken by Wachusett"],
  ["fate.Wachusett.struck", "Wachusett strikes"],
  ["torpedoHits.Rebels", "Torpedo hits by Rebels"],
  ["groundings.Rebels", "Rebels' groundings"],
  ["heroesDown", "Heroes down"],
  ["win.rate", "Win, rate"],
  ["constructor.Rebels", "Rebels' constructor"],
])("%s in words", (name, words) => {
  expect(metricWords(name, scenario)).toBe(words);
});

test("a chart's label is wrapped by its width on the page, and loses nothing", () => {
  expect(labelLines("His Majesty's Ship the first of the Line", 22)).toEqual([
    "His Majesty's Ship the",
    "first of the Line",
  ]);
  expect(labelLines("大日本帝国海軍連合艦隊", 12)).toEqual(["大日本帝国海", "軍連合艦隊"]);
});
