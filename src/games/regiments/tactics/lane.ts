import { type Box, clamp, crosses } from "../../../core/box.js";

/** A lane is traced along three lines, this share of the charger's half-width apart. */
const SPREAD = 0.8;
/** What is left of a charge or a shot with something across the middle line, and across one at the side. */
const BARRED = 0.1;
const HAMPERED = 0.5;

/** The way from one unit to another, judged by eye. */
export class Lane {
  private x = 0.5;
  private y = 0.5;
  private toX = 0.5;
  private toY = 0.5;
  private sideX = 0.5;
  private sideY = 0.5;

  /** From the middle of a front to the nearest point of a box. */
  trace(from: Box, to: Box): this {
    this.x = from.x + from.sin * from.halfDepth;
    this.y = from.y + from.cos * from.halfDepth;
    const right = clamp(to.across(this.x, this.y), -to.halfWidth, to.halfWidth);
    const ahead = clamp(to.along(this.x, this.y), -to.halfDepth, to.halfDepth);
    this.toX = to.x + to.cos * right + to.sin * ahead;
    this.toY = to.y - to.sin * right + to.cos * ahead;
    const length = Math.sqrt((this.toX - this.x) ** 2 + (this.toY - this.y) ** 2) + 1;
    this.sideX = (SPREAD * from.halfWidth * (this.toY - this.y)) / length;
    this.sideY = (SPREAD * from.halfWidth * (this.x - this.toX)) / length;
    return this;
  }

  /** The share of it that a box leaves open. */
  past(box: Box): number {
    const { x, y, toX, toY, sideX, sideY } = this;
    const reach = box.halfWidth + box.halfDepth + Math.abs(sideX) + Math.abs(sideY);
    if (Math.abs(2 * box.x - x - toX) > 2 * reach + Math.abs(toX - x)) return 1;
    if (Math.abs(2 * box.y - y - toY) > 2 * reach + Math.abs(toY - y)) return 1;
    if (crosses(box, x, y, toX, toY)) return BARRED;
    const isLeftShut = crosses(box, x - sideX, y - sideY, toX - sideX, toY - sideY);
    return isLeftShut || crosses(box, x + sideX, y + sideY, toX + sideX, toY + sideY) ? HAMPERED : 1;
  }
}
