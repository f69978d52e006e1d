import type { Result } from "../index.ts";
import { UnsavedResult } from "../library/shell.ts";
import { InputError } from "../results/problems.ts";
import { quote } from "../results/spelling.ts";
import { host } from "./host.ts";

/** Does a study, and writes part of its result as YAML to the file of `--save`, if there is one. The file is tried first. */
export async function saving<Made extends Result>(
  file: string | undefined,
  study: () => Promise<Made>,
  textOf: (result: Made) => string,
): Promise<Made> {
  if (file === undefined) return study();
  if (/\.json$/i.test(file))
    throw new InputError(
      `--save writes YAML, so ${quote(file)} should end in .yaml. For the result as JSON, use --out.`,
    );
  host.files.reserve(file, "--save");
  const result = await study();
  try {
    host.files.write(file, textOf(result));
  } catch (error) {
    throw error instanceof InputError ? new UnsavedResult(error, result) : error;
  }
  return result;
}
