/** What an order in the making comes to: whether it is legal, where it ends, and what it leaves. */
import type { Action } from "../../../core/action.js";
import { FULL_TURN, QUARTER_TURN, toBearing } from "../../../core/angles.js";
import { Box, INCH } from "../../../core/box.js";
import { sumOf } from "../../../core/offers.js";
import type { Draft, Guide, Plan } from "../../../core/umpire.js";
import { angleOf, distanceOf, faceOf, filesOf, Leg, legOf, Order, orderOf, unitOf } from "../actions.js";
import type { Battle } from "../battle.js";
import type { Wording } from "../display/wording.js";
import { whyNotAnswer } from "../engine.js";
import { spellIdOf, versionOf } from "../magic/orders.js";
import { wheelCost } from "../movement/advance.js";
import { allowance, mayMarch, reformsFreely, sidestepAllowance } from "../movement/allowance.js";
import { loneAllowance } from "../movement/character-moves.js";
import { glideLength, glidePace } from "../movement/glide.js";
import { endOfAdvance, leadWith } from "../movement/legs.js";
import { Question } from "../state/vocabulary.js";
import { costOfGoing } from "../table/going.js";
import { inchesOf } from "../table/measure.js";
import { formUp } from "../units/formation.js";
import { ownBase } from "../units/joining.js";
import { arcAbout, capitalised, frontOf, ghostOf, percent, pointAt } from "./drawing.js";
import { amountsOfLeg, gestureOf, slotOfPoint } from "./gestures.js";
import { FACE_WORDS, threatsAt } from "./threats.js";

const HALVINGS = 16;
/** A move with less than this left is over. */
const LEAST_LEFT = INCH / 10;
const MOST_THREATS = 3;
/** How far an arriving unit is drawn towards the edge that it must touch. */
const PULL_OF_EDGE = 6 * INCH;

const BLANK: Plan = { action: null, refusal: null, words: "", notes: [], amounts: {}, ghost: null, guides: [] };

function withFlags(action: Action, slot: number, add: number, drop = 0): Action {
  return action.map((word, at) => (at === slot ? (word | add) & ~drop : word));
}

/** The order as given, and then with a march or as a last leg, where it may need either. */
function waysOf(battle: Battle, action: Action): Action[] {
  const order = orderOf(action);
  if (battle.question !== Question.Move) return [action];
  const marches = mayMarch(battle, unitOf(action)) && (legOf(action) & Leg.Back) === 0;
  if (order === Order.Glide || order === Order.Leave)
    return mayMarch(battle, unitOf(action)) ? [action, withFlags(action, 5, Leg.March)] : [action];
  if (order !== Order.Advance && order !== Order.Join && order !== Order.Reform && order !== Order.Form)
    return [action];
  const paces =
    marches && (order === Order.Advance || order === Order.Join) ? [action, withFlags(action, 4, Leg.March)] : [action];
  return order === Order.Reform ? paces : paces.flatMap((each) => [each, withFlags(each, 4, 0, Leg.More)]);
}

function settle(battle: Battle, action: Action): { action: Action; refusal: string | null } {
  const ways = waysOf(battle, action);
  const legal = ways.find((way) => whyNotAnswer(battle, way) === null);
  return legal === undefined
    ? { action, refusal: whyNotAnswer(battle, ways[ways.length - 1]) }
    : { action: legal, refusal: null };
}

/** The furthest that is legal of a leg that is dragged too far: in distance if it can make the wheel, or else in the wheel. */
function shortened(battle: Battle, action: Action): { most: Action; beyond: Action } | null {
  const scaled = (from: Action, slot: number, share: number): Action =>
    from.map((word, at) => (at === slot ? Math.trunc(word * share) : word));
  const isLegal = (tried: Action): boolean => settle(battle, tried).refusal === null;
  const wheel = scaled(action, 3, 0);
  const [from, slot] = isLegal(wheel) || orderOf(action) === Order.Sidestep ? [action, 3] : [wheel, 2];
  let [low, high] = [0, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const share = (low + high) / 2;
    if (isLegal(scaled(from, slot, share))) low = share;
    else high = share;
  }
  const most = scaled(from, slot, low);
  return Math.abs(most[slot]) > 0 && isLegal(most)
    ? { most: settle(battle, most).action, beyond: scaled(from, slot, high) }
    : null;
}

