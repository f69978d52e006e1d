import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { mainText, type Work, withFile } from "../../library/work.ts";
import { describeProblem, messageOf } from "../../results/problems.ts";
import { findWord, fold, grouped } from "../../results/spelling.ts";
import type { Desk } from "../desk.ts";
import { Dialog } from "../dialog.tsx";
import { SECONDS_OF_PATIENCE, useCall } from "../engine/use-call.ts";
import { choicesOf, Select } from "./controls/inputs.tsx";
import { Draft } from "./model/draft.ts";
import { type Placement, placeSheet, type Trial, tryOut } from "./model/placement.ts";
import type { SheetLook } from "./worker/sheets.ts";
import { CannotEdit } from "./yaml/parse.ts";
import { keysOf, tidy } from "./yaml/tree.ts";

const ROWS_SHOWN = 6;
const PROBLEMS_SHOWN = 4;
const MILLISECONDS_OF_QUIET = 150;
const KINDS: Record<Placement["kind"], string> = {
  sides: "both fleets",
  ships: "one side's ships",
  classes: "classes of ship",
  table: "a table",
  deck: "a deck of cards",
};

export interface SheetDialogProps {
  desk: Desk;
  /** A file's name, such as `fleets.csv` or `pasted.tsv`, and what it holds. */
  sheet: { name: string; held: string | Uint8Array };
  onClose(): void;
}

/** A name that no other file of the work has. */
function fileFor({ files }: Work, { name, held }: SheetDialogProps["sheet"]): string {
  const isSame = (other: string | Uint8Array): boolean => other.length === held.length && `${other}` === `${held}`;
  let file = name;
  for (let number = 2; files.has(file) && !isSame(files.get(file) ?? ""); number++)
    file = name.replace(/(\.[^.]*)?$/, `-${number}$1`);
  return file;
}

