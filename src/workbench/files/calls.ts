import { strToU8, zipSync } from "fflate";
import { gather } from "../../library/gather.ts";
import type { Work } from "../../library/work.ts";
import type { CallContext } from "../engine/context.ts";
import { stemOf } from "./download.ts";
import { type Dropped, type Intake, takeIn } from "./intake.ts";
import { fragmentFor, workInLink } from "./link.ts";

export interface SavedFile {
  name: string;
  contents: string | Uint8Array;
}

export function intake({ host, work }: CallContext, dropped: Dropped[]): Promise<Intake> {
  return takeIn(host, dropped, work);
}

export function openLink(_: CallContext, link: string): Work {
  return workInLink(link);
}

/** Without the files that the scenario has stopped reading. If it can't be read, there is no telling which those are. */
export async function pruned({ host, main, work }: CallContext): Promise<Work> {
  const gathered = await gather(host().files, main);
  const own = [...(work as Work).files].filter(
    ([path]) => gathered.problems.length > 0 || gathered.work.files.has(path),
  );
  return { main, files: new Map(own) };
}

/** What is passed on to others, and the end of a link to it. */
export async function shared(context: CallContext): Promise<{ work: Work; fragment: string }> {
  const work = await pruned(context);
  return { work, fragment: fragmentFor(work) };
}

export function zipped({ work }: CallContext): SavedFile {
  const { main, files } = work as Work;
  // No path in a zip may lead above its top, so the scenario is put in as many folders as its paths climb.
  const climbs = (path: string): number => path.split("/").filter((step) => step === "..").length;
  const depth = Math.max(...[...files.keys()].map(climbs));
  const entries = [...files].map(([path, held]) => [
    "scenario/".repeat(depth - climbs(path)) + path.replaceAll("../", ""),
    typeof held === "string" ? strToU8(held) : held,
  ]);
  return { name: `${stemOf(main)}.zip`, contents: zipSync(Object.fromEntries(entries)) };
}
