// The part of a replay's script that draws the map. It uses the player's `add`.
export const MAP_SCRIPT = `
// A square round the places given, or the whole map if that would be no closer.
function viewOf(map, places) {
  if (map.grid || places.length === 0) return map;
  const ends = (axis) => [Math.min, Math.max].map((end) => end(...places.map((place) => place[axis])));
  const [[west, east], [north, south]] = [ends("x"), ends("y")];
  const size = Math.max(1.15 * Math.max(east - west, south - north) + 3 * map.shipSize, 12 * map.shipSize);
  if (size >= Math.max(map.width, map.height)) return map;
  return { x: (west + east - size) / 2, y: (north + south - size) / 2, width: size, height: size };
}

// The first spot round a ship that is clear of what is taken, or else the one that overlaps least.
function spotFor(place, reach, width, height, taken, view) {
  const spots = [[0, 1], [0, -1], [1, 0], [-1, 0], [0.7, 0.7], [-0.7, 0.7], [0.7, -0.7], [-0.7, -0.7]].map(([right, down]) => ({
    x: Math.max(view.x + width / 2, Math.min(view.x + view.width - width / 2, place.x + right * (reach + width / 2))),
    y: Math.max(view.y + height / 2, Math.min(view.y + view.height - height / 2, place.y + down * (reach + height / 2))),
    width,
    height,
  }));
  const shared = (a, b, axis, size) => Math.max(0, (a[size] + b[size]) / 2 - Math.abs(a[axis] - b[axis]));
  const cost = (spot) => taken.reduce((sum, box) => sum + shared(spot, box, "x", "width") * shared(spot, box, "y", "height"), 0);
  return spots.reduce((best, spot) => (cost(spot) < cost(best) - 1e-9 ? spot : best));
}

// Flat-topped, in columns. One hex has its middle at 0, 0, and odd columns lie half a hex to the south.
function hexOutlines({ x, y, width, height }) {
  const side = 1 / Math.sqrt(3);
  const halves = [];
  for (let column = Math.floor(x / (1.5 * side)); (column - 1) * 1.5 * side < x + width; column++) {
    const [west, drop] = [(1.5 * column - 1) * side, Math.abs(column % 2) / 2];
    for (let row = Math.floor(y) - 1; row - 1 < y + height; row++)
      halves.push("M" + west + " " + (row + drop) + "l" + side / 2 + " -.5h" + side + "l" + side / 2 + " .5");
  }
  return halves.join("");
}

function drawArea(svg, { x, y, width, height, zone }, unit) {
  const outline = { fill: "none", stroke: "var(--soft)", "stroke-width": unit / 3, "stroke-dasharray": 1.5 * unit };
  const corners = [[2, 0], [4, 1], [4, 3], [2, 4], [0, 3], [0, 1]].map(([east, south]) => [x + (east * width) / 4, y + (south * height) / 4]);
  if (zone === "circle") add(svg, "circle", { cx: x + width / 2, cy: y + height / 2, r: width / 2, ...outline });
  else if (zone === "hexagon") add(svg, "polygon", { points: corners.join(" "), ...outline });
  else add(svg, "rect", { x, y, width, height, ...(zone ? outline : { fill: "var(--soft)", opacity: 0.25 }) });
}

function drawSea(svg, map, view, unit, label) {
  const { x, y, width, height } = map;
  add(svg, "rect", { x, y, width, height, fill: "var(--sea)", stroke: "var(--soft)", "stroke-width": unit / 4 });
  const rule = (d) => add(svg, "path", { d, stroke: "var(--line)", "stroke-width": unit / 4 });
  for (let i = 1; map.grid && i < width; i++) rule("M" + (x + i) + " " + y + "v" + height);
  for (let i = 1; map.grid && i < height; i++) rule("M" + x + " " + (y + i) + "h" + width);
  // Hexes too small to tell apart would only grey the sea.
  if (map.hexes && unit < 1.5) {
    const sea = add(svg, "svg", { x, y, width, height, viewBox: [x, y, width, height].join(" ") });
    add(sea, "path", { d: hexOutlines(view), fill: "none", stroke: "var(--line)", "stroke-width": unit / 4 });
  }
  for (const area of map.areas) {
    drawArea(svg, area, unit);
    label(area.label, area.x + area.width / 2, area.y + 1.8 * unit, "var(--soft)", 2.4);
  }
  if (map.wind !== undefined) {
    const transform = "translate(" + (view.x + 6 * unit) + " " + (view.y + 6 * unit) + ") rotate(" + map.wind + ") scale(" + unit + ")";
    add(svg, "path", { d: "M0 -4V4M-2 1.5L0 4L2 1.5", transform, fill: "none", stroke: "var(--ink)", "stroke-width": 0.5 });
    label("wind", view.x + 6 * unit, view.y + 12.5 * unit, "var(--ink)");
  }
  if (map.grid || map.hexes) return;
  // The view changes from turn to turn, so distances need a scale.
  const length = Math.max(1, Number((20 * unit).toPrecision(1)));
  const [left, bottom] = [view.x + 3 * unit, view.y + view.height - 4 * unit];
  add(svg, "path", { d: "M" + left + " " + bottom + "v" + unit + "h" + length + "v" + -unit, fill: "none", stroke: "var(--ink)", "stroke-width": unit / 4 });
  label(length, left + length / 2, bottom - 1.2 * unit, "var(--ink)");
}

function drawMap(svg, map, fleet, places) {
  svg.replaceChildren();
  if (map === null) return;
  const view = viewOf(map, places);
  const unit = Math.max(view.width, view.height) / 100;
  const box = [view.x, view.y, view.width, view.height];
  svg.setAttribute("viewBox", box.join(" "));
  // An inner picture clips what lies outside the view.
  const sheet = add(svg, "svg", { x: view.x, y: view.y, width: view.width, height: view.height, viewBox: box.join(" ") });
  const label = (text, x, y, fill, size = 3.2) =>
    add(sheet, "text", { x, y, dy: "0.35em", fill, "font-size": size * unit, "text-anchor": "middle" }, text);
  drawSea(sheet, map, view, unit, label);
  const size = Math.max(map.shipSize, 3 * unit);
  const afloat = fleet.map((ship) => ({ ...ship, place: ship.wake.at(-1) })).filter(({ place }) => place);
  for (const { wake, colour } of afloat) {
    const points = wake.slice(-8).filter(Boolean).map((at) => at.x + "," + at.y).join(" ");
    add(sheet, "polyline", { points, fill: "none", stroke: colour, "stroke-width": unit / 4, opacity: 0.4 });
  }
  for (const { name, place, colour, isSolid, isFighting } of afloat) {
    const transform = "translate(" + place.x + " " + place.y + ") rotate(" + place.heading + ") scale(" + size + ")";
    const paint = { fill: isSolid ? colour : "var(--paper)", stroke: colour, "stroke-width": 0.08, opacity: isFighting ? 1 : 0.35 };
    add(add(sheet, "path", { d: "M0 -.5Q.26 -.15 .17 .5H-.17Q-.26 -.15 0 -.5Z", transform, ...paint }), "title", {}, name);
  }
  const taken = afloat.map(({ place }) => ({ ...place, width: 0.7 * size, height: 0.7 * size }));
  const isInView = ({ place }) => Math.abs(place.x - view.x - view.width / 2) <= view.width / 2 && Math.abs(place.y - view.y - view.height / 2) <= view.height / 2;
  for (const { label: text, place, colour, isFighting } of afloat.filter(isInView)) {
    const spot = spotFor(place, 0.45 * size, 2.1 * unit * text.length, 3.4 * unit, taken, view);
    taken.push(spot);
    label(text, spot.x, spot.y, colour).setAttribute("opacity", isFighting ? 1 : 0.6);
  }
}
`;
