/** What a player would look up about each unit. */
import type { Card } from "../../../core/umpire.js";
import { hitsOfStand, saveOf } from "../casualties.js";
import { NO_SAVE } from "../compile.js";
import { cm } from "../display/wording.js";
import { paceOf } from "../movement/move.js";
import { Mark, NONE, Phase, Presence, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { conditionsOn, SPELLS, STATES, spendables } from "./conditions.js";

/** A lost wagon still counts in the score. */
export function isGone(table: Table, unit: UnitId): boolean {
  if (table.troops[unit].wagon) return table.presence(unit) === Presence.Waiting;
  return (
    table.presence(unit) === Presence.Lost ||
    (table.presence(unit) === Presence.Waiting && table.troops[unit].entry < 0)
  );
}

function factsOf(table: Table, unit: UnitId): string[] {
  const { character, stands, points, unit: data } = table.troops[unit];
  const isBody = !character && table.isStanding(unit);
  const used = conditionsOn(table, unit, spendables(table, unit)).map(([name]) => name);
  return [
    isGone(table, unit) && "Lost",
    table.presence(unit) === Presence.Away && "Off the table",
    `${data.type[0].toUpperCase()}${data.type.slice(1)}`,
    isBody && `${table.stands(unit)} of ${stands} stands`,
    isBody && table.hits(unit) > 0 && `${table.hits(unit)} odd hits`,
    `${points} points`,
    isBody && !table.is(unit, Mark.Regular) && "Irregular",
    isBody && table.isEngaged(unit) && "In combat",
    isBody && table.is(unit, Mark.Confused) && "Confused",
    isBody && table.phase === Phase.Command && table.orders(unit) > 0 && `Orders in this turn: ${table.orders(unit)}`,
    ...conditionsOn(table, unit, STATES).map(([name, times]) => (times > 1 ? `${name} ${times}` : name)),
    used.length > 0 && `Used: ${used.join(", ")}`,
    data.unsimulated.length > 0 && `Not simulated: ${data.unsimulated.join(", ")}`,
  ].filter((fact) => fact !== false);
}

export function cardOf(table: Table, unit: UnitId): Card {
  const { character, pace, player, unit: data } = table.troops[unit];
  const shooting = ({ shots, range }: { shots: number; range: number }): string =>
    range > 0 ? `${shots || "*"} at ${range} cm` : "-";
  const save = saveOf(table, unit) >= NO_SAVE ? "-" : `${saveOf(table, unit)}+`;
  const body = [String(hitsOfStand(table, unit)), save, cm(table.isStanding(unit) ? paceOf(table, unit) : pace)];
  const { attached } = data;
  return {
    columns: character ? ["Attacks", "Shots", "Command", "Move"] : ["Attacks", "Shots", "Hits", "Armour", "Move"],
    profiles: [
      character
        ? ["", `+${data.attacks}`, shooting(data), String(data.command), cm(pace)]
        : ["", String(data.attacks), shooting(data), ...body],
      ...(attached !== null && table.is(unit, Mark.Attached)
        ? [[attached.name, String(attached.attacks), shooting(attached), ...body]]
        : []),
    ],
    facts: factsOf(table, unit),
    equipment: [...data.upgrades, ...(data.item === null ? [] : [data.item])],
    rules: data.special,
    spells: data.type === "wizard" ? table.armies[player].spells.map(({ name }) => name) : [],
    under: conditionsOn(table, unit, SPELLS).map(([name]) => name),
    host: table.host(unit) === NONE ? unit : table.host(unit),
  };
}
