import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { gameOf } from "../../src/engine/contract/rule-set.ts";
import { Simulation } from "../../src/engine/simulation.ts";
import { defineRuleSet, defineVocabulary, Fate, integer, words } from "../../src/ruleset.ts";
import blank from "../../src/rulesets/blank/index.ts";
import carracks from "../../src/rulesets/carracks/index.ts";
import { sourceFor } from "../../src/testing/stage.ts";
import { duel } from "../rulesets/fudge/duel.ts";
import { stage } from "../support/stage.ts";
import { valuesOf } from "./game.ts";

const ROLES =
  "field word deck card decision option roll value procedure given phase local counter table param rule policy ship side text".split(
    " ",
  );

/** A game that uses every kind of name. */
function gameWith(n) {
  const q = (name) => (name.includes("'") ? `"${name}"` : `'${name}'`);
  return {
    maxTurns: 3,
    params: { [n.param]: 1 },
    fields: {
      [n.field]: { default: 9, track: true, atZero: "sunk" },
      shot: { default: n.word, words: [n.word, "other"] },
    },
    decks: { [n.deck]: { cards: [n.card, "blank"] } },
    counters: { [n.counter]: { per: "battle" } },
    tables: { [n.table]: { "1..": 1 } },
    rolls: { [n.roll]: "d1" },
    values: { [n.value]: `${n.table}[1] + params[${q(n.param)}]` },
    decisions: { [n.decision]: { kind: "option", options: { [n.option]: { do: `${n.counter} += 1` }, rest: {} } } },
    procedures: { [n.procedure]: [`target.${n.field} -= ${n.given}`, { say: n.text }] },
    turn: [
      {
        phase: n.phase,
        each: "ships",
        simultaneous: true,
        do: [
          `ask(${n.decision})`,
          { if: `draw(${n.deck}) == ${q(n.card)} or self.shot == ${q(n.word)}`, do: `${n.counter} += 1` },
          { let: { [n.local]: `roll(${n.roll})` }, run: n.procedure, with: { [n.given]: `${n.local} + ${n.value}` } },
        ],
      },
    ],
    houseRules: { [n.rule]: { on: n.procedure, do: `${n.counter} += 1` } },
    policies: { [n.policy]: { [n.decision]: n.option, lookAhead: 2 } },
    sides: { [n.side]: { policy: n.policy, ships: { [n.ship]: {} } }, Blue: { ships: { Bear: {} } } },
    metrics: { total: n.counter },
  };
}

/** The generated source, in each way that it can be compiled, and how one battle went. Undefined if it is refused. */
function compiled(names) {
  try {
    const source = sourceFor(blank, gameWith(names));
    const { scenario } = source.resolve();
    const simulations = [{ probes: true }, { logged: true }, {}].map(
      (options) => new Simulation(source.game, scenario, options),
    );
    simulations[2].activate(1);
    simulations[2].fight(0);
    const { total, turns, draw } = simulations[2].values();
    return { sources: simulations.map(({ program }) => program.build.source), total, turns, draw };
  } catch (error) {
    if (error.name !== "InputError") throw error;
    return undefined;
  }
}

const PLAIN = Object.fromEntries(ROLES.map((role) => [role, `my-${role}`]));
const HOSTILE = [
  "constructor",
  "__proto__",
  "prototype",
  "toString",
  "valueOf",
  "hasOwnProperty",
  "length",
  "own",
  "counts",
  "$s",
  "helper1",
  'a"b',
  "a'b",
  "a`b",
  "a\\",
  "a\nb",
  "*/",
  ["$", "{1}"].join(""),
  "x);process.exit(7);(",
  "</script>",
];

