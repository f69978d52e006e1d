export const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1c2430; --soft: #566273; --line: #d5dae1; --panel: #f3f5f8; --first: #0072b2; --second: #c25400; --sea: #e4eff7; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #12171e; --ink: #e6eaf0; --soft: #a3aebd; --line: #333d4b; --panel: #1c232d; --first: #56b4e9; --second: #e69f00; --sea: #172735; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 64rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.2; }
h1, h2, p, li, summary, figcaption { overflow-wrap: anywhere; }
h2, summary { font-size: 1.1rem; font-weight: 600; }
h2 { margin: 0 0 0.6rem; }
p, ul { margin: 0.5rem 0; }
.answer { margin: 0.8rem 0; padding: 0.8rem 1rem; border-left: 4px solid var(--first); background: var(--panel); font-size: 1.25rem; }
.subtitle, figcaption { color: var(--soft); font-size: 0.9rem; }
section, main > details { margin-top: 1.2rem; padding-top: 1rem; border-top: 1px solid var(--line); }
section summary { font-size: 1rem; font-weight: 400; }
summary { cursor: pointer; }
.blocks { display: flex; flex-wrap: wrap; gap: 0.4rem 2rem; align-items: flex-start; }
.blocks > * { flex: 1 1 100%; min-width: 0; }
.blocks > figure { flex: 0 1 30rem; margin: 0; }
.blocks > .table { flex: 0 1 auto; min-width: min(30rem, 100%); max-width: 100%; }
.whole { white-space: nowrap; }
figure svg { display: block; width: 100%; height: auto; }
/* A shadow shows at an edge while there is more beyond it. Paper that scrolls with the table covers it at the end. */
.scroll { overflow-x: auto; background: linear-gradient(to left, var(--paper) 50%, transparent) right / 3rem 100% no-repeat local, linear-gradient(to left, #80808080, transparent) right / 0.9rem 100% no-repeat; }
.scroll tr > :first-child { position: sticky; left: 0; background: var(--paper); }
table { width: 100%; border-collapse: collapse; font-size: 0.92rem; }
th, td { padding: 0.25rem 0.6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { color: var(--soft); font-weight: 600; vertical-align: bottom; }
.number { padding-left: 1.4rem; text-align: right; font-variant-numeric: tabular-nums; }
td.number { white-space: pre; }
a { color: var(--first); }
.save { font-size: 0.8rem; }
pre { margin: 0.5rem 0; padding: 0.8rem; background: var(--panel); font-size: 0.85rem; white-space: pre-wrap; overflow-wrap: anywhere; }
.controls { display: flex; flex-wrap: wrap; gap: 0.4rem; align-items: center; margin: 0.8rem 0; }
.controls button { padding: 0.45rem 0.7rem; border: 1px solid var(--line); border-radius: 4px; background: var(--panel); color: inherit; font: inherit; cursor: pointer; }
.controls button:disabled { opacity: 0.4; cursor: default; }
.controls input[type="range"] { flex: 1 1 8rem; }
/* Of one width, or the slider would move under the hand that drags it. */
.controls output { flex: 0 0 14rem; font-size: 0.9rem; }
.board { display: flex; flex-wrap: wrap; gap: 1rem; }
.board > * { flex: 1 1 20rem; min-width: 0; }
.map { display: block; align-self: flex-start; width: 100%; max-height: 30rem; }
.map text { paint-order: stroke; stroke: var(--sea); stroke-width: 0.2em; stroke-linejoin: round; }
.map:empty, [hidden] { display: none; }
.story { position: relative; max-height: 30rem; margin: 0; padding: 0; overflow-y: auto; list-style: none; font-size: 0.9rem; }
.story li { padding: 0.1rem 0.5rem 0.1rem 1.4rem; cursor: pointer; }
.story .choice, .story .fate, .story .end { padding-left: 0.5rem; }
.story .fate, .story .end, .story .damage { font-weight: 600; }
.story li[data-heading]::before { content: attr(data-heading); display: block; margin: 0.4rem 0 0.1rem; color: var(--soft); font-weight: 700; }
.story [aria-current] { background: var(--panel); box-shadow: inset 3px 0 var(--first); }
.story [aria-current] ~ li { color: var(--soft); }
.cards { margin-top: 0.8rem; }
.cards td { white-space: nowrap; }
.changed { background: var(--panel); font-weight: 700; text-decoration: underline; }
@media screen and (max-width: 40rem) {
  .answer { font-size: 1.1rem; }
  table { font-size: 0.8rem; }
  th, td, .number { padding: 0.25rem 0.4rem; }
  .story { max-height: 16rem; }
  .controls button { padding: 0.45rem 0.3rem; font-size: 0.8rem; }
}
@media print {
  .save, .controls { display: none; }
  .story { max-height: none; }
  /* Paper can't scroll, so a wide table must wrap. */
  .scroll { overflow: visible; background: none; }
  table { font-size: 0.75rem; }
  th, td, .number { padding: 0.2rem 0.45rem; }
  td.number, .cards td { white-space: normal; }
  td:not(.number), .cards th { overflow-wrap: anywhere; }
  .board { display: block; }
  .story [aria-current] ~ li { color: inherit; }
  .blocks > figure { flex-basis: 20rem; }
  .blocks > .table { min-width: 20rem; }
  figure, tr { break-inside: avoid; }
  h2 { break-after: avoid; }
  /* A whole battle runs to dozens of sheets, so it is printed only if it was opened. */
  details:not(:has(.player))::details-content { content-visibility: visible; }
}
`;

/** The first side is drawn in blue and the second in orange, unless their names ask for the opposite. */
export function isWarmFirst([first = "", second = ""]: readonly string[]): boolean {
  return /^(red|orange)\b/i.test(first) || /^blue\b/i.test(second);
}
