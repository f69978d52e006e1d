import type { JSX } from "preact";
import { colourOf } from "./colours.ts";
import { isLost } from "./state.ts";

const OUTLINE = "M0 -.5Q.27 -.18 .17 .5H-.17Q-.27 -.18 0 -.5Z";
/** A ship of this many pixels has a deck. */
const DETAILED = 40;

interface HullProps {
  side: number;
  fate?: string;
  heading: number;
  length: number;
}

/** A ship from above, round 0, 0. The second side's has a pale deck, so that the two differ without colour. */
export function Hull({ side, fate, heading, length }: HullProps): JSX.Element {
  const colour = colourOf(side);
  const mark = 4 + 0.1 * length;
  return (
    <>
      <g transform={`rotate(${heading}) scale(${length})`} opacity={isLost(fate) ? 0.4 : 1}>
        <path d={OUTLINE} fill={colour} stroke="var(--paper)" stroke-width={1 / length} />
        {length >= DETAILED ? (
          <>
            <path
              d={OUTLINE}
              transform="translate(0 .025) scale(.72 .85)"
              fill="var(--paper)"
              opacity={side === 0 ? 0.25 : 0.85}
            />
            <path
              d="M0 -.12V.34"
              stroke={side === 0 ? "var(--paper)" : colour}
              stroke-width={0.075}
              stroke-linecap="round"
              stroke-dasharray="0 .21"
            />
          </>
        ) : (
          side === 1 && <path d={OUTLINE} transform="translate(0 .05) scale(.42 .62)" fill="var(--paper)" />
        )}
      </g>
      {fate === "sunk" ? (
        <path
          class="wreck"
          d="M-1 -1L1 1M1 -1L-1 1"
          transform={`scale(${mark})`}
          stroke="var(--ink)"
          stroke-width={2 / mark}
        />
      ) : (
        isLost(fate) && (
          <path
            class="white-flag"
            d="M0 .4V-1.8H1.5L1.1 -1.25L1.5 -.7H0"
            transform={`scale(${mark})`}
            fill="#fff"
            stroke="var(--soft)"
            stroke-width={1.5 / mark}
          />
        )
      )}
    </>
  );
}
