import nodeModule from "node:module";
import { basename, extname } from "node:path";
import { fileURLToPath } from "node:url";
import { type Game, gameOf } from "../../engine/contract/rule-set.ts";
import { describeThrown, plugInLineOf, type SourceLine } from "../../engine/faults.ts";
import { heartbeat } from "../../engine/heartbeat.ts";
import { fightStrictly, type StrictFighter, setStrictFighter } from "../../engine/strict/vet.ts";
import { messageOf, ProductError } from "../../results/problems.ts";
import { quote } from "../../results/spelling.ts";
import type { Engine } from "./engine-copy.ts";
import { FIND_SYNTAX_ERROR, type LocatedError, STRICT } from "./modules.ts";
import { linesOf } from "./source-lines.ts";

const registered = new Set<string>();

function register(hooks: { url: string }): void {
  if (registered.has(hooks.url)) return;
  registered.add(hooks.url);
  // Node 26 deprecates `register`, and Node 20 has nothing else.
  const { registerHooks } = nodeModule as { registerHooks?: (hooks: object) => void };
  if (registerHooks === undefined) nodeModule.register(hooks.url);
  else registerHooks(hooks);
}

async function importGame(url: string, recognise: Engine["gameOf"]): Promise<Game | undefined> {
  const exported: Record<string, unknown> = await import(url);
  return [exported.default, ...Object.values(exported)].map(recognise).find(Boolean);
}

/** The line of an import that Node could not resolve. Its message names only the two files. */
function importLineOf({ message }: Error): SourceLine | undefined {
  const [, wanted, file] = /'([^']+)'.* imported from (.+)/.exec(message) ?? [];
  if (wanted === undefined || file === undefined) return undefined;
  const name = basename(wanted, extname(wanted));
  const index = linesOf(file).findIndex(
    (text) => /\b(from|import)\W+["']/.test(text) && text.split(/["']/)[1]?.includes(name),
  );
  return index < 0 ? undefined : { file, line: index + 1 };
}

function lineOf(error: LocatedError): SourceLine | undefined {
  // The stack of an import of a name that isn't exported starts with its place.
  const [, file, line] = /^((?:file:|\/|[A-Z]:\\).*):(\d+)\n/.exec(error.stack ?? "") ?? [];
  const heading = file === undefined ? undefined : { file, line: Number(line) };
  return error.sourceLine ?? importLineOf(error) ?? heading ?? plugInLineOf(error, true);
}

async function explain(error: unknown, url: string): Promise<string> {
  if (!(error instanceof Error)) return describeThrown(error);
  const line = lineOf(error);
  if (line !== undefined || error.name !== "SyntaxError") return describeThrown(error, line);
  const again: LocatedError = await import(`${url}&${FIND_SYNTAX_ERROR}`).catch((located) => located);
  return describeThrown(error, again.sourceLine);
}

/**
 * Strict battles use second copies of the plug-in and the engine. V8 is half as slow again, for good, in code that has
 * met a watched object, and a module's own variables can't be put back. Undefined if the plug-in can't be copied.
 */
async function strictCopyOf(url: string): Promise<StrictFighter | undefined> {
  const original = (await import("./engine-copy.ts")).engine;
  const { engine }: { engine: Engine } = await import(`${original.url}?${STRICT}`);
  const game = await importGame(`${url}&${STRICT}`, engine.gameOf).catch(() => undefined);
  if (game === undefined) return undefined;
  engine.onHeartbeat(heartbeat);
  return (scenario, warn) => {
    try {
      return engine.fightStrictly(game, scenario, linesOf, warn);
    } catch (error) {
      // The copy's errors are of classes of its own.
      throw new ProductError(messageOf(error), { cause: error });
    }
  };
}

/** `url` is the plug-in's file, with its hash as the query `plugin`. */
export async function importPlugin(url: string): Promise<Game> {
  const name = basename(fileURLToPath(url));
  register(await import("./hooks.ts"));
  if (/ts$/i.test(name)) register(await import("./typescript-hooks.ts"));
  const game = await importGame(url, gameOf).catch(async (error) => {
    throw new ProductError(`The plug-in ${quote(name)} failed to load: ${await explain(error, url)}`, { cause: error });
  });
  if (game === undefined)
    throw new ProductError(`The plug-in ${quote(name)} must export the result of defineRuleSet as its default.`);
  setStrictFighter(
    game,
    (await strictCopyOf(url)) ?? ((scenario, warn) => fightStrictly(game, scenario, linesOf, warn)),
  );
  return game;
}
