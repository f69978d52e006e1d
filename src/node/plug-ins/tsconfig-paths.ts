// The `paths` and `baseUrl` of the tsconfig.json nearest to a module. All places here are URLs.
import { existsSync } from "node:fs";
import { tokenizer } from "acorn";
import { readSource } from "./modules.ts";

interface Aliases {
  baseUrl?: URL;
  paths?: Record<string, string[]>;
  /** The file that has the `paths`. */
  owner?: URL;
}

/** JSON with comments and trailing commas. */
function readLooseJson(file: URL) {
  const text = readSource(file.href);
  const tokens = [...tokenizer(text, { ecmaVersion: "latest" })].map(({ start, end }) => text.slice(start, end));
  return JSON.parse(tokens.filter((token, i) => token !== "," || !/^[}\]]$/.test(tokens[i + 1] ?? "")).join(""));
}

function aliasesIn(file: URL, depth = 0): Aliases {
  if (!existsSync(file) || depth > 10) return {};
  const { extends: parents = [], compilerOptions: { baseUrl, paths } = {} } = readLooseJson(file);
  const inherited = [parents]
    .flat()
    .map((parent: string) => aliasesIn(new URL(parent.replace(/(\.json)?$/, ".json"), file), depth + 1));
  return Object.assign(
    {},
    ...inherited,
    baseUrl && { baseUrl: new URL(`${baseUrl}/`, file) },
    paths && { paths, owner: file },
  );
}

function nearestAliases(url: URL): Aliases {
  const [file, above] = [new URL("tsconfig.json", url), new URL("../tsconfig.json", url)];
  return existsSync(file) || above.href === file.href ? aliasesIn(file) : nearestAliases(above);
}

/** What a name such as `@rules/guns` may stand for, best first. */
export function aliasedUrls(specifier: string, importer: string): string[] {
  const { baseUrl, paths = {}, owner } = nearestAliases(new URL(importer));
  const matches = Object.entries(paths).flatMap(([pattern, targets]) => {
    const [head = "", tail] = pattern.split("*");
    const isMatch = tail === undefined ? specifier === head : specifier.startsWith(head) && specifier.endsWith(tail);
    const rest = specifier.slice(head.length, specifier.length - (tail?.length ?? 0));
    return isMatch ? [{ head, urls: targets.map((to) => new URL(to.split("*").join(rest), baseUrl ?? owner)) }] : [];
  });
  const [best] = matches.sort((a, b) => b.head.length - a.head.length);
  return [...(best?.urls ?? []), ...(baseUrl ? [new URL(specifier, baseUrl)] : [])].map(({ href }) => href);
}
