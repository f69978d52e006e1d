export interface Position {
  /** A file's path, or the flag that the text came from. */
  file: string;
  line?: number;
  column?: number;
}

export interface Problem extends Partial<Position> {
  message: string;
}

export function describeProblem({ file, line, column, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return place === "" ? message : `${place}: ${message}`;
}

/** The scenario or the request is wrong. It holds every problem that was found. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: readonly Problem[];

  constructor(problems: string | readonly Problem[]) {
    const list = typeof problems === "string" ? [{ message: problems }] : problems;
    const distinct = new Map(list.map((problem) => [describeProblem(problem), problem]));
    super([...distinct.keys()].join("\n"));
    this.problems = [...distinct.values()];
  }
}

/** The product or a plug-in went wrong. The message is complete without a stack trace. */
export class ProductError extends Error {
  override readonly name = "ProductError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
