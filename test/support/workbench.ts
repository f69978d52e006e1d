import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { pageHolding } from "../../src/library/work.ts";
import { folderWith } from "./files.ts";

export const DESKTOP = { width: 1360, height: 860 };
export const TABLET = { width: 820, height: 1100 };

/** The live answer's panel, once its battles are all fought. */
export const ANSWERED = '[data-state="done"]';
export const answered = (page) => page.locator(`${ANSWERED}:visible`).waitFor({ timeout: 60_000 });

/** The built page as a file's URL. It opens with `files`, of which the first is the scenario, or else at the gallery. */
export function workbenchUrl(files) {
  const empty = readFileSync("dist/workbench.html", "utf8");
  const page = files
    ? pageHolding(empty, { main: Object.keys(files)[0], files: new Map(Object.entries(files)) })
    : empty;
  return pathToFileURL(folderWith({ "workbench.html": page })("workbench.html")).href;
}

/** A tab of a fresh profile. The test fails if the page throws or asks the network for anything. */
export async function openWorkbench(browser, files, { url = workbenchUrl(files), ...settings } = {}) {
  const context = await browser.newContext({ viewport: DESKTOP, ...settings });
  const mishaps = [];
  context.on("weberror", (thrown) => mishaps.push(String(thrown.error().stack)));
  context.on("request", (request) => {
    if (!/^(blob:|data:|file:.*\.html)/.test(request.url())) mishaps.push(`Asked for ${request.url()}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(mishaps).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}
