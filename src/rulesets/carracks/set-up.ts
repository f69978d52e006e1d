import { missing } from "../common/missing.ts";
import { inWords } from "../common/telling.ts";
import { HEADINGS, Heading, turned } from "../geometry/compass.ts";
import { clearGrid, headingName, hullsAt, indexFrom, putOnSquare, setTerrain, squareName, terrainAt } from "./grid.ts";
import { squareAt, squareOf } from "./offsets.ts";
import { type Ship, type Side, vocabulary } from "./vocabulary.ts";
import { HALF_CIRCLE, Layout, Terrain, Wind } from "./words.ts";

const { battle, rules } = vocabulary;
const { windRoll, terrainCountRoll, terrainKindRoll, terrainColumnRoll, terrainRowRoll } = vocabulary.rolls;

/** C1, C3: the fleets, the wind and the terrain. The fleets come first, so a replay opens with them in place. */
export function setUp(): void {
  clearGrid();
  const { ships, sides } = battle;
  for (const ship of ships) if (ship.at !== null && isToPlace(ship)) launch(ship, squareOf(ship.at));
  formRanks(sides[0]);
  formRanks(sides[1]);
  // Ships that arrive later stand on their squares until the terrain is laid, which keeps those clear.
  for (const ship of ships)
    if (!ship.onTable) launch(ship, ship.at === null ? middleOfEdge(ship.side) : squareOf(ship.at));
  battle.wind = rules.wind === Wind.random ? indexFrom(windRoll.roll(HEADINGS), HEADINGS) : rules.wind;
  battle.log?.say(`The wind blows from the ${headingName(battle.wind)}.`);
  for (const ship of ships) {
    if (battle.arrivesLater(ship)) continue;
    battle.log?.detail(`${ship.name} starts at ${squareName(ship.square)}, heading ${headingName(ship.facing)}.`, ship);
  }
  layTerrain();
}

function isToPlace(ship: Ship): boolean {
  return !ship.onTable && !battle.arrivesLater(ship);
}

function middleOfEdge(side: Side): number {
  const isLengthwise = rules.layout === Layout.lengthwise;
  const farRank = isLengthwise ? battle.columns : battle.rows;
  return berth(side.index === 0 ? 1 : farRank, Math.ceil((isLengthwise ? battle.rows : battle.columns) / 2));
}

function launch(ship: Ship, square: number): void {
  const inward = rules.layout === Layout.lengthwise ? Heading.E : Heading.S;
  ship.facing = ship.heading ?? turned(inward, HALF_CIRCLE * ship.side.index);
  putOnSquare(ship, square);
}

/** C1: ships line their side's edge, centred, and those left over form more ranks. The two sides are mirror images. */
function formRanks(side: Side): void {
  const isLengthwise = rules.layout === Layout.lengthwise;
  const files = isLengthwise ? battle.rows : battle.columns;
  const ranks = isLengthwise ? battle.columns : battle.rows;
  let toPlace = 0;
  for (const ship of side.ships) if (isToPlace(ship)) toPlace++;
  for (let depth = 0; toPlace > 0 && depth < ranks; depth++) {
    const rank = side.index === 0 ? 1 + depth : ranks - depth;
    let free = 0;
    for (let file = 1; file <= files; file++) if (hullsAt(berth(rank, file)) === 0) free++;
    let margin = Math.floor(Math.max(free - toPlace, 0) / 2);
    for (let file = 1; file <= files && toPlace > 0; file++) {
      const square = berth(rank, file);
      if (hullsAt(square) > 0) continue;
      if (margin > 0) margin--;
      else {
        launch(nextToPlace(side), square);
        toPlace--;
      }
    }
  }
}

function nextToPlace(side: Side): Ship {
  for (const ship of side.ships) if (isToPlace(ship)) return ship;
  return missing();
}

/** A rank runs along a side's edge, and a file toward the enemy. */
function berth(rank: number, file: number): number {
  return rules.layout === Layout.lengthwise ? squareAt(rank, file) : squareAt(file, rank);
}

/** C3: the pieces as listed, or rolled until there are enough or the table is full. */
function layTerrain(): void {
  const { terrain } = rules;
  if (terrain.form === "pieces") {
    for (const { kind, at } of terrain.pieces) lay(kind, squareOf(at));
    return;
  }
  const pieces = terrain.form === "count" ? terrain.count : terrainCountRoll.roll(terrain.dice);
  for (let left = Math.min(pieces, battle.columns * battle.rows - battle.ships.length); left > 0; left--) rollPiece();
}

function rollPiece(): void {
  const { columns, rows } = battle;
  const kind = rules.terrainTable.at(terrainKindRoll.roll());
  for (let tries = 0; ; tries++) {
    battle.checkProgress(tries, "the roll for an empty square");
    const x = 1 + indexFrom(terrainColumnRoll.roll(columns), columns);
    const y = 1 + indexFrom(terrainRowRoll.roll(rows), rows);
    const square = squareAt(x, y);
    if (terrainAt(square) !== Terrain.open || hullsAt(square) > 0) continue;
    lay(kind, square);
    return;
  }
}

function lay(kind: number, square: number): void {
  setTerrain(square, kind);
  battle.log?.detail(`Terrain at ${squareName(square)}: ${inWords(Terrain, kind)}.`);
}
