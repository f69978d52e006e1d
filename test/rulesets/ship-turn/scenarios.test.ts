import { expect, test } from "vitest";
import { odds } from "../../support/odds.ts";

const BUNDLED = ["sloop-gun-duel", "boarding-action", "merchantman-runs", "skiffs-and-sloop", "party-of-heroes"];
const DUTIES = ["helm", "rigging", "guns", "carpentry", "bailing", "sails", "fire", "ready", "fight"];
const ITEMS = ["mast", "helm", "gun", "barrel", "person"];
const CHOICES = {
  manoeuvre: ["hold", "engage", "alongside", "evade", "flee", "stop", "underway", "forceEngage", "forceAlongside"],
  action: ["strike", "shoot", "hook", "tie", "cut", "cross", "withdraw"],
  aim: ["rigging", "deck", "hull"],
};

test("every duty, deck item, manoeuvre, action and aim occurs in some bundled scenario", async () => {
  const noting = (on, condition) => ({ on, if: condition, do: "seen += 1" });
  const houseRules = Object.fromEntries([
    ...DUTIES.map((duty) => [`duty-${duty}`, noting("turnEnd", `any(self.crew, it.duty == ${duty} and not it.down)`)]),
    ...ITEMS.map((item) => [`item-${item}`, noting("deckHit", `item == ${item}`)]),
  ]);
  const seen = new Set();
  for (const name of BUNDLED) {
    const metrics = await odds({ include: name, counters: { seen: { per: "battle" } }, houseRules }, { battles: 100 });
    for (const [metric, { mean }] of Object.entries(metrics)) {
      if (mean > 0) seen.add(metric.replace(/^(fired|chosen\.[^.]+)\./, ""));
    }
  }
  const chosen = Object.entries(CHOICES).flatMap(([name, options]) => options.map((option) => `${name}.${option}`));
  expect([...Object.keys(houseRules), ...chosen].filter((wanted) => !seen.has(wanted))).toEqual([]);
});

test.each(["skiff", "cutter", "sloop", "caravel", "small merchantman"])(
  "under the default policy a mirror of the %s is even, and seldom reaches the turn limit",
  async (name) => {
    const sides = { Red: { ships: { Hawk: { class: name } } }, Blue: { ships: { Bear: { class: name } } } };
    const metrics = await odds({ ruleset: "ship-turn", sides }, { battles: 400 });
    expect(Math.abs(metrics["edge.Red"].mean)).toBeLessThan(4.5 * metrics["edge.Red"].error);
    expect(metrics["ending.turnLimit"].mean).toBeLessThan(0.02);
  },
);
