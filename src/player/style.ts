// It uses only the page's variables: --paper, --ink, --soft, --line, --panel, --sea, --first and --second.

const PICTURE = `
:is(.player, .battle-picture, .ship-cards) .side-0 { --side: var(--side-0); }
:is(.player, .battle-picture, .ship-cards) .side-1 { --side: var(--side-1); }
.sea-view { display: block; width: 100%; height: auto; user-select: none; }
.battle-picture { position: relative; min-width: 0; container-type: inline-size; }
.battle-picture .whole-map { position: absolute; right: 0.5rem; bottom: 0.5rem; padding: 0.15rem 0.5rem; border: 1px solid var(--line); border-radius: 4px; background: var(--paper); font-size: 0.8rem; }
.fleets-picture { display: grid; grid-template: auto minmax(22rem, auto) / 1fr 2fr 1fr; gap: 0.3rem 0.5rem; }
.fleets-picture > * { grid-row: 2; min-width: 0; }
.fleets-picture > .fleet-title { grid-area: 1 / 1 / 2 / 4; width: 48%; margin: 0; }
.fleets-picture > .fleet-title.side-1 { justify-self: end; text-align: right; }
.fleets-picture ul { display: grid; grid-auto-rows: 1fr; grid-template-columns: minmax(0, 1fr); margin: 0; padding: 0; list-style: none; }
.fleets-picture li { align-self: center; padding: 0.25rem 0.4rem; border-radius: 4px; }
.fleets-picture li.acting { box-shadow: inset 0 0 0 1.5px var(--side); }
.fleets-picture li:only-child .ship-gauges > div { flex-basis: 100%; }
.fleets-picture.crowded li { min-height: 3.4rem; padding-block: 0.1rem; align-content: center; }
.fleets-picture.crowded .changed dd { box-shadow: none; }
.fleets-picture.crowded .ship-gauges { flex-wrap: nowrap; gap: 3px; }
.fleets-picture.crowded .ship-gauges > div { flex: 1; font-size: 0; }
.fleets-picture .between { position: relative; border-radius: 6px; background: var(--sea); }
.fleets-picture .between svg { position: absolute; width: 100%; height: 100%; }
.fleets-picture .range { fill: var(--soft); font-size: 11px; }
@container (max-width: 30rem) {
  .fleets-picture { grid-template: auto minmax(11rem, auto) / 1fr 1.1fr 1fr; column-gap: 0.1rem; }
  .fleets-picture .ship-gauges { font-size: 0.7rem; }
  .fleets-picture .range { font-size: 10px; }
  .fleets-picture .fleet-title small { display: block; line-height: 1; }
  .fleets-picture .ship-title { font-size: 0.78rem; }
  .fleets-picture .ship-fate { padding: 0 0.25rem; font-size: 0.65rem; }
  .fleets-picture.crowded li { min-height: 2.7rem; }
}
`;

const CARDS = `
.ship-cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr)); gap: 0.5rem 1.5rem; }
.ship-cards ul { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr)); gap: 0.4rem; margin: 0; padding: 0; list-style: none; }
.ship-card { padding: 0.35rem 0.6rem; border: 1px solid var(--line); border-radius: 6px; break-inside: avoid; }
.ship-card.acting { border-color: var(--side); box-shadow: 0 0 0 1px var(--side); }
.fleet-title { margin: 0.6rem 0 0.3rem; color: var(--side); font-weight: 700; overflow-wrap: anywhere; }
.fleet-title svg { width: 1.6rem; vertical-align: -0.05rem; }
.fleet-title small { color: var(--soft); font-weight: 400; white-space: nowrap; }
.ship-title { margin: 0; color: var(--side); font-size: 0.9rem; font-weight: 600; line-height: 1.3; overflow-wrap: anywhere; }
.out > .ship-title bdi { color: var(--soft); text-decoration: line-through; }
.out .gauge-bar { --side: var(--soft); opacity: 0.5; }
.ship-fate { padding: 0 0.4rem; border-radius: 1rem; background: var(--ink); color: var(--paper); font-size: 0.75rem; white-space: nowrap; }
.ship-gauges, .ship-facts { margin: 0.15rem 0 0; font-size: 0.78rem; line-height: 1.35; overflow-wrap: anywhere; }
.ship-gauges { display: flex; flex-wrap: wrap; gap: 0.15rem 0.5rem; }
.ship-gauges > div { position: relative; flex: 1 1 3rem; min-width: min(100%, calc(var(--letters) * 0.53em)); padding-bottom: 7px; }
.ship-facts { display: flex; flex-wrap: wrap; gap: 0 0.8rem; }
:is(.ship-gauges, .ship-facts) :is(dt, dd) { display: inline; margin: 0; }
:is(.ship-gauges, .ship-facts) dt { color: var(--soft); }
:is(.ship-gauges, .ship-facts) dd { display: inline-block; margin-left: 0.1em; font-variant-numeric: tabular-nums; }
:is(.ship-gauges, .ship-facts) .changed dd { border-radius: 2px; background: var(--line); box-shadow: 0 0 0 2px var(--line); font-weight: 700; }
.gauge-bar, .gauge-bar span { position: absolute; bottom: 0; left: 0; width: 100%; height: 5px; border-radius: 3px; background: var(--line); print-color-adjust: exact; }
.gauge-bar .gauge-left { background: var(--side); }
.gauge-bar .gauge-lost { background: var(--side); opacity: 0.35; }
`;

