import { LIMITS } from "../../results/limits.ts";
import type { Deck } from "../../results/scenario.ts";
import { fold, grouped } from "../../results/spelling.ts";
import { type Entry, entriesOf, type Mapping, type Node, scalar, textOf } from "../document.ts";
import { DECK } from "../keys.ts";
import { declaredNames } from "./declared.ts";
import { keyNames, type Reader } from "./reader.ts";
import { readInteger } from "./values.ts";

export function readDecks(reader: Reader, document: Mapping): Deck[] {
  return declaredNames(reader, document, "decks").map((entry) => readDeck(reader, entry));
}

/** A card is a number if it looks like one, or reads a param. */
function readCard(reader: Reader, node: Node): string | number | undefined {
  const isNumber = /^[-−–+]?[\d.,]+$|^params\./i.test(textOf(node) ?? "");
  if (!isNumber) return reader.text(node, "a card, which is a word or a number");
  return readInteger(reader, node, "a card", -LIMITS.wholeNumber, LIMITS.wholeNumber);
}

function readCards(reader: Reader, node: Node | undefined): Deck["cards"] {
  const written =
    node?.kind === "map"
      ? entriesOf(node).map(({ key, at, value }) => ({
          item: scalar(key, at),
          count: readInteger(reader, value, `the count of "${key}"`, 0, LIMITS.cardsInDeck) ?? 1,
        }))
      : reader.items(node).map((item) => ({ item, count: 1 }));
  const kinds = new Map<string, Deck["cards"][number]>();
  let first: string | number | undefined;
  for (const { item, count } of written) {
    const card = readCard(reader, item);
    first ??= card;
    if (card === undefined) continue;
    if (typeof card !== typeof first) {
      reader.complain(
        item.at,
        `A deck's cards are all words or all numbers, and this one has "${first}" and "${card}".`,
      );
      continue;
    }
    const kind = kinds.get(fold(String(card))) ?? { card, count: 0 };
    kinds.set(fold(String(card)), { ...kind, count: kind.count + count });
  }
  return [...kinds.values()];
}

function readDeck(reader: Reader, entry: Entry): Deck {
  const { key, at, value } = entry;
  const problemsBefore = reader.problems.length;
  const written = value.kind === "list" ? { cards: value } : reader.fields(value, `the deck "${key}"`, keyNames(DECK));
  const cards = readCards(reader, written.cards);
  const total = cards.reduce((sum, { count }) => sum + count, 0);
  const refuse = (message: string): undefined => reader.complain(written.cards?.at ?? at, message);
  if (total === 0 && reader.problems.length === problemsBefore)
    refuse(`The deck "${key}" has no cards. Give it "cards", as in "cards: { light: 6, heavy: 3 }".`);
  if (total > LIMITS.cardsInDeck || cards.length > LIMITS.kindsOfCard)
    refuse(`A deck is limited to ${grouped(LIMITS.cardsInDeck)} cards, of ${grouped(LIMITS.kindsOfCard)} kinds.`);
  const whenEmpty = written.whenEmpty && readCard(reader, written.whenEmpty);
  const type = typeof cards[0]?.card;
  if (written.whenEmpty && whenEmpty !== undefined && cards.length > 0 && typeof whenEmpty !== type)
    reader.complain(
      written.whenEmpty.at,
      `"whenEmpty" must be ${type === "number" ? "a number" : "a word"}, as the cards are.`,
    );
  return reader.named(entry, {
    about: reader.text(written.about, "text"),
    per: reader.word(written.per, "owner", ["ship", "side", "battle"]) ?? "battle",
    cards: cards.slice(0, LIMITS.kindsOfCard),
    whenEmpty,
  });
}
