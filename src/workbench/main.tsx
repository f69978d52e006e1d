import { render } from "preact";
import { unpackWork } from "../library/work.ts";
import { App } from "./app.tsx";
import { Engine } from "./engine/engine.ts";

/** More would gain little, and each holds a copy of the engine. */
const MOST_THREADS = 12;

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? "";

// Chromium can't start a module worker from a Blob on a page from disk, so this one is a classic script.
const script = URL.createObjectURL(new Blob([textOf("engine")], { type: "text/javascript" }));
// One core is left for the page.
const threads = Math.max(1, Math.min(MOST_THREADS, navigator.hardwareConcurrency - 1));
const engine = new Engine(threads, () => new Worker(script));

render(
  <App engine={engine} start={unpackWork(textOf("work"), "This page")} />,
  document.getElementById("app") as HTMLElement,
);
