// Looks for the fleets that do best against one opponent. It starts from fleets of one class and random ones, and keeps
// trying small changes to the best few. Only fleets that can afford no more ships are tried.
import { costOf, type Dockyard, type Fleet, filledUp, type Pairing, randomFrom, randomTastes } from "./dockyard.ts";

/** Changes are tried until this many of the best have had theirs. */
const LEADERS = 3;
const RANDOM_STARTS_FOR_EACH_CLASS = 2;
/** The best few are fought again for this many times as long, on other dice. */
export const FINAL_LENGTH = 4;

export interface Scored {
  fleet: Fleet;
  edge: number;
}

export interface FleetRequest {
  seat: number;
  /** Undefined for the ships that the scenario gives the other side. */
  opponent: Fleet | undefined;
  /** Fleets that did well against others. */
  promising: readonly Fleet[];
  mostTried: number;
  finalists: number;
  /** For each fleet. */
  battles: number;
}

export function pairingOf(seat: number, fleet: Fleet, opponent: Fleet | undefined): Pairing {
  return seat === 0 ? [fleet, opponent] : [opponent, fleet];
}

/** The fleet with more of one class, paid for by giving up another: as few of those as will do, or half of them. */
function changesTo(fleet: Fleet, { costs, budget }: Dockyard, random: () => number): Fleet[] {
  const spare = budget - costOf(fleet, costs);
  return costs.flatMap((price, bought) =>
    costs.flatMap((refund, sold) => {
      const [owned, fewest] = [fleet[sold] as number, Math.ceil((price - spare) / refund)];
      if (sold === bought || owned === 0) return [];
      return [...new Set([Math.min(fewest, owned), Math.max(Math.min(fewest, owned), owned >> 1)])].map((count) => {
        const more = Math.floor((spare + count * refund) / price);
        const changed = fleet.with(sold, owned - count).with(bought, (fleet[bought] as number) + more);
        return filledUp(changed, costs, budget, randomTastes(costs.length, random), random);
      });
    }),
  );
}

/** The finalists, best first, and how many fleets were tried. There are none if the game has no room for any. */
export async function searchFleets(yard: Dockyard, request: FleetRequest): Promise<{ best: Scored[]; tried: number }> {
  const { costs, budget, study } = yard;
  const { seat, opponent, battles, mostTried } = request;
  const random = randomFrom(study.searchSeed);
  const race = async (fleets: readonly Fleet[], trials: [number, number]): Promise<Scored[]> => {
    const edges = await Promise.all(
      fleets.map((fleet) => yard.edge(pairingOf(seat, fleet, opponent), seat, study.searchSeed, trials)),
    );
    return fleets.flatMap((fleet, i) => (edges[i] === undefined ? [] : [{ fleet, edge: edges[i] }]));
  };
  const bestFirst = (scored: readonly Scored[]): Scored[] => scored.toSorted((a, b) => b.edge - a.edge);
  const filled = (start: Fleet): Fleet => filledUp(start, costs, budget, randomTastes(costs.length, random), random);

  const tried = new Set<string>();
  const changed = new Set<Fleet>();
  let ranking: Scored[] = [];
  let next = [
    ...request.promising,
    ...costs.map((_, kind) => filled(yard.only(kind))),
    ...Array.from({ length: RANDOM_STARTS_FOR_EACH_CLASS * costs.length }, () => filled(yard.only(0, 0))),
  ];
  while (tried.size < mostTried) {
    const fresh = next.filter(
      (fleet) => tried.size < mostTried && !tried.has(String(fleet)) && tried.add(String(fleet)),
    );
    ranking = bestFirst([...ranking, ...(await race(fresh, [0, battles]))]);
    const leader = ranking.slice(0, LEADERS).find(({ fleet }) => !changed.has(fleet))?.fleet;
    if (leader === undefined) break;
    changed.add(leader);
    next = changesTo(leader, yard, random);
  }
  const finalists = ranking.slice(0, request.finalists).map(({ fleet }) => fleet);
  return { best: bestFirst(await race(finalists, [battles, (1 + FINAL_LENGTH) * battles])), tried: tried.size };
}
