/** The makings of offers. What is on offer is found by asking the rules, so it cannot differ from what they allow. */
import { ACTION_SIZE, type Action } from "../../../core/action.js";
import { actionOf, numberField, range, setting, sumOf } from "../../../core/offers.js";
import type { Field, Offer, Pointer, Setting } from "../../../core/umpire.js";
import type { Order } from "../actions.js";
import type { Battle } from "../battle.js";
import type { Wording } from "../display/wording.js";
import { whyNotAnswer } from "../engine.js";
import type { UnitId } from "../state/vocabulary.js";

export class Offering {
  readonly offers: Offer[] = [];

  constructor(
    readonly battle: Battle,
    readonly wording: Wording,
  ) {}

  allows(...parts: readonly ArrayLike<number>[]): boolean {
    return whyNotAnswer(this.battle, sumOf(...parts)) === null;
  }

  /** A field of one setting is kept only if it names a target. */
  add(label: string, action: Action, fields: readonly Field[] = [], pointer: Pointer | null = null): void {
    if (fields.some(({ settings }) => settings.length === 0)) return;
    const isSettled = ({ settings }: Field): boolean => settings.length === 1 && settings[0].target === undefined;
    const base = sumOf(action, ...fields.filter(isSettled).map(({ settings }) => settings[0].add));
    const open = fields.filter((field) => !isSettled(field));
    this.offers.push({ label, unit: action[1], action: [...base], fields: open, pointer, isPass: false });
  }

  /** An order that needs nothing more, in the log's own words, if it is legal. */
  addPlain(action: Action, isPass = false, unit = action[1]): void {
    if (!this.allows(action)) return;
    const label = this.wording.order(action);
    this.offers.push({
      label: label[0].toUpperCase() + label.slice(1),
      unit,
      action: [...action],
      fields: [],
      pointer: null,
      isPass,
    });
  }

  /** The units that may go in a slot, with the reasons for those that may not. `ways` are tried with each in turn. */
  targets(base: Action, slot: number, ways: readonly ArrayLike<number>[] = [[]], label = "Target"): Field {
    const settings: Setting[] = [];
    const refused: Record<number, string> = {};
    for (let unit = 0; unit < this.battle.unitCount; unit++) {
      if (this.battle.models(unit) === 0) continue;
      const own = setting(this.wording.names[unit], slot, unit, unit);
      if (ways.some((way) => this.allows(base, own.add, way))) settings.push(own);
      else refused[unit] = whyNotAnswer(this.battle, sumOf(base, own.add, ways[0])) ?? "";
    }
    return { label, settings, usual: 0, refused };
  }

  /** Adds "the champion of" each unit whose champion may be picked out by a 1 in the last slot. */
  withChampions(base: Action, slot: number, field: Field, way: ArrayLike<number> = []): Field {
    const champions = range(0, this.battle.unitCount).flatMap((unit) => {
      const add = [...sumOf(setting("", slot, unit).add, setting("", ACTION_SIZE - 1, 1).add)];
      return this.allows(base, add, way)
        ? [{ label: `The champion of ${this.wording.names[unit]}`, add, target: unit }]
        : [];
    });
    return { ...field, settings: [...field.settings, ...champions] };
  }

  files(unit: UnitId, slot: number): Field {
    const { battle } = this;
    return numberField("Files", slot, range(1, battle.size(unit) + 1), battle.files(unit));
  }

  addTargeted(label: string, order: Order, unit: UnitId, ways?: readonly ArrayLike<number>[]): void {
    const base = actionOf(order, unit);
    this.add(label, base, [this.targets(base, 2, ways)]);
  }
}
