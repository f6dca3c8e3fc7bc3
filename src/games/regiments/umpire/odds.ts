/** The odds of an order, found by playing it out many times while both players do nothing else. */
import { type Action, newAction } from "../../../core/action.js";
import { Dice } from "../../../core/dice.js";
import { GAME_OVER, type State } from "../../../core/game.js";
import { actionOf } from "../../../core/offers.js";
import { Order, orderOf, targetOf, unitOf } from "../actions.js";
import type { Battle } from "../battle.js";
import type { BattleEvent } from "../events.js";
import { slotOf } from "../magic/orders.js";
import { reactingTo } from "../movement/charge-reaction.js";
import type { Regiments } from "../regiments.js";
import { NONE, Phase, Question, type UnitId } from "../state/vocabulary.js";
import { percent } from "./drawing.js";

/** A chance is then right to within about 5 points. */
const TRIALS = 400;
const LEAST_WOUNDS = 0.05;
const MOST_VICTIMS = 3;
const OPTIONAL = [Question.DeclareCharge, Question.Move, Question.Cast, Question.Dispel, Question.Shoot];

interface Trial {
  readonly events: BattleEvent[];
  readonly purposes: Set<string>;
  readonly spells: number;
  readonly lasting: number;
}

function playOut(game: Regiments, from: State, action: Action, isOver: (battle: Battle) => boolean): Trial[] {
  const [state, answer, dice] = [from.slice(), newAction(), new Dice(1)];
  const { turn, spellsCast } = game.at(from);
  return Array.from({ length: TRIALS }, () => {
    const [events, purposes] = [[] as BattleEvent[], new Set<string>()];
    dice.listener = (event): void => {
      if ("purpose" in event) purposes.add(String(event.purpose));
      // An action plays on to the next question, which may be well past what is being asked about.
      if (game.battleInPlay.turn === turn && !isOver(game.battleInPlay)) events.push(event as BattleEvent);
    };
    state.set(from);
    game.apply(state, action, dice);
    for (
      let battle = game.at(state);
      battle.toMove !== GAME_OVER && battle.turn === turn && !isOver(battle);
      battle = game.at(state)
    ) {
      if (OPTIONAL.includes(battle.question)) answer.fill(0);
      else if (battle.question === Question.React) answer.set(actionOf(Order.Hold, battle.askedAbout));
      else game.script(state, answer);
      game.apply(state, answer, dice);
    }
    const battle = game.at(state);
    return { events, purposes, spells: battle.spellsCast - spellsCast, lasting: battle.lastingCount };
  });
}

function shareOf(trials: readonly Trial[], test: (trial: Trial) => boolean): number {
  return trials.filter(test).length / Math.max(1, trials.length);
}

function heard(test: (event: BattleEvent) => boolean): (trial: Trial) => boolean {
  return ({ events }) => events.some(test);
}

function woundsOn(trials: readonly Trial[], units: readonly UnitId[]): number {
  const hurt = (sum: number, event: BattleEvent): number =>
    sum + (event.kind === "wounds" && units.includes(event.unit) ? event.wounds : 0);
  return trials.reduce((sum, { events }) => events.reduce(hurt, sum), 0) / Math.max(1, trials.length);
}

function fails(unit: UnitId, test: string): (event: BattleEvent) => boolean {
  return (event) => event.kind === "test" && event.unit === unit && event.test === test && !event.passed;
}

function dies(unit: UnitId): (event: BattleEvent) => boolean {
  return (event) => event.kind === "lost" && event.unit === unit;
}

function membersOf(battle: Battle, unit: UnitId): UnitId[] {
  return [...battle.troops.keys()].filter((member) => member === unit || battle.host(member) === unit);
}

/** Above 0 if the unit's side won the first combat in which the unit struck or was struck. */
function marginFor(battle: Battle, unit: UnitId, foe: UnitId, { events }: Trial): number {
  const members = membersOf(battle, unit);
  const first = events.findIndex(
    (event) =>
      event.kind === "attacks" &&
      event.by !== "shots" &&
      (members.includes(event.unit) || members.includes(event.target)),
  );
  const result = events.slice(Math.max(0, first)).find((event) => event.kind === "result");
  if (first < 0 || result?.kind !== "result") return 0;
  // A fight that wipes one side out has no result, and the next one is another's.
  if (events.slice(first, events.indexOf(result)).some((event) => dies(unit)(event) || dies(foe)(event))) return 0;
  const south = result.tieWinner === undefined ? result.margin : 1 - 2 * result.tieWinner;
  return battle.owner(unit) === 0 ? south : -south;
}