test("no name in a file can become code: whatever its names, a game is refused, or compiles to the very same source", () => {
  const expected = compiled(PLAIN);
  expect(expected).toMatchObject({ total: 18, turns: 3, draw: 1 });
  const name = fc.oneof(
    fc.constantFrom(...HOSTILE),
    fc.string({ minLength: 1 }).map((text) => `zq${text}`),
    fc.stringMatching(/^zq[a-z_]{1,8}$/),
  );
  let accepted = 0;
  fc.assert(
    fc.property(fc.constantFrom(...ROLES), name, (role, text) => {
      const result = compiled({ ...PLAIN, [role]: text });
      if (result === undefined) return;
      accepted++;
      expect(result).toEqual(expected);
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(accepted).toBeGreaterThan(60);
});

test("a file that uses the language's newer words as its own names fights as it would with other names", async () => {
  const [ship, side] = ["Victory", "Decks"];
  const fought = async ([hits, left, points, policy, exit, table]) => {
    const { metrics } = await run(
      {
        ruleset: "fudge",
        policies: { [policy]: { action: "attack" } },
        counters: { [hits]: {}, [left]: { per: "battle", start: 9 }, [points]: { per: "side" }, [exit]: {} },
        tables: { [table]: { "1..": 2 } },
        sides: { [side]: { policy, ships: { [ship]: { cost: 5 } } }, Blue: { ships: { Bear: {} } } },
        houseRules: {
          r: {
            on: "hit",
            do: [`self.${hits} += 1`, `${left} -= 1`, `side.${points} += ${table}[1]`, `self.${exit} = ${left}`],
          },
        },
        metrics: { [points]: `${side}.${points} + ${ship}.${hits} + ${ship}.${exit}`, [`costLost.${side}`]: "7" },
      },
      { battles: 200, set: { [`${ship}.guns`]: "Superb", [`${side}.onEscape`]: "win" } },
    );
    return [points, `win.${side}`, `costLost.${side}`].map((name) => metrics[name].value);
  };
  const expected = await fought(["a", "b", "c", "p", "e", "t"]);
  expect(expected[2]).toBe(7);
  expect(await fought(["hits", "left", "points", "expert", "exit", "ask"])).toEqual(expected);
});

test("beside a ship called Victory, a path can still reach victory", async () => {
  const scenario = {
    ruleset: "fudge",
    victory: { points: "sum(side.ships, it.cost)" },
    sides: { Red: { ships: { Victory: {} } }, Blue: { ships: { Bear: {} } } },
  };
  const { metrics } = await run(scenario, { battles: 10, set: { "Victory.cost": 3, "victory.winBy": 4 } });
  expect([metrics["points.Red"].value, metrics.draw.value]).toEqual([3, 1]);
});

test("a plug-in's own arrives, exit and battleEnd keep their meaning", () => {
  const number = { type: integer(), default: 1, about: "Its own." };
  const vocabulary = defineVocabulary({
    id: "namesakes",
    title: "Namesakes",
    about: "It has names that the language took up later.",
    maxTurns: 1,
    onEscape: "loss",
    tracks: words("track", ["hull"]),
    ship: { fields: { arrives: number, exit: number, destination: number } },
    rolls: {},
    events: { battleEnd: { who: "ship", about: "Its own." } },
  });
  const { battle, events } = vocabulary;
  const game = defineRuleSet(vocabulary, {
    playTurn() {
      for (const ship of battle.ships) events.battleEnd.fire(ship);
      battle.setFate(battle.ships[1], Fate.sunk);
    },
  });
  const staged = stage(game, {
    sides: { Red: { ships: { Hawk: { arrives: 7, exit: 20, destination: 300 } } }, Blue: { ships: { Bear: {} } } },
    counters: { n: { per: "battle" } },
    houseRules: { r: { on: "battleEnd", do: "n += self.arrives + self.exit + self.destination" } },
    metrics: { m: "n" },
  });
  expect(staged.finish()).toMatchObject({ m: 330, "win.Red": 1 });
});

test("a let may take the name of one of the game's facts", () => {
  const houseRules = { r: { on: "roundStart", let: { range: 4 }, do: "n = range" } };
  expect(duel({ maxTurns: 1, houseRules, counters: { n: { per: "battle" } }, metrics: { m: "n" } }).finish().m).toBe(4);
});

test("a game's lets and values hide a ship or a side that shares their name", () => {
  const values = valuesOf(`
counters: { n: { per: battle } }
metrics: { m: n }
values: { speed: 20 }
sides: { Attack: { ships: { Speed: {} } }, Blue: { ships: { Bear: {} } } }
turn: [{ phase: p, do: { let: { attack: 3 }, do: "n = attack + speed + 100 * ships['Speed'].hull" } }]`);
  expect(values.m).toBe(523);
});

test("a built-in policy reads the game's own facts, whatever the scenario's counters are called", async () => {
  const wins = async (names) => {
    const counters = Object.fromEntries(names.map((name, i) => [name, { per: i % 2 ? "ship" : "battle" }]));
    const set = { counters, "Red.policy": "expert" };
    return (await run("cog-mirror", { battles: 30, set })).counts;
  };
  const { added } = gameOf(carracks).spec;
  expect(await wins(added)).toEqual(await wins([]));
  expect(await wins(["other", ...added])).toEqual(await wins([]));
});

test("an order that was added to a game is carried out when only a param names it", async () => {
  const set = (helm) => ({ params: { order: "makeFor" }, "British.policy": { helm, destination: "W" } });
  const fought = async (helm) => (await run("sister-frigates", { battles: 20, set: set(helm) })).metrics;
  const direct = await fought("makeFor");
  expect(direct["ending.escaped"].value).toBeGreaterThan(0.5);
  expect(await fought("params.order")).toEqual(direct);
});