const OPENING = `
.battle-opening { display: flex; flex-wrap: wrap; gap: 0.5rem 1.5rem; margin: 0.6rem 0; font-size: 0.9rem; overflow-wrap: anywhere; }
.battle-opening > * { flex: 1 1 22rem; min-width: 0; margin: 0; }
.battle-opening > :is(.battle-verdict, .battles) { flex-basis: 100%; }
.battle-opening .battle-verdict { font-size: 1.15rem; font-weight: 600; }
.battle-opening .losses { margin: 0 0 0.3rem; padding-left: 0.5rem; border-left: 3px solid var(--side); }
.battle-opening ol { margin: 0; padding: 0; list-style: none; }
.battle-opening li { margin-top: 0.25rem; }
.player .battle-opening li button { min-height: 1.5rem; padding: 0 0.45rem 0 0.2rem; border-radius: 1rem; font-weight: 600; }
.number-mark { display: inline-block; width: 1.1rem; border-radius: 50%; background: var(--ink); color: var(--paper); font-size: 0.7rem; line-height: 1.1rem; vertical-align: 0.08rem; print-color-adjust: exact; }
.player .battles { display: flex; flex-wrap: wrap; gap: 0.3rem; }
.player .battles button { max-width: 11rem; padding: 0.1rem 0.6rem; background: var(--paper); color: var(--side, var(--ink)); font-weight: 600; line-height: 1.3; }
.player .battles button[aria-pressed="true"] { border-color: var(--ink); box-shadow: 0 0 0 1px var(--ink); }
.battles small { display: block; color: var(--soft); font-weight: 400; }
.chance-chart figcaption { color: var(--soft); font-size: 0.85rem; font-variant-numeric: tabular-nums; }
.chance-chart figcaption > * { display: inline-block; margin-right: 0.6rem; }
.chance-chart figcaption b { color: var(--side); font-weight: 600; }
.chance-chart svg { display: block; width: 100%; height: auto; fill: var(--soft); font-size: 11px; text-anchor: middle; dominant-baseline: central; user-select: none; }
.chance-chart svg:has(.now) { cursor: pointer; }
.chance-chart .turning-point { fill: var(--paper); font-weight: 700; }
`;

const STORY = `
.battle-story { display: flex; flex-direction: column; min-width: 0; font-size: 0.9rem; line-height: 1.4; }
.battle-story > label { align-self: flex-start; padding-bottom: 0.3rem; color: var(--soft); font-size: 0.8rem; }
.battle-story .lines { position: relative; overflow-wrap: anywhere; }
.battle-story h3 { margin: 0; padding: 0.4rem 0 0.2rem; background: var(--paper); color: var(--soft); font-size: 0.8rem; break-after: avoid; }
.battle-story ol { margin: 0; padding: 0; list-style: none; }
.scene { display: flow-root; margin-bottom: 2px; padding: 0.25rem 0.3rem 0.25rem 0.6rem; border-left: 3px solid var(--side, var(--line)); }
.scene p { margin: 0; }
.scene :is(.fate, .end) { font-weight: 700; }
.scene .detail { display: none; padding-left: 0.9rem; color: var(--soft); font-size: 0.8rem; }
.scene.open .detail, .battle-story:has(:checked) .detail { display: block; }
.player .scene button { float: right; min-height: 1.5rem; margin: -0.1rem 0 -0.15rem 0.3rem; padding: 0 0.4rem; border-color: transparent; background: none; color: var(--soft); font-size: 0.75rem; }
.scene button::after { content: " ▸" / ""; }
.scene.open button::after { content: " ▾" / ""; }
.battle-story:has(:checked) .scene button { display: none; }
`;