function fightOdds(battle: Battle, trials: readonly Trial[], own: UnitId, foe: UnitId): string[] {
  const routs = (unit: UnitId): number =>
    shareOf(
      trials,
      heard((event) => fails(unit, "break")(event) || dies(unit)(event)),
    );
  const loses = (trial: Trial): boolean =>
    marginFor(battle, own, foe, trial) < 0 || (!wins(trial) && heard(dies(own))(trial));
  const wins = (trial: Trial): boolean =>
    marginFor(battle, own, foe, trial) > 0 || (marginFor(battle, own, foe, trial) === 0 && heard(dies(foe))(trial));
  const [dealt, taken] = [foe, own].map((unit) => woundsOn(trials, membersOf(battle, unit)).toFixed(1));
  return [
    `In the first round your unit deals ${dealt} wounds and takes ${taken}. It wins ${percent(shareOf(trials, wins))} of the time, and loses ${percent(shareOf(trials, loses))}.`,
    `The enemy breaks or dies: ${percent(routs(foe))}. Yours does: ${percent(routs(own))}.`,
  ];
}

function chargeOdds(game: Regiments, state: State, action: Action, charger: UnitId, target: UnitId): string[] {
  const trials = playOut(game, state, action, () => false);
  const battle = game.at(state);
  const arrives = heard((event) => event.kind === "charge" && event.unit === charger);
  if (orderOf(action) === Order.Flee)
    return [`It is caught, or runs off the table: ${percent(shareOf(trials, heard(dies(target))))}.`];
  const isOwn = orderOf(action) === Order.Charge;
  const landed = trials.filter(arrives);
  const opening = `The charge arrives ${percent(landed.length / trials.length)} of the time${isOwn ? ", if the enemy holds" : ""}.`;
  return landed.length < TRIALS / 40
    ? [opening]
    : [opening, ...fightOdds(battle, landed, isOwn ? charger : target, isOwn ? target : charger)];
}

/** What an order adds to the harm that would be done without it. */
function harmOdds(
  battle: Battle,
  names: readonly string[],
  trials: readonly Trial[],
  without: readonly Trial[],
): string[] {
  const added = (test: (trial: Trial) => boolean): number => shareOf(trials, test) - shareOf(without, test);
  return [...battle.troops.keys()]
    .map((unit) => ({ unit, wounds: woundsOn(trials, [unit]) - woundsOn(without, [unit]) }))
    .filter(({ wounds }) => wounds >= LEAST_WOUNDS)
    .sort((a, b) => b.wounds - a.wounds)
    .slice(0, MOST_VICTIMS)
    .map(({ unit, wounds }) => {
      const fates = Object.entries({ destroyed: added(heard(dies(unit))), panics: added(heard(fails(unit, "panic"))) });
      const words = fates.flatMap(([fate, share]) => (share < 0.01 ? [] : [`; ${fate} ${percent(share)}`]));
      return `${names[unit]}: ${wounds.toFixed(1)} wounds on average${words.join("")}.`;
    });
}

export function oddsOf(game: Regiments, state: State, action: Action): string[] {
  const { question, askedAbout, phase, lastingCount } = game.at(state);
  const order = orderOf(action);
  if (order === Order.Charge) return chargeOdds(game, state, action, unitOf(action), targetOf(action));
  if (question === Question.React) return chargeOdds(game, state, action, reactingTo(game.at(state)), askedAbout);
  if (order !== Order.Shoot && order !== Order.Bombard && order !== Order.Cast && order !== Order.Dispel) return [];
  const isOver = (battle: Battle): boolean => battle.phase >= Phase.Combat || battle.phase < phase;
  const [trials, without] = [action, actionOf(Order.Done)].map((each) => playOut(game, state, each, isOver));
  const meanSpells = (some: readonly Trial[]): number => some.reduce((sum, { spells }) => sum + spells, 0) / TRIALS;
  const cast = Math.min(1, Math.abs(meanSpells(trials) - meanSpells(without)));
  if (order === Order.Dispel)
    return [
      `It is dispelled ${percent(slotOf(action) === NONE ? cast : shareOf(trials, ({ lasting }) => lasting < lastingCount))} of the time.`,
    ];
  const harm = harmOdds(game.at(state), game.wording.names, trials, without);
  if (order !== Order.Cast) return harm.length > 0 ? harm : ["It is unlikely to do any harm."];
  const miscasts = shareOf(trials, ({ purposes }) => purposes.has("miscast"));
  return [`It is cast ${percent(cast)} of the time, before any dispel. A miscast: ${percent(miscasts)}.`, ...harm];
}
