import { missing } from "../common/missing.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle } = vocabulary;

/**
 * Filters a side's ships without allocating. A decision picks from a whole array, so this keeps one array of each
 * length and refills it. What a method returns is therefore good only until the next call.
 */
export class Shortlist {
  private readonly byLength: Ship[][] = [];
  private readonly found: Ship[] = [];

  /** Call before a scenario's first battle. */
  makeRoom(): void {
    const { ships, sides } = battle;
    const longest = Math.max(sides[0].ships.length, sides[1].ships.length);
    while (this.byLength.length <= longest) this.byLength.push(ships.slice(0, this.byLength.length));
    while (this.found.length < longest) this.found.push(ships[0] ?? missing());
  }

  /** Those of the ships that are fighting and wanted. */
  of(ships: readonly Ship[], isWanted: (ship: Ship) => boolean): readonly Ship[] {
    let count = 0;
    for (const ship of ships) if (ship.fighting && isWanted(ship)) this.found[count++] = ship;
    const list = this.byLength[count] ?? missing();
    for (let i = 0; i < count; i++) list[i] = this.found[i] ?? missing();
    return list;
  }

  without(ships: readonly Ship[], unwanted: Ship): readonly Ship[] {
    const list = this.byLength[ships.length - 1] ?? missing();
    let count = 0;
    for (const ship of ships) if (ship !== unwanted) list[count++] = ship;
    return list;
  }
}