function againstEdge(battle: Battle, action: Action): Action {
  const { width, depth } = battle.field;
  const { halfDepth } = formUp(battle, unitOf(action), battle.size(unitOf(action)), filesOf(action), new Box());
  const edge = action[4] / QUARTER_TURN;
  const slot = edge % 2 === 0 ? 3 : 2;
  const wanted = [halfDepth, halfDepth, depth - halfDepth, width - halfDepth][edge];
  return Math.abs(action[slot] - wanted) < PULL_OF_EDGE
    ? action.map((word, at) => (at === slot ? Math.round(wanted) : word))
    : action;
}

/** Where an order leaves its unit, or null if it moves none. */
export function endOf(battle: Battle, action: Action): { place: Box; files: number } | null {
  const [order, unit] = [orderOf(action), unitOf(action)];
  const place = battle.footprint(unit, new Box());
  const formed = (files: number): { place: Box; files: number } => ({
    place: formUp(battle, unit, battle.size(unit), files, place),
    files,
  });
  const files = battle.files(unit);
  if (order === Order.Advance) return { place: place.copy(endOfAdvance(battle, unit, action)), files };
  if (order === Order.Sidestep) {
    const { x, y } = leadWith(new Box().copy(place), faceOf(action)).shift(0, distanceOf(action));
    return { place: place.set(x, y, place.facing, place.halfWidth, place.halfDepth), files };
  }
  if (order === Order.Reform) {
    place.face(angleOf(action));
    return formed(filesOf(action));
  }
  if (order === Order.CombatReform) {
    const [turn, { halfDepth }] = [faceOf(action), place];
    if (turn !== 0) place.face(toBearing(place.facing + turn * QUARTER_TURN));
    formed(filesOf(action));
    return { place: turn === 0 ? place.shift(action[4], halfDepth - place.halfDepth) : place, files: filesOf(action) };
  }
  if (order !== Order.Deploy && order !== Order.Glide && order !== Order.Leave && order !== Order.Exit) return null;
  if (order === Order.Leave) ownBase(battle, unit, place);
  place.set(action[2], action[3], action[4], place.halfWidth, place.halfDepth);
  return order === Order.Glide ? { place, files } : order === Order.Leave ? { place, files: 1 } : formed(action[5]);
}

/** What is left of the unit's move after a leg, at the pace ordered and at a march. */
function leftAfter(battle: Battle, action: Action, end: Box): { left: number; marching: number | null } | null {
  const [order, unit] = [orderOf(action), unitOf(action)];
  if (battle.question !== Question.Move) return null;
  if (order === Order.Sidestep) return { left: sidestepAllowance(battle, unit) - distanceOf(action), marching: null };
  if (order !== Order.Advance && order !== Order.Glide && order !== Order.Leave) return null;
  const marches = ((order === Order.Advance ? legOf(action) : action[5]) & Leg.March) !== 0;
  const start = order === Order.Leave ? ownBase(battle, unit, new Box()) : battle.footprint(unit, new Box());
  const cost =
    order === Order.Advance
      ? wheelCost(battle, unit, angleOf(action)) +
        costOfGoing(battle, unit, new Box().copy(end).shift(0, -distanceOf(action)), distanceOf(action))
      : glideLength(battle, unit, start, end);
  const most = (isMarch: boolean): number =>
    order === Order.Leave
      ? loneAllowance(battle, unit, isMarch)
      : order === Order.Glide
        ? allowance(battle, unit, isMarch, glidePace(battle, unit))
        : allowance(battle, unit, isMarch);
  const mayYet = !marches && mayMarch(battle, unit) && most(true) > most(false);
  return { left: most(marches) - cost, marching: mayYet ? most(true) - cost : null };
}

