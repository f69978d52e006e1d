// Counts what translated code does in some sample runs: which way its branches go, and what its functions are given.
import {
  apply,
  branch,
  type Code,
  get,
  type Local,
  load,
  mapParts,
  not,
  number,
  type Routine,
  sequence,
  set,
  store,
  trapIf,
} from "../code/code.ts";
import { WORD } from "../code/instructions.ts";

/** The words of a branch's counts, and of what has been seen in a parameter. */
const Branch = { no: 0, yes: 1, size: 2 } as const;
const Seen = { first: 0, second: 1, other: 2, size: 3 } as const;

const wordAt = (base: Code, word = 0): Code => load(WORD, { base, offset: 4 * word });
const putWord = (base: Code, word: number, value: Code): Code => store(WORD, { base, offset: 4 * word }, value);
const plus = (code: Code, amount: number): Code => apply("i32.add", code, number(amount));
const newWord = (): Local => ({ width: "i32" });

function routineOf(name: string, parameters: Local[], result: Code, ...steps: Code[]): Routine {
  const body = sequence(...steps, { op: "return", parts: [result] });
  return { name, parameters, result: result.width, outputs: [], body, isRecursive: false };
}

/** Of an outcome and the address of a branch's counts. It gives the outcome back, and traps once `left` has run out. */
function outcomeCounter(left: Code): Routine {
  const [outcome, at, count] = [newWord(), newWord(), newWord()];
  return routineOf(
    "count",
    [outcome, at],
    get(outcome),
    trapIf(not(wordAt(left))),
    putWord(left, 0, plus(wordAt(left), -1)),
    set(count, apply("i32.add", get(at), branch(get(outcome), number(4 * Branch.yes), number(4 * Branch.no)))),
    putWord(get(count), 0, plus(wordAt(get(count)), 1)),
  );
}

/** Of an address plus 1, and where to note it. It takes the first word that is free or has it already. */
function objectNoter(): Routine {
  const [value, at] = [newWord(), newWord()];
  const fits = (word: number): Code =>
    apply("i32.or", not(wordAt(get(at), word)), apply("i32.eq", wordAt(get(at), word), get(value)));
  const put = (word: number): Code => putWord(get(at), word, get(value));
  const note = branch(fits(Seen.first), put(Seen.first), branch(fits(Seen.second), put(Seen.second), put(Seen.other)));
  return routineOf("note", [value, at], sequence(), note);
}

const callOf = (routine: Routine, ...parts: Code[]): Code => ({
  op: "call",
  routine,
  width: routine.result,
  outputs: [],
  parts,
});

/** Whether it is a check, which is taken never to fail. */
export const isCheck = ({ op, parts }: Code): boolean => op === "if" && parts[1]?.op === "trap";

/** A copy of a routine, and of all that it calls, that counts in the words from `address` on. */
export class Profile {
  readonly counting: Routine;
  /** The bytes that the counts take. */
  readonly size: number;
  private readonly address: number;
  /** The first word of each branch, loop, routine and parameter. Word 0 is how many more outcomes may be counted. */
  private readonly places = new Map<object, number>();
  private readonly copies = new Map<Routine, Routine>();
  private readonly counter: Routine;
  private readonly noter = objectNoter();
  private used = 1;
  private words: Int32Array = new Int32Array(0);
  private outcomes = 0;

  constructor(entry: Routine, address: number) {
    this.address = address;
    this.counter = outcomeCounter(number(address));
    this.counting = this.copyOf(entry);
    this.size = 4 * this.used;
  }

  /** Has `run` called, with a copy of the counts, until it has made about so many or gives false. */
  take(words: Int32Array, outcomes: number, run: (attempt: number) => boolean): void {
    words[0] = outcomes;
    for (let attempt = 0; words[0] > 0 && run(attempt); ) attempt++;
    this.words = words;
    this.outcomes = outcomes - words[0];
  }

  /** The share of times that a branch's test held. Undefined if it was never reached. */
  oddsOf(code: Code): number | undefined {
    const [no, yes] = this.countsOf(code);
    return no + yes === 0 ? undefined : yes / (no + yes);
  }

  /** How often a loop goes round, each time that it is entered. */
  passesOf(loop: Code): number {
    const [entries, passes] = this.countsOf(loop);
    return passes / Math.max(entries, 1);
  }

  /** A routine's calls, as a share of all the outcomes that were counted. */
  heatOf(routine: Routine): number {
    return this.countsOf(routine)[1] / Math.max(this.outcomes, 1);
  }

  /** The addresses that a parameter held, if there were just two. */
  pairIn(parameter: Local): [number, number] | undefined {
    const place = this.places.get(parameter);
    if (place === undefined || this.words[place + Seen.second] === 0 || this.words[place + Seen.other] !== 0)
      return undefined;
    return [(this.words[place + Seen.first] as number) - 1, (this.words[place + Seen.second] as number) - 1];
  }

  private countsOf(counted: object): [no: number, yes: number] {
    const place = this.places.get(counted);
    if (place === undefined) return [0, 0];
    return [this.words[place + Branch.no] as number, this.words[place + Branch.yes] as number];
  }

  private addressFor(counted: object, size: number): Code {
    if (!this.places.has(counted)) {
      this.places.set(counted, this.used);
      this.used += size;
    }
    return number(this.address + 4 * (this.places.get(counted) as number));
  }

  private count(counted: object, outcome: Code): Code {
    return callOf(this.counter, outcome, this.addressFor(counted, Branch.size));
  }

  private tick(counted: object, outcome: number): Code {
    return { op: "drop", parts: [this.count(counted, number(outcome))] };
  }

  private copyOf(routine: Routine): Routine {
    const known = this.copies.get(routine);
    if (known !== undefined) return known;
    const copy = { ...routine };
    this.copies.set(routine, copy);
    const notes = routine.parameters
      .filter(({ isReference }) => isReference)
      .map((parameter) => callOf(this.noter, plus(get(parameter), 1), this.addressFor(parameter, Seen.size)));
    copy.body = sequence(this.tick(routine, 1), ...notes, this.withCounts(routine.body));
    return copy;
  }

  private readonly withCounts = (code: Code): Code => {
    if (code.parts.length === 0 && code.op !== "call") return code;
    if (code.op === "statement") return this.withCounts(code.parts[0] as Code);
    const copy = mapParts(code, this.withCounts);
    const [first, ...rest] = copy.parts as [Code, ...Code[]];
    if (copy.op === "call") return { ...copy, routine: this.copyOf(copy.routine) };
    if (copy.op === "if" && !isCheck(copy)) return { ...copy, parts: [this.count(code, first), ...rest] };
    if (copy.op !== "loop") return copy;
    return sequence(this.tick(code, 0), { ...copy, parts: [sequence(this.tick(code, 1), first)] });
  };
}
