import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arcAlong } from "../../../src/rulesets/blank/map/arcs.ts";
import { HEX_BOARD } from "../../../src/rulesets/blank/map/hex-board.ts";
import { OPEN_BOARD } from "../../../src/rulesets/blank/map/open-board.ts";
import { prepareWaters, watersOf } from "../../../src/rulesets/blank/map/waters.ts";
import { Arc } from "../../../src/rulesets/geometry/plane.ts";

const between = (min, max) => fc.integer({ min, max });
const always = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });

describe.each([
  ["hex", HEX_BOARD],
  ["open", OPEN_BOARD],
])("on a map of kind %s", (_, board) => {
  const circle = board.lattice.headings;

  test("an arc of any width is what trigonometry gives, and a boundary belongs to the broadside", () => {
    const width = (most) =>
      fc.oneof(
        between(0, most),
        between(0, most / 30).map((n) => 30 * n),
      );
    const offset = fc.tuple(between(-9, 9), between(-9, 9)).filter(([east, south]) => east !== 0 || south !== 0);
    always(1000, width(360), width(180), between(0, circle - 1), offset, (bow, broadside, heading, [east, south]) => {
      const stern = 360 - bow - 2 * broadside;
      fc.pre(stern >= 0);
      const waters = watersOf(board, { rules: { size: [9, 9], arcs: { bow, broadside, stern }, shipLength: 1 } });
      prepareWaters(waters);
      const [dx, dy] = [board.x(100 * east), board.y(100 * east, 100 * south)];
      const bearing = (Math.atan2(board.drawX(dx), -dy / 100) * 180) / Math.PI - board.degreesOf(heading);
      const turned = ((bearing + 900) % 360) - 180;
      const off = Math.abs(turned);
      const arc = arcAlong(waters, heading, dx, dy);
      if (off < bow / 2 - 1e-6) expect(arc).toBe(Arc.bow);
      else if (off > 180 - stern / 2 + 1e-6) expect(arc).toBe(Arc.stern);
      else if (broadside === 0) expect(arc).toBe(bow > 0 ? Arc.bow : Arc.stern);
      else if (off < 1e-6 || off > 180 - 1e-6) expect(arc).toBe(Arc.starboard);
      else expect(arc).toBe(turned < 0 ? Arc.port : Arc.starboard);
    });
  });
});
