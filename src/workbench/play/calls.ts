// The worker's side of a match.
import type { Asking } from "../../engine/play/match.ts";
import { type ForecastRequest, forecast, type Played, playOn, type Seating, seatingOf } from "../../library/match.ts";
import type { Forecast, Move, Seats } from "../../results/match.ts";
import type { CallContext } from "../engine/context.ts";

export const MATCH_CALLS = {
  seating: ({ host, main }: CallContext, variant: string | undefined): Promise<Seating> =>
    seatingOf(host(), main, variant),

  playOn: ({ host, main }: CallContext, seats: Seats, moves: Move[], asking: Asking): Promise<Played> =>
    playOn(host(), main, seats, moves, asking),

  forecast: (
    { host, main, signal, tell }: CallContext,
    seats: Seats,
    moves: Move[],
    request: ForecastRequest,
  ): Promise<Forecast> =>
    forecast(host(), main, seats, moves, request, {
      signal,
      onProgress: (share) => tell({ progress: { done: share, total: 1 } }),
    }),
};
