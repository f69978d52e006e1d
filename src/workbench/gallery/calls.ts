import { gather } from "../../library/gather.ts";
import { init, scenarios } from "../../library/inspect.ts";
import { mainText, type Work, withFile } from "../../library/work.ts";
import { child, textOf } from "../../scenario/document.ts";
import { Gatherer } from "../../scenario/files/read.ts";
import type { CallContext } from "../engine/context.ts";
import { inPageWords } from "../page-words.ts";

export interface Exhibit {
  name: string;
  title: string;
  about: string;
}

/** The bundled scenarios of one folder. */
export interface Shelf {
  title: string;
  about: string;
  /** The game that a new scenario of this kind starts from. */
  game?: string;
  exhibits: Exhibit[];
}

const OTHER_FOLDERS: Record<string, Omit<Shelf, "exhibits">> = {
  games: {
    title: "Games of your own",
    about: "Each is a whole game in one file, with no code. Copy one and change any rule.",
    game: "blank",
  },
  cookbook: { title: "House rules to copy", about: "Each is a small scenario that shows one rule." },
};
const ORDER = ["fudge", "carracks", "line-of-battle", "ironclads", "ship-turn", ...Object.keys(OTHER_FOLDERS)];

export function gallery({ host }: CallContext): Promise<Shelf[]> {
  const { files, games } = host();
  const paths = files.bundled();
  const runnable = scenarios(host()).filter(({ runs }) => runs);
  return Promise.all(
    ORDER.map(async (folder) => {
      const exhibits = runnable.flatMap(({ name, title }) => {
        const path = paths.get(name) as string;
        if (path.split("/").at(-2) !== folder) return [];
        return { name, title: title ?? name, about: textOf(child(new Gatherer(files).file(path), "about")) ?? "" };
      });
      const other = OTHER_FOLDERS[folder];
      if (other !== undefined) return { ...other, exhibits };
      const { title, about } = (await games.load(folder, undefined)).spec;
      return { title, about, game: folder, exhibits };
    }),
  );
}

export async function copyOfBundled({ host }: CallContext, name: string): Promise<Work> {
  const { work } = await gather(host().files, name);
  return withFile(work, work.main, inPageWords(mainText(work)));
}

export async function starter({ host }: CallContext, game: string): Promise<Work> {
  const main = game === "blank" ? "my-game.yaml" : "my-battle.yaml";
  return { main, files: new Map([[main, inPageWords(await init(host(), game))]]) };
}
