import type { ReplayResult } from "../../results/results.ts";
import { escaped } from "../markup.ts";
import { headingOf } from "../story/scenes.ts";
import { MAP_SCRIPT } from "./map.ts";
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
  const data = JSON.stringify({ sides: scenario.sides.map(({ name }) => name), ships, steps, colours }).replaceAll(
    "<",
    "\\u003c",
  );
  return `<div class="player">
<script type="application/json">${data}</script>
<div class="controls">${BUTTONS.map(([move, label]) => `<button type="button" data-move="${move}">${label}</button>`).join("")}
<input type="range" min="0" max="${events.length - 1}" value="0" aria-label="Step"><output aria-live="polite"></output>
<label hidden><input type="checkbox"> Whole map</label></div>
<div class="board"><svg class="map" role="img" aria-label="The map"></svg><ol class="story">\n${lines.join("\n")}</ol></div>
<div class="scroll cards" tabindex="0"><table></table></div>
</div>`;
}

// It writes users' text only through textContent.
export const PLAYER_SCRIPT = `
function add(parent, tag, attributes = {}, text = "") {
  const child = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  child.textContent = text;
  return child;
}
${MAP_SCRIPT}
for (const player of document.querySelectorAll(".player")) {
  const find = (selector) => player.querySelector(selector);
  const { sides, ships, steps, colours } = JSON.parse(find("script").textContent);
  const [story, slider, whole] = [find(".story"), find("[type=range]"), find("[type=checkbox]")];
  const lines = [...story.children];
  const turnStarts = lines.flatMap((line, i) => (line.dataset.heading ? [i] : []));
  const isCrowded = ships.length > 6;
  let step = 0;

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
      if (side !== ships[i - 1]?.side) {
        const heading = add(table, "tr");
        add(heading, "th", { scope: "rowgroup" }, sides[side]);
        add(heading, "td", { colspan: labels.length });
      }
      const row = add(table, "tr");
      add(row, "td", { style: "font-weight: 600; color: " + colours[side] }, (side === 0 ? "▲ " : "△ ") + (isCrowded ? i + 1 + " " : "") + name);
      for (const label of labels) {
        const isFresh = fresh.some(([ship, changed]) => ship === i && changed === label);
        add(row, "td", isFresh ? { class: "changed" } : {}, cards[i].get(label) ?? "");
      }
    });
  }

  function show(wanted) {
    lines[step].removeAttribute("aria-current");
    step = Math.max(0, Math.min(lines.length - 1, wanted));
    lines[step].setAttribute("aria-current", "step");
    slider.value = step;
    find("output").textContent = "Step " + (step + 1) + " of " + lines.length + " · " + lines[turnStarts.findLast((start) => start <= step)].dataset.heading;
    const state = stateAt(step);
    drawCards(state);
    // The close view holds still through a turn, and takes in all of its moves.
    const first = turnStarts.findLast((start) => start <= step);
    const next = turnStarts.find((start) => start > step) ?? lines.length;
    const before = stateAt(first);
    const places = [
      ...before.wakes.filter((_, i) => before.cards[i].get("fate") === "fighting").map((wake) => wake.at(-1)),
      ...steps.slice(first, next).flatMap(({ moves = [] }) => moves.map(([, place]) => place)),
    ];
    const fleet = ships.map(({ name, side }, i) => ({
      name,
      label: isCrowded ? String(i + 1) : name,
      colour: colours[side],
      isSolid: side === 0,
      isFighting: state.cards[i].get("fate") === "fighting",
      wake: state.wakes[i],
    }));
    whole.parentElement.hidden = state.map === null || Boolean(state.map.grid);
    drawMap(find(".map"), state.map, fleet, whole.checked ? [] : places.filter(Boolean));
    story.scrollTop = lines[step].offsetTop - story.clientHeight / 2;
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
  whole.addEventListener("change", () => show(step));
  // A closed section has no size, so its story can't be scrolled until it opens.
  player.closest("details")?.addEventListener("toggle", () => show(step));
  story.addEventListener("click", ({ target }) => lines.includes(target) && show(lines.indexOf(target)));
  (player.closest("details") ?? document).addEventListener("keydown", ({ key, target }) => {
    if (target !== slider && (key === "ArrowLeft" || key === "ArrowRight")) show(step + (key === "ArrowLeft" ? -1 : 1));
  });
  // Start once the ships are deployed.
  show(Math.max(0, lines.findIndex((line) => /turn 1$/i.test(line.dataset.heading ?? ""))));
}
`;
