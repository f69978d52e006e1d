import type { VocabularySpec } from "../../../ruleset.ts";
import { aShip, Edge, either, integer, list, optional, record, yesNo } from "../../../ruleset.ts";
import { Heading } from "../../geometry/compass.ts";
import { Ammunition, Arcs, Bore, CaptainChoice, CaptainKind, Mount, Nerve, Order, Quality, Rolled } from "../words.ts";

export const MOST_POINTS = 100_000;
export const MOST_SPEED = 100;
export const MOST_RELOAD = 100;
export const MOST_GUESSES = 4;
/** The most fires, and the most leaks, that a ship can have. */
export const MOST_HAZARDS = 20;

const amount = integer({ min: 0, max: 1000 });
const points = integer({ min: 1, max: MOST_POINTS });
const hazards = integer({ min: 0, max: MOST_HAZARDS });
const level = integer({ min: -100, max: 100 });
const given = optional(level);
const division = optional(either({ rolled: Rolled, level: Quality }));

const skill = (about: string) => ({ type: level, carries: true, writable: true, about }) as const;
const quality = (about: string) => ({ type: Quality, carries: true, writable: true, about }) as const;
const share = { type: integer(), hidden: true, about: "The percentage of its battery that covers this arc." } as const;
const successes = { type: integer(), carries: true, hidden: true, about: "Successes not yet rolled for." } as const;

const fields = {
  hull: { type: points, default: 24, weigh: true, about: "What it can lose before it sinks." },
  armour: { type: amount, default: 0, weigh: true, writable: true, about: "Added to the roll that penetrates it." },
  crew: { type: points, default: 120, weigh: true, about: "Its men. With none it is derelict." },
  speed: { type: integer({ min: 0, max: MOST_SPEED }), default: 8, weigh: true, about: "Knots, or inches a turn." },
  turning: {
    type: integer({ min: 0, max: 4 }),
    default: 2,
    weigh: true,
    writable: true,
    about: "The eighths of a circle that it can turn in a turn.",
  },
  draught: { type: amount, default: 10, writable: true, about: "In feet. Any shallower shoal may ground it." },
  profile: { type: level, default: 0, writable: true, about: "Added to hit it with a gun: below 0 for a small ship." },
  ram: { type: yesNo(), default: false, writable: true, about: "Whether it has a ram." },
  sparTorpedo: {
    type: yesNo(),
    default: false,
    writable: true,
    about: "Whether it has a spar torpedo, as yet unspent.",
  },
  anchored: { type: yesNo(), default: false, writable: true, about: "Whether it lies at anchor, and never moves." },
  flagship: { type: yesNo(), default: false, about: "Whether it is its side's flagship. By default the first is." },
  at: { type: optional(list(amount, { min: 2, max: 2 })), about: "[x, y] in inches. Left out, it deploys by itself." },
  heading: { type: optional(Heading), about: "Its first course. By default, toward the enemy." },
  captain: {
    type: either({
      kind: CaptainChoice,
      skills: record({
        leadership: given,
        piloting: given,
        lucky: given,
        gunnery: given,
        engineering: given,
        boarding: given,
        fleetTactics: given,
        political: given,
      }),
    }),
    default: "random",
    about: "random, a kind of captain whose skills are then rolled, or a map of skill to level.",
  },
  crewQuality: {
    type: either({
      rolled: Rolled,
      level: Quality,
      divisions: record({ morale: division, gunnery: division, damageControl: division }),
    }),
    default: "random",
    about: "random, a level, or either for each division. A division that is left out is average.",
  },
  fixed: {
    type: yesNo(),
    default: false,
    about: "Whether it is a fort: it never moves, only guns can hurt it, and it doesn't keep its side in the battle.",
  },
  arcs: { type: Arcs, default: "broadsides", about: "Where its guns bear." },
} as const;

const officers = {
  captainKind: { type: CaptainKind, start: CaptainKind.average, carries: true, about: "Its captain, as appointed." },
  leadership: skill("The captain's Leadership: for crew quality and morale."),
  piloting: skill("The captain's Piloting: for ramming, grappling, locking, grounding and spar torpedoes."),
  lucky: skill("The captain's luck: for crew quality, and every task that he directs."),
  gunnery: skill("The captain's Gunnery: for one gun a turn."),
  engineering: skill("The captain's Engineering: for one repair roll a turn."),
  boarding: skill("The captain's Boarding: for attack and defence."),
  fleetTactics: skill("The captain's Fleet Tactics: for the squadron's morale, if this is the flagship."),
  political: skill("The captain's connections. Only house rules and policies read it."),
  crewMorale: quality("The crew's quality for morale checks."),
  crewGunnery: quality("The crew's quality for hitting with every gun."),
  crewDamageControl: quality("The crew's quality for repairs and fire checks."),
  firstCrewGunnery: { type: Quality, hidden: true, about: "crewGunnery when the battle started." },
  commissioned: { type: yesNo(), carries: true, hidden: true, about: "Whether it has a captain and a crew." },
  skillsHeld: { type: integer(), carries: true, hidden: true, about: "The set of skills that the captain has." },
  leadershipSuccesses: successes,
  pilotingSuccesses: successes,
  luckySuccesses: successes,
  gunnerySuccesses: successes,
  engineeringSuccesses: successes,
  boardingSuccesses: successes,
  fleetTacticsSuccesses: successes,
} as const;

