export interface Modifier {
  name: string;
  amount: number;
}

export interface RollDetail {
  name: string;
  dice: string;
  faces: number[];
  natural: number;
  modifiers: Modifier[];
  total: number;
}

export interface ReplayEvent {
  /** 0 before the first turn. */
  turn: number;
  /** Which battle of a series. Absent in a lone battle. */
  series?: number;
  kind: "roll" | "value" | "choice" | "houseRule" | "damage" | "fate" | "note" | "end";
  ship?: string;
  text: string;
  /** Dice, policy lines and working, which a story shows only when asked. If absent, it goes by the kind. */
  isDetail?: boolean;
  /** The index of the ship whose move this is part of. Absent outside any ship's move. */
  actor?: number;
  /** A shot, ram or boarding, between ships by index, and whether it did harm. Only one event of each attack has it. */
  attack?: { from: number; to: number; isHit: boolean };
  roll?: RollDetail;
  /** At the end of a battle: the rule that named the winner, if one did. */
  rule?: string;
  /** What has changed on the ships' cards since the event before: the ship's index, a label and its new value. */
  changes?: [ship: number, label: string, value: string][];
  /** Where ships now are, for those that moved. */
  moves?: [ship: number, place: Place | null][];
  /** The map, when it has changed. */
  map?: SeaMap;
}

/** x grows eastward and y southward. The heading is in degrees, clockwise from north. */
export interface Place {
  x: number;
  y: number;
  heading: number;
}

export interface SeaMap {
  /** The north-west corner. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** Whether to draw a grid of unit squares. */
  grid?: boolean;
  /** The length to draw a ship. */
  shipSize: number;
  /** Degrees that the wind blows from. */
  wind?: number;
  areas: MapArea[];
  /** Whether to draw hexagons, whose middles are a unit apart from north to south. */
  hexes?: boolean;
}

/** Land, a shoal or the like. A scenario's `zone` is drawn in outline. */
export interface MapArea {
  label: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** A hexagon has corners to the north and south. */
  zone?: "box" | "circle" | "hexagon";
}
