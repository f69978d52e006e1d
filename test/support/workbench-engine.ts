// Run in the workbench's page, this lets a test or a benchmark call that page's engine with no screen between.
import { startEngine } from "../../src/workbench/engine/start.ts";

Object.assign(globalThis, { startEngine });
