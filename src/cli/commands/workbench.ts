import { existsSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gather } from "../../library/gather.ts";
import { pageHolding } from "../../library/work.ts";
import { openInBrowser } from "../../node/browser.ts";
import { PACKAGE_ROOT } from "../../node/bundled.ts";
import { describeProblem, InputError } from "../../results/problems.ts";
import { quote } from "../../results/spelling.ts";
import type { Command } from "../flags.ts";
import { host } from "../host.ts";
import { tell } from "../output.ts";

/** Ends a page that is only a view of files on disk. A copy saved from the browser lacks it, and may hold the only edits. */
const MARK = "<!-- Written by broadside workbench, which may write it again. -->\n";

async function pageFor(scenario: string | undefined): Promise<string> {
  const page = readFileSync(join(PACKAGE_ROOT, "dist/workbench.html"), "utf8");
  if (scenario === undefined) return page;
  const { work, problems, namesPlugIn } = await gather(host.files, scenario);
  if (namesPlugIn) throw new InputError(problems);
  // The workbench is a good place to mend a scenario, so one with mistakes still opens.
  for (const problem of problems) tell(`Warning: ${describeProblem(problem)}`);
  if (problems.length > 0) tell("If the page lacks a file because of that, drop the file onto it.");
  return pageHolding(page, work);
}

/**
 * In the current folder, since a sandboxed browser may not read the temporary one. The name is the same each time,
 * since Firefox keeps a page's storage by its path. A file that holds something else is never replaced.
 */
function usualFile(scenario: string | undefined): string {
  const stem = scenario === undefined ? "workbench" : `${parse(scenario).name}-workbench`;
  for (let copy = 1; ; copy++) {
    const file = `${stem}${copy === 1 ? "" : `-${copy}`}.html`;
    if (!existsSync(file) || readFileSync(file, "utf8").endsWith(MARK)) return file;
  }
}

export const workbenchCommand: Command = {
  usage: "workbench [scenario]",
  about: "Open Broadside in a browser, as one page that needs no network",
  flags: { out: "FILE Write the page here, and don't open it" },
  examples: [
    ["workbench", "Start from the gallery"],
    ["workbench frigate-duel --out duel.html", "A page to send, which holds the scenario"],
  ],
  async act(args) {
    const out = args.text("out");
    if (out !== undefined && !/\.html?$/i.test(out))
      throw new InputError(`The workbench is a web page, so ${quote(out)} should end in .html.`);
    const scenario = args.text("scenario");
    const file = out ?? usualFile(scenario);
    host.files.reserve(file, "--out");
    host.files.write(file, `${await pageFor(scenario)}${out === undefined ? MARK : ""}`);
    if (out !== undefined) return tell(`Wrote ${file}. Open it in a browser.`);
    tell(
      `Wrote ${file}. ${(await openInBrowser(file)) ? "It is opening in your browser." : "No browser could be started, so open it in one yourself."}`,
    );
  },
};
