/** Turns a point on the table, or typed figures, into an order, and shows where it would leave the unit. */
import type { Action } from "../../../core/action.js";
import { cosine, DEGREE, HALF_TURN, sine, turnBetween } from "../../../core/angles.js";
import { Box, clamp } from "../../../core/box.js";
import { sumOf } from "../../../core/offers.js";
import type { Block } from "../../../core/scene.js";
import type { Draft, Plan } from "../../../core/umpire.js";
import { Order, Shape } from "../actions.js";
import { bearingAway, evadeFrom, evasion, mayVeer } from "../command/initiative.js";
import { stationsAfter } from "../command/ordered-moves.js";
import { blockOf, rectangleOf, tokenOf } from "../display/scene.js";
import { actionWords, cm } from "../display/wording.js";
import { line } from "../movement/battle-line.js";
import { stations } from "../movement/brigade.js";
import { fullPace, TOO_FAR } from "../movement/move.js";
import { Layout } from "../space/layout.js";
import { bearingOf, lengthOf } from "../space/shapes.js";
import { CM, Question } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { suggestDeployment } from "../tactics/deployment.js";
import type { Mind } from "../tactics/mind.js";
import { whyNotAnswer } from "../turn.js";
import { bearingIn } from "./arranging.js";
import { rayOf } from "./guides.js";
import { dangerWords } from "./odds.js";

const BLANK: Plan = { action: null, refusal: null, words: "", notes: [], amounts: {}, ghost: null, guides: [] };
const LABELS = { x: "Cm east", y: "Cm north", facing: "Facing" };
/** A unit that is put down this near a friend's side or back is lined up with it, so that they make a brigade. */
const SNAP = 2.5 * CM;
const FURTHEST = 10_000;

interface Pose {
  readonly x: number;
  readonly y: number;
  readonly facing: number;
}

const lengthIn = (length: number): number => Math.round(CM * clamp(length, -FURTHEST, FURTHEST));

function restingPose(mind: Mind, unit: number): Pose {
  const { table, ideas } = mind;
  if (table.isStanding(unit)) return { x: table.x(unit), y: table.y(unit), facing: table.facing(unit) };
  ideas.open(false);
  if (table.question === Question.Deploy) suggestDeployment(mind, unit);
  const idea = ideas.next(table);
  const south = table.toMove === 0;
  return idea?.[0] === Order.Deploy
    ? { x: idea[2], y: idea[3], facing: idea[4] }
    : { x: table.width / 2, y: south ? CM : table.depth - CM, facing: south ? 0 : HALF_TURN };
}

function posed(table: Table, base: Action, { x, y, facing }: Pose): Action {
  const [order, unit] = base;
  if (order !== Order.Evade)
    return sumOf(base, [0, 0, Math.round(x), Math.round(y), order === Order.Ride ? 0 : facing]);
  const [east, north] = [x - table.x(unit), y - table.y(unit)];
  const away = bearingAway(table, unit, evadeFrom(table, unit));
  if (mayVeer(table, unit))
    return sumOf(base, [0, 0, Math.round(lengthOf(east, north)), facing, 0, turnBetween(away, bearingOf(east, north))]);
  return sumOf(base, [
    0,
    0,
    Math.round(clamp(east * sine(away) + north * cosine(away), 0, fullPace(table, unit))),
    facing,
  ]);
}

/** Poses beside and behind each friend that is near and faces much the same way, the nearest first. */
function alignments(table: Table, [order, unit, , , , shape]: Action, pose: Pose): Pose[] {
  if ((order !== Order.Deploy && order !== Order.Move) || table.troops[unit].character) return [];
  const own = new Layout().arrange(table, unit, pose.x, pose.y, pose.facing, shape).hull(new Box());
  const offset = ({ x, y }: Pose): number => lengthOf(x - pose.x, y - pose.y);
  return [...table.friendsOf(unit)]
    .filter(
      (friend) =>
        friend !== unit &&
        table.isStanding(friend) &&
        Math.abs(turnBetween(table.facing(friend), pose.facing)) <= 10 * DEGREE,
    )
    .flatMap((friend) => {
      const { halfWidth, halfDepth } = table.hull(friend, new Box());
      const [beside, behind] = [halfWidth + own.halfWidth, halfDepth + own.halfDepth];
      const places = [
        [beside, halfDepth - own.halfDepth],
        [-beside, halfDepth - own.halfDepth],
        [0, -behind],
        [0, behind],
      ];
      return places.map(([right, ahead]) => table.hull(friend, new Box()).shift(right, ahead));
    })
    .filter((place) => offset(place) <= SNAP)
    .sort((a, b) => offset(a) - offset(b));
}

