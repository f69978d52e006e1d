import { Fate } from "../../ruleset.ts";
import { castOff } from "./lines.ts";
import { who } from "./narration.ts";
import { clearPosts } from "./posts.ts";
import { noteNearest, pairOf, relationOf } from "./relations.ts";
import { isStanding, muster, personOn, stepOff, stepOn } from "./rosters.ts";
import { type Person, type Ship, vocabulary } from "./vocabulary.ts";
import { Condition, Relation } from "./words.ts";
import { putOut } from "./wounds.ts";

const { battle } = vocabulary;

/** S10: what becomes of the people and the lines when a ship stops fighting. */
export function leaveBattle(ship: Ship): void {
  muster();
  clearPosts(ship);
  const condition = conditionAfter(ship.fate);
  for (const person of ship.crew) {
    // Its own boarders fight on, unless it has surrendered for them.
    if (isStanding(person) && (person.deck === ship || ship.fate === Fate.struck)) putOut(person, condition);
  }
  while (ship.boarders > 0) sendHome(personOn(ship, ship.boarders - 1), ship);
  for (const other of battle.ships) {
    if (other.side !== ship.side) castOff(ship, other);
    pairOf(ship, other).relation = Relation.apart;
  }
  noteNearest();
}

function conditionAfter(fate: number): number {
  if (fate === Fate.sunk) return Condition.shipwrecked;
  return fate === Fate.struck || fate === Fate.captured ? Condition.prisoner : Condition.retired;
}

function sendHome(boarder: Person, from: Ship): void {
  const home = boarder.ship;
  const isSinking = from.fate === Fate.sunk;
  const hasHome = home.fighting && home.verdict === Fate.fighting;
  if (hasHome && (!isSinking || relationOf(home, from) === Relation.alongside)) {
    stepOff(boarder);
    stepOn(boarder, home);
    if (from.side.fighting > 0) battle.log?.say(`${who(boarder)} goes back aboard.`, home);
  } else if (isSinking) putOut(boarder, Condition.shipwrecked);
  else putOut(boarder, home.verdict === Fate.struck ? Condition.prisoner : Condition.retired);
}
