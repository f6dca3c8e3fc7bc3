/** What is likely to come of an order, in words. Fights and volleys are played out many times by the real rules. */
import type { Action } from "../../../core/action.js";
import { Dice } from "../../../core/dice.js";
import { Aid, Order } from "../actions.js";
import { pursue, whyNotPursue } from "../combat/pursuit.js";
import { fightRound } from "../combat/round.js";
import { commandOf, isGeneral, penaltyWords } from "../command/command-roll.js";
import { strike } from "../command/initiative.js";
import { orderedMoves } from "../command/ordered-moves.js";
import { neededFor } from "../command/orders.js";
import { cm } from "../display/wording.js";
import { castingScore } from "../magic/casting.js";
import { chargeReach } from "../movement/charge.js";
import { endShooting } from "../shooting/phase.js";
import { volley } from "../shooting/volley.js";
import { distanceBetween, isFoe } from "../space/bodies.js";
import { Mark, NONE, Phase, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { mayReach, wouldCharge } from "../tactics/charges.js";
import type { Mind } from "../tactics/mind.js";
import { chanceOf } from "../tactics/order-odds.js";

const TRIALS = 400;
const MOST_NAMED = 3;

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const roughly = (share: number): string =>
  share > 0.95 ? "over 95%" : share < 0.05 ? "under 5%" : `about ${5 * Math.round(20 * share)}%`;

/** The mean of each figure over some trials, which are played on copies. */
function meansOf(table: Table, trials: number, trial: () => readonly number[]): number[] {
  const { state, dice } = table;
  const sums: number[] = [];
  table.dice = new Dice(trials);
  for (let each = 0; each < trials; each++) {
    table.state = state.slice();
    for (const [index, figure] of trial().entries()) sums[index] = (sums[index] ?? 0) + figure / trials;
  }
  table.state = state;
  table.dice = dice;
  return sums;
}

function orderOdds(table: Table, action: Action): string[] {
  const character = action[action[0] === Order.Command ? 1 : 5];
  const needed = neededFor(table, action);
  const why =
    action[0] === Order.Command && action[5] === 1 ? "the Crown of Command" : penaltyWords(commandOf(table, character));
  const { commander } = table;
  const isChange = commander !== NONE && commander !== character && !table.is(commander, Mark.Halted);
  return [
    `${percent(chanceOf(needed))} to be received: ${needed} or less on two dice (${why}).`,
    ...(isChange ? [`${table.troops[commander].name} will give no more orders in this turn.`] : []),
    ...(isGeneral(table, character) ? ["If the General fails, no more orders are given."] : []),
  ];
}

function fightOdds(table: Table, unit: UnitId, close: () => void): string[] {
  const player = table.owner(unit);
  const standsOf = (side: number): number =>
    table.armies[side].units.reduce((sum, each) => sum + table.stands(each), 0);
  const before = [standsOf(player), standsOf(1 - player)];
  const [wins, draws, lost, killed] = meansOf(table, TRIALS, () => {
    close();
    table.phase = Phase.Combat;
    if (table.isEngaged(unit) || table.is(unit, Mark.Pressing)) fightRound(table, unit);
    else table.winner = table.isStanding(unit) ? player : 1 - player;
    return [
      +(table.winner === player),
      +(table.winner === NONE),
      before[0] - standsOf(player),
      before[1] - standsOf(1 - player),
    ];
  });
  return [
    `As things stand, it wins the next round ${roughly(wins)} of the time and draws ${roughly(draws)}, taking ${killed.toFixed(1)} stands for ${lost.toFixed(1)}.`,
  ];
}

function volleyOdds(table: Table, unit: UnitId, target: UnitId): string[] {
  const [before, stands] = [table.shotHits(target), table.stands(target)];
  const [hits, hurt, confused] = meansOf(table, TRIALS, () => {
    volley(table, unit, target);
    const taken = table.shotHits(target) - before;
    endShooting(table);
    return [taken, +(table.stands(target) < stands), +table.is(target, Mark.Confused)];
  });
  return [
    `About ${hits.toFixed(1)} hits. With those so far, it loses a stand ${roughly(hurt)} of the time, and is confused ${roughly(confused)}.`,
  ];
}

export function oddsOf(table: Table, action: Action): string[] {
  const [order, unit, a] = action;
  switch (order as Order) {
    case Order.Command:
    case Order.Infiltrate:
      return orderOdds(table, action);
    case Order.Cast:
      return [
        action[5] === Aid.Ring
          ? "It needs no roll."
          : `${percent((7 - castingScore(table, unit, a, action[5])) / 6)} on the casting roll.`,
      ];
    case Order.Charge:
      return fightOdds(table, unit, () => strike(table, action, chargeReach(table, unit), true));
    case Order.Advance:
      return fightOdds(table, unit, () =>
        strike(
          table,
          action,
          table.lengths.advance,
          table.rules["combat.advanceBonus"] && table.roll === 1,
          table.lengths.advance,
        ),
      );
    case Order.Pursue:
      return fightOdds(table, unit, () => whyNotPursue(table, unit, a === 1) ?? pursue(table, unit));
    case Order.Shoot:
      return volleyOdds(table, unit, a);
    default:
      return [];
  }
}

/** Who would be in reach of a unit after its ordered move. Sight and paths are left out. */
export function dangerWords({ table }: Mind, action: Action): string[] {
  const unit = action[1];
  let words: string[] = [];
  meansOf(table, 1, () => {
    orderedMoves.answer(table, action);
    const threats = [...table.enemiesOf(unit)]
      .filter(
        (enemy) =>
          isFoe(table, enemy) &&
          !table.isEngaged(enemy) &&
          wouldCharge(table, enemy) &&
          mayReach(table, enemy, unit, chargeReach(table, enemy)),
      )
      .map((enemy) => ({ name: table.troops[enemy].name, distance: distanceBetween(table, enemy, unit) }))
      .sort((a, b) => a.distance - b.distance);
    const named = threats.slice(0, MOST_NAMED).map(({ name, distance }) => `${name} (${cm(distance)})`);
    if (threats.length > 0)
      words = [`It ends within a move of ${named.join(", ")}${threats.length > MOST_NAMED ? " and others" : ""}.`];
    return [];
  });
  return words;
}
