/** What a person may do at each question. It is found by asking the rules, so it cannot differ from what they allow. */
import type { Action } from "../../../core/action.js";
import { actionOf, range, setting, sumOf } from "../../../core/offers.js";
import type { Field, Offer, Pointer, Prompt, Setting } from "../../../core/umpire.js";
import { AID_NAMES, Aid, DRILL_NAMES, Drill, Order, Power, packMates, SHAPE_NAMES, Shape } from "../actions.js";
import { findWaiting, waiting } from "../combat/phase.js";
import { mayBeOrdered, mayCommand } from "../command/command-roll.js";
import { evadeFrom, hasInitiative, mustCharge } from "../command/initiative.js";
import { moversOf } from "../command/ordered-moves.js";
import { mayUseCrown, neededFor } from "../command/orders.js";
import { actionWords, cm, endingOf, orderWords } from "../display/wording.js";
import { hasAid, mayCast } from "../magic/casting.js";
import { Group } from "../movement/brigade.js";
import { mayMove } from "../movement/characters.js";
import { mayDeploy } from "../setup/deployment.js";
import { areTouching } from "../space/bodies.js";
import { Licence, Mark, MOST_IN_GROUP, Presence, Question, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { whyNotAnswer } from "../turn.js";

/** The largest brigades are kept, where a unit is in a great mass. */
const MOST_BRIGADES = 40;

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function choice(label: string, slot: number, names: readonly string[], values: readonly number[]): Field {
  return { label, settings: values.map((value) => setting(capitalised(names[value]), slot, value)), usual: 0 };
}

class Offers {
  readonly all: Offer[] = [];
  readonly units: UnitId[];
  readonly characters: UnitId[];

  constructor(readonly table: Table) {
    this.units = [...table.armies[table.toMove].units];
    this.characters = [...table.armies[table.toMove].characters];
  }

  allows(...parts: readonly ArrayLike<number>[]): boolean {
    return whyNotAnswer(this.table, sumOf(...parts)) === null;
  }

  /** A field of one setting is kept only if it names a unit. */
  add(label: string, unit: UnitId, action: Action, fields: readonly Field[], pointer: Pointer | null = null): void {
    if (fields.some(({ settings }) => settings.length === 0)) return;
    const open = fields.filter(({ settings }) => settings.length > 1 || settings[0].target !== undefined);
    const base = sumOf(action, ...fields.flatMap((field) => (open.includes(field) ? [] : [field.settings[0].add])));
    this.all.push({ label, unit, action: [...base], fields: open, pointer, isPass: false });
  }

  plain(...words: number[]): void {
    const action = actionOf(...words);
    if (!this.allows(action)) return;
    const isGeneral = words.length === 1;
    const label = isGeneral ? actionWords(this.table, action) : capitalised(orderWords(this.table, action));
    const isPass = words[0] === Order.Done || words[0] === Order.Hold;
    this.all.push({ label, unit: isGeneral ? -1 : words[1], action: [...action], fields: [], pointer: null, isPass });
  }

  /** The units that may go in a slot, plus `offset`, with the reasons for those that may not. */
  targets(base: Action, slot: number, offset = 0, label = "Target"): Field {
    const { table } = this;
    const settings: Setting[] = [];
    const refused: Record<number, string> = {};
    for (const unit of table.bodies.filter((each) => table.isStanding(each))) {
      const own = setting(table.troops[unit].name, slot, unit + offset, unit);
      const refusal = whyNotAnswer(table, sumOf(base, own.add));
      if (refusal === null) settings.push(own);
      else refused[unit] = refusal;
    }
    return { label, settings, usual: 0, refused };
  }

  formations(unit: UnitId, slot: number): Field {
    const { table } = this;
    const all = range(0, SHAPE_NAMES.length).filter((shape) => shape !== Shape.Kept);
    const others = table.troops[unit].character
      ? [Shape.Line]
      : all.slice(0, table.stands(unit) < 3 ? table.stands(unit) : undefined);
    const isRigid = table.question === Question.Move && table.licence === Licence.Drifting;
    return choice(
      "Formation",
      slot,
      SHAPE_NAMES,
      table.isStanding(unit) ? [Shape.Kept, ...(isRigid ? [] : others)] : others,
    );
  }

  charge(order: Order.Charge | Order.Advance, unit: UnitId): void {
    const base = actionOf(order, unit);
    const targets = this.targets(base, 2);
    const works = ({ add }: Setting): boolean => targets.settings.some((target) => this.allows(base, target.add, add));
    const behind = this.units.map((each) => setting(this.table.troops[each].name, 3, each + 1)).filter(works);
    const support = { label: "Followed by", settings: [...behind, setting("Nobody", 3, 0)], usual: 0 };
    const flank = choice("On a flank", 4, ["keep in line", "wrap round"], [1, 0]);
    this.add(order === Order.Charge ? "Charge" : "Advance", unit, base, [targets, support, flank]);
  }

  powers(): void {
    for (const character of this.characters)
      for (const power of range(Power.Helm, Power.Rage))
        for (const named of power < Power.Might ? [0] : this.units.map((unit) => unit + 1))
          this.plain(Order.Use, character, power, named);
  }

  ride(character: UnitId): void {
    const joining = actionOf(Order.Join, character);
    this.add("Move", character, actionOf(Order.Ride, character), [], "place");
    this.add("Join a unit", character, joining, [this.targets(joining, 2, 0, "Unit")]);
  }
}

/** Every set of touching units that has this one in it, the largest first. */
function brigadesWith(table: Table, unit: UnitId, among: readonly UnitId[]): UnitId[][] {
  const found = new Map([[`${unit}`, [unit]]]);
  const touching = new Map(among.map((each) => [each, among.filter((other) => areTouching(table, each, other))]));
  for (const members of found.values()) {
    if (members.length === MOST_IN_GROUP || found.size > 10 * MOST_BRIGADES) continue;
    for (const mate of members.flatMap((each) => touching.get(each) ?? []).filter((each) => !members.includes(each)))
      found.set(`${[...members, mate].sort()}`, [...members, mate]);
  }
  return [...found.values()].sort((a, b) => b.length - a.length);
}

function offerOrder(offers: Offers, unit: UnitId, among: readonly UnitId[]): void {
  const { table } = offers;
  const base = actionOf(Order.Command, 0, unit);
  const by = offers.characters
    .map((each) => setting(table.troops[each].name, 1, each, each))
    .filter(({ add }) => offers.allows(base, add));
  const brigades = brigadesWith(table, unit, among)
    .map((members) => ({
      label:
        members
          .slice(1)
          .map((each) => table.troops[each].name)
          .join(", ") || "Nobody",
      add: [0, 0, 0, packMates(members, members.length, 0), packMates(members, members.length, 1), 0],
    }))
    .filter(({ add }) => by.some((character) => offers.allows(base, add, character.add)));
  const kept =
    brigades.length > MOST_BRIGADES ? [...brigades.slice(0, MOST_BRIGADES), ...brigades.slice(-1)] : brigades;
  // The character in hand is the usual one, since a change ends his turn; and then the surest, with the General last.
  const merits = by.map(({ add, target }) => {
    const action = sumOf(base, add, kept[0].add);
    if (!offers.allows(action)) return -99;
    return target === table.commander
      ? 99
      : neededFor(table, action) - (target === table.armies[table.active].general ? 1.5 : 0);
  });
  const crown = choice(
    "Crown of Command",
    5,
    ["no", "yes"],
    by.some(({ add }) => mayUseCrown(table, add[1])) ? [0, 1] : [0],
  );
  const commander = { label: "Given by", settings: by, usual: merits.indexOf(Math.max(...merits)), refused: {} };
  offers.add("Order", unit, base, [commander, { label: "In a brigade with", settings: kept, usual: 0 }, crown]);
}

function offerOrders(offers: Offers): void {
  const { table, units, characters } = offers;
  const open = units.filter((unit) => mayBeOrdered(table, unit));
  const by = characters
    .filter((each) => mayCommand(table, each))
    .map((each) => setting(table.troops[each].name, 5, each, each));
  for (const unit of open) offerOrder(offers, unit, open);
  for (const unit of units.filter((each) => table.presence(each) === Presence.Reserve && !table.is(each, Mark.Halted)))
    offers.add(
      "Come on",
      unit,
      actionOf(Order.Infiltrate, unit),
      [{ label: "Given by", settings: by, usual: 0 }],
      "place",
    );
  offers.powers();
}

function offerMoves(offers: Offers): void {
  const { table } = offers;
  const { count, units } = moversOf(table, new Group());
  const isWhole = count > 1 && moversOf(table, new Group(), true).count === count;
  const drills = choice(
    "Drawn up",
    5,
    DRILL_NAMES,
    table.licence === Licence.Drifting ? [Drill.Kept] : range(0, DRILL_NAMES.length),
  );
  for (const unit of units.subarray(0, count)) {
    if (isWhole) offers.add("Move the brigade", unit, actionOf(Order.MoveAll, unit), [drills], "place");
    offers.add(
      isWhole ? "Move this unit" : "Move",
      unit,
      actionOf(Order.Move, unit),
      [offers.formations(unit, 5)],
      "place",
    );
    offers.charge(Order.Charge, unit);
  }
}

function offerInitiative(offers: Offers): void {
  const { table } = offers;
  for (const unit of offers.units) {
    if (table.troops[unit].wagon) offers.plain(Order.Trundle, unit);
    if (!hasInitiative(table, unit)) continue;
    offers.charge(Order.Charge, unit);
    if (evadeFrom(table, unit) >= 0 && mustCharge(table, unit) < 0)
      offers.add("Evade", unit, actionOf(Order.Evade, unit), [offers.formations(unit, 4)], "place");
  }
  // The Helm can also be put on before the first order, so it does not make this question worth asking.
  if (offers.all.length > 0) offers.powers();
}

function offerShooting(offers: Offers): void {
  const { table } = offers;
  for (const wizard of offers.characters.filter((each) => mayCast(table, each))) {
    const aids = choice(
      "With",
      5,
      AID_NAMES.with(Aid.None, "no aid"),
      range(0, AID_NAMES.length).filter((aid) => hasAid(table, wizard, aid)),
    );
    for (const [index, { name, target, effect }] of table.armies[table.active].spells.entries()) {
      const base = actionOf(Order.Cast, wizard, index);
      if (target !== "none") offers.add(name, wizard, base, [offers.targets(base, 3, 1), aids]);
      else if (offers.allows(base)) offers.add(name, wizard, base, [aids], effect === "line" ? "aim" : null);
    }
  }
  const spells = offers.all.length;
  for (const unit of offers.units)
    offers.add("Shoot", unit, actionOf(Order.Shoot, unit), [offers.targets(actionOf(Order.Shoot, unit), 2)]);
  if (offers.all.length > spells) offers.plain(Order.ShootAll);
}

function offerDeployment(offers: Offers): void {
  for (const unit of [...offers.units, ...offers.characters].filter((each) => mayDeploy(offers.table, each))) {
    offers.add("Deploy", unit, actionOf(Order.Deploy, unit), [offers.formations(unit, 5)], "place");
    offers.plain(Order.Reserve, unit);
  }
}

function offerAftermath(offers: Offers): void {
  for (const unit of offers.units.filter((each) => offers.table.is(each, Mark.Deciding))) {
    offers.charge(Order.Advance, unit);
    for (const words of [
      [Order.Pursue, unit, 1],
      [Order.Pursue, unit, 0],
      [Order.Hold, unit],
      [Order.FallBack, unit],
    ])
      offers.plain(...words);
  }
}

function offerFallBack(offers: Offers): void {
  const unit = offers.table.subject;
  offers.add("Fall back", unit, actionOf(Order.Move, unit), [offers.formations(unit, 5)], "place");
  offers.plain(Order.Hold, unit);
}

function offerFights(offers: Offers): void {
  findWaiting(offers.table);
  for (const unit of [...waiting]) offers.plain(Order.Fight, unit);
}

type Asking = readonly [title: string, help: string, offer: (offers: Offers) => void];

const each =
  (order: Order, among: (offers: Offers) => number[][]): Asking[2] =>
  (offers) => {
    for (const words of among(offers)) offers.plain(order, ...words);
  };

const QUESTIONS: Readonly<Record<Exclude<Question, Question.None>, Asking>> = {
  [Question.Scout]: [
    "Scouting",
    "Scouts add to your roll. If you win it, they are set up first and the rest last.",
    each(Order.Commit, ({ units, characters }) => [...units, ...characters].map((unit) => [unit])),
  ],
  [Question.Deploy]: ["Deploy", "Units that touch can be ordered as a brigade.", offerDeployment],
  [Question.Initiative]: [
    "Initiative",
    "A unit near the enemy may charge or evade with no order. It then takes none.",
    offerInitiative,
  ],
  [Question.HomeBack]: [
    "Homing back",
    "Flyers out of every character's reach may fly toward one.",
    each(Order.HomeBack, ({ table, characters }) => characters.map((character) => [table.subject, character])),
  ],
  [Question.Order]: ["Orders", "Pick a unit. A character gives orders until he fails or another begins.", offerOrders],
  [Question.Retake]: ["A failed order", "", (offers): void => offers.powers()],
  [Question.Move]: ["Move", "", offerMoves],
  [Question.Characters]: [
    "Characters",
    "Each may move once, or join a unit.",
    (offers): void => {
      for (const character of offers.characters) if (mayMove(offers.table, character)) offers.ride(character);
    },
  ],
  [Question.Shoot]: ["Shooting", "Units shoot at the closest enemy. Drive-backs come at the end.", offerShooting],
  [Question.Dispel]: ["An enemy spell", "", (offers): void => offers.powers()],
  [Question.Rage]: [
    "Rage",
    "A repeated number turns every attack on the unit.",
    each(Order.Use, ({ table }) => [[table.subject, Power.Rage]]),
  ],
  [Question.Teleport]: ["Teleport", "He may go anywhere.", (offers): void => offers.ride(offers.table.subject)],
  [Question.Powers]: ["Before combat", "", (offers): void => offers.powers()],
  [Question.Fight]: ["Combat", "Choose the engagement that is fought next.", offerFights],
  [Question.Aftermath]: ["The round is won", "", offerAftermath],
  [Question.FallBack]: ["Falling back", "", offerFallBack],
};

const ABOUT_SUBJECT = [Question.HomeBack, Question.Retake, Question.Rage, Question.Teleport, Question.FallBack];

export function promptOf(table: Table): Prompt {
  const { question, subject } = table;
  if (question === Question.None) return { title: endingOf(table), help: "", about: -1, offers: [], isTrivial: false };
  const [title, help, offer] = QUESTIONS[question];
  const offers = new Offers(table);
  offer(offers);
  offers.plain(Order.Done);
  const [first, second] = offers.all;
  return {
    ...{ title, offers: offers.all, about: ABOUT_SUBJECT.includes(question) ? subject : -1 },
    help:
      question === Question.FallBack
        ? `Up to ${cm(table.fallBack(table.toMove))}, to end 1 cm clear of the enemy.`
        : help,
    isTrivial: second === undefined && first.fields.length === 0 && first.pointer === null,
  };
}
