// The helmsman turns an order, such as `engage`, into a move: a turn of some steps, and then a straight run. It knows
// no game. A game describes itself in one constant `Seamanship`, and then makes each move like this:
//
//   ship.helm = order;
//   const plan = planMove(seamanship, ship, target);                // helmsman.ts; it changes no ship
//   ship.course = turnedOn(lattice, ship.course, plan.turn);
//   const run = runOf(seamanship, ship, plan, ship.course, most);   // lookout.ts; `most` is what the rules allow
//   ship.x += lattice.runX(ship.course, run);
//   ship.y += lattice.runY(ship.course, run);
//   if (edgeBeyond(sea, ship.x, ship.y) !== Edge.none) …            // sea.ts; it has escaped
//
// Lengths and positions are whole units, `INCH` to an inch, a centimetre or a hex. See geometry/lattice.ts.
import type { Lattice } from "../geometry/lattice.ts";
import type { Position } from "../geometry/plane.ts";
import type { Sea } from "./sea.ts";

/** What the helmsman reads of a ship. */
export interface Vessel extends Readonly<Position> {
  readonly index: number;
  readonly fighting: boolean;
  readonly side: { readonly fighting: number };
  readonly course: number;
  /** Its latest order, a word of `Helm`. Give a ship that never moves `anchor`, and others will plan to go round it. */
  readonly helm: number;
}

/** Where `makeFor` goes. The engine's `Destination` is one, on an open table. On hexes, give (x, y) as a hex's centre. */
export interface Bound extends Readonly<Position> {
  /** A word of `Edge`. Unless it is `none`, nothing else is read. */
  readonly edge: number;
  /** The extent of a rectangle or of a circle round (x, y). For a point, all three are 0. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly radius: number;
  /** Asked of zones only. */
  contains(x: number, y: number): boolean;
}

/** The `wind` of a game of steam or oars. */
export const NO_WIND = -1;
/** The `shotScore` at a range that a ship's guns can't reach. */
export const NO_SHOT = -9999;

/**
 * A game, as the helmsman sees it. The last three functions are decisions, and each is called at most once for a move.
 * The others are called many times, so they must change nothing and roll no dice.
 */
export interface Seamanship<Ship extends Vessel> {
  /** `OPEN_TABLE` or `HEXES`. */
  readonly lattice: Lattice;
  /** The game fills this in when it prepares a scenario. */
  readonly sea: Readonly<Sea>;
  /** Whether a ship that starts head to wind can only turn in that move. If not, it turns and sails, like any other. */
  readonly paysOffInPlace: boolean;
  /** Every ship of the battle, by `index`. */
  ships(): readonly Ship[];
  /** Whether a ship is in the way of others. */
  isOnTable(ship: Ship): boolean;
  /** The engine's `$effectsRun`, which tells whether a house rule may have moved a ship since a move was planned. */
  effectsRun(): number;
  /** How near one ship may come to another. They then touch. */
  clearance(): number;
  /**
   * The heading from which it blows, or `NO_WIND`. A ship with no speed on that heading tacks: the helmsman turns into
   * the wind for the sake of the heading beyond. It is for the game to say whether the ship gets there in the same move.
   */
  wind(): number;

  /** The steps by which the ship may turn in this move. */
  turnsOf(ship: Ship): number;
  /** How far it could go if it had this heading, in whole strides of the lattice. Any heading may be asked about. */
  speedOn(ship: Ship, heading: number): number;
  /**
   * The length of a usual move, which must be over 0. It sets the scale of the helmsman's judgement: a ship starts to
   * turn its broadside to the enemy two of these short of the range that it wants.
   */
  paceOf(ship: Ship): number;

  /** Whether a ship with this heading could fire along this offset. See geometry/arcs.ts. */
  bears(ship: Ship, heading: number, dx: number, dy: number): boolean;
  /** Whether a shot along this offset, whose length is `range`, would rake the target. */
  rakes(target: Ship, dx: number, dy: number, range: number): boolean;
  /**
   * What a shot that bears is worth, or `NO_SHOT`. A ship gives up a fifth of a pace, or so, for each point. A fair shot
   * should score about 6, and a rake about 2 more.
   */
  shotScore(ship: Ship, range: number, isRake: boolean): number;

  /** The gap between ships in a line, or on station. It is at least `clearance`. */
  spacing(): number;
  /** Whether a ship is fit to be followed in a line. It is asked only of those that are fighting and not withdrawing. */
  canBeFollowed(ship: Ship): boolean;

  /** The answer to `standOff`, in units. */
  standOff(ship: Ship, target: Ship): number;
  /** The answer to `station`. */
  stationOf(ship: Ship): Ship | null;
  destinationOf(ship: Ship): Bound | null;
}

/** The `run` of a ship that means to go as far as it can. */
export const FULL_SAIL = -1;
/** The `exit` of a ship that will leave by whichever edge it meets. */
export const ANY_EDGE = -1;

export interface Plan {
  /** Steps clockwise. Negative is anticlockwise. */
  turn: number;
  /** The most that it wants to sail after turning, or `FULL_SAIL`. */
  run: number;
  /** The `Edge` by which it may leave, which is usually `none`, or `ANY_EDGE`. */
  exit: number;
}
