import { expect, test } from "vitest";
import { odds } from "../../support/odds.ts";
import { duel } from "./duel.ts";

test("hadTurn holds from a ship's turn to the end of the round", () => {
  const seen = (condition) => ({ on: "turnStart", if: condition, do: "notes += 1" });
  const metrics = duel({
    maxTurns: 3,
    counters: { notes: { per: "battle" } },
    houseRules: { early: seen("self == Hawk and target.hadTurn"), late: seen("self == Bear and target.hadTurn") },
  }).finish();
  expect(metrics).toMatchObject({ "fired.early": 0, "fired.late": 3 });
});

test.each([
  [{ guns: "Great", hull: "Good" }, "guns"],
  [{ guns: "Poor", hull: "Good" }, "hull"],
  [{ guns: "Great", hull: "Good", crew: "Terrible" }, "crew"],
])("against %j, expert aims at the %s", (bear, track) => {
  const metrics = duel({
    hawk: { policy: "expert", guns: "Great", hull: "Good", crew: bear.crew ?? "Fair" },
    bear,
    maxTurns: 1,
    dice: { gunsRoll: [-1] },
  }).finish();
  expect(metrics[`damageTaken.Bear.${track}`]).toBe(1);
});

test("a beaten expert strikes if it is much the slower, and otherwise runs", () => {
  const beaten = (speed, dice) =>
    duel({ hawk: { policy: "expert", guns: -4, hull: "Poor", speed }, maxTurns: 1, dice }).finish();
  expect(beaten("Poor")["fate.Hawk.struck"]).toBe(1);
  expect(beaten("Fair", { speedRoll: [0, 0] })["chosen.Red.action.open"]).toBe(1);
});

test("privateer keeps to the ship in range, although a richer one is out of it", () => {
  const metrics = duel({
    hawk: { policy: "privateer" },
    blue: { ships: { Bear: { guns: "Poor" }, Plate: { cargo: 5000, tactics: "Poor" } } },
    houseRules: { far: { on: "turnStart", if: "self == Plate", do: "range = out" } },
    maxTurns: 3,
    dice: { gunsRoll: [-4, -4, -4] },
  });
  metrics.playTurn();
  metrics.playTurn();
  metrics.playTurn();
  const attacks = metrics.events().filter(({ roll }) => roll?.name === "gunsRoll");
  expect(attacks.slice(1).map(({ text }) => text.includes("against Bear"))).toEqual([true, true]);
});

test("in stern-chase both ships fire, and the packet often strikes and often escapes", async () => {
  const shots = { "metrics.hunter": "Harrier.shots", "metrics.quarry": "Swallow.shots" };
  const metrics = await odds("stern-chase", { battles: 500, set: shots });
  expect(Math.min(metrics.hunter.mean, metrics.quarry.mean)).toBeGreaterThan(1);
  expect(Math.min(metrics["ending.struck"].mean, metrics["ending.escaped"].mean)).toBeGreaterThan(0.3);
});

test("in convoy-by-points the Convoy wins whenever two of its three merchantmen are safe", async () => {
  const set = { "metrics.wins": { of: "winner == Convoy", given: "merchantsSaved >= 2" } };
  const { wins } = await odds("convoy-by-points", { battles: 500, set });
  expect([wins.mean, wins.n > 100]).toEqual([1, true]);
});

test("galleon-at-bay lasts several turns, and ends in five ways", async () => {
  const metrics = await odds("galleon-at-bay", { battles: 1000 });
  const endings = ["sunk", "captured", "struck", "derelict", "escaped"];
  expect(endings.filter((ending) => metrics[`ending.${ending}`].mean < 0.02)).toEqual([]);
  expect(metrics.turns.mean).toBeGreaterThan(5);
});
