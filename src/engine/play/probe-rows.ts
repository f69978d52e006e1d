/** The row of a race's trial: its outcome, and its turns over the whole of a series. */
export const RaceAt = { outcome: 0, turns: 1, size: 2 } as const;

/**
 * The row of a sampled decision: the times that it was met in that trial, and how many answers were legal. Then come those
 * answers, the plan's own first, each followed by the sum of its rollouts' scores. The facts are last.
 */
export const SampleAt = { times: 0, legal: 1, answers: 2 } as const;

export const MOST_SAMPLED_ANSWERS = 32;
