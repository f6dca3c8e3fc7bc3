/** Why an order is good or bad, in terms of what it changes on the table. */
import type { Action } from "../../../core/action.js";
import { AverageDice } from "../../../core/average-dice.js";
import { GAME_OVER, type State } from "../../../core/game.js";
import { Order, orderOf, unitOf } from "../actions.js";
import type { Battle } from "../battle.js";
import type { Regiments } from "../regiments.js";
import { NONE, Question, type UnitId } from "../state/vocabulary.js";
import { gapBetween, inchesOf, nearestEnemy } from "../table/measure.js";
import { capitalised, percent } from "./drawing.js";
import { oddsOf } from "./odds.js";
import { FACE_WORDS, type Opening, openingsFor, threatsTo } from "./threats.js";

/** A charge must be worth this many points, for its chance, to be spoken of. */
const OF_NOTE = 10;
const MOST_CLAUSES = 2;

const stake = ({ chance, value }: Opening): number => chance * value;

function placeWords(battle: Battle, names: readonly string[], unit: UnitId, before: readonly Opening[]): string[] {
  const [threats, [opening]] = [threatsTo(battle, unit), openingsFor(battle, unit)];
  const [worst] = threats;
  const remains = ({ charger }: Opening): number =>
    Math.max(0, ...threats.filter((each) => each.charger === charger).map(stake));
  const escaped = before.find((threat) => stake(threat) > OF_NOTE && remains(threat) < stake(threat) / 2);
  const isFaced =
    escaped !== undefined &&
    threats.some(({ charger, face }) => charger === escaped.charger && face === 0 && escaped.face !== 0);
  const foe = nearestEnemy(battle, unit);
  const clauses = [
    escaped &&
      (isFaced
        ? `turns its front to ${names[escaped.charger]}`
        : `gets away from the charge of ${names[escaped.charger]}`),
    worst &&
      stake(worst) > OF_NOTE &&
      `lets ${names[worst.charger]} charge its ${FACE_WORDS[worst.face]} (${percent(worst.chance)})`,
    opening &&
      stake(opening) > OF_NOTE &&
      `threatens the ${FACE_WORDS[opening.face]} of ${names[opening.target]} (${percent(opening.chance)})`,
    worst && stake(worst) <= OF_NOTE && `invites a charge by ${names[worst.charger]} that it can take`,
  ].filter((clause) => typeof clause === "string");
  if (clauses.length > 0 || foe === NONE) return clauses;
  return [`stands ${inchesOf(gapBetween(battle, unit, foe))} from ${names[foe]}, where no charge on it is likely`];
}

export function reasonFor(game: Regiments, from: State, actions: readonly Action[]): string {
  const [first] = actions;
  const odds = oddsOf(game, from, first);
  if (odds.length > 0) return odds.join(" ");
  const start = game.scripted(from);
  const { question } = start;
  if (orderOf(first) === Order.Done) return question === Question.Dispel ? "It keeps the dice for later." : "";
  const movers = [Question.Move, Question.FreeReform, Question.DeclareCharge, Question.Deploy];
  if (!movers.includes(question)) return "";
  const before = start.isStanding(unitOf(first)) ? threatsTo(start, unitOf(first)) : [];
  const state = from.slice();
  for (const action of actions)
    if (game.toMove(state) !== GAME_OVER && game.validate(state, action) === null)
      game.apply(state, action, new AverageDice());
  const battle = game.scripted(state);
  const unit = battle.host(unitOf(first));
  if (!battle.isStanding(unit)) return "";
  const clauses = placeWords(battle, game.wording.names, unit, before).slice(0, MOST_CLAUSES);
  return clauses.length === 0 ? "" : capitalised(`it ${clauses.join(", and ")}.`);
}
