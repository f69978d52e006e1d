import type { ReplayResult } from "../../results/results.ts";
import { escaped } from "../markup.ts";
import { headingOf } from "../story.ts";
import { isWarmFirst } from "./style.ts";

const BUTTONS = [
  ["start", "Start"],
  ["turn-back", "Turn back"],
  ["back", "Back"],
  ["next", "Next"],
  ["turn-next", "Next turn"],
  ["end", "End"],
];

/** The story is plain HTML, readable with no script. The script adds the stepping, the ships' state and the map. */
export function playerHtml({ events, scenario }: ReplayResult): string {
  const ships = scenario.sides.flatMap((side, index) => side.ships.map(({ name }) => ({ name, side: index })));
  const steps = events.map(({ changes, moves, map, turn }) =>
    changes || moves || map ? { changes, moves, map, turn } : 0,
  );
  const lines = events.map((event, i) => {
    const isFirst = i === 0 || headingOf(events[i - 1] as typeof event) !== headingOf(event);
    return `<li class="${escaped(event.kind)}"${isFirst ? ` data-heading="${escaped(headingOf(event))}"` : ""}>${escaped(event.text)}</li>`;
  });
  const colours = ["var(--first)", "var(--second)"];
  if (isWarmFirst(scenario.sides.map(({ name }) => name))) colours.reverse();
  const data = JSON.stringify({ ships, steps, colours }).replaceAll("<", "\\u003c");
  return `<div class="player">
<script type="application/json">${data}</script>
<div class="controls">${BUTTONS.map(([move, label]) => `<button type="button" data-move="${move}">${label}</button>`).join("")}
<input type="range" min="0" max="${events.length - 1}" value="0" aria-label="Step"><output aria-live="polite"></output></div>
<div class="board"><svg class="map" role="img" aria-label="The map"></svg><ol class="story">\n${lines.join("\n")}</ol></div>
<div class="scroll cards" tabindex="0"><table></table></div>
</div>`;
}

