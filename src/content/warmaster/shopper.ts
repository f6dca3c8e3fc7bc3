/** Builds legal, sensible lists at random. */
import type { Rng } from "../../core/rng.js";
import { Place } from "../place.js";
import { type Army, isCharacter } from "./army.js";
import { boundsOf, listProblems } from "./limits.js";
import { itemsOpenTo, resolveUnit, upgradesOpenTo } from "./list.js";
import type { Pack } from "./pack.js";
import type { ListUnit } from "./resolved.js";
import type { Entry } from "./schemas.js";

/** An army wants about one character for this many points. */
const POINTS_A_CHARACTER = 520;
const ODDS = { upgrade: 0.2, item: 0.08 };
const MOST_MISSES = 30;

export interface Line {
  readonly entry: Entry;
  readonly unit: ListUnit;
}

export class Shopper {
  readonly lines: Line[];
  private readonly place: Place;

  constructor(
    readonly army: Army,
    private readonly pack: Pack,
    readonly size: number,
    private readonly rng: Rng,
    /** How often to take each ware, where 1 is as often as any other. */
    private readonly favour: (ware: string) => number = () => 1,
    lines: readonly Line[] = [],
    /** How many of each unit there are to choose from. */
    private readonly owned?: ReadonlyMap<string, number>,
  ) {
    this.lines = [...lines];
    this.place = new Place(`a drawn ${army.name} list`);
  }

  get units(): ListUnit[] {
    return this.lines.map(({ unit }) => unit);
  }

  get left(): number {
    return this.lines.reduce((left, { unit }) => left - unit.points, this.size);
  }

  get isLegal(): boolean {
    return listProblems(this.units, this.army, this.size).length === 0;
  }

  /** Adds a line, or replaces the one at `index`, unless that breaks a limit. */
  buy(entry: Entry, index = this.lines.length): boolean {
    const unit = resolveUnit(entry, this.army, this.pack, this.place);
    const units = this.units.toSpliced(index, 1, unit);
    const isOwned =
      units.filter(({ id }) => id === unit.id).length <= (this.owned?.get(unit.id) ?? (this.owned ? 0 : Infinity));
    if (!isOwned || listProblems(units, this.army, this.size, false).length > 0) return false;
    this.lines[index] = { entry, unit };
    return true;
  }

  /** Gives a line one more upgrade or item, if it has nothing of the kind. */
  equip(index: number, kind: keyof typeof ODDS): boolean {
    const { army, pack } = this;
    const { entry, unit } = this.lines[index];
    if (kind === "item") {
      const item =
        unit.item === null
          ? this.pick(itemsOpenTo(army, pack, entry.unit, entry.options), (name) => itemWare(army, name))
          : undefined;
      return item !== undefined && this.buy({ ...entry, items: [item] }, index);
    }
    const open = entry.options.length === 0 ? upgradesOpenTo(army, entry.unit, []) : [];
    const upgrade = this.pick(
      open.filter((name) => army.upgrades[name].kind !== "swap"),
      (name) => upgradeWare(army, entry.unit, name),
    );
    return upgrade !== undefined && this.buy({ ...entry, options: [upgrade] }, index);
  }

  /** Buys the General, the minimums and the other characters, and then spends the rest. */
  shop(): void {
    const { army, size, rng } = this;
    const ids = Object.keys(army.units);
    const count = (isWanted: (unit: ListUnit) => boolean): number => this.units.filter(isWanted).length;
    if (count(({ type }) => type === "general") === 0)
      this.buyOneOf(ids.filter((id) => army.units[id].type === "general"));
    for (const id of ids) {
      const ware = `${army.id}/${id}`;
      const short = boundsOf(army.units[id], size)[0] - count((unit) => unit.id === ware || unit.inPlaceOf === ware);
      for (let bought = 0; bought < short; bought++) this.buy({ unit: id, options: [] });
    }
    const leaders = ids.filter((id) => isCharacter(army.units[id]) && army.units[id].type !== "general");
    const wanted = Math.round(size / POINTS_A_CHARACTER + rng.fraction() - 0.5);
    for (let tries = 0; tries < 3 * wanted && count(({ character }) => character) < wanted; tries++)
      this.buyOneOf(leaders);
    for (const index of this.lines.keys()) this.tempt(index);
    this.fillUp();
  }

  fillUp(): void {
    const { army } = this;
    for (let misses = 0; misses < MOST_MISSES; ) {
      const { left } = this;
      const troops = Object.keys(army.units).filter(
        (id) => !isCharacter(army.units[id]) && army.units[id].points <= left,
      );
      if (troops.length === 0) break;
      if (this.buyOneOf(troops)) this.tempt(this.lines.length - 1);
      else misses++;
    }
    for (let tries = 0; tries < 3 && this.left > 0 && this.lines.length > 0; tries++)
      this.equip(this.rng.below(this.lines.length), "item");
  }

  private tempt(index: number): void {
    for (const kind of ["upgrade", "item"] as const) if (this.rng.fraction() < ODDS[kind]) this.equip(index, kind);
  }

  private buyOneOf(ids: readonly string[]): boolean {
    const unit = this.pick(ids, (id) => `${this.army.id}/${id}`);
    return unit !== undefined && this.buy({ unit, options: [] });
  }

  private pick(names: readonly string[], wareOf: (name: string) => string): string | undefined {
    const weights = names.map((name) => this.favour(wareOf(name)));
    let draw = this.rng.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    return names.find((_, index) => {
      draw -= weights[index];
      return draw < 0;
    });
  }
}

function slug(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
}

export function upgradeWare(army: Army, unit: string, upgrade: string): string {
  return `${army.id}/${unit}/${slug(upgrade)}`;
}

export function itemWare(army: Army, item: string): string {
  return `${army.id}/item/${slug(item)}`;
}