function aimGuides(battle: Battle, action: Action): Guide[] {
  const slot = slotOfPoint(battle, action);
  const [x, y] = [action[slot], action[slot + 1]];
  const host = battle.host(unitOf(action));
  const spell =
    orderOf(action) === Order.Cast ? battle.spellbook.spells[spellIdOf(action)].versions[versionOf(action)] : null;
  const mark: Guide = {
    kind: "template",
    points: arcAbout(x, y, Math.max(INCH / 2, spell?.radius ?? 0), 0, FULL_TURN),
    isClosed: true,
  };
  if (orderOf(action) === Order.Choose) return [mark];
  return [
    mark,
    { kind: "path", points: [frontOf(battle.footprint(host, new Box())), pointAt({ x, y })], isClosed: false },
  ];
}

export function planOf(battle: Battle, wording: Wording, draft: Draft): Plan {
  const { offer, picks } = draft;
  const settings = offer.fields.map((field, index) => field.settings[picks[index] ?? field.usual].add);
  const gesture = gestureOf(battle, sumOf(offer.action, ...settings), draft);
  if (gesture === null) return BLANK;
  const order = orderOf(gesture.action);
  const unit = unitOf(gesture.action);
  const isLeg = order === Order.Advance || order === Order.Sidestep;
  if (isLeg && draft.point === undefined && draft.amounts === undefined) return { ...BLANK, amounts: gesture.amounts };
  let { action, refusal } = settle(battle, gesture.action);
  let { amounts } = gesture;
  const notes: string[] = [];
  if (refusal !== null && order === Order.Deploy && battle.question === Question.Arrive)
    ({ action, refusal } = settle(battle, againstEdge(battle, action)));
  const shorter = refusal !== null && isLeg && draft.amounts === undefined ? shortened(battle, action) : null;
  if (shorter !== null) {
    notes.push(`No further: ${settle(battle, shorter.beyond).refusal ?? refusal}.`);
    [action, refusal, amounts] = [shorter.most, null, amountsOfLeg(shorter.most)];
  }
  const end = endOf(battle, action);
  const rest = end === null || refusal !== null ? null : leftAfter(battle, action, end.place);
  if (rest !== null) {
    notes.unshift(
      `${inchesOf(Math.max(0, rest.left))} left${rest.marching === null ? "" : `, or ${inchesOf(rest.marching)} at a march`}.`,
    );
    if (order === Order.Advance && rest.left < LEAST_LEFT && !reformsAtEnd(battle, action))
      action = withFlags(action, 4, 0, Leg.More);
  }
  const threats =
    end === null || refusal !== null || order === Order.Leave || order === Order.CombatReform
      ? []
      : threatsAt(battle, unit, end.place, end.files);
  for (const { charger, face, chance } of threats.slice(0, MOST_THREATS))
    notes.push(`${wording.names[charger]} could charge its ${FACE_WORDS[face]} there: ${percent(chance)}.`);
  const start = battle.footprint(battle.host(unit), new Box());
  const path: Guide[] =
    end !== null && battle.question === Question.Move
      ? [{ kind: "path", points: [frontOf(start), frontOf(end.place)], isClosed: false }]
      : [];
  return {
    action: refusal === null ? [...action] : null,
    refusal: refusal && `${capitalised(refusal)}.`,
    words: refusal === null ? capitalised(wording.order(action)) : "",
    notes,
    amounts,
    ghost: end && ghostOf(battle, unit, end.place, end.files),
    guides: end === null && offer.pointer !== null ? aimGuides(battle, action) : path,
  };
}

/** Light troops, a lone model and troops under drill may still turn when they have no distance left. */
function reformsAtEnd(battle: Battle, action: Action): boolean {
  return reformsFreely(battle, unitOf(action)) || battle.size(unitOf(action)) === 1 || battle.rules.movement.isDrilled;
}
