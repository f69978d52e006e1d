import type { JSX } from "preact";
import { InputError, type Problem } from "../../results/problems.ts";
import { grouped } from "../../results/spelling.ts";
import type { Desk } from "../desk.ts";
import { inPageWords } from "../page-words.ts";

const MOST_SHOWN = 50;

export function problemsIn(error: Error): readonly Problem[] {
  return error instanceof InputError ? error.problems : [{ message: error.message }];
}

/** With a button that goes to its line, if that is in one of the work's files. */
export function ProblemText({ desk, problem }: { desk?: Desk; problem: Problem }): JSX.Element {
  const { file, line } = problem;
  const message = inPageWords(problem.message);
  // What was asked, and not written in a file, has a flag for its place.
  if (file === undefined || file.startsWith("--")) return <>{message}</>;
  if (line === undefined || typeof desk?.work.files.get(file) !== "string")
    return <>{`${file}${line === undefined ? "" : `, line ${line}`}: ${message}`}</>;
  return (
    <>
      <button type="button" class="link" onClick={() => desk.reveal(file, line)}>
        {file === desk.work.main ? `Line ${line}` : `${file}, line ${line}`}
      </button>
      : {message}
    </>
  );
}

export function Problems({ desk, problems }: { desk?: Desk; problems: readonly Problem[] }): JSX.Element {
  return (
    <div role="alert">
      {problems.slice(0, MOST_SHOWN).map((problem) => (
        <p key={JSON.stringify(problem)} class="problem">
          <ProblemText desk={desk} problem={problem} />
        </p>
      ))}
      {problems.length > MOST_SHOWN && <p class="note">And {grouped(problems.length - MOST_SHOWN)} more.</p>}
    </div>
  );
}

export function Warnings({ warnings }: { warnings: readonly string[] }): JSX.Element {
  return (
    <>
      {warnings.slice(0, MOST_SHOWN).map((warning) => (
        <p key={warning} class="warning">
          <b>Warning:</b> {inPageWords(warning)}
        </p>
      ))}
    </>
  );
}
