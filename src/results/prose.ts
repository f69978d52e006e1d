// Small helpers for the sentences of a replay, which games, the engine and reports all write.

/** A name from a vocabulary, as words: "sandBar" and "sand-bar" are both "sand bar". */
export function spoken(name: string): string {
  return name
    .replace(/(?<=[\p{Ll}\d])\p{Lu}(?!\p{Lu})/gu, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/(?<=\p{L})[-_](?=\p{L})/gu, " ");
}

/** "3 guns", "1 gun", "1 army", "1 level of hull". A unit that is not a plural, such as "hull", stays as it is. */
export function counted(amount: number, units: string): string {
  const one = units.replace(/^.*?(?= of |$)/, (head) =>
    head.replace(/(?<=\w{2})ies$/, "y").replace(/(?<=o|x|ch|sh|ss)es$|(?<![su])s$/, ""),
  );
  return `${amount} ${amount === 1 ? one : units}`;
}

/** Whether a side is named for a people, as "French" and "Free Spanish" are. */
export function isPeople(side: string): boolean {
  return /(^| )(french|dutch|swiss|welsh|irish|\p{L}{3,}(?<!f)(ish|ese))$/iu.test(side);
}

/** A side's name within a sentence: "Red", or "the French". */
export function theSide(side: string): string {
  return isPeople(side) && !/^the /i.test(side) ? `the ${side}` : side;
}

export function listed(items: readonly string[], last = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
