// Which part of the sea a picture shows.
import type { Place, SeaMap } from "../results/replay.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** By its north-west corner. */
export interface Rectangle extends Point, Size {}

/** Pixels kept for the coordinates, at the top and at the left. */
export const RULER = { top: 18, left: 26 };
const EDGE = 8;
/** The closest view is this many ships' lengths across. */
const CLOSEST = 8;

/** A picture's size in pixels: the map's shape, unless that is too tall or a mere strip. */
export function sizeFor(map: Size, width: number, tallest: number = 0.8 * width): Size {
  const height = ((width - RULER.left - EDGE) * map.height) / map.width + RULER.top + EDGE;
  return { width, height: Math.min(tallest, Math.max(0.3 * width, height)) };
}

/** The view that fills a picture of this size, with `area` in its middle and clear of the coordinates. */
export function fitted(area: Rectangle, size: Size): Rectangle {
  const [across, down] = [size.width - RULER.left - EDGE, size.height - RULER.top - EDGE];
  const pixel = Math.max(area.width / across, area.height / down);
  return {
    x: area.x + area.width / 2 - (across / 2 + RULER.left) * pixel,
    y: area.y + area.height / 2 - (down / 2 + RULER.top) * pixel,
    width: size.width * pixel,
    height: size.height * pixel,
  };
}

/** A grid is shown whole, as on the table, if its ships are then large enough to follow. */
export function isClearInWhole(map: SeaMap, size: Size): boolean {
  return map.grid === true && (map.shipSize * size.width) / fitted(map, size).width >= 22;
}

/** A view of these places with room round them, or of the whole map if that is no farther off. */
export function closeView(map: SeaMap, places: readonly Place[], size: Size): Rectangle {
  const whole = fitted(map, size);
  if (places.length === 0) return whole;
  const span = (axis: "x" | "y"): [number, number] => {
    const values = places.map((place) => place[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const length = Math.max(1.2 * (most - least) + 3 * map.shipSize, CLOSEST * map.shipSize);
    return [(least + most - length) / 2, length];
  };
  const [[x, width], [y, height]] = [span("x"), span("y")];
  const close = fitted({ x, y, width, height }, size);
  if (close.width >= whole.width) return whole;
  // Slide back over the map, so that no room goes to what lies beyond it.
  const within = (axis: "x" | "y", extent: "width" | "height", ruler: number): number => {
    const pixel = close.width / size.width;
    const [first, last] = [map[axis] - ruler * pixel, map[axis] + map[extent] + EDGE * pixel - close[extent]];
    if (places.some((place) => place[axis] < map[axis] || place[axis] > map[axis] + map[extent])) return close[axis];
    return last < first ? (first + last) / 2 : Math.max(first, Math.min(last, close[axis]));
  };
  return { ...close, x: within("x", "width", RULER.left), y: within("y", "height", RULER.top) };
}

export function contains({ x, y, width, height }: Rectangle, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** How many pixels long a ship is drawn: to scale, unless it would be too small to see. `pixel` is in map units. */
export function shipPixels(map: SeaMap, pixel: number): number {
  return Math.max(map.shipSize / pixel, 16);
}
