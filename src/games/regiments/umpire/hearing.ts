/** Whose each roll is, and where a volley or a round of blows ends. */
import type { Dice, GameEvent, RollEvent } from "../../../core/dice.js";
import { opponent, type Player } from "../../../core/game.js";
import type { Heard } from "../../../core/umpire.js";
import type { Battle } from "../battle.js";
import type { BattleEvent } from "../events.js";

const OF_ATTACKER: Readonly<Record<string, string>> = { "to hit": "To hit", "to wound": "To wound" };
const OF_ROLLER: Readonly<Record<string, string>> = {
  charge: "Charges and pursuits",
  pursue: "Charges and pursuits",
  flee: "Charges and pursuits",
  casting: "Casting and dispelling",
  dispel: "Casting and dispelling",
};
const SAVES = /save|regeneration|parry/i;
const BOUT_ENDERS = ["panic", "break"];

export function hearingOf(battle: Battle, dice: Dice): (event: GameEvent) => Heard {
  const { phase, turn } = battle;
  let attacker: Player = battle.active;

  function rollerOf({ purpose, counts, target }: RollEvent): Heard["roller"] {
    const name = purpose.replace(/, .*/, "");
    if (name in OF_ATTACKER) return { player: attacker, heading: OF_ATTACKER[name] };
    if (SAVES.test(name)) return { player: opponent(attacker), heading: "Saves" };
    if (name === "casting") return { player: battle.active, heading: OF_ROLLER[name] };
    const heading = counts === "total" && target > 0 ? "Leadership tests" : OF_ROLLER[name];
    return heading === undefined || !battle.isUnit(dice.roller)
      ? undefined
      : { player: battle.owner(dice.roller), heading };
  }

  return (heard): Heard => {
    const event = heard as BattleEvent | RollEvent;
    if (event.kind === "attacks") attacker = opponent(battle.owner(event.target));
    // Hits that need no roll are announced with their victim.
    if (event.kind === "rule" && battle.isUnit(event.unit) && /\bhits? of\b/.test(event.detail))
      attacker = opponent(battle.owner(event.unit));
    const isTest = event.kind === "roll" && BOUT_ENDERS.includes(event.purpose);
    return {
      roller: event.kind === "roll" ? rollerOf(event) : undefined,
      hurt: event.kind === "wounds" ? { unit: event.unit, wounds: event.wounds } : undefined,
      endsBout:
        isTest || event.kind === "result" || event.kind === "turn" || (battle.turn === turn && battle.phase < phase),
    };
  };
}
