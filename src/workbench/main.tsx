import { render } from "preact";
import { App } from "./app.tsx";
import { startEngine } from "./engine/start.ts";
import { Drafts } from "./state/drafts.ts";

// Taken before anything is drawn, since a page from disk can't read its own file.
const page = `<!doctype html>\n${document.documentElement.outerHTML}\n`;
const packed = document.getElementById("work")?.textContent || undefined;

render(
  <App engine={startEngine()} drafts={new Drafts(() => localStorage)} page={page} packed={packed} />,
  document.getElementById("app") as HTMLElement,
);
