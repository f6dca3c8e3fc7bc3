/** What a charge is likely to come to, in two rounds of mean dice. */
import { clamp } from "../../../core/box.js";
import { NO_SAVE, type Troop } from "../compile.js";
import { MOST_STANDS, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";

export const enum Onset {
  /** A charge at an enemy in the open; in cover; in the flank; with a unit behind; and with no bonus. */
  Open,
  Uphill,
  Flank,
  Supported,
  Level,
  Count,
}

/** Hits short of a stand are thrown away, which comes to about this share of one. */
const ODD_HITS = 0.4;
const FIELDS = 3;

function failsSave({ save }: Troop): number {
  return save >= NO_SAVE ? 1 : (save - 1) / 6;
}

/** A smooth step from 0 to 1 that stands in for the normal curve, and is the same on every platform. */
export function chanceOver(z: number): number {
  const bent = 0.8 * z + 0.3 * z * Math.abs(z);
  return 0.5 + (0.5 * bent) / Math.sqrt(1 + bent * bent);
}

/** A unit with no stand to spare is all lost or not at all. A third of a larger one is worth less than a third. */
function shareLost(hits: number, { hits: each, stands }: Troop, left: number): number {
  const killed = chanceOver((hits - left * each + 0.5) / Math.sqrt(0.6 * hits + 0.3));
  const part = clamp(hits / each - ODD_HITS, 0, left - 1) / stands;
  return (killed * left) / stands + (1 - killed) * part * 0.8;
}

export class Clashes {
  /** Of the last `weigh`: the shares of the enemy and of the charger that are lost, and the chance of winning. */
  gain = 0.5;
  loss = 0.5;
  wins = 0.5;
  private readonly kinds: Int32Array;
  private readonly count: number;
  private readonly known: Float32Array;

  constructor(private readonly table: Table) {
    const keys = table.troops.map(({ unit }) => JSON.stringify([unit.id, unit.traits, unit.models]));
    const distinct = [...new Set(keys)];
    this.kinds = Int32Array.from(keys, (key) => distinct.indexOf(key));
    this.count = distinct.length;
    this.known = new Float32Array(FIELDS * Onset.Count * (MOST_STANDS * this.count) ** 2).fill(-1);
  }

  weigh(unit: UnitId, enemy: UnitId, onset: Onset): this {
    const { table, kinds, known } = this;
    const own = table.stands(unit);
    const other = table.stands(enemy);
    const at =
      FIELDS *
      (onset +
        Onset.Count *
          (MOST_STANDS * kinds[enemy] + other - 1 + MOST_STANDS * this.count * (MOST_STANDS * kinds[unit] + own - 1)));
    if (known[at] < 0) this.workOut(at, table.troops[unit], own, table.troops[enemy], other, onset);
    this.gain = known[at];
    this.loss = known[at + 1];
    this.wins = known[at + 2];
    return this;
  }

  private workOut(at: number, a: Troop, ownStands: number, d: Troop, otherStands: number, onset: Onset): void {
    const { rules } = this.table;
    const isCovered = onset === Onset.Uphill || d.is.armoured;
    const shots =
      d.range > 0 && !d.is.lobs && onset !== Onset.Flank && onset !== Onset.Level
        ? otherStands * (d.is.barrage || d.is.flame ? 7 : d.unit.shots)
        : 0;
    const bonus =
      isCovered || onset === Onset.Level ? 0 : rules["combat.chargeBonus"] + (a.shock ? rules["combat.shockBonus"] : 0);
    const fear = (of: Troop, by: Troop): number => (by.is.terror && !of.is.terror && !of.is.fearless ? 1 : 0);
    const facing = onset === Onset.Flank || ownStands * a.halfWidth < d.halfWidth ? 1 : otherStands;
    const reaching = Math.min(ownStands, otherStands * d.halfWidth < a.halfWidth && onset !== Onset.Flank ? 1 : 3);
    const perOwn = (isCovered ? 1 / 3 : 1 / 2) * failsSave(d);
    const perOther = (a.is.armoured ? 1 / 3 : 1 / 2) * failsSave(a);
    const [ownAttacks, otherAttacks] = [a.attacks - fear(a, d), d.attacks - fear(d, a)];
    const dealt = reaching * (ownAttacks + bonus) * perOwn;
    const taken = (facing * Math.max(0.5, otherAttacks - +(onset === Onset.Flank)) + shots) * perOther;
    const ownSupport = a.infantry ? ownStands - reaching + (onset === Onset.Supported ? reaching : 0) : 0;
    const otherSupport = d.infantry && onset !== Onset.Flank ? otherStands - facing + 1 : 0;
    const margin = dealt + ownSupport - taken - otherSupport;
    const spread = Math.sqrt(dealt * (1 - perOwn) + taken * (1 - perOther) + 0.3);
    const wins = chanceOver((margin - 0.5) / spread);
    const loses = chanceOver((-margin - 0.5) / spread);

    // The winner pursues if he may, and both strike again with what is left.
    const ownLeft = Math.max(0, ownStands - Math.max(0, taken / a.hits - ODD_HITS));
    const otherLeft = Math.max(0, otherStands - Math.max(0, dealt / d.hits - ODD_HITS));
    const pursues = (of: Troop, after: Troop): boolean =>
      !of.artillery && (of.is.hunter || of.is.flies || !(after.is.flies || (of.infantry && after.mounted)));
    const again = (left: number, attacks: number, lead: number, foe: Troop): number =>
      left * (attacks + (lead > 0 ? 1 + Math.floor(lead / 3) : 0)) * 0.5 * failsSave(foe);
    const [lead, deficit] = [Math.max(1, margin + 0.5), Math.max(1, 0.5 - margin)];
    const [won, lost] = [+pursues(a, d), +pursues(d, a)];
    const cost = (ifWon: number, ifLost: number, first: number, troop: Troop, left: number): number =>
      wins * shareLost(first + won * ifWon, troop, left) +
      loses * shareLost(first + lost * ifLost, troop, left) +
      (1 - wins - loses) * shareLost(first, troop, left);
    const gain = cost(again(ownLeft, ownAttacks, lead, d), again(ownLeft, ownAttacks, 0, d), dealt, d, otherStands);
    const loss = cost(
      again(otherLeft, otherAttacks, 0, a),
      again(otherLeft, otherAttacks, deficit, a),
      taken,
      a,
      ownStands,
    );
    this.known[at] = d.artillery ? Math.max(gain, (wins * otherStands) / d.stands) : gain;
    this.known[at + 1] = a.artillery ? Math.max(loss, (loses * ownStands) / a.stands) : loss;
    this.known[at + 2] = wins;
  }
}