export const PLAYER_STYLE: string = `${PICTURE}${CARDS}${OPENING}${STORY}
.player { container-type: inline-size; outline: none; }
.player fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
.player button { min-height: 2.25rem; padding: 0 0.6rem; border: 1px solid var(--line); border-radius: 6px; background: var(--panel); color: var(--ink); font: inherit; cursor: pointer; touch-action: manipulation; }
.player button:disabled { cursor: default; }
.player button:enabled:hover { border-color: var(--soft); }
.player .read-aloud { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }
.player-board { display: grid; grid-template-columns: minmax(0, 8fr) minmax(0, 5fr); gap: 0.6rem 1.2rem; scroll-margin: 0.5rem; }
.player-controls { grid-column: 1 / -1; display: flex; flex-wrap: wrap; gap: 0.3rem 0.8rem; align-items: center; }
.player-controls .transport { display: flex; gap: 0.25rem; }
.player-controls .transport button { display: flex; align-items: center; justify-content: center; gap: 0.35rem; }
.player-controls svg { flex: none; width: 1rem; height: 1rem; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.player .player-controls .play { width: 5.8rem; border-color: var(--ink); background: var(--ink); color: var(--paper); font-weight: 600; }
.player-controls .play svg { fill: currentColor; }
.player-controls input { flex: 1 1 6rem; min-width: 0; height: 1.5rem; margin: 0; accent-color: var(--ink); }
/* Of one width, or the slider would move under the hand that drags it. */
.player-controls output { flex: 0 0 15.5rem; color: var(--soft); font-size: 0.85rem; font-variant-numeric: tabular-nums; }
.player .speeds { display: flex; }
.player .speeds button { min-width: 2.1rem; min-height: 1.9rem; padding: 0; border-color: transparent; background: none; color: var(--soft); font-size: 0.85rem; }
.player .speeds [aria-pressed="true"] { border-color: var(--soft); background: var(--panel); color: var(--ink); font-weight: 700; }
@media screen {
  .player-board .lines { flex: 1 1 20rem; min-height: 0; overflow-y: auto; contain: size; border-block: 1px solid var(--line); }
  .player-board .scene { color: var(--soft); cursor: pointer; }
  .player-board .scene[aria-current] { background: var(--panel); color: var(--ink); box-shadow: inset 3px 0 var(--side, var(--ink)); }
}
@media (prefers-reduced-motion: no-preference) {
  .fleets-picture .ship { transition: transform 0.4s; }
  .gauge-left { transition: width 0.4s; }
}
@container (max-width: 46rem) {
  .player-board { grid-template-columns: minmax(0, 1fr); }
  .player-board .lines { flex-basis: 14rem; }
  .chance-chart figcaption > :first-child { display: block; }
  .player-controls .transport { flex: 1 1 100%; }
  .player-controls input { flex-basis: 100%; }
  .player-controls .transport button { flex: 1 1 auto; padding: 0; }
  .player-controls output { flex: 1 1 6rem; font-size: 0.75rem; line-height: 1.2; }
}
@media print {
  .player-controls > :not(output), .battle-story > label, .scene button, .whole-map, .player .ship-cards { display: none !important; }
  .player-board { display: block; }
  .battle-picture { max-width: 36rem; break-inside: avoid; }
  .battle-story { display: block; }
  .battle-story .lines { columns: 2; font-size: 0.7rem; }
  .scene { padding-block: 0.05rem; break-inside: avoid; }
  .scene .detail { font-size: inherit; }
}
`;
