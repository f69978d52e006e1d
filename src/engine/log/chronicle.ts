import type { ReplayEvent } from "../../results/replay.ts";
import type { BattleState } from "../state/battle.ts";
import type { ShipState } from "../state/entity.ts";
import { isTold, type Line, type Move } from "./line.ts";
import { drawMovesWhereTold } from "./moves.ts";
import type { Picture } from "./picture.ts";

/** The lines of a replay, move by move. What changes in the picture goes on the line that tells of it. */
export class Chronicle {
  readonly lines: Line[] = [];
  private readonly battle: BattleState;
  private readonly picture: Picture;
  private stretchStart = 0;
  private move: Move = { ship: null, isNarrated: false, lines: [] };

  constructor(battle: BattleState, picture: Picture) {
    this.battle = battle;
    this.picture = picture;
  }

  get current(): Move {
    return this.move;
  }

  /** The present move's last line that is not detail. */
  get lastTold(): Line | undefined {
    return this.move.lines.findLast(isTold);
  }

  startMove(ship: ShipState | null): void {
    this.drawSilentChanges();
    this.passTo(ship);
  }

  /** As `startMove`, for a move whose changes have been made already. */
  passTo(ship: ShipState | null): void {
    this.move = { ship, isNarrated: false, lines: [] };
  }

  /** Starts a part of the turn. */
  startStretch(): void {
    this.startMove(null);
    drawMovesWhereTold(this.lines.slice(this.stretchStart));
    this.stretchStart = this.lines.length;
  }

  add(kind: ReplayEvent["kind"], about: object | null, text: string, isDetail: boolean): Line {
    const { turn, series, number, ships } = this.battle;
    const { move } = this;
    const ship = ships.find((one) => one === about);
    const event: ReplayEvent = {
      turn,
      ...(series > 1 && { series: number }),
      kind,
      text,
      ...(ship && { ship: ship.name }),
      ...(isDetail && { isDetail }),
      ...(move.ship && turn > 0 && { actor: move.ship.index }),
    };
    const isFirst = this.lines.length === 0 || this.lines.at(-1)?.event.series !== event.series;
    if (!isDetail || isFirst) this.picture.drawOn(event);
    const line = { event, move };
    this.lines.push(line);
    move.lines.push(line);
    return line;
  }

  redraw(event: ReplayEvent): void {
    this.picture.drawOn(event);
  }

  /** Leaves a line out, in favour of a later one that says all that it did. */
  replace(line: Line, { event }: Line): void {
    const old = line.event;
    const later = this.lines.slice(this.lines.lastIndexOf(line) + 1).flatMap((other) => other.event.changes ?? []);
    const lasting = old.changes?.filter(
      ([ship, label]) => !later.some((next) => next[0] === ship && next[1] === label),
    );
    if (lasting?.length) event.changes = [...lasting, ...(event.changes ?? [])];
    if (old.attack) event.attack = old.attack;
    old.text = "";
    delete old.changes;
  }

  /** A roll may decide where ships start. The battle's first event shows them there all the same. */
  placeShips(): void {
    const events = this.lines.map(({ event }) => event).filter(({ series = 1 }) => series === this.battle.number);
    for (const event of events) delete event.moves;
    this.picture.forgetPlaces();
    if (events[0] !== undefined) this.picture.drawOn(events[0]);
  }

  /** What has changed without a word belongs to the move so far. */
  drawSilentChanges(): void {
    const last = this.lastTold ?? this.lines.at(-1);
    if (last !== undefined && (last.event.series ?? 1) === this.battle.number) this.picture.drawOn(last.event);
  }
}
