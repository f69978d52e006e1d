import type { Problem } from "../../results/problems.ts";
import { fold, quote } from "../../results/spelling.ts";
import { type Entry, entriesOf, type List, type Mapping, mapping, scalar, textOf } from "../document.ts";
import { AMBIGUOUS, parseNumber, parseWhole } from "../numbers.ts";
import { unknownHeading } from "../resolve/cells.ts";
import { type Cell, cellProblem, filled, type Row, type Sheet, spoilt } from "./cell.ts";
import { type Body, bodyOf, cellNode, isRemarks, meaningOf, refuseAll, toMapping, totalsIn } from "./sheet.ts";

const CARD = /^(cards?|chits?|name|value|result)$/;
const COUNT = /^(count|copies|number|quantity|qty)$/;

const isNumber = (cell: Cell | undefined): boolean => parseNumber(cell?.text ?? "") !== undefined;

/** A row that ends in a number is no row of headings. A lone word could be either, so it is not guessed at. */
const isFirstCard = (row: Row): boolean => filled(row).length <= 2 && isNumber(filled(row).at(-1));

function findBody(sheet: Sheet, columns: Mapping | undefined): Body {
  const isHeadings = (row: Row): boolean =>
    !isFirstCard(row) && row.some((cell) => [CARD, COUNT].some((pattern) => pattern.test(meaningOf(cell, columns))));
  const findTop = (rows: Row[]): number => {
    // "Cards" alone in its row may be a title.
    const wide = rows.findIndex((row) => filled(row).length > 1 && isHeadings(row));
    const top = wide < 0 ? rows.findIndex(isHeadings) : wide;
    return top < 0 && isFirstCard(rows[0] ?? []) ? 0 : top;
  };
  const wanted = 'One must be "card", or be mapped to it, as in "columns: { Damage: card }". Another may be "count".';
  const { headings, rows } = bodyOf(sheet, columns, findTop, wanted);
  if (!isFirstCard(headings)) return { headings, rows };
  const names = ["card", "count"];
  return {
    headings: headings.map(({ text, at, name }) => ({ text: text && (names.shift() as string), at, name })),
    rows: [headings, ...rows],
  };
}

function spoiltCard(cell: Cell): Problem[] {
  const advice = "Write it with no separator for thousands and no decimals";
  return AMBIGUOUS.test(cell.text) ? [cellProblem(cell, `is ambiguous. ${advice}`)] : spoilt(cell);
}

/** A number that a spreadsheet has formatted, such as "3,00", is the card 3. */
function cardOf(text: string): string {
  return /^[-+]?\d+$/.test(text) ? text : String(parseWhole(text) ?? text);
}

/** A deck's cards: a map from each card to its count, or, with no column of counts, a list. */
export function readDeckSheet(sheet: Sheet, columns: Mapping | undefined): Mapping | List {
  const body = findBody(sheet, columns);
  const { headings, rows } = body;
  const read = filled(headings).filter((heading) => !isRemarks(heading));
  const count = read.find(({ text }) => COUNT.test(fold(text)));
  const others = read.filter((heading) => heading !== count);
  const card = others.find(({ text }) => CARD.test(fold(text))) ?? others[0];
  if (card === undefined) refuseAll([{ ...count?.at, message: 'A deck\'s sheet needs a column "card".' }]);
  refuseAll(
    others
      .filter((heading) => heading !== card)
      .map(({ text, written = text, at }) => ({ ...at, message: unknownHeading(written, text, ["card", "count"]) })),
  );
  if (rows.length === 0) refuseAll([{ file: sheet.file, message: "The deck has headings, but no cards." }]);
  const column = headings.indexOf(card as Cell);
  return count === undefined ? listOf(body, column) : countsOf(body, column);
}

function listOf({ headings, rows }: Body, column: number): List {
  const cards = filled(rows.flatMap((row) => row[column] ?? []));
  const strays = rows.flatMap((row) => filled(row.filter((_, i) => !headings[i]?.text)));
  refuseAll([
    ...cards.flatMap((cell) => [...spoiltCard(cell), ...totalsIn(cell)]),
    ...strays.map((cell) => cellProblem(cell, "has no heading above it")),
  ]);
  const items = cards.map((cell) => cellNode({ ...cell, text: cardOf(cell.text) }));
  return { kind: "list", items, at: (headings[column] as Cell).at };
}

function countsOf(body: Body, column: number): Mapping {
  const deck = toMapping(body, column, spoiltCard);
  const cards = entriesOf(deck).map(({ key, at, value }) => ({
    key: cardOf(key),
    at,
    value: entriesOf(value)[0]?.value,
  }));
  const counts = mapping(cards as Entry[], deck.at);
  refuseAll(
    cards.flatMap((card) => {
      const isRepeated = counts.entries.get(fold(card.key)) !== card;
      const cause = card.value === undefined ? "has no count" : isRepeated ? "is there twice" : undefined;
      return cause === undefined ? [] : [{ ...card.at, message: `The card ${quote(card.key)} ${cause}.` }];
    }),
  );
  return counts;
}

/** A list of cards as a map of counts, over which other counts can be laid. */
export function counted({ items, at }: List): Mapping {
  const counts = new Map<string, Entry>();
  for (const item of items) {
    const key = textOf(item) ?? "";
    const first = counts.get(fold(key)) ?? { key, at: item.at, value: scalar("0", item.at) };
    counts.set(fold(key), { ...first, value: scalar(String(Number(textOf(first.value)) + 1), first.at) });
  }
  return mapping([...counts.values()], at);
}
