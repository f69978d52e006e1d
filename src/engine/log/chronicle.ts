import type { ReplayEvent } from "../../results/replay.ts";
import type { BattleState } from "../state/battle.ts";
import type { ShipState } from "../state/entity.ts";
import { type Gist, isAlike, sentenceOf } from "./gists.ts";
import type { Picture } from "./picture.ts";

/** One ship's part in a turn, or a stretch of the turn's other business. */
interface Move {
  ship: ShipState | null;
  /** Whether the game has told any of it in its own words. */
  isNarrated: boolean;
  lines: Line[];
}

/** An event, with what is needed to edit it into the story. One with no text is left out. */
export interface Line {
  event: ReplayEvent;
  move: Move;
  gist?: Gist;
  /** It names a part of the turn, and is detail if nothing is told in that part. */
  isHeading?: boolean;
  /** The index of the ship whose change of place it tells. */
  mover?: number;
}

const isTold = ({ event }: Line): boolean => !event.isDetail && event.text !== "";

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

  /** What has changed without a word belongs to the move that ends here. */
  startMove(ship: ShipState | null): void {
    const last = this.lastTold ?? this.lines.at(-1);
    if (last !== undefined && (last.event.series ?? 1) === this.battle.number) this.picture.drawOn(last.event);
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

  /** `isNarrated` is for a game that tells all its moves itself. */
  story(isNarrated: boolean): ReplayEvent[] {
    this.startMove(this.move.ship);
    const lines = withGists(this.lines, (line) => isNarrated || line.move.isNarrated);
    return withoutBlanks(
      lines.map((line, i) => (isIdleHeading(lines, i) ? { ...line.event, isDetail: true } : line.event)),
    );
  }
}

/** Ships that move at once are all drawn on whichever line comes first. This gives each ship's part to its own line. */
function drawMovesWhereTold(lines: readonly Line[]): void {
  for (const [at, line] of lines.entries()) {
    const { event } = line;
    const next = (ship: number) => lines.find(({ mover }, i) => mover === ship && i >= at);
    for (const entry of event.moves ?? []) {
      const [ship, place] = entry;
      const to = place && (next(ship) ?? lines.findLast(({ mover }) => mover === ship));
      if (to && to !== line) transfer("moves", entry, event, to.event, lines.indexOf(to) > at);
    }
    for (const entry of line.mover === undefined ? [] : (event.changes ?? [])) {
      const to = next(entry[0]);
      if (to && to !== line) transfer("changes", entry, event, to.event, true);
    }
  }
}

function transfer<Key extends "moves" | "changes">(
  key: Key,
  entry: NonNullable<ReplayEvent[Key]>[number],
  from: ReplayEvent,
  to: ReplayEvent,
  isEarlier: boolean,
): void {
  const left = (from[key] as unknown[]).filter((other) => other !== entry);
  if (left.length === 0) delete from[key];
  else Object.assign(from, { [key]: left });
  Object.assign(to, { [key]: isEarlier ? [entry, ...(to[key] ?? [])] : [...(to[key] ?? []), entry] });
}

/** Each run of like gists in a move becomes one line, after the first of them. */
function withGists(lines: readonly Line[], isNarrated: (line: Line) => boolean): Line[] {
  let open: { gists: Gist[]; line: Line }[] = [];
  return lines.flatMap((line) => {
    const { gist, move } = line;
    if (isTold(line) || open[0]?.line.move !== move) open = [];
    if (gist === undefined || line.event.text === "" || (gist.givesWay && isNarrated(line))) return [line];
    const { attack, ...rest } = line.event;
    const { roll, changes, moves, map, isDetail, ...place } = rest;
    const earlier = open.find(({ gists }) => gists.some((other) => isAlike(other, gist)));
    const run = earlier ?? { gists: [], line: { move, event: { ...place, kind: "note" } } };
    run.gists.push(gist);
    run.line.event.text = sentenceOf(run.gists);
    if (earlier) return [line];
    if (attack) run.line.event.attack = attack;
    open.push(run);
    return [{ ...line, event: rest }, run.line];
  });
}

function isIdleHeading(lines: readonly Line[], at: number): boolean {
  if (!lines[at]?.isHeading) return false;
  for (let i = at + 1; i < lines.length; i++) {
    const line = lines[i] as Line;
    if (isTold(line)) return line.isHeading || line.event.kind === "end" || line.event.turn !== lines[at].event.turn;
  }
  return false;
}

/** What a line with no text drew passes to the next. */
function withoutBlanks(events: readonly ReplayEvent[]): ReplayEvent[] {
  const told: ReplayEvent[] = [];
  let carried: Partial<ReplayEvent> = {};
  for (const event of events) {
    const changes = [...(carried.changes ?? []), ...(event.changes ?? [])];
    const moves = [...(carried.moves ?? []), ...(event.moves ?? [])];
    const map = event.map ?? carried.map;
    carried = { ...(changes.length > 0 && { changes }), ...(moves.length > 0 && { moves }), ...(map && { map }) };
    if (event.text === "") continue;
    told.push({ ...event, ...carried });
    carried = {};
  }
  return told;
}
