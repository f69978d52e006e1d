import { expect, test } from "vitest";
import { rules, run, validate } from "../../dist/index.js";
import { scenarioYaml } from "../../src/report/yaml.ts";
import { folderWith } from "../support/files.ts";

const GAME = `
name: Duel
ruleset: blank
map: { kind: open, size: [30, 30], wind: W }
fields:
  hull: { default: 6, track: yes, atZero: sunk }
  flag: { default: no }
decks:
  chits: { per: side, cards: [-1, 2, 2], whenEmpty: 1 }
rolls:
  volley: { dice: 3d6, about: The guns. }
values:
  needed: 5
rules: { dice: { volley: 4d6 } }
decisions:
  victim: { kind: ship, where: it.range < 20 }
  effort: { kind: amount, max: 3, fallback: 2 }
  action: { options: { fire: { if: self.hull > 1, do: { run: strike, with: { extra: ask(effort) } } }, wait: {} } }
procedures:
  strike:
    - { each: enemies, where: it.range < 9, say: Splash }
    - if: hits(roll(volley), needed) > 0
      do: [target.hull -= extra, { repeat: 2, do: target.hull -= draw(chits) }]
      else: { shuffle: chits }
turn:
  - { phase: sail, each: ships, order: alternate, first: random, do: { move: { distance: 3 } } }
  - { phase: fight, each: ships, simultaneous: yes, target: ask(victim), do: ask(action) }
zones:
  roads: { at: [15, 15], radius: 4 }
victory: { points: "sum(side.ships, it.hull) + count(friends, it.in(roads))", winBy: 2, playOn: yes }
maxTurns: 6
`;

const SIDES = `
sides:
  Red:
    policy: { helm: makeFor, destination: [{ if: turn > 2, do: [20, 3] }] }
    ships: { Hawk: { destination: roads }, Wren: { arrives: d3, destination: [4, 4], flag: yes } }
  Blue: { policy: random, ships: { Bear: { hull: 9 } } }
houseRules:
  again: { reroll: volley, if: roll.natural == 1 }
`;

const fileOf = (text) => folderWith({ "s.yaml": text })("s.yaml");
const rowsOf = ({ sections }, heading) => sections.find((section) => section.heading === heading)?.rows;

test("a scenario that uses the whole language is written back as one that fights the same battles", async () => {
  const first = await run(fileOf(GAME + SIDES), { battles: 40 });
  const text = scenarioYaml(first.scenario);
  expect((await run(fileOf(text), { battles: 40 })).metrics).toEqual(first.metrics);
  expect(scenarioYaml(await validate(fileOf(text)))).toBe(text);
});

test("a game with no sides has a reference, with its effects as numbered steps", async () => {
  const reference = await rules(fileOf(GAME));
  expect(rowsOf(reference, "The turn")).toEqual([
    ["sail", "for each ship, the sides taking turns, in random order: move 3, turning by up to 1"],
    ["fight", "for each ship, all at once, with target ask(victim): ask(action)"],
  ]);
  expect(rowsOf(reference, "Procedures").map(([, step]) => step)).toEqual([
    '1. for each of enemies, as it, where it.range < 9: say "Splash"',
    "2. if hits(roll(volley), needed) > 0:",
    "2.1. target.hull -= extra",
    "2.2. repeat 2 times: target.hull -= draw(chits)",
    "3. otherwise: shuffle chits",
  ]);
  expect(rowsOf(reference, "Decks")).toEqual([["chits", "side", "1 × -1, 2 × 2. When empty, it gives 1."]]);
  const decisions = rowsOf(reference, "Decisions").map(([name]) => name);
  expect(decisions).toEqual(expect.arrayContaining(["victim", "effort", "action", "activate", "helm"]));
});

test("a mistake in such a game is reported with its line", async () => {
  await expect(rules(fileOf(GAME.replace("whenEmpty", "whenEmty")))).rejects.toThrow(/:9:\d+: .*"whenEmpty"/);
});

test("a scenario's reference has its own names ahead of its game's", async () => {
  const fields = rowsOf(await rules("morale-chits"), "A ship's fields").map(([name]) => name);
  expect(fields.slice(0, 2)).toEqual(["morale", "hull"]);
});

test("a game's reference has only the effects and facts that it can use", async () => {
  const names = async (game) => (await rules(game)).sections.flatMap(({ rows }) => rows.map(([name]) => name));
  const has = async (game) => {
    const all = await names(game);
    return ["run", "move", "self.in(zone)", "battleEnd"].filter((name) => all.includes(name));
  };
  expect(await has("fudge")).toEqual(["battleEnd"]);
  expect(await has("blank")).toEqual(["run", "battleEnd"]);
  expect(await has("blank/hex")).toEqual(["run", "move", "self.in(zone)", "battleEnd"]);
});
