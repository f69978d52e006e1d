import { compileAs } from "../../expr/compile.ts";
import { meaningOf, numberCode, wordText } from "../../expr/names.ts";
import { parseExpression } from "../../expr/parse.ts";
import { exactly, union } from "../../expr/range-sets.ts";
import type { Callable, Scope } from "../../expr/scope.ts";
import { ExpressionError, type Node } from "../../expr/syntax.ts";
import { INTEGER, type Type } from "../../expr/types.ts";
import type { Deck } from "../../results/scenario.ts";
import { findWord, unknown } from "../../results/spelling.ts";
import type { Build } from "./build.ts";
import { slotCode } from "./own-state.ts";
import { type Command, type Scopes, subjectOf, whoOf } from "./scopes.ts";

interface PlacedDeck {
  deck: Deck;
  type: Type;
  slot: number;
  /** The counts of the whole deck, as state/decks.ts lays them out. */
  full: number[];
}

/** One ship's, one side's or the battle's copy of a deck. `owner` and `at` are code. */
interface Held extends PlacedDeck {
  owner: string;
  at: string;
}

/** `draw`, `left` and `shuffle`. */
export class Decks {
  private readonly build: Build;
  private readonly decks: PlacedDeck[];

  constructor(build: Build, scopes: Scopes) {
    this.build = build;
    this.decks = (build.scenario.decks ?? []).map((deck) => {
      const { name, per, cards, whenEmpty } = deck;
      const counts = cards.map(({ count }) => count);
      const full = [counts.reduce((sum, count) => sum + count, 0), ...counts];
      const words = cards.map(({ card }) => String(card));
      if (typeof whenEmpty === "string" && !findWord(whenEmpty, words)) words.push(whenEmpty);
      const type = typeof cards[0]?.card === "number" ? INTEGER : scopes.facts.own.wordType(`card of ${name}`, words);
      const slots = full.map((count) => ({ reset: "battle", start: () => count }) as const);
      return { deck, type, full, slot: build.claimSlots(per, slots) };
    });
  }

  readonly draw: Callable = {
    example: "draw(damage)",
    inputs: [1, 1],
    compile: ([node], scope) => {
      const { build } = this;
      const held = this.find(node, scope);
      const { deck, type, owner } = held;
      if (typeof scope.dice === "string")
        throw new ExpressionError(scope.dice.replace("roll dice", "draw a card"), node.at);
      const note = (): number => build.note({ name: deck.name, type });
      const roll = "below(stream, counters[at]) + 1";
      const place = build.logged ? `(battle.log?.natural(${note()}, () => ${roll}) ?? ${roll})` : roll;
      const faces = (): number => build.store(`cards ${deck.name}`, () => deck.cards.map(({ card }) => card as number));
      const told = (card: string): string => build.logging(() => `drew(${note()}, actor, ${card}, counters[at])`);
      const helper = build.hoist(
        ["at", "stream", "actor"],
        `if (counters[at] === 0) { ${this.whenEmpty(held, told)} }
        const kind = takeCard(at, ${place} - 1);
        const card = ${type.kind === "integer" ? `numbers[${faces()} + kind]` : "kind"};
        ${told("card")}
        return card;`,
      );
      const slot = build.streamSlot(deck.per, `deck ${deck.name}`);
      const stream = deck.per === "battle" ? slot : `${owner}.streamsAt + ${slot}`;
      const actor = build.logged ? (subjectOf({ who: whoOf(scope) })[0] ?? null) : null;
      return { code: `${helper}(${held.at}, ${stream}, ${actor})`, type };
    },
    reach: ([node], scope) => {
      const { cards, whenEmpty } = this.find(node, scope).deck;
      const faces = [...cards.map(({ card }) => card), whenEmpty].filter((card) => typeof card === "number");
      return { ranges: union(faces.flatMap(exactly)), dice: 0, readsParams: true };
    },
  };

  readonly left: Callable = {
    example: "left(damage, heavy)",
    inputs: [1, 2],
    compile: ([node, card], scope) => {
      const { deck, at, type } = this.find(node, scope);
      if (card === undefined) return { code: `counters[${at}]`, type: INTEGER };
      const cards = deck.cards.map((kind) => String(kind.card));
      const word = card.kind === "negate" ? `-${wordText(card.of)}` : (wordText(card) ?? "");
      const found = findWord(word, cards);
      if (found !== undefined) return { code: `counters[${at} + ${1 + cards.indexOf(found)}]`, type: INTEGER };
      if (card.kind === "number") throw new ExpressionError(unknown(`card of ${deck.name}`, word, cards), card.at);
      const cases = deck.cards.map(
        (kind, i) => `case ${typeof kind.card === "number" ? kind.card : i}: return counters[at + ${1 + i}];`,
      );
      const helper = this.build.hoist(["at", "card"], `switch (card) { ${cases.join(" ")} } return 0;`);
      return { code: `${helper}(${at}, ${compileAs(card, scope, type)})`, type: INTEGER };
    },
  };

  readonly shuffle: Command = (effect, scope) => {
    const held = this.find(parseExpression(effect.shuffle as string), scope);
    return this.refill(held, held.at);
  };

  private refill({ deck, full }: PlacedDeck, at: string): string {
    const { build } = this;
    return `refillDeck(${at}, ${build.store(`deck ${deck.name}`, () => full)}, ${deck.cards.length});
      ${build.logging(() => `shuffled(${build.note({ name: deck.name })})`)}`;
  }

  private whenEmpty(placed: PlacedDeck, told: (card: string) => string): string {
    const { deck, type } = placed;
    if (deck.whenEmpty === undefined) return this.refill(placed, "at");
    const words = type.kind === "word" ? type.set.words : [];
    const card =
      typeof deck.whenEmpty === "number"
        ? numberCode(deck.whenEmpty)
        : String(words.indexOf(findWord(deck.whenEmpty, words) as string));
    return `${told(card)} return ${card};`;
  }

  /** Reads `damage`, or `target.chits`. */
  private find(node: Node, scope: Scope): Held {
    const refuse = (message: string): never => {
      throw new ExpressionError(message, node.at);
    };
    const names = this.decks.map(({ deck }) => deck.name);
    const word = (node.kind === "member" ? node.name : wordText(node)) ?? refuse("Expected a deck's name.");
    const placed =
      this.decks[names.indexOf(findWord(word, names) ?? "")] ??
      refuse(`${unknown("deck", word, names)}${names.length === 0 ? ' Declare it under "decks".' : ""}`);
    const { name, per } = placed.deck;
    const held = (owner: string): Held => ({ ...placed, owner, at: slotCode(per, owner, placed.slot) });
    if (per === "battle")
      return node.kind === "member" ? refuse(`The deck "${name}" is the whole battle's, so name it alone.`) : held("");
    const named = node.kind === "member" ? meaningOf(node.of, scope).owner : undefined;
    const usual = (
      { pair: { kind: "ship", code: "$s" }, side: { kind: "side", code: "$side" }, battle: undefined } as const
    )[whoOf(scope)];
    const owner = node.kind === "member" ? named : usual;
    if (owner?.kind === per) return held(owner.code);
    if (owner?.kind === "ship") return held(`${owner.code}.side`);
    return refuse(
      `Each ${per} has its own "${name}". Say whose, as in "${per === "ship" ? "target" : "enemy"}.${name}".`,
    );
  }
}
