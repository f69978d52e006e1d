/** The scenario asked for something impossible during a battle. `site` numbers the place that did, if one did. */
export class BattleFault extends Error {
  readonly site: number | undefined;

  constructor(message: string, site?: number) {
    super(message);
    this.site = site;
  }
}

export function fail(message: string, site: number): never {
  throw new BattleFault(message, site);
}
