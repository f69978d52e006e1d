// The one place where a decision can be watched or overruled. Every decision of a scenario that can branch calls it, and
// whatever its kind, an answer is a whole number here:
//
//   yesNo    0 for yes, 1 for no
//   amount   the amount
//   option   the option's number
//   pick     the candidate's place in the list that the rules gave, or −1 for none
//   ranking  0 for the policy's own; 1 + n to put word n first; 1 + words + n to leave it out

export const NO_ANSWER: number = -(2 ** 31);

export interface DecisionListener {
  /** Called before the policy is asked. It gives the answer to take if that is legal, or `NO_ANSWER`. */
  meet(decision: number, side: number, policy: number): number;
  /** Whether it wants this decision's legal answers. */
  readonly isListing: boolean;
  offer(answer: number): void;
  /** Called with the answer that is taken. */
  take(answer: number): void;
  /** Called as a simultaneous phase starts and ends. Neither side knows what the other has done within it. */
  setSecrecy(isOn: boolean): void;
}

export const hook: {
  listener: DecisionListener | null /** The log's note for the line that answered. */;
  reason: number;
} = { listener: null, reason: 0 };
