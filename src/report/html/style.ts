export const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1c2430; --soft: #566273; --line: #d5dae1; --panel: #f3f5f8; --first: #0072b2; --second: #b34d00; --sea: #e4eff7; }
:root { --neutral: #7d8899; --good: #14683a; --good-panel: #e9f6ee; --bad: #b3261e; --bad-panel: #fdf0ee; --warn: #7a5200; --warn-panel: #fff7e3; }
/* For what belongs to neither side, so none of them is blue or orange. */
:root { --kind-1: #009e73; --kind-2: #9467bd; --kind-3: #cdbb2e; --kind-4: #cc79a7; --kind-5: #8c8c8c; --kind-6: #8c564b; --kind-7: #8fd18a; --kind-8: #5c6b2f; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #12171e; --ink: #e6eaf0; --soft: #a3aebd; --line: #333d4b; --panel: #1c232d; --first: #56b4e9; --second: #e69f00; --sea: #172735; }
  :root { --good: #7fd9a2; --good-panel: #14291d; --bad: #ff9c94; --bad-panel: #33191a; --warn: #f0c674; --warn-panel: #2c2413; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 100rem; margin: 0 auto; padding: 1.5rem clamp(1rem, 3vw, 3rem) 3rem; }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.2; }
h1, h2, p, li, summary, figcaption { overflow-wrap: anywhere; }
h2, summary { font-size: 1.1rem; font-weight: 600; }
h2 { margin: 0 0 0.6rem; }
p, ul { margin: 0.5rem 0; }
.answer { margin: 0.8rem 0; padding: 0.8rem 1rem; border-left: 4px solid var(--neutral); background: var(--panel); font-size: 1.25rem; }
.pass { --verdict: var(--good); --verdict-panel: var(--good-panel); }
.fail { --verdict: var(--bad); --verdict-panel: var(--bad-panel); }
.inconclusive { --verdict: var(--warn); --verdict-panel: var(--warn-panel); }
.answer:is(.pass, .fail, .inconclusive) { border-color: var(--verdict); background: var(--verdict-panel); }
.answer.fail { border: 4px solid var(--verdict); }
.answer.inconclusive { border: 3px dashed var(--verdict); }
.banner { display: block; color: var(--verdict); font-size: 1.2em; letter-spacing: 0.03em; }
.verdict { color: var(--verdict); white-space: nowrap; }
.verdict:not(.pass) { padding: 0 0.3rem; outline: 1px solid; background: var(--verdict-panel); font-weight: 700; }
.swatch { display: inline-block; width: 0.7em; height: 0.7em; margin-right: 0.4em; border-radius: 2px; background: currentColor; print-color-adjust: exact; }
.sign::before { content: attr(data-sign); margin-right: 0.3em; }
.outline { padding-left: 1.2em; }
.outline .outline { margin: 0.1rem 0 0.3rem; }
.of-side { margin-left: -1.1em; list-style: none; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1rem; margin: 0.2rem 0; padding: 0; list-style: none; font-size: 0.85rem; }
.sections { display: flex; flex-wrap: wrap; column-gap: 3rem; }
.sections > * { flex: 1 1 100%; min-width: 0; }
.sections > .half { flex: 1 1 max(28rem, 40%); }
header > p:not(.answer) { max-width: 60rem; }
.next { padding: 1rem; border: 1px solid var(--line); border-radius: 6px; }
.next ul { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(34rem, 100%), 1fr)); gap: 0.4rem 2rem; margin: 0; padding: 0; list-style: none; }
.next p { margin: 0.2rem 0; }
.jump { margin-left: 1rem; white-space: nowrap; }
.command { user-select: all; }
.subtitle, figcaption { color: var(--soft); font-size: 0.9rem; }
section, main > details, .sections > details { margin-top: 1.2rem; padding-top: 1rem; border-top: 1px solid var(--line); }
section summary { font-size: 1rem; font-weight: 400; }
summary { cursor: pointer; }
.blocks { display: flex; flex-wrap: wrap; gap: 0.4rem 2rem; align-items: flex-start; }
.blocks > * { flex: 1 1 100%; min-width: 0; }
/* A paragraph is kept short enough to read, and its margin fills the rest of its row. */
.blocks > :is(p, ul) { margin-right: calc(100% - min(100%, 60rem)); }
.blocks > figure { flex: 1 1 22rem; max-width: 38rem; margin: 0; }
.blocks > .table { flex: 1 1 auto; max-width: min(100%, var(--widest, 100%)); }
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
.long { min-width: 10em; }
.number + :not(.number) { padding-left: 1.6rem; }
a { color: inherit; }
.save { display: inline-block; padding: 0.15rem 0; color: var(--soft); font-size: 0.8rem; }
pre { margin: 0.5rem 0; padding: 0.8rem; background: var(--panel); font-size: 0.85rem; white-space: pre-wrap; overflow-wrap: anywhere; }
[hidden] { display: none; }
@media screen and (max-width: 40rem) {
  .answer { font-size: 1.1rem; }
  table { font-size: 0.8rem; }
  th, td, .number { padding: 0.25rem 0.4rem; }
}
@page { margin: 12mm; }
@media print {
  .save { display: none; }
  /* Paper can't scroll, so a wide table must wrap. */
  .scroll { overflow: visible; background: none; }
  table { font-size: 0.85rem; }
  th, td, .number { padding: 0.2rem 0.45rem; }
  td.number { white-space: normal; }
  td:not(.number) { overflow-wrap: anywhere; }
  html { font-size: 13px; }
  body { font-size: 1rem; line-height: 1.35; }
  main { padding: 0; }
  .sections { column-gap: 1.5rem; }
  .sections > .half { flex-basis: 40%; }
  .blocks > figure { flex-basis: 16rem; max-width: 20rem; }
  .half, .next, .reproduce { break-inside: avoid; }
  /* YAML and lists of names run to many sheets, so they are printed only if they were opened. */
  .reference:not([open]), .reproduce:not(:has([open])), .jump { display: none; }
  figure, tr { break-inside: avoid; }
  h2 { break-after: avoid; }
  /* A whole battle runs to dozens of sheets, so it is printed only if it was opened. */
  details:not(:has(.player))::details-content { content-visibility: visible; }
}
`;