/** The pose that a pointer is taken to mean: lined up with a friend, or as far that way as the move allows. */
function eased(table: Table, base: Action, from: Pose, pose: Pose): Pose {
  const refusal = (each: Pose): string | null => whyNotAnswer(table, posed(table, base, each));
  const aligned = alignments(table, base, pose).find((each) => refusal(each) === null);
  if (aligned !== undefined || !table.isStanding(base[1]) || refusal(pose) === null) return aligned ?? pose;
  const distance = lengthOf(pose.x - from.x, pose.y - from.y);
  for (let left = Math.min(distance, table.troops[base[1]].pace); left > 0; left -= CM / 4) {
    const nearer = {
      x: from.x + ((pose.x - from.x) * left) / distance,
      y: from.y + ((pose.y - from.y) * left) / distance,
      facing: pose.facing,
    };
    if (refusal(nearer) === null) return nearer;
  }
  return pose;
}

function ghostOf(table: Table, action: Action): Block {
  const [order, unit, x, y, facing, shape] = action;
  if (order === Order.Evade) return blockOf(table, unit, evasion(table, action, evadeFrom(table, unit)));
  if (table.troops[unit].character) return tokenOf(table, unit, x, y);
  const alone = blockOf(
    table,
    unit,
    new Layout().arrange(
      table,
      unit,
      x,
      y,
      facing,
      order === Order.Infiltrate ? Shape.Line : order === Order.MoveAll ? Shape.Kept : shape,
    ),
  );
  if (order !== Order.MoveAll) return alone;
  const { count } = stationsAfter(table, action);
  return {
    ...alone,
    stands: stations.slice(0, count).flatMap((each) => each.stands.slice(0, each.count).map(rectangleOf)),
  };
}

function planAim(table: Table, base: Action, { point, amounts }: Draft): Plan {
  const wizard = base[1];
  if (amounts === undefined && point === undefined) return { ...BLANK, amounts: { Bearing: 0 } };
  const bearing =
    amounts === undefined && point !== undefined
      ? bearingOf(lengthIn(point.x) - table.x(wizard), lengthIn(point.y) - table.y(wizard))
      : bearingIn(amounts?.Bearing ?? 0);
  const ray = rayOf(table, wizard, bearing, table.armies[table.active].spells[base[2]].range);
  return {
    ...checked(table, sumOf(base, [0, 0, 0, 0, bearing])),
    amounts: { Bearing: bearing / DEGREE },
    guides: [ray],
  };
}

function checked(table: Table, action: Action): Plan {
  const refusal = whyNotAnswer(table, action);
  if (refusal !== null) return { ...BLANK, refusal: `${refusal[0].toUpperCase()}${refusal.slice(1)}.` };
  const isCharge = action[0] === Order.Charge || action[0] === Order.Advance;
  return {
    ...BLANK,
    action: [...action],
    ghost: isCharge ? blockOf(table, action[1], line.layout) : null,
    words: actionWords(table, action),
  };
}

export function planOf(mind: Mind, draft: Draft): Plan {
  const { table } = mind;
  const { offer, picks, point, amounts } = draft;
  const base = sumOf(offer.action, ...offer.fields.map(({ settings }, field) => settings[picks[field]].add));
  if (offer.pointer !== "place") return offer.pointer === null ? checked(table, base) : planAim(table, base, draft);
  const unit = base[1];
  const from = restingPose(mind, unit);
  const typed = (label: string, otherwise: number): number =>
    amounts?.[label] === undefined ? otherwise : lengthIn(amounts[label]);
  const turned = amounts?.[LABELS.facing] ?? draft.facing;
  const wanted = {
    x: typed(LABELS.x, point === undefined ? from.x : lengthIn(point.x)),
    y: typed(LABELS.y, point === undefined ? from.y : lengthIn(point.y)),
    facing: turned === undefined ? from.facing : bearingIn(turned),
  };
  const pose = amounts === undefined && point !== undefined ? eased(table, base, from, wanted) : wanted;
  const action = posed(table, base, pose);
  const figures = { [LABELS.x]: Math.round(pose.x / 10) / 100, [LABELS.y]: Math.round(pose.y / 10) / 100 };
  const shown = table.troops[unit].character ? figures : { ...figures, [LABELS.facing]: pose.facing / DEGREE };
  const plan = checked(table, action);
  if (plan.action === null && point === undefined && amounts === undefined) return { ...BLANK, amounts: shown };
  const short = lengthOf(wanted.x - pose.x, wanted.y - pose.y);
  const share = CM / 2 / short;
  const beyond = {
    x: pose.x + share * (wanted.x - pose.x),
    y: pose.y + share * (wanted.y - pose.y),
    facing: pose.facing,
  };
  const why = short > SNAP ? whyNotAnswer(table, posed(table, base, beyond)) : null;
  const notes =
    why === null
      ? []
      : [
          `It stops after ${cm(lengthOf(pose.x - from.x, pose.y - from.y))}: ${why === TOO_FAR ? "that is all its move" : why}.`,
        ];
  const ghost = ghostOf(table, action);
  const isOrdered = plan.action !== null && table.question === Question.Move;
  return { ...plan, amounts: shown, ghost, notes: [...notes, ...(isOrdered ? dangerWords(mind, action) : [])] };
}
