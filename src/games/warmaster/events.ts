import type { GameEvent } from "../../core/dice.js";

/** What a listener hears, with the words for it. {unit} and {other} are units, {side} is the first one's army, and {n} is a number. */
export const EVENTS = {
  first: "The first turn goes to {side}",
  length: "The battle will last {n} turns",
  nightfall: "Night falls",
  obeys: "The order is received",
  fails: "{unit} fails to give the order",
  crazy: "Blunder: {unit} takes orders at -1 from now on",
  alarm: "Blunder: {unit} shrinks from the enemy",
  timid: "Blunder: {unit} may move at half pace, and not charge",
  rash: "Blunder: {unit} makes for the nearest enemy",
  deadlock: "Blunder: no more orders are given",
  malfunction: "{unit} malfunctions, with result {n}",
  wild: "{unit} goes wild, with result {n}",
  charges: "{unit} charges {other}",
  supports: "{unit} follows {other} in support",
  returns: "{unit} is back on the table",
  leaves: "{unit} leaves the table",
  refuge: "{unit} takes refuge with {other}",
  shoots: "{unit} shoots at {other} with {n} dice",
  attacks: "{unit} attacks {other} with {n} dice",
  jams: "{unit} misfires",
  hits: "{unit} takes {n} hits",
  stand: "{unit} loses a stand",
  destroyed: "{unit} is destroyed",
  slain: "{unit} is slain",
  hurt: "{unit} is badly hurt",
  driven: "{unit} is driven back {n} cm",
  routed: "{unit} is routed",
  confused: "{unit} is confused",
  yields: "{unit} makes way",
  cast: "{unit}'s spell works",
  fizzles: "{unit}'s spell fails",
  dispelled: "{unit} cancels the spell",
  spellbound: "{unit} is spellbound",
  raised: "{unit} rises",
  rebounds: "The rage turns on {unit}",
  anvil: "{unit} strikes the Anvil, and those near him ignore terror",
  fortune: "{unit} rolls again, by the Banner of Fortune",
  score: "{side}: {n} scored",
  wins: "The round goes to {side}, by {n}",
  draw: "The round is drawn",
  retreats: "{unit} retreats {n} cm",
  blocked: "{unit} has a stand with no way back",
  burns: "{unit} sets a building on fire",
  looted: "{unit} loots {other}",
  saved: "{unit} gets away",
  withdraws: "The army of {side} withdraws",
} as const;

export type EventKind = keyof typeof EVENTS;

export interface TableEvent extends GameEvent {
  readonly kind: EventKind;
  readonly unit: number;
  readonly other: number;
  readonly amount: number;
}
