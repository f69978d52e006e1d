// A deck is kept as counts, in `counters`: how many cards are left, and then how many of each kind. It has no order, so
// there is nothing in it for a player who looks ahead to see.
import * as memory from "./memory.ts";

const { counters, numbers } = memory;

/** Takes out the card that is at `place`, from 0, when the cards are laid out by kind. Gives its kind. */
export function takeCard(deck: number, place: number): number {
  let kind = 0;
  let passed = counters[deck + 1] as number;
  while (passed <= place) passed += counters[deck + 1 + ++kind] as number;
  (counters[deck] as number)--;
  (counters[deck + 1 + kind] as number)--;
  return kind;
}

/** `full` is where `numbers` has the counts of the whole deck. */
export function refillDeck(deck: number, full: number, kinds: number): void {
  for (let i = 0; i <= kinds; i++) counters[deck + i] = numbers[full + i] as number;
}
