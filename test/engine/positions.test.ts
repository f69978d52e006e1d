import { expect, test } from "vitest";
import { Position } from "../../src/engine/play/position.ts";
import { Simulation } from "../../src/engine/simulation.ts";
import { defineRuleSet, defineVocabulary, Fate, words } from "../../src/ruleset.ts";
import carracks from "../../src/rulesets/carracks/index.ts";
import fudge from "../../src/rulesets/fudge/index.ts";
import ironclads from "../../src/rulesets/ironclads/index.ts";
import lineOfBattle from "../../src/rulesets/line-of-battle/index.ts";
import shipTurn from "../../src/rulesets/ship-turn/index.ts";
import { sourceFor } from "../../src/testing/stage.ts";
import { conformanceChecks, stageBattle } from "../../src/testing.ts";

const returning = (ruleSet, scenario, battles) =>
  conformanceChecks(ruleSet, { scenarios: [scenario], battles }).find(({ name }) => name.includes("returning"));

test.each([
  ["musketeers", fudge],
  ["cog-mirror", carracks],
  ["shannon-and-chesapeake", lineOfBattle],
  ["sister-sloops", ironclads],
  ["sloop-gun-duel", shipTurn],
])("returning to every decision of 200 battles changes none of them, in %s", (scenario, ruleSet) => {
  expect(returning(ruleSet, scenario, 200).run).not.toThrow();
});

test("that check fails for a game that keeps state which it has not declared", () => {
  const vocabulary = defineVocabulary({
    id: "forgetful",
    title: "Forgetful",
    about: "It counts turns in a variable of its own.",
    maxTurns: 9,
    onEscape: "draw",
    usualDice: "d6",
    tracks: words("track", ["hull"]),
    ship: {},
    rolls: {},
    decisions: { wait: { kind: "yesNo", who: "ship", fallback: true, about: "Whether to wait." } },
  });
  const { battle, decisions } = vocabulary;
  let turns = 0;
  const forgetful = defineRuleSet(vocabulary, {
    startBattle() {
      turns = 0;
    },
    playTurn() {
      if (decisions.wait.decide(battle.ships[0]) && ++turns >= 4) battle.setFate(battle.ships[0], Fate.sunk);
    },
  });
  const scenario = { sides: { A: { ships: { X: {} } }, B: { ships: { Y: {} } } } };
  expect(returning(forgetful, scenario, 2).run).toThrow(/battle 0/i);
});

/** Plays battle 0 to the first time that a decision is met, and returns to it. */
function positionAt(ruleSet, scenario, decision) {
  const source = sourceFor(ruleSet, scenario);
  const simulation = new Simulation(source.game, source.resolve().scenario, { branches: true });
  const position = new Position(simulation.loop);
  const number = Object.keys(source.game.spec.decisions).indexOf(decision);
  simulation.activate(1);
  simulation.begin(0, 1);
  let step = -1;
  while (step < 0) {
    position.save(false);
    step = position.trail.decisions.subarray(0, position.trail.length).indexOf(number);
  }
  position.returnTo(step);
  return { position, step, battle: source.game.battle, legal: [...position.legal.subarray(0, position.legalCount)] };
}

const DUEL = "test/reference/best-play-even.yaml";

test("the legal answers start with the policy's own, and leave out what a house rule forbids", () => {
  expect(positionAt(fudge, DUEL, "risk").legal).toEqual([0, 1]);
  expect(positionAt(fudge, DUEL, "aim").legal).toHaveLength(2);
  const cautious = { include: DUEL, houseRules: { never: { modify: "legal.risk.yes", set: false } } };
  expect(positionAt(fudge, cautious, "risk").legal).toEqual([1]);
});

test("an amount is offered on a ladder, a pick among the ships, and a ranking with one word moved", () => {
  const [own, ...amounts] = positionAt(ironclads, "sister-sloops", "standOff").legal;
  expect(amounts).toEqual([0, 1, 2, 3, 5, 8, 13, 20, 25, 34, 50].filter((amount) => amount !== own));
  const { legal, battle, position, step } = positionAt(fudge, "squadrons", "target");
  expect(legal).toHaveLength(battle.sides[1 - position.trail.sides[step]].ships.length);
  expect(positionAt(shipTurn, "sloop-gun-duel", "duties").legal.length).toBeGreaterThan(10);
});

test("a forced answer is the one that the battle goes on with", () => {
  const scenario = { include: DUEL, houseRules: { dare: { modify: "legal.action.strike", set: true } } };
  const { position, step, battle, legal } = positionAt(fudge, scenario, "action");
  const side = position.trail.sides[step];
  position.force(
    step,
    Math.max(...legal.filter((answer) => position.rollOut(step, answer, 0) !== side && battle.turn === 1)),
  );
  position.resume();
  expect([battle.over, battle.turn, battle.outcome]).toEqual([true, 1, 1 - side]);
});

test("a rollout repeats on the same fresh dice, and differs on others", () => {
  const { position, step, legal } = positionAt(fudge, DUEL, "risk");
  const outcomes = () => Array.from({ length: 40 }, (_, dice) => position.rollOut(step, legal[0], dice));
  expect(outcomes()).toEqual(outcomes());
  expect(new Set(outcomes())).toEqual(new Set([0, 1]));
});

test("playing on in a battle that is no longer the active one is an error", () => {
  const first = stageBattle(fudge, "frigate-duel", { unscripted: "random" });
  stageBattle(fudge, "sloop-and-galleon", { unscripted: "random" });
  expect(first.playTurn).toThrow("not the active one");
  expect(first.finish).toThrow("not the active one");
  expect(first.events).toThrow("not the active one");
});
