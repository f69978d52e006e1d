// A report's script: it turns each replay that `StillPlayer` wrote into a player.
import { render } from "preact";
import type { ReplayEvent } from "../results/replay.ts";
import { unpacked } from "./packing.ts";
import { Stage } from "./stage.tsx";

function start(host: Element): void {
  const show = JSON.parse(host.querySelector("script")?.textContent ?? "");
  const words = [...host.querySelectorAll(".scene p")].map(({ textContent, classList }) => ({
    text: textContent,
    kind: classList[0] as ReplayEvent["kind"],
    isDetail: classList.contains("detail"),
  }));
  host.replaceChildren();
  render(<Stage show={{ ...show, events: unpacked(show.events, words) }} />, host);
}

for (const host of document.querySelectorAll(".replay-host")) start(host);
