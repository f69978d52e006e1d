// Turns the lines that a battle left into the events of its story.
import type { ReplayEvent } from "../../results/replay.ts";
import { type Gist, isAlike, sentenceOf } from "./gists.ts";
import { isTold, type Line } from "./line.ts";

/** `isNarrated` is for a game that tells all its moves itself. The lines are left as they are. */
export function storyOf(written: readonly Line[], isNarrated: boolean): ReplayEvent[] {
  const copies = written.map((line) => ({ ...line, event: { ...line.event } }));
  const lines = withGists(copies, (line) => isNarrated || line.move.isNarrated);
  for (const line of lines.filter((_, i) => isIdleHeading(lines, i))) line.event.isDetail = true;
  if (isNarrated) foldRepeats(lines.filter(isTold));
  return withoutBlanks(lines.map(({ event }) => event));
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

/** Of a run of lines that say the same, only the last is told, with their number. It draws what the others did. */
function foldRepeats(told: readonly Line[]): void {
  let times = 1;
  for (const [i, { event, move, isSaid }] of told.entries()) {
    const next = told[i + 1];
    if (isSaid && !event.attack && !event.moves && next?.move === move && next.event.text === event.text) {
      event.isDetail = true;
      if (event.changes) next.event.changes = [...event.changes, ...(next.event.changes ?? [])];
      delete event.changes;
      times++;
    } else {
      if (times > 1) event.text += ` (×${times})`;
      times = 1;
    }
  }
}
