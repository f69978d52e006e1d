/** For an invariant: what is wrong with the first ship that has anything wrong, after its name. */
export function firstFault<Ship extends { readonly name: string }>(
  ships: readonly Ship[],
  faultOf: (ship: Ship) => string | undefined,
): string | undefined {
  for (const ship of ships) {
    const fault = faultOf(ship);
    if (fault !== undefined) return `${ship.name} ${fault}`;
  }
  return undefined;
}
