// Where ships' names go on a map, so that none covers another. All is in pixels.
import type { Point, Rectangle, Size } from "./view.ts";

export const LABEL_SIZE = 12;
const HEIGHT = 14;
/** As [east, south], in the order of preference. */
const DIRECTIONS = [0, 180, 90, 270, 45, 315, 135, 225, 22, 338, 158, 202].map((degrees): [number, number] => [
  Math.sin((degrees * Math.PI) / 180),
  Math.cos((degrees * Math.PI) / 180),
]);
/** Gaps to try between a ship and its name. Beyond the first, a line joins them. */
const GAPS = [0, 14, 30, 48, 68];
const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}\u3000-\u30ff\uff00-\uff60]/u;

/** Each with its accents. */
const lettersOf = (text: string): string[] => text.match(/\P{M}\p{M}*/gu) ?? [];

function emsOf(letter: string): number {
  if (WIDE.test(letter) || /[MWmw@]/.test(letter)) return 1;
  return /[ .,'ijlItfr-]/.test(letter) ? 0.42 : /\p{Lu}/u.test(letter) ? 0.78 : 0.68;
}

/** A generous guess, since a picture may be drawn where there is no font to measure. */
export function textWidth(text: string): number {
  return LABEL_SIZE * lettersOf(text).reduce((sum, letter) => sum + emsOf(letter), 0);
}

/** Cuts from the middle, since long names often differ only at the end. */
export function shortened(text: string, widest: number): string {
  if (textWidth(text) <= widest) return text;
  const letters = lettersOf(text);
  const cut = (kept: number): string =>
    `${letters.slice(0, Math.ceil(kept / 2)).join("")}…${letters.slice(-Math.floor(kept / 2)).join("")}`;
  let kept = 2;
  while (textWidth(cut(kept + 1)) <= widest) kept++;
  return cut(kept);
}

export interface Marker extends Point {
  name: string;
  /** Half the ship's extent from west to east, and from north to south. */
  reach: Point;
  /** Lower ranks choose first. */
  rank: number;
  /** Whether it is better unnamed than named from afar. */
  isOptional?: boolean;
}

/** Its middle is given from the ship's. */
export interface Label extends Point, Size {
  text: string;
  isFar: boolean;
}

/** Both are given by their middles. */
function overlaps(a: Rectangle, b: Rectangle): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width - 0.01 && 2 * Math.abs(a.y - b.y) < a.height + b.height - 0.01;
}

/** A line, as small boxes. */
export function specksAlong(from: Point, to: Point): Rectangle[] {
  const count = Math.min(200, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 8));
  const at = (axis: "x" | "y", i: number): number => from[axis] + ((to[axis] - from[axis]) * (i + 1)) / count;
  return Array.from({ length: count }, (_, i) => ({ x: at("x", i), y: at("y", i), width: 2, height: 2 }));
}

/** A label for each marker, or null where there is no room. `taken` are boxes to keep clear of, by their middles. */
export function placeLabels(
  markers: readonly (Marker | null)[],
  room: Rectangle,
  taken: readonly Rectangle[] = [],
): (Label | null)[] {
  const present = markers.filter((marker) => marker !== null);
  const hullOf = ({ x, y, reach }: Marker): Rectangle => ({ x, y, width: 2 * reach.x, height: 2 * reach.y });
  const boxes = [...taken, ...present.map(hullOf)];
  const labels = new Map<Marker | null, Label>();
  const isClear = (box: Rectangle): boolean =>
    2 * Math.abs(box.x - room.x - room.width / 2) <= room.width - box.width &&
    2 * Math.abs(box.y - room.y - room.height / 2) <= room.height - box.height &&
    !boxes.some((other) => overlaps(box, other));
  for (const marker of present.toSorted((a, b) => a.rank - b.rank)) {
    const text = shortened(marker.name, Math.min(170, room.width / 2.5));
    const size = { width: textWidth(text) + 2, height: HEIGHT };
    const spots = (marker.isOptional ? [0] : GAPS).flatMap((gap) =>
      DIRECTIONS.map(([east, south]): Label => {
        // Go out until the two boxes just part.
        const apart = Math.min(
          (marker.reach.x + size.width / 2) / Math.abs(east),
          (marker.reach.y + size.height / 2) / Math.abs(south),
        );
        return { text, ...size, x: east * (apart + gap), y: south * (apart + gap), isFar: gap > 0 };
      }),
    );
    const boxOf = (spot: Label): Rectangle => ({ ...size, x: marker.x + spot.x, y: marker.y + spot.y });
    // A line that passes over another ship would seem to name that one.
    const others = present.filter((other) => other !== marker).map(hullOf);
    const isPlain = (spot: Label): boolean =>
      !spot.isFar || !specksAlong(marker, boxOf(spot)).some((speck) => others.some((hull) => overlaps(speck, hull)));
    const free = spots.filter((each) => isClear(boxOf(each)));
    const spot = free.find(isPlain) ?? free[0];
    if (spot === undefined) continue;
    labels.set(marker, spot);
    boxes.push(boxOf(spot));
  }
  return markers.map((marker) => labels.get(marker) ?? null);
}
