// State holds only whole numbers, so a set of up to 30 words, such as a captain's skills, is kept as a bit for each.

export const NO_WORDS = 0;

export function including(set: number, word: number): number {
  return set | (1 << word);
}

export function includes(set: number, word: number): boolean {
  return including(set, word) === set;
}
