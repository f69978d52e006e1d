import { BattleFault } from "../expr/runtime.ts";
import type { TrialFault } from "../results/job.ts";
import { ProductError } from "../results/problems.ts";

/** A line of a plug-in. `file` is a URL or a path, as a stack trace gives it. */
export interface SourceLine {
  file: string;
  line: number;
}

/** The URLs of a plug-in's files have this query, which also tells them apart in a stack trace. */
export const PLUG_IN_QUERY: RegExp = /\?(?:.*&)?plugin=.*$/;

const LIBRARY = /^node:|[/\\]node_modules[/\\]/;

function framesOf(error: unknown): SourceLine[] {
  const frames = (error instanceof Error ? (error.stack ?? "") : "").matchAll(
    /^\s+at (?!async )(?:[^(\n]*\()?((?:[a-z]+:|[/\\]).*):(\d+):\d+\)?$/gim,
  );
  return [...frames].map(([, file = "", line]) => ({ file, line: Number(line) }));
}

let ownFolder: string | undefined;

function isOwn({ file }: SourceLine): boolean {
  // This file is in the build's one folder, or in a folder of the source.
  ownFolder ??= framesOf(new Error())[0]?.file.replace(/(engine[/\\])?[^/\\]*$/, "") ?? "";
  return file.startsWith(ownFolder);
}

/** A trace of whatever called a running function, unless that was the engine. */
export function outsideCallerOf(callee: (...given: never[]) => unknown): Error | undefined {
  const trace = new Error();
  Error.captureStackTrace(trace, callee);
  const [caller] = framesOf(trace);
  return caller === undefined || isOwn(caller) ? undefined : trace;
}

/** Whether the code that was running is Node's or a library's, as when `console.log` looks a ship over. */
export function isInLibrary(trace: Error): boolean {
  const frame = framesOf(trace).find((line) => !isOwn(line));
  return frame !== undefined && LIBRARY.test(frame.file) && !PLUG_IN_QUERY.test(frame.file);
}

/** The innermost line of a plug-in that an error passed through. `isLoading` is for an error thrown by an import. */
export function plugInLineOf(error: unknown, isLoading = false): SourceLine | undefined {
  const frames = framesOf(error);
  // A game that a test imports has no query. Unlike the test's own code, it is called by the engine.
  const called = isLoading ? frames : frames.slice(0, frames.findLastIndex(isOwn) + 1);
  return (
    frames.find(({ file }) => PLUG_IN_QUERY.test(file)) ??
    called.find((frame) => !isOwn(frame) && !LIBRARY.test(frame.file))
  );
}

/** As editors and terminals link it: a path, a colon and the line. */
export function showLine({ file, line }: SourceLine): string {
  const path = file.startsWith("file:") ? decodeURIComponent(new URL(file).pathname) : file;
  return `${path.replace(/^\/(?=[a-z]:)/i, "")}:${line}`;
}

/** What a rule set's code threw, with the plug-in's line in place of a stack trace. */
export function describeThrown(error: unknown, line = plugInLineOf(error)): string {
  const thrown = error instanceof Error ? `${error.name}: ${error.message}` : `it threw ${JSON.stringify(error)}`;
  return line === undefined ? thrown : `${thrown} (at ${showLine(line)})`;
}

/** What a battle threw, as data that can pass between threads. */
export function faultOf(error: unknown, arm: number, trial: number): TrialFault {
  if (error instanceof BattleFault) return { arm, trial, message: error.message, blame: "scenario", site: error.site };
  if (error instanceof ProductError) return { arm, trial, message: error.message, blame: "rule set" };
  return { arm, trial, message: describeThrown(error), blame: "code" };
}
