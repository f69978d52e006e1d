import { Engine } from "./engine.ts";

/** More would gain little, and each holds a copy of the engine. */
const MOST_THREADS = 12;

/** One core is left for the page. */
const usualThreads = (): number => Math.max(1, Math.min(MOST_THREADS, (navigator.hardwareConcurrency || 1) - 1));

/** An engine whose workers run the script that this page holds. */
export function startEngine(threads: number = usualThreads()): Engine {
  const source = document.getElementById("engine")?.textContent ?? "";
  // Chromium can't start a module worker from a Blob on a page from disk, so this one is a classic script.
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Engine(threads, () => new Worker(script));
}
