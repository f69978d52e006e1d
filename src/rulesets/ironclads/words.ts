import { scale, type Words, words } from "../../ruleset.ts";

const KINDS = ["idiot", "bad", "average", "middling", "exceptional", "superior"] as const;
/** I4: the rows of Table 1, from the worst. */
export const CaptainKind: Words<(typeof KINDS)[number]> = words("kind of captain", KINDS, { ordered: true });
/** The kinds keep their numbers. */
export const CaptainChoice: Words<(typeof KINDS)[number] | "random"> = words("captain", [...KINDS, "random"]);

const SKILLS = [
  "leadership",
  "piloting",
  "lucky",
  "gunnery",
  "engineering",
  "boarding",
  "fleetTactics",
  "political",
] as const;
export const Skill: Words<(typeof SKILLS)[number]> = words("skill", SKILLS);

const QUALITIES = ["poor", "average", "crack", "elite"] as const;
/** I6: a quality's number is its modifier. */
export const Quality: Words<(typeof QUALITIES)[number]> = scale("crew quality", QUALITIES, { first: -1 });
export const Rolled: Words<"random"> = words("crew quality", ["random"]);
export const CrewMethod: Words<"single" | "divisions"> = words("way to roll a crew", ["single", "divisions"]);

const DIVISIONS = ["morale", "gunnery", "damageControl", "all"] as const;
export const Division: Words<(typeof DIVISIONS)[number]> = words("division", DIVISIONS);

const TRACKS = ["hull", "crew", "guns", "speed"] as const;
export const Track: Words<(typeof TRACKS)[number]> = words("track", TRACKS);

export const Bore: Words<"smoothbore" | "rifle"> = words("kind of gun", ["smoothbore", "rifle"]);

const MOUNTS = {
  bow: "Bears within 45° of the bow.",
  starboard: "Bears within 45° of the starboard beam.",
  stern: "Bears within 45° of the stern.",
  port: "Bears within 45° of the port beam.",
  pivot: "Bears on either beam.",
  turret: "Bears all round.",
};
/** The first four have the numbers of the arcs that they cover. */
export const Mount: Words<keyof typeof MOUNTS> = words("mounting", MOUNTS);

const AMMUNITION = { shot: "Solid shot, for armour.", shell: "Does more damage, but seldom gets through armour." };
export const Ammunition: Words<keyof typeof AMMUNITION> = words("ammunition", AMMUNITION);

const WEAPONS = ["gun", "ram", "torpedo", "boarders"] as const;
export const Weapon: Words<(typeof WEAPONS)[number]> = words("weapon", WEAPONS);

const SYSTEMS = ["leak", "engine", "steering", "gun"] as const;
export const System: Words<(typeof SYSTEMS)[number]> = words("repair", SYSTEMS);
const CRITICALS = [...SYSTEMS, "fire", "none"] as const;
export const Critical: Words<(typeof CRITICALS)[number]> = words("critical hit", CRITICALS);

const NERVES = ["steady", "shaken", "broken"] as const;
export const Nerve: Words<(typeof NERVES)[number]> = words("nerve", NERVES, { ordered: true });

const ORDERS = {
  engage: "Steer to bring the most guns to bear on the target, at the standOff range.",
  close: "Steer for the target.",
  ram: "Steer for the target and ram it. It needs a ram, and a run from beyond contactRange.",
  torpedo: "Steer for the target and attack it with the spar torpedo.",
  board: "Steer for the target and grapple it, or stay locked with it.",
  open: "Steer away from the target, but stay on the table.",
  withdraw: "Steer away from the target, and escape over an open edge of the table.",
  ahead: "Hold the course at full speed.",
  port: "Turn hard to port at full speed.",
  starboard: "Turn hard to starboard at full speed.",
  stop: "Stop the engine.",
  makeFor: "Steer round any shoals to the destination. Stay at a point or in a zone, and escape over an edge.",
  keepStation: "Follow astern of the friend that the decision station picks.",
};
export const Order: Words<keyof typeof ORDERS> = words("order", ORDERS);

const HELMS = {
  plain: "Expects the enemy to hold its course and speed, and withdraws straight away from it.",
  skilled:
    "Weighs each of its moves against each of the enemy's, goes round shoals, and withdraws by the nearest edge.",
};
export const Helm: Words<keyof typeof HELMS> = words("helm", HELMS);

const ARCS = {
  broadsides: "Each gun bears where its own arc says.",
  allRound: "Every gun bears all round, as a turret does.",
};
export const Arcs: Words<keyof typeof ARCS> = words("kind of arcs", ARCS, {
  aliases: { broadside: "broadsides", usual: "broadsides", "all-round": "allRound" },
});
