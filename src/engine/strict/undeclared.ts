import { isTypoOf, suggest } from "../../results/spelling.ts";
import { wordSetOf } from "../contract/shapes.ts";
import { Fate } from "../contract/spec.ts";
import { isInLibrary, plugInLineOf } from "../faults.ts";
import { Breach } from "./breach.ts";
import type { Patches } from "./patches.ts";

/** Gives the lines of one of a plug-in's files, or none if they can't be had. */
export type LineReader = (file: string) => readonly string[];

/** A property that rule code used, and the vocabulary doesn't declare. */
interface Use {
  owner: string;
  name: string;
  declared: readonly string[];
  /** The first read that found nothing, and the first write. */
  emptyRead?: Error;
  write?: Error;
  isReadBack: boolean;
}

/** The language looks for these on any object. */
const PROBES = ["then", "toJSON"];

const patternFor = (name: string): string => `${name.replace(/\W/g, ".")}\\b`;

function reads(line: string, name: string): boolean {
  return new RegExp(String.raw`\.${patternFor(name)}(?!\s*=[^=])`).test(line);
}

/** An expression may go on for this many lines, and a variable that holds a property be tested within them. */
const NEARBY_LINES = 4;

/** Whether code allows for a property's absence, as `ship.luck ?? 0` and `ship.luck === undefined` do. */
function allowsForAbsence(lines: readonly string[], name: string): boolean {
  const [line = "", text] = [lines[0], lines.join("\n")];
  const read = line.includes(name) ? `\\b${patternFor(name)}` : "\\]";
  const variable = new RegExp(String.raw`\b(?:const|let|var) (\w+) = [\w.]+${read};?\s*$`).exec(line)?.[1];
  const value = variable === undefined ? read : `(?:${read}|\\b${variable}\\b)`;
  const after = String.raw`\s*(\?\?|\?\.|\|\||[!=]==?\s*(undefined|null)\b)`;
  // As in `ship.heroes && ship.heroes.length`.
  if (new RegExp(String.raw`\b(\w+\.${patternFor(name)})\s*(&&|\?)\s*\1`).test(line)) return true;
  const found = new RegExp(String.raw`${value}${after}|typeof\s+\S*${value}|(^|[{,])\s*${read}\s*=[^=]`).exec(text);
  return found !== null && (variable !== undefined || found.index < line.length);
}

/**
 * Watches for undeclared properties. Not every one is a mistake: rule code may keep a note on a ship and read it
 * back, or test whether a property is there. So uses are gathered, and judged afterwards.
 */
export class UndeclaredProperties {
  private readonly uses = new Map<string, Use>();
  private readonly patches: Patches;
  private readonly linesOf: LineReader;

  constructor(patches: Patches, linesOf: LineReader) {
    this.patches = patches;
    this.linesOf = linesOf;
  }

  /** Only what an object lacks is looked up in its prototype, so that is where the trap goes. */
  watch(target: object, describe: (receiver: object) => [owner: string, declared: readonly string[]]): void {
    const useOf = (receiver: object, name: string): Use => {
      const [owner, declared] = describe(receiver);
      const use = this.uses.get(`${owner}.${name}`) ?? { owner, name, declared, isReadBack: false };
      this.uses.set(`${owner}.${name}`, use);
      return use;
    };
    const isUndeclared = (prototype: object, name: string | symbol): name is string =>
      typeof name === "string" && !(name in prototype) && !PROBES.includes(name);
    const noteEmptyRead = (receiver: object, name: string): void => {
      const trace = new Error();
      if (!isInLibrary(trace)) useOf(receiver, name).emptyRead ??= trace;
    };
    const trap: ProxyHandler<object> = {
      get(prototype, name, receiver) {
        if (isUndeclared(prototype, name)) noteEmptyRead(receiver, name);
        return Reflect.get(prototype, name, receiver);
      },
      set: (prototype, name, value, receiver) => {
        if (!isUndeclared(prototype, name)) return Reflect.set(prototype, name, value, receiver);
        this.addNote(receiver, useOf(receiver, name), value);
        return true;
      },
    };
    this.patches.interpose(target, (prototype) => new Proxy(prototype, trap));
  }

  private addNote(entity: object, use: Use, first: unknown): void {
    // As after `ship.atack -= 1`.
    if (Number.isNaN(first)) throw notDeclared(use, new Error());
    use.write ??= new Error();
    let value = first;
    this.patches.define(entity, use.name, {
      enumerable: true,
      get() {
        use.isReadBack = true;
        return value;
      },
      set(next) {
        value = next;
      },
    });
  }

  /** The first use so far that looks like a mistake. */
  firstMistake(): Breach | undefined {
    const mistake = [...this.uses.values()].find((use) => !this.isMeant(use));
    return mistake && notDeclared(mistake, mistake.emptyRead ?? mistake.write);
  }

  private isMeant({ name, declared, emptyRead, write, isReadBack }: Use): boolean {
    if (isReadBack || (write !== undefined && emptyRead !== undefined)) return true;
    const place = plugInLineOf(write ?? emptyRead);
    if (place === undefined || (name.length > 3 && declared.some((known) => isTypoOf(name, known)))) return false;
    // `ship.sunk = true` is a try at giving a ship its fate.
    if (write !== undefined) return !wordSetOf(Fate).words.includes(name) || this.isEverRead(place.file, name);
    return allowsForAbsence(this.linesOf(place.file).slice(place.line - 1, place.line - 1 + NEARBY_LINES), name);
  }

  /** A note may be read only by a rare rule, or by a replay. */
  private isEverRead(file: string, name: string): boolean {
    return this.linesOf(file).some((line) => reads(line, name));
  }

  /** Notes that nothing seems to read. Each does no harm, unless a declared property was meant. */
  unreadNotes(): Breach[] {
    return [...this.uses.values()]
      .filter(({ name, write, emptyRead, isReadBack }) => {
        const place = write && plugInLineOf(write);
        return place && !isReadBack && !emptyRead && !this.isEverRead(place.file, name);
      })
      .map(({ owner, name, write }) => new Breach(`${owner}.${name} is set, but is not declared or read.`, write));
  }

  /** The likeliest reason why one battle depends on another: a note that is read before it is written. */
  firstNote(): Breach | undefined {
    const notes = [...this.uses.values()].filter(({ isReadBack }) => isReadBack);
    const note = notes.find(({ emptyRead }) => emptyRead !== undefined) ?? notes[0];
    return (
      note &&
      new Breach(
        `${note.owner}.${note.name} is not declared, so it keeps its value from one battle to the next. Declare it as state.`,
        note.write,
      )
    );
  }
}

function notDeclared({ owner, name, declared }: Use, trace: Error | undefined): Breach {
  return new Breach(`${owner}.${name} is not declared.${suggest(name, declared)}`, trace);
}