const state = {
  ...officers,
  x: { type: integer(), about: "Hundredths of an inch from the west edge." },
  y: { type: integer(), about: "Hundredths of an inch from the north edge." },
  course: { type: Heading, about: "Its heading now." },
  way: { type: amount, about: "The knots that it is making through the water." },
  order: {
    type: Order,
    start: Order.stop,
    about: "Its latest order to be revealed. Plots are secret until all move.",
  },
  plottedOrder: { type: Order, hidden: true, about: "This turn's order." },
  plottedTarget: { type: optional(aShip()), hidden: true, about: "The enemy that the order is about." },
  plottedCourse: { type: Heading, hidden: true, about: "The course that the order comes to." },
  plottedWay: { type: amount, hidden: true, about: "The speed that the order comes to." },
  plottedExit: { type: Edge, start: Edge.none, hidden: true, about: "The edge that it is about to make for." },
  plottedLeader: { type: optional(aShip()), hidden: true, about: "The friend whose plot it needs to make its own." },
  boundFor: { type: Edge, start: Edge.none, hidden: true, about: "plottedExit, once it is revealed." },
  exitEdge: { type: Edge, start: Edge.none, hidden: true, about: "The edge by which it escaped." },
  fromX: { type: integer(), hidden: true, about: "Its x before its latest move." },
  fromY: { type: integer(), hidden: true, about: "Its y before its latest move." },
  crowded: { type: yesNo(), hidden: true, about: "Whether it has yet to give way, to keep its sea room." },
  guessedShip: {
    type: optional(aShip()),
    hidden: true,
    about: "The enemy whose move its skilled helm has guessed at.",
  },
  guessedCourse: { type: Heading, hidden: true, about: "The course of that guess." },
  guessedWay: { type: amount, hidden: true, about: "The speed of that guess." },
  goodGuesses: {
    type: amount,
    about: `From 0 to ${MOST_GUESSES}: one more whenever its skilled helm sees the target make the obvious move, and else one less.`,
  },
  runEast: { type: integer(), hidden: true, about: "This turn's move eastward, by engine and current." },
  runSouth: { type: integer(), hidden: true, about: "The same, southward." },
  stepEast: { type: integer(), hidden: true, about: "The part of that move that it made in the latest step." },
  stepSouth: { type: integer(), hidden: true, about: "The same, southward." },
  overrun: { type: integer(), hidden: true, about: "The moments of that step that came after a contact stopped it." },
  bowShare: share,
  starboardShare: share,
  sternShare: share,
  portShare: share,
  bestPower: { type: integer(), hidden: true, about: "What its best working gun adds to penetrate." },
  moving: { type: yesNo(), hidden: true, about: "Whether it is still moving in this turn, by engine or current." },
  piloted: { type: yesNo(), hidden: true, about: "Whether it has passed this turn's grounding roll." },
  attacking: { type: yesNo(), hidden: true, about: "Whether its ram, torpedo or grapple is still to be tried." },
  struckHome: { type: yesNo(), hidden: true, about: "Whether that attack has succeeded, and is yet to be applied." },
  boardingOn: { type: optional(aShip()), hidden: true, about: "The ship that its boarders are fighting on." },
  boardingTotal: { type: integer(), hidden: true, about: "What they rolled." },
  boardingToll: { type: integer(), hidden: true, about: "The men that the loser of that round loses." },
  aground: { type: yesNo(), writable: true, about: "Whether it is stuck on a shoal." },
  locks: { type: amount, about: "How many ships it is locked with." },
  jammed: { type: yesNo(), writable: true, about: "Whether its steering is jammed, so that it can't turn." },
  gunsOut: { type: integer(), about: "How many of its guns are disabled." },
  fires: { type: hazards, writable: true, about: "The fires burning aboard." },
  leaks: { type: hazards, writable: true, about: "The leaks still open." },
  nerve: { type: Nerve, writable: true, about: "A shaken ship must withdraw, and a broken one strikes." },
  alarmed: { type: yesNo(), writable: true, about: "Whether it owes a morale check." },
  shots: { type: integer(), about: "The guns that it has fired so far, hit or miss." },
} as const;

export const ship = { fields, state } as const satisfies VocabularySpec["ship"];

export const parts = {
  guns: {
    one: "gun",
    about: "Its guns, each fired by itself.",
    fields: {
      size: { type: integer({ min: 1, max: 100 }), default: 8, about: "Its bore in inches." },
      kind: { type: Bore, default: "smoothbore", about: "A rifle reaches further and penetrates better." },
      arc: { type: Mount, default: "pivot", about: "Where it bears." },
      reload: {
        type: integer({ min: 1, max: MOST_RELOAD }),
        default: 1,
        about: "The turns from one shot to the next.",
      },
    },
    state: {
      readyInTurn: { type: integer(), writable: true, about: "The first turn in which it can fire again." },
      disabled: { type: yesNo(), about: "Whether it is out of action until repaired." },
      laidOn: { type: optional(aShip()), about: "The ship at which it is about to fire." },
      laidAt: { type: integer(), hidden: true, about: "The range at which it was laid." },
      loadedWith: { type: Ammunition, about: "What it was last loaded with." },
    },
  },
} as const satisfies VocabularySpec["parts"];
