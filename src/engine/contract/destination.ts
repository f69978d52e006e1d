import type { Point, Zone } from "../../results/scenario.ts";
import { Edge } from "./spec.ts";

/** Somewhere on a map, in the game's own units: an edge, a box, a circle or a point. */
export class Destination {
  readonly name: string;
  /** A word of `Edge`. Unless it is `none`, the rest are 0. */
  readonly edge: number;
  /** The middle, and how far a box reaches from it, each rounded down. */
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** 0 unless it is a circle. */
  readonly radius: number;
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;

  /** `unit` is how many of the game's units make one of those that the zone is written in. */
  constructor(zone: Zone, unit: number, edge: number = Edge.none) {
    const radius = "at" in zone ? zone.radius : 0;
    const corners: Point[] = "at" in zone ? [zone.at] : [zone.from, zone.to];
    const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
    this.name = zone.name;
    this.edge = edge;
    this.radius = (radius * unit) | 0;
    this.west = ((Math.min(...xs) - radius) * unit) | 0;
    this.north = ((Math.min(...ys) - radius) * unit) | 0;
    this.east = ((Math.max(...xs) + radius) * unit) | 0;
    this.south = ((Math.max(...ys) + radius) * unit) | 0;
    this.x = (this.west + this.east) >> 1;
    this.y = (this.north + this.south) >> 1;
    this.halfWidth = this.x - this.west - this.radius;
    this.halfHeight = this.y - this.north - this.radius;
  }

  /** The boundary counts as inside. An edge contains nothing. */
  contains(x: number, y: number): boolean {
    if (this.edge !== Edge.none || x < this.west || x > this.east || y < this.north || y > this.south) return false;
    const dx = x - this.x;
    const dy = y - this.y;
    return this.radius === 0 || dx * dx + dy * dy <= this.radius * this.radius;
  }
}
