import { InputError } from "../results/problems.ts";
import type { Result } from "../results/results.ts";

/** The battles were fought, but a file could not be written. The result is kept, so that it can still be shown. */
export class UnsavedResult extends InputError {
  readonly result: Result;

  constructor(cause: InputError, result: Result) {
    super(cause.problems);
    this.result = result;
  }
}
