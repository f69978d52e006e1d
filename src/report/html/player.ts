import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import script from "../../player/main.tsx?script";
import { showOf } from "../../player/show.ts";
import { StillPlayer } from "../../player/still.tsx";
import type { ReplayResult } from "../../results/results.ts";

/** Starts every player in a page. */
export const PLAYER_SCRIPT: string = script;

/** It leaves out the verdict, which the page gives as its answer. */
export function playerHtml(result: ReplayResult): string {
  const show = showOf(result);
  return renderToString(h(StillPlayer, { show: { ...show, opening: { ...show.opening, verdict: undefined } } }));
}
