import { readdirSync, readFileSync } from "node:fs";
import { memoryHost } from "../../src/library/memory-host.ts";
import { entriesOf } from "../../src/scenario/document.ts";
import { loadScenario } from "../../src/scenario/load.ts";

/** One small workbook, as LibreOffice 7.4 saves it in each format. navy.ods is the one to edit. */
export const SAVED = Object.fromEntries(
  readdirSync("test/scenario/sheets").map((name) => [name, readFileSync(`test/scenario/sheets/${name}`)]),
);

export function hostWith(yaml, files = {}) {
  return memoryHost(new Map(Object.entries({ ...SAVED, ...files, "s.yaml": `ruleset: line-of-battle\n${yaml}` })));
}

const plain = (node) =>
  node.kind === "map"
    ? Object.fromEntries(entriesOf(node).map(({ key, value }) => [key, plain(value)]))
    : (node.items?.map(plain) ?? node.text);

/** The scenario as plain data with its sheets read, before it is checked. */
export async function written(yaml, files = {}) {
  return plain((await loadScenario(hostWith(yaml, files), "s.yaml")).layers.document);
}

export async function resolved(yaml, files = {}, set = []) {
  const source = await loadScenario(hostWith(yaml, files), "s.yaml", set);
  return source.resolve(source.overrides(set)).scenario;
}

export const errorsOf = (reading) =>
  reading.then(
    () => [],
    (error) => (error.problems ? error.message.split("\n") : Promise.reject(error)),
  );
