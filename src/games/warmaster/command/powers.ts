/** Items and powers that work once, when their player says. */
import type { Trait } from "../../../content/warmaster/traits.js";
import type { Action } from "../../../core/action.js";
import type { Player } from "../../../core/game.js";
import { Order, Power } from "../actions.js";
import { isWithinOf } from "../space/bodies.js";
import { CM, Mark, NONE, Question, Scar, type UnitId } from "../state/vocabulary.js";
import type { Ruling, Table } from "../table.js";

export const MIGHT_RANGE = 20 * CM;
export const DOUBLE_SIX = 12;

const TRAITS: readonly Trait[] = ["helm", "orb", "sceptre", "scroll", "kingsMight", "oathstone"];

function scarOf(power: Power): Scar {
  return power < Power.Might ? Scar.ItemSpent : Scar.PowerSpent;
}

/** The character of a player's who still has it, or `NONE`. */
export function holderOf(table: Table, player: Player, power: Power): UnitId {
  const { characters } = table.armies[player];
  for (let i = 0; i < characters.length; i++) {
    const character = characters[i];
    if (
      table.troops[character].is[TRAITS[power]] &&
      table.isStanding(character) &&
      !table.bears(character, scarOf(power))
    )
      return character;
  }
  return NONE;
}

export function mayBoost(table: Table, character: UnitId, power: Power, unit: number): boolean {
  if (!table.hasUnit(table.owner(character), unit) || !table.isEngaged(unit)) return false;
  return power === Power.Might
    ? isWithinOf(table, character, unit, MIGHT_RANGE)
    : table.host(character) === unit && !table.troops[unit].is.slayer;
}

export function hasCombatPower(table: Table, player: Player): boolean {
  for (let power = Power.Might; power <= Power.Oath; power++) {
    const holder = holderOf(table, player, power);
    if (holder !== NONE && table.armies[player].units.some((unit) => mayBoost(table, holder, power, unit))) return true;
  }
  return false;
}

export function mayRetake(table: Table, power: Power): boolean {
  const holder = holderOf(table, table.active, power);
  return holder !== NONE && (power === Power.Orb ? holder === table.commander : table.roll === DOUBLE_SIX);
}

function isTimely(table: Table, [, character, power, named]: Action): boolean {
  if (power >= Power.Might) return table.question === Question.Powers && mayBoost(table, character, power, named - 1);
  if (named !== 0) return false;
  if (power === Power.Scroll) return table.question === Question.Dispel;
  if (power !== Power.Helm) return table.question === Question.Retake && mayRetake(table, power);
  return table.question === Question.Initiative || (table.question === Question.Order && table.commander === NONE);
}

export function whyNotUse(table: Table, action: Action): string | null {
  const power = action[2];
  if (
    power < Power.Helm ||
    power > Power.Oath ||
    action[1] === NONE ||
    holderOf(table, table.toMove, power) !== action[1]
  )
    return "he has no such power left";
  return isTimely(table, action) ? null : "it cannot be used now, or on that unit";
}

/** Spends it. What the Orb, the Sceptre and the Scroll then do is up to the rule that asked. */
export function usePower(table: Table, [, character, power, named]: Action): void {
  table.scar(character, scarOf(power));
  if (power === Power.Helm) table.helmTurn = table.turn;
  if (power >= Power.Might) table.setFury(named - 1, table.fury(named - 1) + 1);
  if (power !== Power.Oath) return;
  table.mark(named - 1, Mark.Sworn);
  table.setLight(named - 1, table.light(named - 1) + 1);
}

export const combatPowers: Ruling = {
  whyNot: (table, action) =>
    action[0] === Order.Done ? null : action[0] === Order.Use ? whyNotUse(table, action) : "powers are being used now",
  answer(table, action) {
    if (action[0] === Order.Done) table.cursor++;
    else usePower(table, action);
  },
};
