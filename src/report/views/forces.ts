// Who fought, and under which house rules.
import { dataInWords } from "../../results/data-words.ts";
import { spoken } from "../../results/prose.ts";
import type { Data, Scenario, ShipSetup } from "../../results/scenario.ts";
import { type Cell, type Section, table } from "../page.ts";
import { capitalised, numberOf, oneLine } from "../text.ts";

/** A side's ships, with each run of like copies as one: "Flagship", "Escort-1 to Escort-3". */
function runsOf(ships: readonly ShipSetup[]): { name: string; ship: ShipSetup }[] {
  const runs: [first: ShipSetup, last: ShipSetup][] = [];
  const likeness = ({ class: kind, cost, fields }: ShipSetup): string =>
    JSON.stringify([kind, cost, { ...fields, at: null }]);
  for (const ship of ships) {
    const run = runs.at(-1);
    const next = run?.[1].name.replace(/(?<=-)\d+$/, (number) => String(Number(number) + 1));
    if (run !== undefined && ship.name === next && likeness(ship) === likeness(run[1])) run[1] = ship;
    else runs.push([ship, ship]);
  }
  return runs.map(([ship, last]) => ({ name: ship === last ? ship.name : `${ship.name} to ${last.name}`, ship }));
}

/** A ship that an override added by mistake shows here. */
export function whoFought({ sides }: Scenario): Section {
  const items = sides.map(({ name, ships }) => {
    const names = runsOf(ships).map((run) => (run.ship.class ? `${run.name} (${run.ship.class})` : run.name));
    return `${name}, ${numberOf(ships.length, "ship")}: ${names.join(", ")}`;
  });
  return { heading: "Who fought", blocks: [{ kind: "list", items }] };
}

export function shipsAtStart({ sides }: Scenario): Section {
  const runs = sides.flatMap((side) => runsOf(side.ships).map((run) => ({ ...run, side: side.name })));
  const valuesOf = ({ class: kind, cost, policy, fields }: ShipSetup): Record<string, Data> => ({
    class: kind ?? null,
    cost,
    ...fields,
    policy,
  });
  const all = runs.map(({ ship }) => valuesOf(ship));
  const names = Object.keys(all[0] ?? {}).filter((name) =>
    all.some((values) => typeof values[name] !== "object" && values[name] !== false),
  );
  const cell = (value: Data | undefined): Cell =>
    typeof value === "number" ? value : value === null ? "" : dataInWords(value);
  return {
    heading: "The ships as they start",
    isDetail: true,
    blocks: table(
      ["Ship", "Side", ...names.map((name) => capitalised(spoken(name)))],
      runs.map(({ name, side }, i) => [name, side, ...names.map((field) => cell(all[i]?.[field]))]),
    ),
  };
}

/** What a study was made on, for a reader who hasn't the scenario to hand. */
export function background(scenario: Scenario, toldRules: readonly string[] = []): Section[] {
  const items = scenario.houseRules
    .filter(({ name, enabled }) => enabled && !toldRules.includes(name))
    .map(({ name, about }) => (about === undefined ? name : `${name}: ${oneLine(about)}`));
  const rules: Section[] =
    items.length === 0
      ? []
      : [
          {
            heading: toldRules.length > 0 ? "Other house rules in play" : "House rules in play",
            blocks: [{ kind: "list", items }],
          },
        ];
  return [
    ...[whoFought(scenario), ...rules].map((section) => ({ ...section, isBackground: true })),
    shipsAtStart(scenario),
  ];
}
