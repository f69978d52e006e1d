// What passes between the page and its workers. A worker either conducts calls or fights their tasks.
import type { Work } from "../../library/work.ts";
import type { Problem } from "../../results/problems.ts";
import type { Reply, Task } from "../../results/tasks.ts";
import type { News } from "./context.ts";

export type ToWorker =
  | { kind: "call"; name: string; work: Work | undefined; asked: unknown[]; threads: number }
  | { kind: "stop" }
  | { kind: "reply"; id: number; reply: Reply }
  | { kind: "fight"; task: Task };

export type FromConductor =
  | { kind: "task"; id: number; task: Task }
  | { kind: "news"; news: News }
  | { kind: "given"; value: unknown }
  | { kind: "failed"; message: string; problems?: readonly Problem[] };
