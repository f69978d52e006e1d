import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = (...names: string[]) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const BROWSER = onPath("chromium", "chromium-browser", "google-chrome");
export const FIREFOX = onPath("firefox-esr", "firefox");

export function launchBrowser() {
  if (BROWSER === undefined) throw new Error("This needs Chromium on the path.");
  return chromium.launch({ executablePath: BROWSER, args: ["--disable-gpu", "--disable-quic"] });
}

/** Playwright drives only its own build of Firefox, so this one is Puppeteer's. */
export async function launchFirefox() {
  if (FIREFOX === undefined) throw new Error("This needs Firefox on the path.");
  return (await import("puppeteer-core")).launch({ browser: "firefox", executablePath: FIREFOX });
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe-core finds serious or critical in a page, as one line for each element. */
export async function seriousFindings(page) {
  // Evaluated, since a page's own policy may refuse a script element.
  await page.evaluate(`if (!globalThis.axe) { ${AXE} }`);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'], iframes: false })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
