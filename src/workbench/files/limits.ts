/** In all, for one drop or one zip. A saved result may be far larger than a scenario. */
export const MOST_BYTES_DROPPED = 100_000_000;