function Preview({ look: { headings, rows, rowCount } }: { look: SheetLook }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="cells" tabIndex={0} aria-label="The sheet's first rows">
      <table>
        <thead>
          <tr>{headings.map((heading, i) => (heading ? <th key={i}>{heading}</th> : <td key={i} />))}</tr>
        </thead>
        <tbody>
          {rows.slice(0, ROWS_SHOWN).map((row, i) => (
            <tr key={i}>
              {headings.map((_, column) => (
                <td key={column}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rowCount > ROWS_SHOWN && <p class="note">{grouped(rowCount)} rows in all.</p>}
    </section>
  );
}

/** What the scenario would be with the sheet in its place. Undefined while that is being found out. */
function useTrial(desk: Desk, work: Work, look: SheetLook, placement: Placement, names: string[]): Trial | undefined {
  const [found, setFound] = useState<{ key: string; trial: Trial }>();
  const key = JSON.stringify(placement);
  useEffect(() => {
    const stopping = new AbortController();
    const options = { signal: stopping.signal, patience: SECONDS_OF_PATIENCE };
    const check = async (text: string) =>
      (await desk.engine.call("check", withFile(work, work.main, text), [], options)).problems;
    const timer = setTimeout(async () => {
      let trial: Trial;
      try {
        trial = await tryOut(placeSheet(new Draft(mainText(work), look.game), placement, names), work.main, check);
      } catch (error) {
        trial = { text: "", problems: [{ message: messageOf(error) }], removed: [] };
      }
      if (!stopping.signal.aborted) setFound({ key, trial });
    }, MILLISECONDS_OF_QUIET);
    return () => {
      clearTimeout(timer);
      stopping.abort();
    };
  }, [key, work]);
  return found?.key === key ? found.trial : undefined;
}

function sidesOf(work: Work, { game }: SheetLook): string[] {
  try {
    return keysOf(new Draft(mainText(work), game).at("sides"));
  } catch (error) {
    // The trial says what is wrong.
    if (error instanceof CannotEdit) return [];
    throw error;
  }
}

interface PlacingProps extends Omit<SheetDialogProps, "sheet"> {
  /** With the sheet among its files. */
  work: Work;
  file: string;
  tab: string | undefined;
  look: SheetLook;
}

function Placing({ desk, work, file, tab, look, onClose }: PlacingProps): JSX.Element {
  const sides = sidesOf(work, look);
  const stem = (tab ?? file.replace(/\.[^.]*$/, "")).replace(/[^\p{L}\p{N}]+/gu, "-");
  const [kind, setKind] = useState(look.guess);
  const [side, setSide] = useState(findWord(stem, sides) ?? sides[0] ?? "Red");
  const [name, setName] = useState(fold(stem));
  const [keepsShips, setKeepsShips] = useState(false);
  const [columns, setColumns] = useState(look.unknown);
  const isFleet = kind !== "table" && kind !== "deck";
  const cellsUnder = (...keys: string[]): string[] => {
    const meanings = look.headings.map((heading) =>
      fold(columns.find(([written]) => written === heading)?.[1] ?? heading),
    );
    const column = keys.map((key) => meanings.indexOf(key)).find((i) => i >= 0) ?? -1;
    return [...new Set(look.rows.flatMap((row) => row[column] || []))];
  };
  const placement = {
    kind,
    file,
    tab,
    name: kind === "ships" ? side : tidy(name),
    columns,
    keepsShips,
    sides: cellsUnder("side"),
  };
  const trial = useTrial(desk, work, look, placement, cellsUnder("name", "ship", "class"));
  const place = (): void => {
    desk.change(withFile(work, work.main, trial?.text ?? ""));
    desk.tell(`${file} gives ${KINDS[kind]}.`);
    onClose();
  };
  const isSound = trial?.problems.length === 0;
  const tables = look.game.parameters.filter(({ shape }) => shape.kind === "table").map((table) => table.name);
  return (
    <>
      <Preview look={look} />
      <div class="row">
        <span aria-hidden="true">These are</span>
        <Select
          label="These are"
          value={kind}
          choices={Object.entries(KINDS).map(([value, words]) => ({ value, words }))}
          onChange={(to) => setKind(to as typeof kind)}
        />
        {kind === "ships" && (
          <>
            <Select label="Whose ships" value={side} choices={choicesOf(sides)} onChange={setSide} />
            <label>
              <input type="checkbox" checked={keepsShips} onChange={() => setKeepsShips(!keepsShips)} /> Keep the ships
              that it has
            </label>
          </>
        )}
        {!isFleet && (
          <label>
            called{" "}
            <input
              type="text"
              value={name}
              list={kind === "table" ? "game-tables" : undefined}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
            <datalist id="game-tables">
              {tables.map((table) => (
                <option key={table} value={table} />
              ))}
            </datalist>
          </label>
        )}
      </div>
      {kind === "sides" && <p class="note">They take the place of the scenario's fleets.</p>}
      {kind === "table" && tables.length > 0 && (
        <p class="note">To replace one of the game's tables, give its name: {tables.join(", ")}.</p>
      )}
      {isFleet && columns.length > 0 && (
        <fieldset class="columns">
          <legend>The game doesn't know these headings. What do they stand for?</legend>
          {columns.map(([heading, key], i) => (
            <span key={heading}>
              <span aria-hidden="true">{heading} </span>
              <Select
                label={`The column ${heading}`}
                value={key}
                choices={[{ value: "skip", words: "nothing: skip it" }, ...choicesOf(look.keys)]}
                onChange={(to) => setColumns(columns.with(i, [heading, to]))}
              />
            </span>
          ))}
        </fieldset>
      )}
      <div class="tried" role="status">
        {trial === undefined && <p class="note">Trying it…</p>}
        {isSound && <p class="note">The scenario reads it with no problems.</p>}
        {trial?.problems.slice(0, PROBLEMS_SHOWN).map((problem, i) => (
          <p key={i} class="problem">
            {problem.file === work.main ? problem.message : describeProblem(problem)}
          </p>
        ))}
        {trial && trial.problems.length > PROBLEMS_SHOWN && (
          <p class="note">And {grouped(trial.problems.length - PROBLEMS_SHOWN)} more.</p>
        )}
        {trial && trial.removed.length > 0 && (
          <p class="warning">These name what will be gone, and go with it: {trial.removed.join("; ")}.</p>
        )}
      </div>
      <div class="row">
        <button type="button" class="primary" disabled={!isSound} onClick={place}>
          Use the sheet
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        {!isSound && trial?.text && (
          <button type="button" class="quiet" onClick={place}>
            Use it all the same
          </button>
        )}
      </div>
    </>
  );
}

export function SheetDialog({ desk, sheet, onClose }: SheetDialogProps): JSX.Element {
  const [file] = useState(() => fileFor(desk.work, sheet));
  const work = useMemo(() => withFile(desk.work, file, sheet.held), [desk.work]);
  const [chosenTab, chooseTab] = useState<string>();
  const { value: look, error } = useCall(desk.engine, "lookAtSheet", work, [file, chosenTab]);
  const isReady = look !== undefined && error === undefined && look.tab === (chosenTab ?? look.tab);
  return (
    <Dialog title={`What is in ${file}?`} onClose={onClose}>
      <div class="forms placing">
        {look && look.tabs.length > 1 && (
          <div class="row">
            <span aria-hidden="true">Tab</span>
            <Select
              label="Tab"
              value={chosenTab ?? look.tab ?? ""}
              choices={choicesOf(look.tabs)}
              onChange={chooseTab}
            />
          </div>
        )}
        {isReady ? (
          <Placing key={look.tab} desk={desk} work={work} file={file} tab={look.tab} look={look} onClose={onClose} />
        ) : (
          <>
            <p class={error ? "problem" : "note"} role="status">
              {error?.message ?? "Reading it…"}
            </p>
            <button type="button" onClick={onClose}>
              Cancel
            </button>
          </>
        )}
      </div>
    </Dialog>
  );
}

/** Asks for cells, and then what they are. */
export function PasteDialog({ desk, onClose }: Omit<SheetDialogProps, "sheet">): JSX.Element {
  const [cells, setCells] = useState("");
  const [isDone, setDone] = useState(false);
  const name = cells.includes("\t") ? "pasted.tsv" : "pasted.csv";
  if (isDone) return <SheetDialog desk={desk} sheet={{ name, held: cells }} onClose={onClose} />;
  return (
    <Dialog title="Paste from a spreadsheet" onClose={onClose}>
      <p>
        Copy the cells with their headings, and paste them here. Give each ship a row, under headings such as Side, Ship
        and Class.
      </p>
      <textarea
        class="pasted"
        aria-label="The cells"
        rows={8}
        wrap="off"
        value={cells}
        onInput={({ currentTarget }) => setCells(currentTarget.value)}
      />
      <div class="row">
        <button type="button" class="primary" disabled={cells.trim() === ""} onClick={() => setDone(true)}>
          Next
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
