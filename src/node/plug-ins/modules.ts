// What the module hooks share. On Node 20 they run on a thread of their own, so all that they know comes in URLs.
import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";
import { parse } from "acorn";
import type { SourceLine } from "../../engine/faults.ts";

export interface Resolved {
  url: string;
  shortCircuit?: boolean;
}

export interface Loaded {
  format: string;
  source: string;
  shortCircuit: true;
}

export interface HookContext {
  parentURL?: string;
  importAttributes?: { type?: string };
}

/** The next hook in the chain. It answers at once under `module.registerHooks`, and later under `module.register`. */
export type Next<Answer> = (specifier: string, context: HookContext) => Answer | Promise<Answer>;

/** An error that knows its line, which its stack doesn't show. */
export type LocatedError = Error & { sourceLine?: SourceLine };

/** With this in its query, a plug-in is loaded only to find the line of a syntax error, which V8 keeps to itself. */
export const FIND_SYNTAX_ERROR = "syntax";

/** With this in its query, a module is the copy for strict battles, of a plug-in's file or of one of the engine's. */
export const STRICT = "strict";

/** The query that all the files of a plug-in share. Undefined for any other module. */
export function plugInQueryOf(url: string | undefined): string | undefined {
  const parsed = url?.startsWith("file:") ? new URL(url) : undefined;
  return parsed?.searchParams.has("plugin") ? parsed.search : undefined;
}

export function readSource(url: string): string {
  return readFileSync(new URL(url), "utf8").replace(/^\uFEFF/, "");
}

/** Runs a parser, and gives its complaint a line. */
export function parsing<Parsed>(url: string, read: () => Parsed): Parsed {
  try {
    return read();
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    if (loc === undefined) throw error;
    const located: LocatedError = new SyntaxError(message.replace(/ \(\d+:\d+\)$/, ""));
    located.sourceLine = { file: url, line: loc.line };
    throw located;
  }
}

export function isCommonJs(source: string): boolean {
  try {
    compileFunction(source);
    return true;
  } catch {
    return false;
  }
}

export function asModule(url: string, source: string): Loaded {
  if (new URL(url).searchParams.has(FIND_SYNTAX_ERROR))
    parsing(url, () => parse(source, { ecmaVersion: "latest", sourceType: "module" }));
  return { format: "module", source, shortCircuit: true };
}
