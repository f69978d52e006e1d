import type { Job } from "../../results/job.ts";
import type { Performer } from "./context.ts";

/** Only shows that loading ends. If it ends in an error, the thread that asked will meet that error for itself. */
export const loadPlugIn: Performer<"load"> = async (task, { platform, watch }) => {
  const { plugin }: Job = JSON.parse(task.job);
  await watch(() => platform.loadGame("", plugin).catch(() => undefined));
  return {};
};
