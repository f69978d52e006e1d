// Works out what dropped files are, and where they belong.
import { gather, held } from "../../library/gather.ts";
import type { Host } from "../../library/host.ts";
import { openSaved } from "../../library/inspect.ts";
import type { Reportable } from "../../library/shell.ts";
import { packedIn, unpackWork, type Work, withFile } from "../../library/work.ts";
import { LIMITS } from "../../results/limits.ts";
import { InputError, messageOf } from "../../results/problems.ts";
import { grouped } from "../../results/spelling.ts";
import { fileName, refuse } from "../../scenario/files/read.ts";
import { unzipBytes } from "../../scenario/files/unzip.ts";
import { MOST_BYTES_DROPPED } from "./limits.ts";

export interface Dropped {
  name: string;
  bytes: Uint8Array;
}

export interface Sheet {
  name: string;
  held: string | Uint8Array;
}

export interface Intake {
  /** A scenario to open, or with `isSameWork` the one in hand with files added or replaced. */
  work?: Work;
  isSameWork?: boolean;
  /** The names of the files that the scenario was found to read. */
  placed: string[];
  /** Sheets that it doesn't name. */
  sheets: Sheet[];
  /** Scenarios that were neither opened nor read. */
  unused: string[];
  saved?: Reportable;
}

/** A host with these files, beside the bundled ones. */
export type HostWith = (files: Work["files"]) => Host;

const isScenario = ({ name }: { name: string }): boolean => /\.(ya?ml|json)$/i.test(name);
const isSheet = ({ name }: { name: string }): boolean => /\.(csv|tsv|txt|xl[st][xm]?|ods)$/i.test(name);
const isPage = ({ name }: Dropped): boolean => /\.html?$/i.test(name);

function isSaved({ name, bytes }: Dropped): boolean {
  return /\.json$/i.test(name) && /"format"\s*:\s*"broadside\//.test(held(name, bytes) as string);
}

function unpacked(file: Dropped): Dropped[] {
  if (!/\.zip$/i.test(file.name)) return [file];
  let files: Map<string, Uint8Array> | undefined;
  try {
    files = unzipBytes(file.bytes, MOST_BYTES_DROPPED);
  } catch (error) {
    refuse({ file: file.name }, `This zip is damaged: ${messageOf(error)}.`);
  }
  if (files === undefined)
    refuse({ file: file.name }, `A zip is limited to ${grouped(MOST_BYTES_DROPPED)} bytes unpacked.`);
  // macOS adds a hidden twin of each file.
  const inside = [...files]
    .map(([name, bytes]) => ({ name, bytes }))
    .filter(({ name }) => !/(^|\/)(\.|__MACOSX)/.test(name));
  const known = inside.filter((one) => isScenario(one) || isSheet(one));
  return known.length > 0 ? known : refuse({ file: file.name }, "This zip holds no scenario and no sheet.");
}

function read({ name, bytes }: Dropped): Sheet {
  if (/\.[cm]?[jt]s$/i.test(name))
    refuse({ file: name }, "This is a program. The workbench runs no plug-ins: use the broadside command for those.");
  if (!isScenario({ name }) && !isSheet({ name }))
    refuse(
      { file: name },
      "The workbench opens scenarios (.yaml, .json), sheets (.csv, .xlsx), saved results (.json), and its own .zip and .html files.",
    );
  if (bytes.length > LIMITS.fileBytes)
    refuse({ file: name }, `A file's size is limited to ${grouped(LIMITS.fileBytes)} bytes.`);
  return { name, held: held(name, bytes) };
}

/** Of files of one name, the one whose folders agree best with the path. A dropped file has lost its folders. */
function bestFor(path: string, offered: readonly Sheet[]): Sheet | undefined {
  const steps = path.split("/").filter((step) => step !== "..");
  const endings = steps.map((_, i) => `/${steps.slice(i).join("/")}`);
  const matches = endings.map((ending) => offered.filter(({ name }) => `/${name}`.endsWith(ending)));
  return matches.find((some) => some.length > 0)?.toSorted((a, b) => a.name.length - b.name.length)[0];
}

/** Gives a work each offered file that it looks for. One file may lead to another. */
async function supplied(hostWith: HostWith, start: Work, offered: readonly Sheet[], used: Set<Sheet>): Promise<Work> {
  // One that is too large to read seeks nothing, and must not keep another from being opened.
  const { sought } = await gather(hostWith(start.files).files, start.main).catch(() => ({ sought: [] }));
  let work = start;
  for (const path of sought) {
    const file = bestFor(path, offered);
    if (file === undefined || work.files.has(path)) continue;
    used.add(file);
    work = withFile(work, path, file.held);
  }
  return work === start ? work : supplied(hostWith, work, offered, used);
}

async function intoWork(hostWith: HostWith, start: Work, offered: readonly Sheet[]): Promise<[Work, Set<Sheet>]> {
  const used = new Set<Sheet>();
  let work = start;
  for (const path of start.files.keys()) {
    const file = path === start.main ? undefined : bestFor(path, offered);
    if (file === undefined) continue;
    used.add(file);
    work = withFile(work, path, file.held);
  }
  return [await supplied(hostWith, work, offered, used), used];
}

/** Opens the scenario that reads the most of the other files. A new copy of the one in hand keeps that one's files. */
async function newWork(hostWith: HostWith, offered: readonly Sheet[], inHand?: Work): Promise<[Work, Set<Sheet>]> {
  const tried: [Work, Set<Sheet>][] = [];
  for (const file of offered.filter(isScenario)) {
    const main = fileName(file.name);
    const bare = { main, files: main === inHand?.main ? inHand.files : new Map() };
    const [work, used] = await intoWork(
      hostWith,
      withFile(bare, main, file.held),
      offered.filter((other) => other !== file),
    );
    tried.push([work, used.add(file)]);
  }
  return tried.reduce((best, next) => (next[1].size > best[1].size ? next : best));
}

export async function takeIn(hostWith: HostWith, given: readonly Dropped[], inHand?: Work): Promise<Intake> {
  const dropped = given.flatMap(unpacked);
  const nothing = { placed: [], sheets: [], unused: [] };
  const alone = dropped.find((file) => isPage(file) || isSaved(file));
  if (alone !== undefined) {
    if (dropped.length > 1) refuse({ file: alone.name }, "Open this file by itself.");
    if (!isPage(alone))
      return { ...nothing, saved: await openSaved(hostWith(new Map([[alone.name, alone.bytes]])), alone.name) };
    const packed = packedIn(new TextDecoder().decode(alone.bytes));
    if (packed === undefined)
      refuse({ file: alone.name }, "This page holds no scenario. Only a copy of the workbench does.");
    return { ...nothing, work: unpackWork(packed, "This page") };
  }
  const offered = dropped.map(read);
  let [work, used] = inHand ? await intoWork(hostWith, inHand, offered) : [undefined, new Set<Sheet>()];
  const isSameWork = offered.filter(isScenario).every((file) => used.has(file));
  if (!isSameWork) [work, used] = await newWork(hostWith, offered, inHand);
  if (work === undefined)
    throw new InputError("A sheet belongs to a scenario. Open one first, and then drop the sheet onto it.");
  const rest = offered.filter((file) => !used.has(file));
  return {
    work,
    isSameWork,
    placed: [...used].map(({ name }) => fileName(name)),
    sheets: rest.filter(isSheet).map((sheet) => ({ ...sheet, name: fileName(sheet.name) })),
    unused: rest.filter(isScenario).map(({ name }) => name),
  };
}
