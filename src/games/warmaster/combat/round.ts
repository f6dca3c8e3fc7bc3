/** One round of an engagement, up to the losers' retreat. */
import { cosine, sine } from "../../../core/angles.js";
import { opponent, type Player } from "../../../core/game.js";
import { addHits, hitsLeft, removeCasualties, unsaved } from "../casualties.js";
import { TO_HIT } from "../shooting/shots.js";
import { supportOf } from "../space/contact.js";
import { Cause, CM, Mark, NONE, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { batches, reckonAttacks, rollAttacks } from "./attacks.js";
import { engagementOf, roundsFought } from "./engagement.js";
import { retreat, retreatBearing, supportersBearing } from "./retreat.js";

const fighters: UnitId[] = [];
const losers: UnitId[] = [];
/** By unit: the way that it would retreat. */
const bearings: number[] = [];
const scores = new Int32Array(2);

function supportsOf(table: Table, unit: UnitId): number {
  let stands = 0;
  for (let i = 0; i < fighters.length; i++)
    if (table.owner(fighters[i]) === table.owner(unit)) stands |= supportOf(table, unit, fighters[i]);
  return (stands & 1) + ((stands >> 1) & 1) + ((stands >> 2) & 1) + (stands >> 3);
}

/** Blows are struck at once, so no stand is removed until all have been. */
function exchangeBlows(table: Table): void {
  scores.fill(0);
  for (let side = 0; side < 2; side++) {
    const player = table.active ^ side;
    for (const unit of fighters) {
      if (table.owner(unit) !== player) continue;
      scores[1 - player] += table.carried(unit);
      table.setCarried(unit, 0);
      if (table.rage(unit) < 0) {
        const hits = unsaved(table, unit, table.diceOf(unit).successes("attacks", -table.rage(unit), TO_HIT), 0);
        scores[1 - player] += addHits(table, unit, hits, unit);
        table.setRage(unit, 0);
      }
      reckonAttacks(table, unit, fighters);
      for (let batch = 0; batch < batches.count; batch++)
        scores[player] += addHits(table, batches.targets[batch], rollAttacks(table, unit, batch), unit);
      scores[player] += table.rules["combat.supportBonus"] * supportsOf(table, unit);
    }
  }
}

/** A side that is wiped out has lost, whatever the score. Units that only support still count as there. */
function winnerOf(table: Table): number {
  const isLeft = (player: Player): boolean =>
    fighters.some((unit) => table.owner(unit) === player && hitsLeft(table, unit) > 0);
  if (isLeft(0) !== isLeft(1)) return isLeft(0) ? 0 : 1;
  return scores[0] === scores[1] || !isLeft(0) ? NONE : scores[0] > scores[1] ? 0 : 1;
}

/** Those furthest back go first, so that they are out of the way of the rest. */
function retreatAll(table: Table, distance: number): void {
  const lead = (unit: UnitId): number => table.x(unit) * sine(bearings[unit]) + table.y(unit) * cosine(bearings[unit]);
  losers.sort((a, b) => +table.isEngaged(a) - +table.isEngaged(b) || lead(b) - lead(a) || a - b);
  for (const unit of losers) if (table.isStanding(unit)) retreat(table, unit, bearings[unit], distance);
}

/** Leaves those who have a choice to make marked as deciding. */
export function fightRound(table: Table, seed: UnitId): void {
  const { rules, lengths } = table;
  fighters.length = 0;
  fighters.push(...engagementOf(table, seed));
  const round = roundsFought(table, fighters) + 1;
  if (!fighters.some((unit) => table.is(unit, Mark.Retreated))) table.combats++;
  table.combatRounds++;
  table.unmarkAll(Mark.Fighting | Mark.Pressing);
  for (const unit of fighters) table.mark(unit, Mark.Fighting);
  exchangeBlows(table);

  const winner = winnerOf(table);
  const margin = Math.max(1, Math.abs(scores[0] - scores[1]));
  const first = (player: number): UnitId => fighters.find((unit) => table.owner(unit) === player) ?? NONE;
  for (const player of [table.active, opponent(table.active)])
    table.report("score", first(player), NONE, scores[player]);
  table.report(winner === NONE ? "draw" : "wins", first(winner), NONE, margin);
  table.winner = winner;
  table.roll = round;
  losers.length = 0;
  for (const unit of fighters) {
    if (winner === NONE || table.owner(unit) === winner) continue;
    losers.push(unit);
    bearings[unit] = table.isEngaged(unit)
      ? retreatBearing(table, unit, fighters)
      : supportersBearing(table, unit, fighters);
  }

  const distance = CM * Math.ceil(margin / Math.max(1, losers.length));
  for (const unit of fighters) {
    // Outflanking counts only in the round that follows the charge or the advance.
    if (table.pursuit(unit) > 0 || table.is(unit, Mark.Retreated)) table.unmark(unit, Mark.Outflanking);
    if (table.isEngaged(unit)) table.mark(unit, Mark.Blooded);
    table.unmark(unit, Mark.Charged | Mark.Berserk | Mark.Retreated);
    table.setRounds(unit, round);
    table.setPursuit(
      unit,
      table.owner(unit) === winner ? rules["combat.pursuitBonus"] + Math.floor(distance / lengths.pursuitStep) : 0,
    );
  }
  for (const unit of losers) removeCasualties(table, unit, Cause.Combat);
  for (const unit of fighters) {
    removeCasualties(table, unit, Cause.Combat);
    if (table.troops[unit].is.regenerates && table.hits(unit) > 0) table.setHits(unit, table.hits(unit) - 1);
  }
  retreatAll(table, distance);
  table.setFallBack(0, 0);
  table.setFallBack(1, 0);
  for (const unit of fighters) if (table.isStanding(unit) && !losers.includes(unit)) table.mark(unit, Mark.Deciding);
}
