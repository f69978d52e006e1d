/** How the scenario is fought, on every screen: the command's `--variant` and `--play`. */
export interface Conditions {
  variant?: string;
  play?: "expert";
}
