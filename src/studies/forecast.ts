import type { Workshop } from "./study.ts";

/** Battles that the progress report has been told to expect, ahead of their being asked for. */
export class Forecast {
  left = 0;
  private readonly workshop: Pick<Workshop, "expect">;

  constructor(workshop: Pick<Workshop, "expect">) {
    this.workshop = workshop;
  }

  /** Says that about so many are still to come. */
  expect(battles: number): void {
    const left = Math.max(0, Math.round(battles));
    this.workshop.expect(left - this.left);
    this.left = left;
  }

  /** Says that so many of them are about to be fought, which counts them again. */
  spend(battles: number): void {
    this.expect(this.left - battles);
  }
}
