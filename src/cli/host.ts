import type { Host } from "../library/host.ts";
import { nodeHost } from "../node/host.ts";

/** A process runs one command, whose outputs must not overwrite anything that the library reads for it. */
export const host: Host = nodeHost();