// It writes users' text only through textContent.
export const PLAYER_SCRIPT = `
for (const player of document.querySelectorAll(".player")) {
  const find = (selector) => player.querySelector(selector);
  const { ships, steps, colours } = JSON.parse(find("script").textContent);
  const [story, slider] = [find(".story"), find("input")];
  const lines = [...story.children];
  const turnStarts = lines.flatMap((line, i) => (line.dataset.heading ? [i] : []));
  const isCrowded = ships.length > 6;
  let step = 0;

  const add = (parent, tag, attributes = {}, text = "") => {
    const child = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
    child.textContent = text;
    return child;
  };

  function stateAt(last) {
    const state = { cards: ships.map(() => new Map()), wakes: ships.map(() => []), map: null };
    for (const { changes = [], moves = [], map, turn } of steps.slice(0, last + 1)) {
      for (const [ship, label, value] of changes) state.cards[ship].set(label, value);
      for (const [ship, place] of moves) state.wakes[ship] = turn === 0 ? [place] : [...state.wakes[ship], place];
      state.map = map ?? state.map;
    }
    return state;
  }

  function drawCards({ cards }) {
    const table = find(".cards table");
    const labels = [...new Set(cards.flatMap((card) => [...card.keys()]))];
    const fresh = step === 0 ? [] : (steps[step].changes ?? []);
    table.replaceChildren();
    const head = add(table, "tr");
    for (const label of ["Ship", ...labels]) add(head, "th", {}, label);
    ships.forEach(({ name, side }, i) => {
      const row = add(table, "tr");
      add(row, "td", { style: "font-weight: 600; color: " + colours[side] }, (side === 0 ? "▲ " : "△ ") + (isCrowded ? i + 1 + " " : "") + name);
      for (const label of labels) {
        const isFresh = fresh.some(([ship, changed]) => ship === i && changed === label);
        add(row, "td", isFresh ? { class: "changed" } : {}, cards[i].get(label) ?? "");
      }
    });
  }

  function drawMap({ map, wakes, cards }) {
    const svg = find(".map");
    svg.replaceChildren();
    if (map === null) return;
    const { x, y, width, height, shipSize, areas } = map;
    const unit = Math.max(width, height) / 100;
    const label = (text, at, fill, size = 2.6) => add(svg, "text", { ...at, fill, "font-size": size * unit, "text-anchor": "middle" }, text);
    svg.setAttribute("viewBox", [x, y, width, height].join(" "));
    add(svg, "rect", { x, y, width, height, fill: "none", stroke: "var(--soft)", "stroke-width": unit / 4 });
    const rule = (d) => add(svg, "path", { d, stroke: "var(--line)", "stroke-width": unit / 4 });
    for (let i = 1; map.grid && i < width; i++) rule("M" + (x + i) + " " + y + "v" + height);
    for (let i = 1; map.grid && i < height; i++) rule("M" + x + " " + (y + i) + "h" + width);
    for (const { label: text, ...box } of areas) {
      add(svg, "rect", { ...box, fill: "var(--soft)", opacity: 0.25 });
      label(text, { x: box.x + box.width / 2, y: box.y + 2.6 * unit }, "var(--soft)", 2.2);
    }
    if (map.wind !== undefined) {
      const transform = "translate(" + (x + 6 * unit) + " " + (y + 6 * unit) + ") rotate(" + map.wind + ") scale(" + unit + ")";
      add(svg, "path", { d: "M0 -4V4M-2 1.5L0 4L2 1.5", transform, fill: "none", stroke: "var(--ink)", "stroke-width": 0.5 });
      label("wind", { x: x + 6 * unit, y: y + 13 * unit }, "var(--ink)");
    }
    ships.forEach(({ name, side }, i) => {
      const place = wakes[i].at(-1);
      if (!place) return;
      const opacity = cards[i].get("fate") === "fighting" ? 1 : 0.35;
      const points = wakes[i].slice(-8).filter(Boolean).map((at) => at.x + "," + at.y).join(" ");
      const size = Math.max(shipSize, 3 * unit);
      const transform = "translate(" + place.x + " " + place.y + ") rotate(" + place.heading + ") scale(" + size + ")";
      add(svg, "polyline", { points, fill: "none", stroke: colours[side], "stroke-width": unit / 4, opacity: 0.4 });
      const paint = { fill: side === 0 ? colours[0] : "var(--paper)", stroke: colours[side], "stroke-width": 0.08, opacity };
      add(add(svg, "path", { d: "M0 -.5Q.26 -.15 .17 .5H-.17Q-.26 -.15 0 -.5Z", transform, ...paint }), "title", {}, name);
      label(isCrowded ? i + 1 : name, { x: place.x, y: place.y + size / 2 + 2.2 * unit, opacity }, colours[side], isCrowded ? 2.2 : 2.6);
    });
  }

  function show(wanted) {
    lines[step].removeAttribute("aria-current");
    step = Math.max(0, Math.min(lines.length - 1, wanted));
    lines[step].setAttribute("aria-current", "step");
    story.scrollTop = lines[step].offsetTop - story.clientHeight / 2;
    slider.value = step;
    find("output").textContent = "Step " + (step + 1) + " of " + lines.length;
    const state = stateAt(step);
    drawCards(state);
    drawMap(state);
  }

  const moves = {
    start: () => 0,
    "turn-back": () => turnStarts.findLast((start) => start < step) ?? 0,
    back: () => step - 1,
    next: () => step + 1,
    "turn-next": () => turnStarts.find((start) => start > step) ?? lines.length,
    end: () => lines.length,
  };
  for (const button of player.querySelectorAll("button")) button.addEventListener("click", () => show(moves[button.dataset.move]()));
  slider.addEventListener("input", () => show(Number(slider.value)));
  story.addEventListener("click", ({ target }) => lines.includes(target) && show(lines.indexOf(target)));
  (player.closest("details") ?? document).addEventListener("keydown", ({ key, target }) => {
    if (target !== slider && (key === "ArrowLeft" || key === "ArrowRight")) show(step + (key === "ArrowLeft" ? -1 : 1));
  });
  // Start once the ships are deployed.
  show(Math.max(0, lines.findIndex((line) => /turn 1$/i.test(line.dataset.heading ?? ""))));
}
`;
