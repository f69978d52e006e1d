import type { Match, Plan, PlanMix } from "../../engine/play/plan.ts";

/** Each battle's worth to the first side: 1, 0 or −1. */
export type Scores = Int8Array;

/** What one way of playing adds to a side's edge over another, on the same dice. */
export interface Gain {
  value: number;
  error: number;
}

const STANDARD_ERRORS_TO_WIN = 2.5;

export const alone = (plan: Plan): PlanMix => [{ plan, share: 1 }];

export function commonest(mix: PlanMix): Plan {
  return mix.reduce((most, member) => (member.share > most.share ? member : most)).plan;
}

export function matchOf(side: number, own: PlanMix, enemy: PlanMix): Match {
  return side === 0 ? [own, enemy] : [enemy, own];
}

export function gainOf(side: number, before: Scores, after: Scores): Gain {
  let [sum, squares] = [0, 0];
  for (let i = 0; i < before.length; i++) {
    const difference = (after[i] as number) - (before[i] as number);
    sum += difference;
    squares += difference * difference;
  }
  const n = before.length;
  // One imagined battle that changed hands keeps a handful of lucky ones from seeming certain.
  return { value: (side === 0 ? sum : 0 - sum) / n, error: Math.sqrt(squares - (sum * sum) / n + 4) / n };
}

/** Whether it is beyond doubt, and at least `least`. */
export function isSure({ value, error }: Gain, least: number): boolean {
  return value > STANDARD_ERRORS_TO_WIN * error && value >= least;
}
