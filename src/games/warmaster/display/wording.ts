/** Actions and events in words. Moves are given as someone with a tape measure would make them. */
import type { Action } from "../../../core/action.js";
import { DEGREE, turnBetween } from "../../../core/angles.js";
import { Box } from "../../../core/box.js";
import type { GameEvent, RollEvent } from "../../../core/dice.js";
import { AID_NAMES, DRILL_NAMES, Drill, Order, POWER_NAMES, SHAPE_NAMES, Shape } from "../actions.js";
import { groupOf, neededFor } from "../command/orders.js";
import { EVENTS, type TableEvent } from "../events.js";
import { Group } from "../movement/brigade.js";
import { distanceBetween } from "../space/bodies.js";
import { CM, Question, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { sideName } from "./scene.js";

const ENDINGS: Readonly<Partial<Record<Question, string>>> = {
  [Question.Scout]: "No more scouts",
  [Question.Initiative]: "No more initiative moves",
  [Question.HomeBack]: "Stay",
  [Question.Order]: "No more orders",
  [Question.Retake]: "Let the order fail",
  [Question.Move]: "No further move",
  [Question.Characters]: "The other characters stay",
  [Question.Shoot]: "No more shooting",
  [Question.Dispel]: "Let the spell through",
  [Question.Rage]: "Stop rolling",
  [Question.Teleport]: "Stay",
  [Question.Powers]: "Keep it for later",
};

const COMPASS: Readonly<Record<number, string>> = { 0: "north", 900: "east", 1800: "south", 2700: "west" };

const box = new Box();
const group = new Group();

export function cm(length: number): string {
  return `${Math.round((10 * length) / CM) / 10} cm`;
}

export function endingOf({ question }: Table): string {
  return ENDINGS[question] ?? "Go on";
}

function placeWords(x: number, y: number): string {
  return `${cm(x)} east, ${cm(y)} north`;
}

function turnWords(from: number, to: number): string[] {
  const degrees = Math.round(turnBetween(from, to) / DEGREE);
  return degrees === 0 ? [] : [`turn ${Math.abs(degrees)}° ${degrees > 0 ? "right" : "left"}`];
}

/** Of the unit's middle, and as it faces now. */
function moveWords(table: Table, unit: UnitId, x: number, y: number, facing: number, form: string | null): string {
  table.hull(unit, box);
  const leg = (length: number, more: string, less: string): string[] =>
    Math.abs(length) < CM / 20 ? [] : [`${cm(Math.abs(length))} ${length > 0 ? more : less}`];
  const legs = [...leg(box.along(x, y), "forward", "back"), ...leg(box.across(x, y), "right", "left")];
  const parts = [
    ...(legs.length > 0 ? [`move ${legs.join(" and ")}`] : []),
    ...turnWords(box.facing, facing),
    ...(form === null ? [] : [`form ${form}`]),
  ];
  return parts.join(", then ") || "stay";
}

export function orderWords(table: Table, action: Action): string {
  const name = (unit: UnitId): string => table.troops[unit].name;
  const [order, unit, a, b, c, d] = action;
  const shape = (form: Shape): string | null => (form === Shape.Kept ? null : SHAPE_NAMES[form]);
  switch (order as Order) {
    case Order.Hold:
      if (table.question === Question.Deploy) return "is left out of the battle";
      return table.question === Question.Initiative
        ? "wait for orders"
        : table.question === Question.Shoot
          ? "casts nothing"
          : "stay";
    case Order.Deploy:
      if (table.troops[unit].character) return `deploy at ${placeWords(a, b)}`;
      return `deploy in ${SHAPE_NAMES[d]} at ${placeWords(a, b)}, facing ${COMPASS[c] ?? `${c / DEGREE}°`}`;
    case Order.Reserve:
      return "wait off the table, to infiltrate";
    case Order.Commit:
      return "scout";
    case Order.Charge:
    case Order.Advance:
      return `${order === Order.Charge ? "charge" : "advance on"} ${name(a)}, ${cm(distanceBetween(table, unit, a))} away${b === 0 ? "" : `, with ${name(b - 1)} in support`}`;
    case Order.Evade:
      return [
        `evade ${cm(a)}`,
        ...turnWords(table.facing(unit), b),
        ...(c === Shape.Kept ? [] : [`form ${SHAPE_NAMES[c]}`]),
      ].join(", then ");
    case Order.HomeBack:
      return `home back up to ${cm(table.roll)} toward ${name(a)}`;
    case Order.Command: {
      const { count, units } = groupOf(action, group);
      const members = [...units.subarray(0, count)].map(name).join(", ");
      return `orders ${members}${d === 1 ? ", by the Crown" : ""} (needs ${neededFor(table, action)} or less)`;
    }
    case Order.Infiltrate:
      return `come on at ${placeWords(a, b)}, by order of ${name(d)} (needs ${neededFor(table, action)} or less)`;
    case Order.Move:
      return moveWords(table, unit, a, b, c, shape(d));
    case Order.MoveAll:
      if (d === Drill.Kept) return `${moveWords(table, unit, a, b, c, null)}, with its brigade`;
      return `with its brigade, form ${DRILL_NAMES[d]} about ${placeWords(a, b)}, facing ${Math.round(c / DEGREE)}°`;
    case Order.Ride:
      return `go to ${placeWords(a, b)}`;
    case Order.Join:
      return `join ${name(a)}`;
    case Order.Shoot:
      return `shoot at ${name(a)}`;
    case Order.Cast: {
      const spell = table.armies[table.owner(unit)].spells[a];
      const aim =
        spell.effect === "line" ? ` on a bearing of ${Math.round(c / DEGREE)}°` : b === 0 ? "" : ` on ${name(b - 1)}`;
      return `casts ${spell.name} (${spell.castOn}+)${aim}${d === 0 ? "" : `, with ${AID_NAMES[d]}`}`;
    }
    case Order.Use:
      return `uses ${POWER_NAMES[a]}${b === 0 ? "" : ` on ${name(b - 1)}`}`;
    case Order.Fight:
      return "fight next";
    case Order.Pursue:
      return a === 1 ? "pursue, and lap round" : "pursue in line";
    case Order.FallBack:
      return "fall back";
    default:
      return "roll on along the road";
  }
}

export function actionWords(table: Table, action: Action): string {
  if (action[0] === Order.Done) return endingOf(table);
  return action[0] === Order.ShootAll
    ? "Every unit that can, shoots"
    : `${table.troops[action[1]].name}: ${orderWords(table, action)}`;
}

function rollWords({ purpose, faces, target, counts, why }: RollEvent): string {
  const total = faces.reduce((sum, face) => sum + face, 0);
  const opening = `Roll for ${purpose}: ${faces.join(" ")}`;
  if (counts === "each") return `${opening}, with ${faces.filter((face) => face >= target).length} of ${target}+`;
  return `${opening}${faces.length > 1 ? ` = ${total}` : ""}${target > 0 ? `, needing ${target} or less` : ""}${why ? ` (${why})` : ""}`;
}

export function eventWords(table: Table, event: GameEvent): string {
  if (event.kind === "roll") return rollWords(event as RollEvent);
  const { kind, unit, other, amount } = event as TableEvent;
  const { troops } = table;
  const side = unit < 0 ? "" : sideName(table, table.owner(unit));
  const parts = { side, unit: troops[unit]?.name, other: troops[other]?.name, n: String(amount) };
  const template = amount === 1 ? EVENTS[kind].replace("{n} dice", "1 die").replace("{n} hits", "1 hit") : EVENTS[kind];
  return template.replace(/\{(\w+)\}/g, (_, key: keyof typeof parts) => parts[key]);
}
