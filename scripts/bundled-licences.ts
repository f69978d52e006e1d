// The bundle holds copies of libraries, and their licences ask that each copy carry their notice.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "rolldown";
import { inlinedModules } from "./inline-script.ts";

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

const read = (folder: string, file: string): string => readFileSync(join(folder, file), "utf8").trim();

function dependenciesOf(folder: string): string[] {
  const { dependencies = {} } = JSON.parse(read(folder, "package.json"));
  const { resolve } = createRequire(join(folder, "package.json"));
  return Object.keys(dependencies).flatMap(
    (name) => (resolve.paths(name) ?? []).map((path) => join(path, name)).find(existsSync) ?? [],
  );
}

/** A package with no licence file is credited from its manifest. One that states no licence can't be bundled. */
export function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(read(folder, "package.json"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = files.sort().map((file) => read(folder, file));
  if (texts.length === 0) {
    if (typeof license !== "string") throw new Error(`${name} states no licence, so it can't be bundled.`);
    texts.push(`By ${author?.name ?? author ?? "its authors"}, under the licence ${license}.`);
  }
  return [`${name} ${version}`, ...texts].join("\n\n");
}

/** The notices of every library that these modules come from. */
export function noticesFor(modules: Iterable<string>): string {
  const folders = new Set([...modules].flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []));
  // A library may be published with its own dependencies inside it, where the bundler can't tell them apart.
  for (const folder of folders) for (const dependency of dependenciesOf(folder)) folders.add(dependency);
  return `${[...new Set([...folders].map(noticeOf))].sort().join("\n\n----\n\n")}\n`;
}

export const bundledLicences: Plugin = {
  name: "bundled-licences",
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
    const source = noticesFor([...modules, ...inlinedModules]);
    this.emitFile({ type: "asset", fileName: "BUNDLED-LICENSES.txt", source });
  },
};
