import { Fate } from "../../ruleset.ts";
import { nearestEnemy } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Level } from "./words.ts";

const { battle, rules } = vocabulary;
const { plunder } = vocabulary.values;

/** The share falls evenly from all of the cargo, at the starting Hull, to `plunderAtTerrible` percent. */
function cargoLeft({ cargo, hull, start }: Ship): number {
  if (hull >= start.hull) return cargo;
  if (hull < Level.Terrible) return 0;
  const steps = start.hull - Level.Terrible;
  const share = rules.plunderAtTerrible * steps + (100 - rules.plunderAtTerrible) * (hull - Level.Terrible);
  return Math.floor((cargo * share) / (100 * steps));
}

/** F17: the winner takes what is left aboard each enemy that is captured, struck or derelict. */
export function takePlunder(): void {
  const { winner } = battle;
  if (winner === null) return;
  battle.log?.acts(null);
  for (const prize of winner.enemy.ships) {
    if (prize.fate !== Fate.captured && prize.fate !== Fate.struck && prize.fate !== Fate.derelict) continue;
    const taken = plunder.of(nearestEnemy(prize), prize, cargoLeft(prize));
    winner.plunder += taken;
    if (taken > 0) battle.log?.say(`${prize.name} yields ${taken} cargo to ${winner.name}.`);
  }
}
