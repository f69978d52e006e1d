/** Added to a report's style. Boxes are borders, since a printer leaves backgrounds out. */
export const SHEET_STYLE = `
main { max-width: 76rem; }
.save { display: none; }
.answer { font-size: 1.05rem; }
small { color: var(--soft); font-size: 0.85em; font-weight: 400; }
.set-up { display: flex; flex-wrap: wrap; gap: 0 1.5rem; align-items: flex-start; }
.set-up > * { flex: 1 1 17rem; min-width: 0; }
.set-up > .set-up-map { flex: 1.5 1 22rem; margin: 1.2rem 0 0; break-inside: avoid; }
.set-up > :last-child { flex-basis: 100%; }
.set-up > :last-child section { margin: 0; padding: 0; border: 0; }
.set-up-map svg { display: block; width: 100%; height: auto; max-height: 42rem; }
.roster h2 { color: var(--side); }
.ship-records { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 21rem), 1fr)); gap: 0.5rem; }
.ship-records:has(> :only-child) { grid-template-columns: minmax(0, 1fr); }
.ship-records article { padding: 0.4rem 0.6rem; border: 1px solid var(--soft); border-top: 4px solid var(--side); border-radius: 4px; break-inside: avoid; overflow-wrap: anywhere; }
.roster h3, .roster h4 { margin: 0; font-size: 1em; }
.roster h4 { margin-top: 0.3em; font-size: inherit; }
.roster p { margin: 0.15em 0; }
.roster :is(dl, .facts, .parts) { font-size: 0.88em; }
.roster dl { display: grid; grid-template-columns: fit-content(40%) minmax(0, 1fr); gap: 0.3em 0.6em; margin: 0.3em 0; }
.roster dd { margin: 0; }
.facts span { display: inline-block; margin-right: 0.9em; }
.boxes, .cells { display: inline-flex; flex-wrap: wrap; gap: 0.25em 0.45em; vertical-align: middle; }
.boxes span { display: flex; gap: 2px; }
.boxes i { width: 1.15em; height: 1.15em; border: 1px solid var(--ink); }
.cells { gap: 2px; }
.cells span { min-width: 2.4em; min-height: 1.7em; padding: 0.1em 0.3em; border: 1px solid var(--ink); font-size: 0.85em; text-align: center; }
.rules { margin-top: 1.2rem; padding-top: 0.8rem; border-top: 1px solid var(--line); }
.rules section { margin: 0 0 1rem; padding: 0; border: 0; }
.rules .sections { display: block; columns: 24rem; column-gap: 2rem; }
.rules .blocks { display: block; }
.rules section:has(table) { break-inside: avoid; }
.rules h2 { break-after: avoid; }
.rules .blocks > .outline > li { break-inside: avoid; }
@media print {
  section, .set-up > .set-up-map { margin-top: 0.7rem; padding-top: 0.5rem; }
  .half { break-inside: auto; }
  .set-up-map svg { max-height: 125mm; }
}
`;
