// Writes the `from` that gives a sheet its place in a scenario.
import type { Problem } from "../../../results/problems.ts";
import { findWord } from "../../../results/spelling.ts";

import { CannotEdit, readAt } from "../yaml/parse.ts";
import { entriesOf, get, isEmpty, keysOf, mapOf, type Path, put, type Tree, textOf } from "../yaml/tree.ts";
import type { Draft } from "./draft.ts";
import { setCount } from "./fleets.ts";
import { SHEET_KEYS } from "./layers.ts";
import { leftoverAt, pathOfProblem, removeLeftover } from "./leftovers.ts";
import { Pen } from "./pen.ts";

const MOST_LEFTOVERS = 30;

export interface Placement {
  kind: "sides" | "ships" | "classes" | "table" | "deck";
  file: string;
  tab: string | undefined;
  /** The side whose ships they are, or the name of the table or the deck. */
  name: string;
  /** The keys that headings stand for. */
  columns: [heading: string, key: string][];
  /** Whether a side keeps the ships that it has. */
  keepsShips: boolean;
  /** For both fleets: the sides that the sheet names. */
  sides: string[];
}

/** Whether it comes from an included scenario, and not from a sheet. */
function isIncluded(draft: Draft, path: Path): boolean {
  return /\.(ya?ml|json)$/i.test(draft.origin(path)?.file ?? "");
}

/** Only the file's own sides and ships can be taken out. Those of an include stay in port. */
function leaveInPort(pen: Pen, side: string, isKept: (ship: string) => boolean): void {
  const ships = ["sides", side, "ships"];
  for (const ship of keysOf(pen.draft.under(ships)).filter((name) => !isKept(name)))
    if (isIncluded(pen.draft, [...ships, ship])) setCount(pen, [...ships, ship], "0");
}

/** `names` are those in the sheet's rows. */
export function placeSheet(draft: Draft, placement: Placement, names: readonly string[]): string {
  const { kind, file, tab, name, columns, keepsShips } = placement;
  const pen = new Pen(draft);
  const isFleet = kind !== "table" && kind !== "deck";
  const source = mapOf({
    from: file,
    sheet: tab,
    columns: isFleet && columns.length > 0 ? new Map(columns) : undefined,
  });
  const isInSheet = (ship: string): boolean => findWord(ship, names) !== undefined;
  const besideSource = (path: Path): Tree => {
    const kept = entriesOf(get(draft.own, ...path)).filter(([key]) => !findWord(key, SHEET_KEYS) && !isInSheet(key));
    return new Map([...source, ...kept]);
  };
  if (name === "" && kind !== "sides" && kind !== "classes") throw new CannotEdit("Give it a name.");
  if (kind === "classes") pen.set(["classes"], besideSource(["classes"]));
  else if (kind === "table") {
    const isParameter = draft.game.parameters.some(
      (parameter) => parameter.name === name && parameter.shape.kind === "table",
    );
    pen.set([isParameter ? draft.game.home : "tables", name], source);
  } else if (kind === "deck") pen.set(["decks", name, "cards"], source);
  else if (kind === "ships") {
    const path = ["sides", name, "ships"];
    if (textOf(readAt(draft.text, ["sides", "from"])) && !keepsShips)
      throw new CannotEdit("Both fleets come from one sheet. Keep the side's ships, or paste both fleets.");
    const earlier = textOf(readAt(draft.text, [...path, "from"]));
    if (keepsShips && earlier !== undefined && earlier !== file)
      throw new CannotEdit(`${name}'s ships come from ${earlier}, and a side can have only one sheet.`);
    pen.set(path, keepsShips ? besideSource(path) : source);
    if (!keepsShips) leaveInPort(pen, name, isInSheet);
  } else {
    const fixed = keysOf(draft.under(["sides"])).filter((side) => isIncluded(draft, ["sides", side]));
    if (placement.sides.length > 0 && fixed.some((side) => !findWord(side, placement.sides)))
      throw new CannotEdit(
        `This scenario includes the sides ${fixed.join(" and ")}, so the sheet must call its own the same.`,
      );
    // A side keeps its policy and the like, if the sheet has a side of that name.
    const kept = entriesOf(get(draft.own, "sides"))
      .map(([side, tree]): [string, Tree] => [side, put(tree, ["ships"], undefined)])
      .filter(([side, tree]) => findWord(side, placement.sides) && !isEmpty(tree));
    pen.replaceFleets(new Map([...source, ...kept]));
    for (const side of keysOf(draft.under(["sides"])))
      if (findWord(side, placement.sides)) leaveInPort(pen, side, isInSheet);
  }
  return pen.text;
}

export interface Trial {
  text: string;
  problems: readonly Problem[];
  /** The variants, checks and metrics that named what the sheet replaces, in words. */
  removed: string[];
}

/** Checks the new text, and takes out what it leaves with nothing to name, if that is all that is wrong. */
export async function tryOut(
  start: string,
  main: string,
  check: (text: string) => Promise<readonly Problem[]>,
): Promise<Trial> {
  const trial: Trial = { text: start, problems: await check(start), removed: [] };
  while (trial.problems.length > 0 && trial.removed.length < MOST_LEFTOVERS) {
    const found = trial.problems.map((problem) => leftoverAt(trial.text, pathOfProblem(trial.text, main, problem)));
    const [first] = found;
    if (first === undefined || found.includes(undefined)) break;
    trial.text = removeLeftover(trial.text, first.path);
    trial.removed.push(first.words);
    trial.problems = await check(trial.text);
  }
  return trial;
}
