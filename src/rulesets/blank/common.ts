// What the blank game has, with a map or without.
import { type VocabularySpec, words } from "../../ruleset.ts";

export const BLANK: Pick<
  VocabularySpec,
  "id" | "title" | "maxTurns" | "onEscape" | "usualDice" | "tracks" | "hasPhases"
> = {
  id: "blank",
  title: "A game of your own",
  hasPhases: true,
  maxTurns: 100,
  onEscape: "loss",
  usualDice: "d6",
  tracks: words("track", []),
};

interface Turns<Ship> {
  battle: { readonly ships: readonly Ship[]; readonly over: boolean; isOver(): boolean; playPhases(): void };
  events: Record<"turnStart" | "turnEnd", { fire(ship: Ship): void }>;
}

export function playTurn<Ship extends { readonly fighting: boolean }>({ battle, events }: Turns<Ship>): void {
  for (const ship of battle.ships) if (ship.fighting && !battle.over) events.turnStart.fire(ship);
  battle.playPhases();
  if (battle.isOver()) return;
  for (const ship of battle.ships) if (ship.fighting && !battle.over) events.turnEnd.fire(ship);
}
