import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { memoryHost } from "../../src/library/memory-host.ts";

const BUNDLED = globSync("scenarios/**").map((path) => [path, readFileSync(path, "utf8")]);

/** A host as the workbench has it: the bundled scenarios, and this text as `a.yaml`. */
export const hostHolding = (text) => memoryHost(new Map([...BUNDLED, ["a.yaml", text]]));
