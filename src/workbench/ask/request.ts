import type { Command } from "../../report/page.ts";

/** A command of the library's, on the work in hand. */
export type Request = Pick<Command, "kind" | "options">;
export type Options = Request["options"];
