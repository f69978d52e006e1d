import { Fate } from "../../ruleset.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Track } from "./words.ts";

const { battle, rules } = vocabulary;
const HIGHEST = 1000;

export function pointsOf(ship: Ship, track: number): number {
  if (track === Track.broadside) return ship.broadside;
  if (track === Track.rigging) return ship.rigging;
  return track === Track.hull ? ship.hull : ship.crew;
}

function change(ship: Ship, track: number, points: number): void {
  if (track === Track.broadside) ship.broadside += points;
  else if (track === Track.rigging) ship.rigging += points;
  else if (track === Track.hull) ship.hull += points;
  else ship.crew += points;
}

/** Takes points off a track, down to 0, and gives how many were really lost. Hull goes through `loseHull`. */
export function lose(ship: Ship, track: number, points: number, by: Ship | null): number {
  const lost = Math.min(points, pointsOf(ship, track));
  if (lost <= 0 || !ship.fighting) return 0;
  change(ship, track, 0 - lost);
  battle.recordDamage(ship, track, lost, by);
  return lost;
}

/** L5, L8: Hull takes crew with it, and a ship with none left meets this fate at once. */
export function loseHull(ship: Ship, points: number, by: Ship | null, fate: number): number {
  const lost = lose(ship, Track.hull, points, by);
  if (lost === 0) return 0;
  lose(ship, Track.crew, lost * rules.crewPerHull, by);
  if (ship.hull === 0) battle.setFate(ship, fate);
  return lost;
}

/** How a house rule assigns a track: a fall is damage like any other. */
export function setterOf(track: number): (ship: Ship, points: number, by: Ship | null) => void {
  return (ship, points, by) => {
    const gain = Math.min(points, HIGHEST) - pointsOf(ship, track);
    if (!ship.fighting) return;
    if (gain >= 0) change(ship, track, gain);
    else if (track === Track.hull) loseHull(ship, 0 - gain, by, Fate.struck);
    else lose(ship, track, 0 - gain, by);
  };
}
