/** A quick guess at the result. */
import type { Player } from "../../../core/game.js";
import { halvesLost } from "../casualties.js";
import { scenarioPoints } from "../scenarios.js";
import { Mark, NONE, Presence, Step } from "../state/vocabulary.js";
import { conceded, pointsOf, resultOf } from "../victory.js";
import { chanceOver, Onset } from "./clash.js";
import type { Mind } from "./mind.js";
import { opponentOf } from "./posts.js";

/** The spread of the lead that a whole battle can still bring, and the last turn, as shares of an army. */
const SPREAD = { whole: 0.2, last: 0.08 };
/** What is lost of a unit counts this much before the enemy scores for it. */
const DAMAGE = 0.7;
const USUAL_TURNS = 14;

/** The south's, in points. */
export function leadOf(mind: Mind): number {
  const { table, weights, armyPoints } = mind;
  let lead = 0;
  for (let unit = 0; unit < table.troops.length; unit++) {
    const { player, character, is } = table.troops[unit];
    let lost = is.doomed
      ? conceded(table, unit) / 2 + table.taken(unit) / 2
      : Math.max(conceded(table, unit), DAMAGE * table.taken(unit));
    if (table.presence(unit) === Presence.Away) lost += mind.worth(unit) / 4;
    const enemy = !character && table.is(unit, Mark.Charged) ? opponentOf(mind, unit) : NONE;
    if (enemy !== NONE) lost -= 0.8 * mind.clash(unit, enemy, Onset.Open);
    lead += player === 0 ? -lost : lost;
  }
  const strain = (player: Player): number => (halvesLost(table, player) / table.armies[player].breakPoint) ** 2;
  lead += 0.2 * armyPoints * (strain(1) - strain(0));
  if (table.plan.objective === "points") return lead;
  const late = Math.min(1, table.turn / USUAL_TURNS);
  return (
    lead * (1 - 0.7 * late) +
    (0.5 + 2 * late) * weights.objective * mind.meanUnit[0] * (scenarioPoints(table, 0) - scenarioPoints(table, 1))
  );
}

export function evaluate(mind: Mind, player: Player): number {
  const { table, armyPoints } = mind;
  const left = Math.max(0, 1 - table.turn / Math.min(USUAL_TURNS, 2 * table.lastTurn));
  const south =
    table.step === Step.Over
      ? resultOf(pointsOf(table))
      : chanceOver(leadOf(mind) / armyPoints / (SPREAD.last + (SPREAD.whole - SPREAD.last) * Math.sqrt(left)));
  return player === 0 ? south : 1 - south;
}
