import type { Complain } from "../../ruleset.ts";
import { squareName } from "./grid.ts";
import { type Coordinates, squareOf, xIn, yIn } from "./offsets.ts";
import { type Ship, type Side, type Spec, vocabulary } from "./vocabulary.ts";
import { Layout } from "./words.ts";

const { battle, rules } = vocabulary;

const gridName = (): string => `the grid of ${rules.grid.join(" by ")}`;
const isOutside = (at: Coordinates): boolean => xIn(at) > xIn(rules.grid) || yIn(at) > yIn(rules.grid);
const isThereAtStart = (ship: Ship): boolean => !battle.arrivesLater(ship);

/** Refuses a table that can't be set up. */
export function checkSetUp(complain: Complain<Spec>): void {
  const claimShip = claims();
  for (const ship of battle.ships) {
    // A ship that arrives later may share its square.
    const fault = ship.at && (battle.arrivesLater(ship) ? claims() : claimShip)(ship.name, ship.at);
    if (fault) complain(ship, "at", fault);
  }
  for (const side of battle.sides) checkRoom(side, complain);

  const { terrain, grid } = rules;
  const free = Math.max(xIn(grid) * yIn(grid) - battle.ships.length, 0);
  if (terrain.form === "count" && terrain.count > free)
    complain("rules", "terrain", `The ships leave room for ${free} pieces of terrain on ${gridName()}.`);
  if (terrain.form !== "pieces") return;
  const claimPiece = claims();
  for (const [i, { at }] of terrain.pieces.entries()) {
    const fault = claimPiece(`Piece ${i + 1} of the terrain`, at);
    if (fault) complain("rules", "terrain", fault);
  }
}

/** Gives out each square once, and says what is wrong with a claim that it refuses. */
function claims(): (name: string, at: Coordinates) => string | undefined {
  const holders = new Map<string, string>();
  return (name, at) => {
    const square = squareName(squareOf(at));
    if (isOutside(at)) return `${name} is at ${square}, which is outside ${gridName()}.`;
    if (holders.has(square)) return `${name} can't be at ${square}. ${holders.get(square)} is there.`;
    holders.set(square, name);
    return undefined;
  };
}

function checkRoom(side: Side, complain: Complain<Spec>): void {
  const [rankOf, fileOf] = rules.layout === Layout.lengthwise ? [xIn, yIn] : [yIn, xIn];
  const ranks = rankOf(rules.grid);
  const half = Math.floor(ranks / 2);
  const isInHalf = (at: Coordinates): boolean => (side.index === 0 ? rankOf(at) <= half : rankOf(at) > ranks - half);
  const taken = battle.ships
    .filter(isThereAtStart)
    .filter(({ at }) => at !== null && !isOutside(at) && isInHalf(at)).length;
  const room = Math.max(half * fileOf(rules.grid) - taken, 0);
  const toPlace = side.ships.filter(isThereAtStart).filter(({ at }) => at === null).length;
  if (toPlace <= room) return;
  const problem = `${side.name} has ${toPlace} to place, but its half of ${gridName()} has room for ${room} ships.`;
  complain(side, "ships", `${problem} Make rules.grid larger.`);
}
