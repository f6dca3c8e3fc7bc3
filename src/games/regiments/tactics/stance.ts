/** How the battle as a whole should colour one unit's choices. */
import { clamp } from "../../../core/box.js";
import type { Player } from "../../../core/game.js";
import type { Battle } from "../battle.js";
import { Presence } from "../state/vocabulary.js";
import { woundsLeft } from "../units/traits.js";
import { isWizard } from "./worth.js";

/** A lead of this share of both armies' points is as safe as any. */
const SAFE_LEAD = 0.12;
/** A wound is a smaller step towards victory points than a unit destroyed. */
const LEAD_BY_WOUNDS = 0.4;

export class Stance {
  /** From -1 to 1: the player's lead, counted the more as the battle runs out. */
  lead = 0.5;
  /** From -1 to 1: how much more of his army than the enemy's can strike from afar. */
  firepower = 0.5;

  take(battle: Battle, player: Player): this {
    let lead = 0;
    let firepower = 0;
    let total = 1;
    for (let unit = 0; unit < battle.unitCount; unit++) {
      const troop = battle.troops[unit];
      if (troop.role === "spare") continue;
      const sign = troop.player === player ? 1 : -1;
      total += troop.points;
      if (battle.presence(unit) === Presence.Lost) {
        lead -= sign * troop.points;
        continue;
      }
      const left = woundsLeft(battle, unit) * troop.pointsPerWound;
      lead -= sign * LEAD_BY_WOUNDS * (troop.points - left);
      if (troop.character ? isWizard(battle, unit) : troop.missile !== null) firepower += sign * left;
    }
    this.lead = (clamp(lead / (SAFE_LEAD * total), -1, 1) * battle.turn) / battle.field.lastTurn;
    this.firepower = clamp((4 * firepower) / total, -1, 1);
    return this;
  }
}
