import type { JSX } from "preact";
import type { Desk } from "../desk.ts";

export function Forms({ desk }: { desk: Desk }): JSX.Element {
  return <p>{desk.checked?.outline?.scenario.name}</p>;
}
