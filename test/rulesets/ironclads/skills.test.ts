import { describe, expect, test } from "vitest";
import { rolls as declared } from "../../../src/rulesets/ironclads/vocabulary/rolls.ts";
import { odds } from "../../support/odds.ts";
import { after, PLAIN, shoalAt, toHawk, turret } from "./duel.ts";

// Each die is far enough from its number that no modifier here changes what happens next.
const DICE = Object.fromEntries(
  Object.entries({
    crewRoll: 5,
    groundingRoll: 1,
    ramRoll: 10,
    lockRoll: 1,
    torpedoRoll: 10,
    blastRoll: 6,
    grappleRoll: 10,
    boardingRoll: 2,
    hitRoll: 10,
    penetrationRoll: 10,
    criticalRoll: 5,
    lostGunRoll: 1,
    fireRoll: 10,
    repairRoll: 1,
  }).map(([roll, always]) => [roll, { always }]),
);
const boards = { order: "board", sendBoarders: true };
const guns = turret({ count: 2 });

const both = (fields, does) => ({ hawk: fields, bear: { ...fields, heading: "W" }, does, bearDoes: does });

/** One turn each. Between them, Hawk makes every roll of a battle, and has every attack made against it. */
const SITUATIONS = {
  underFire: {
    hawk: { guns },
    bear: { guns },
    red: { Consort: { ...PLAIN, at: [1, 40] } },
    does: { order: "ahead", directRepair: "leak" },
    rules: shoalAt(12),
    houseRules: toHawk(["self.fires = 1", "self.leaks = 1", "self.jammed = yes", "Consort.alarmed = yes"]),
  },
  stuck: { houseRules: toHawk(["self.aground = yes", "locked = yes"]) },
  ramming: both({ ram: true }, { order: "ram" }),
  torpedoes: both({ sparTorpedo: true }, { order: "torpedo" }),
  boarding: both({}, boards),
};

function everyRoll(hawk) {
  return Object.values(SITUATIONS).flatMap((setup) => {
    const seen = {};
    const { rolls } = after(1, { ...setup, hawk: { ...setup.hawk, ...hawk }, dice: DICE });
    return rolls().map(({ ship, roll }) => {
      const task = `${ship} ${roll.name}`;
      seen[task] = (seen[task] ?? 0) + 1;
      const isPerItem = ["hitRoll", "repairRoll"].includes(roll.name);
      return { name: roll.name, task: isPerItem ? `${task} ${seen[task]}` : task, total: roll.total };
    });
  });
}

const plainRolls = new Map();

/** By how much each task's roll differs from what it is with a plain captain and crew. */
function changes(hawk, plain) {
  if (!plainRolls.has(plain)) plainRolls.set(plain, everyRoll({ crewQuality: plain }));
  const [before, now] = [plainRolls.get(plain), everyRoll({ crewQuality: plain, ...hawk })];
  expect(now.map(({ task }) => task)).toEqual(before.map(({ task }) => task));
  const changed = {};
  for (const [i, { task, total }] of now.entries()) {
    const change = total - before[i].total;
    expect(changed[task] ?? change, `${task} is changed alike every time`).toBe(change);
    changed[task] = change;
  }
  return Object.fromEntries(Object.entries(changed).filter(([, change]) => change !== 0));
}

const PILOTING = {
  "Hawk groundingRoll": 1,
  "Hawk ramRoll": 1,
  "Hawk lockRoll": 1,
  "Hawk torpedoRoll": 1,
  "Hawk grappleRoll": 1,
};
const BOARDING = { "Hawk boardingRoll": 1, "Bear boardingRoll": -1 };
const MORALE = { "Hawk moraleRoll": 1 };
const ONE_GUN = { "Hawk hitRoll 1": 1 };
const ONE_REPAIR = { "Hawk repairRoll 1": 1 };
const times = (tasks, level) => Object.fromEntries(Object.entries(tasks).map(([task, by]) => [task, by * level]));

