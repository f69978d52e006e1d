// Says why a checkpoint is not of the run that was asked for.
import { type Checkpoint, identityOf, type SearchSubject, type Subject } from "../results/checkpoint.ts";
import { shellWords } from "../results/spelling.ts";

type AnySubject = Subject | SearchSubject;

const MOST_DIFFERENCES = 3;
const MOST_CHARACTERS = 60;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? "absent";
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}

/** The places at which two pieces of plain data differ. An item of a list goes by its name, if it has one. */
function differences(before: unknown, after: unknown, path: readonly string[]): string[] {
  if (!isObject(before) || !isObject(after))
    return before === after ? [] : [`${path.join(".")} was ${shown(before)} and is ${shown(after)}`];
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const item = before[key] ?? after[key];
    const step = Array.isArray(before) && isObject(item) && typeof item.name === "string" ? item.name : key;
    return differences(before[key], after[key], key === "fields" ? path : [...path, step]);
  });
}

export function revisionMismatch(game: string, fought: number, current: number): string {
  return `it was fought under revision ${fought} of the rules of ${game}, and they are at revision ${current}, which gives other battles`;
}

function scenarioMismatch(stored: AnySubject, asked: AnySubject): string {
  const found = differences(stored.scenario, asked.scenario, []);
  const more = found.length > MOST_DIFFERENCES ? `, and ${found.length - MOST_DIFFERENCES} more` : "";
  if (found.length > 0) return `its scenario differs (${found.slice(0, MOST_DIFFERENCES).join(", ")}${more})`;
  const [before, after] = [stored, asked].map(({ outline, header }) => shellWords([outline.kind, ...header.flags]));
  if (before !== after) return `it is of "${before}", not of "${after}"`;
  return asked.outline.kind === "fleets" ? "its classes have changed" : "what its variants set has changed";
}

/** With no subject, all that can be tested is whether an earlier revision of the rules would explain it. */
function bareMismatch({ identity }: Checkpoint, asked: AnySubject): string {
  const game = asked.scenario.ruleset.id;
  for (let revision = 1; revision < asked.revision; revision++)
    if (identityOf({ ...asked, revision }) === identity) return revisionMismatch(game, revision, asked.revision);
  const cause = "it is from another scenario, seed, shard or command";
  return asked.revision > 1 ? `${cause}, or from before the rules of ${game} were corrected` : cause;
}

export function mismatchOf(checkpoint: Checkpoint, asked: AnySubject): string {
  const stored = checkpoint.subject ?? checkpoint.search?.subject;
  if (stored === undefined) return bareMismatch(checkpoint, asked);
  const game = asked.scenario.ruleset.id;
  const share = ({ header: { shard } }: AnySubject): string =>
    shard === undefined ? "a whole run" : `shard ${shard.index}/${shard.of} of ${shard.total} battles`;
  const isRevised = stored.scenario.ruleset.id === game && stored.revision !== asked.revision;
  const causes = [
    isRevised && revisionMismatch(game, stored.revision, asked.revision),
    stored.header.seed !== asked.header.seed && `its seed is ${stored.header.seed}, not ${asked.header.seed}`,
    share(stored) !== share(asked) && `it is of ${share(stored)}, not of ${share(asked)}`,
    stored.fingerprint !== asked.fingerprint && scenarioMismatch(stored, asked),
  ];
  return causes.filter(Boolean).join("; ");
}
