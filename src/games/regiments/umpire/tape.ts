/** Orders for someone who moves the models by hand. Left and right are those of the unit, or of its player. */
import type { Action } from "../../../core/action.js";
import { angleTo, DEGREE, toBearing, turnBetween } from "../../../core/angles.js";
import { Box, gap } from "../../../core/box.js";
import { angleOf, distanceOf, filesOf, Leg, legOf, Order, orderOf, unitOf } from "../actions.js";
import type { Battle } from "../battle.js";
import type { Wording } from "../display/wording.js";
import { spellIdOf, versionOf } from "../magic/orders.js";
import { Aim } from "../magic/spell.js";
import { wheelCost } from "../movement/advance.js";
import { likelyTarget } from "../shooting/shooting-phase.js";
import { NONE, Question, type UnitId } from "../state/vocabulary.js";
import { inchesOf } from "../table/measure.js";
import { slotOfPoint } from "./gestures.js";
import { endOf } from "./plans.js";

/** A facing this near to an enemy's middle is said to face him. */
const FACES_WITHIN = 6 * DEGREE;

const spelled = (length: number): string => inchesOf(length).replace(/^1"$/, "1 inch").replace('"', " inches");
const hand = (angle: number): string => (angle > 0 ? "right" : "left");
const degrees = (angle: number): string => `${Math.round(Math.abs(angle) / DEGREE)} degrees ${hand(angle)}`;

/** From the two nearest edges. */
function fromEdges({ field: { width, depth } }: Battle, x: number, y: number): string {
  const across = x < width / 2 ? `${spelled(x)} from the west edge` : `${spelled(width - x)} from the east edge`;
  return `${across} and ${y < depth / 2 ? `${spelled(y)} from the south` : `${spelled(depth - y)} from the north`}`;
}

function enemyFaced(battle: Battle, unit: UnitId, place: Box): UnitId {
  const isFaced = (foe: UnitId): boolean =>
    battle.owner(foe) !== battle.owner(unit) &&
    battle.isStanding(foe) &&
    Math.abs(angleTo(place.across(battle.x(foe), battle.y(foe)), place.along(battle.x(foe), battle.y(foe)))) <
      FACES_WITHIN;
  const distance = (foe: UnitId): number => gap(place, battle.footprint(foe, new Box()));
  return [...battle.troops.keys()].filter(isFaced).sort((a, b) => distance(a) - distance(b))[0] ?? NONE;
}

function compass(facing: number): string {
  const quarter = Math.round(facing / (90 * DEGREE));
  const off = turnBetween(toBearing(quarter * 90 * DEGREE), facing);
  const point = ["north", "east", "south", "west"][quarter % 4];
  return Math.abs(off) < DEGREE ? point : `${degrees(off)} of ${point}`;
}

function advanceWords(battle: Battle, action: Action): string {
  const [unit, angle, distance] = [unitOf(action), angleOf(action), distanceOf(action)];
  const isBack = (legOf(action) & Leg.Back) !== 0;
  const wheel =
    battle.size(unit) === 1
      ? `pivot ${degrees(angle)}`
      : `wheel ${isBack ? "back " : ""}${spelled(wheelCost(battle, unit, angle))} ${hand(angle)}`;
  const ahead = `${isBack ? "step back" : "advance"} ${spelled(distance)}`;
  const legs = angle === 0 ? ahead : distance === 0 ? wheel : `${wheel}, then ${ahead}`;
  return legOf(action) & Leg.March ? `marching, ${legs}` : legs;
}

function aimWords(battle: Battle, wording: Wording, action: Action): string {
  const slot = slotOfPoint(battle, action);
  const [x, y] = [action[slot], action[slot + 1]];
  const target = orderOf(action) === Order.Choose ? NONE : likelyTarget(battle, battle.host(unitOf(action)), x, y);
  const short = target === NONE ? 0 : gap(new Box().set(x, y, 0, 0, 0), battle.footprint(target, new Box()));
  const mark =
    target === NONE
      ? ""
      : short <= 0
        ? `${wording.names[target]}, at `
        : `${spelled(short)} short of ${wording.names[target]}, at `;
  const point = `${mark}the point ${fromEdges(battle, x, y)}`;
  if (orderOf(action) === Order.Choose) return `place the army's marker at ${point}`;
  return wording.order(action).replace(/\([\d.]+, [\d.]+\)(, for .*)?/, () => point);
}

function isAimed(battle: Battle, action: Action): boolean {
  const order = orderOf(action);
  if (order === Order.Cast)
    return battle.spellbook.spells[spellIdOf(action)].versions[versionOf(action)].aim >= Aim.Template;
  if (order === Order.Bombard) return battle.troops[unitOf(action)].missiles[action[2] - 1].template !== null;
  return order === Order.Choose && battle.question === Question.PlaceObjective;
}

const VERBS: Partial<Record<Order, string>> = {
  [Order.Deploy]: "deploy",
  [Order.Glide]: "move straight",
  [Order.Leave]: "leave the unit",
  [Order.Exit]: "leave the building",
};

function orderWords(battle: Battle, wording: Wording, action: Action): string {
  const [order, unit] = [orderOf(action), unitOf(action)];
  if (order === Order.Advance) return advanceWords(battle, action);
  if (isAimed(battle, action)) return aimWords(battle, wording, action);
  const end = order === Order.Reform || VERBS[order] !== undefined ? endOf(battle, action) : null;
  if (end === null)
    return wording
      .order(action)
      .replace(/([\d.]+)"/g, (_, length) => `${length} ${length === "1" ? "inch" : "inches"}`);
  const foe = enemyFaced(battle, unit, end.place);
  const towards = foe === NONE ? "" : `, towards ${wording.names[foe]}`;
  const wide = battle.size(unit) > 1 && order !== Order.Leave ? ` ${end.files} wide` : "";
  if (order === Order.Reform) {
    const turn = turnBetween(battle.facing(unit), angleOf(action));
    const verb =
      filesOf(action) === battle.files(unit) && turn !== 0
        ? "turn on the spot"
        : `reform${wide}${turn === 0 ? "" : ", turning"}`;
    return turn === 0 ? verb : `${verb} ${degrees(turn)}${towards}`;
  }
  const { x, y } = new Box().copy(end.place).shift(0, end.place.halfDepth);
  const pace = (order === Order.Glide || order === Order.Leave) && action[5] === Leg.March ? "marching, " : "";
  return `${pace}${VERBS[order]}${order === Order.Glide ? "" : wide}, with the middle of the front ${fromEdges(battle, x, y)}, facing ${compass(end.place.facing)}${towards}`;
}

export function tapeWords(battle: Battle, wording: Wording, action: Action): string {
  if (orderOf(action) === Order.Done) return wording.action(action);
  return `${wording.names[unitOf(action)]}: ${orderWords(battle, wording, action)}`;
}