describe("I5, I6 what modifies what", () => {
  test("the situations make every roll of a battle", () => {
    const made = new Set(everyRoll({ crewQuality: "random" }).map(({ name }) => name));
    const missing = Object.keys(declared).filter((name) => !made.has(name));
    expect(missing).toEqual(["captainRoll", "skillRoll", "skillRiseRoll", "crewRiseRoll"]);
  });

  describe.each([2, -1])("at level %i", (level) => {
    test.each([
      ["leadership", { "Hawk crewRoll": 1, ...MORALE }],
      ["piloting", PILOTING],
      ["lucky", { "Hawk crewRoll": 1, ...MORALE, ...PILOTING, ...BOARDING, ...ONE_GUN, ...ONE_REPAIR }],
      ["gunnery", ONE_GUN],
      ["engineering", ONE_REPAIR],
      ["boarding", BOARDING],
      ["political", {}],
    ])("%s changes just its tasks", (skill, tasks) => {
      expect(changes({ captain: { [skill]: level } }, "random")).toEqual(times(tasks, level));
    });

    test("fleetTactics changes just the squadron's morale, by 1", () => {
      const tasks = times({ ...MORALE, "Consort moraleRoll": 1 }, Math.sign(level));
      expect(changes({ captain: { fleetTactics: level } }, "random")).toEqual(tasks);
    });

    test.each([
      ["morale", MORALE],
      ["gunnery", { ...ONE_GUN, "Hawk hitRoll 2": 1 }],
      ["damageControl", { "Hawk fireRoll": 1, ...ONE_REPAIR, "Hawk repairRoll 2": 1, "Hawk repairRoll 3": 1 }],
    ])("the %s division changes just its tasks", (division, tasks) => {
      expect(changes({ crewQuality: { [division]: level } }, "average")).toEqual(times(tasks, level));
    });
  });

  test("political changes no result at all", async () => {
    const fight = async (level) => {
      const set = { "Arkansas.captain": { political: level } };
      const metrics = await odds("river-squadrons", { battles: 50, set });
      return Object.entries(metrics).filter(([name]) => !name.includes("captain.Arkansas"));
    };
    expect(await fight(2)).toEqual(await fight(0));
  });
});

describe("I5 directing", () => {
  test("the policy chooses the gun, but only among those that fire", () => {
    const { rolls } = after(1, {
      hawk: {
        captain: { gunnery: -1 },
        guns: [{ size: 4, arc: "stern" }, ...turret({ size: 9 }), ...turret({ size: 6 })],
      },
      does: { directGun: { lowest: "gun.size" } },
      dice: { hitRoll: [1, 1] },
    });
    expect(rolls().map(({ text }) => /\d-inch/.exec(text)[0] + (text.includes("Gunnery") ? " directed" : ""))).toEqual([
      "6-inch directed",
      "9-inch",
    ]);
  });

  test.each([
    ["steering", {}, [3, 2]],
    ["engine", {}, [2, 3]],
    ["engine", { forced: { modify: "legal.engine", set: true } }, [2, 3]],
  ])("a bad engineer who picks %s spoils one real repair", (directRepair, more, totals) => {
    const staged = after(1, {
      hawk: { captain: { engineering: -1 } },
      does: { directRepair },
      houseRules: { ...toHawk(["self.leaks = 1", "self.jammed = yes"]), ...more },
      dice: { repairRoll: [3, 3] },
    });
    expect(staged.totals("repairRoll")).toEqual(totals);
  });

  test.each([
    ["is not the flagship", { flagship: true }, ["Consort.alarmed = yes"]],
    ["has been sunk", {}, ["self.hull = 0"]],
  ])("Fleet Tactics does nothing if its ship %s", (_, consort, effects) => {
    const staged = after(1, {
      hawk: { captain: { fleetTactics: 1 } },
      red: { Consort: { ...PLAIN, ...consort } },
      houseRules: toHawk(effects),
    });
    expect(staged.totals("moraleRoll")).toEqual([14]);
  });
});
