// Reads .xlsx: a zip of XML parts. Only a scenario that names a workbook loads this file and its libraries.
import { LIMITS } from "../../results/limits.ts";
import { InputError, messageOf } from "../../results/problems.ts";
import { fold, grouped, quote, unknown } from "../../results/spelling.ts";
import { type Node, textOf } from "../document.ts";
import { type Cell, cellName, type Row, type Sheet, unwrap } from "./cell.ts";
import { isCompoundFile, OLD_OR_LOCKED } from "./decode.ts";
import { refuse } from "./read.ts";
import { unzip } from "./unzip.ts";
import { formatsIn, type Shared, stringIn, valueIn } from "./workbook-values.ts";
import { type Element, parseXml, within } from "./xml.ts";

interface Tab {
  name: string;
  path: string | undefined;
  isHidden: boolean;
}

const TOO_BIG = `A file's size is limited to ${grouped(LIMITS.fileBytes)} bytes, and this workbook unpacks to more. Copy the tabs that you need to a new one.`;

const isSet = (flag: string | undefined): boolean => flag === "1" || flag === "true";

/** The row and column of a name such as `B3`, or of the first cell of a range. */
function placeOf(name: string): [row: number, column: number] {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d*)(:|$)/.exec(name) ?? [];
  if (letters === undefined) throw new Error(`${quote(name)} is no cell's name`);
  return [Number(digits), [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0)];
}

export class Workbook {
  private readonly file: string;
  private readonly parts: Map<string, string>;
  private readonly tabs: Tab[];
  private readonly shared: Shared;

  constructor(bytes: Uint8Array, file: string) {
    this.file = file;
    if (isCompoundFile(bytes)) refuse({ file }, OLD_OR_LOCKED);
    this.parts = this.unlessDamaged(() => unzip(bytes, LIMITS.fileBytes)) ?? refuse({ file }, TOO_BIG);
    const main = this.links("").find(({ type }) => type === "officeDocument")?.path;
    const book = main?.endsWith(".xml") ? this.part(main) : undefined;
    if (main === undefined || book?.name !== "workbook")
      refuse({ file }, "This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV.");
    const links = this.links(main);
    const linked = (wanted: string): Element | undefined => this.part(links.find(({ type }) => type === wanted)?.path);
    const paths = new Map(links.map(({ id, path }) => [id, path]));
    this.tabs = within(book, "sheets", "sheet").map(({ attributes: { name = "", id, state = "visible" } }) => ({
      name,
      path: paths.get(id),
      isHidden: state !== "visible",
    }));
    const isFrom1904 = isSet(within(book, "workbookPr")[0]?.attributes.date1904);
    this.shared = {
      strings: within(linked("sharedStrings"), "si").map(stringIn),
      formats: formatsIn(linked("styles")),
      epoch: isFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
      isUncalculated: isSet(within(book, "calcPr")[0]?.attributes.fullCalcOnLoad),
    };
  }

  /** The tab that is named, or numbered from 1. By default, the first that is not hidden. */
  tab(choice: Node | undefined): Sheet {
    const { tabs } = this;
    const wanted = textOf(choice);
    const names = tabs.map(({ name }) => name);
    const tab =
      wanted === undefined
        ? (tabs.find(({ isHidden }) => !isHidden) ?? refuse({ file: this.file }, "The workbook shows no tabs."))
        : (tabs.find(({ name }) => fold(name) === fold(wanted)) ??
          tabs[Number(wanted) - 1] ??
          refuse(choice?.at, unknown("tab", wanted, names)));
    const file = tabs.length > 1 ? `${this.file}[${tab.name}]` : this.file;
    const isGuess = wanted === undefined && tabs.length > 1;
    return {
      file,
      readings: [this.unlessDamaged(() => this.rowsOf(tab, file))],
      doubt: isGuess ? `To read another tab, name it with "sheet": ${names.map(quote).join(", ")}.` : undefined,
    };
  }

  /** Those that are not hidden. */
  tabNames(): string[] {
    return this.tabs.filter(({ isHidden }) => !isHidden).map(({ name }) => name);
  }

  private rowsOf(tab: Tab, file: string): Row[] {
    const part = this.part(tab.path);
    if (part === undefined) throw new Error(`the tab ${quote(tab.name)} is missing`);
    const blank = (line: number, column: number): Cell => ({
      text: "",
      at: { file, line, column },
      name: `${cellName(line, column)} in the tab ${quote(tab.name)}`,
    });
    const rows = new Map<number, Row>();
    let [line, height, width, characters] = [0, 0, 0, 0];
    // A row or a cell that doesn't say where it is follows the one before.
    for (const row of within(part, "sheetData", "row")) {
      line = Number(row.attributes.r ?? line + 1);
      let column = 0;
      for (const element of within(row, "c")) {
        [line, column] = placeOf(element.attributes.r ?? cellName(line, column + 1));
        const value = valueIn(element, this.shared);
        // Many cells may share one long text.
        characters += value.text.length;
        if (characters > LIMITS.fileBytes) refuse({ file }, TOO_BIG);
        const text = unwrap(value.text.replace(/\r\n?/g, "\n").normalize("NFC"));
        if (text === "") continue;
        const cell = { ...blank(line, column), ...value, text };
        [height, width] = [Math.max(height, line), Math.max(width, column)];
        if (height * width > LIMITS.valuesInFile) {
          const message = `A sheet is limited to ${grouped(LIMITS.valuesInFile)} cells, counting blank ones, and this one runs to ${cellName(height, width)}.`;
          refuse(cell.at, `${message} Clear what is far from the rest, such as ${cell.name}.`);
        }
        const cells = rows.get(line) ?? [];
        rows.set(line, cells);
        while (cells.length < column - 1) cells.push(blank(line, cells.length + 1));
        cells[column - 1] = cell;
      }
    }
    for (const { ref = "" } of within(part, "mergeCells", "mergeCell").map(({ attributes }) => attributes)) {
      const [top, left] = placeOf(ref);
      const first = rows.get(top)?.[left - 1];
      if (first?.text) first.fault = `is merged with others, as ${ref}. Unmerge them, and fill in each`;
    }
    return [...rows].sort(([a], [b]) => a - b).map(([, cells]) => cells);
  }

  private part(path: string | undefined): Element | undefined {
    const xml = this.parts.get(path ?? "");
    if (xml === undefined && path?.endsWith(".xml")) this.refuseDamaged(`${path} is missing`);
    return xml === undefined ? undefined : this.unlessDamaged(() => parseXml(xml));
  }

  /** The parts that a part refers to. The path "" stands for the whole file. */
  private links(path: string): { id: string | undefined; type: string; path: string }[] {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const links = within(this.part(`${folder}_rels/${path.slice(folder.length)}.rels`), "Relationship");
    return links.map(({ attributes: { Id, Type = "", Target = "" } }) => ({
      id: Id,
      type: Type.slice(Type.lastIndexOf("/") + 1),
      path: (Target.startsWith("/") ? Target.slice(1) : folder + Target).replace(/(?<=^|\/)\.\//, "").toLowerCase(),
    }));
  }

  private refuseDamaged(cause: string): never {
    return refuse({ file: this.file }, `This workbook is damaged: ${cause}. Save it again as .xlsx or CSV.`);
  }

  private unlessDamaged<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError) throw error;
      return this.refuseDamaged(messageOf(error).split("\n", 1)[0] as string);
    }
  }
}
