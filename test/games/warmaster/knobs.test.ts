import { describe, expect, test } from "vitest";
import { Order, Shape } from "../../../src/games/warmaster/actions.js";
import { destroy } from "../../../src/games/warmaster/casualties.js";
import { fightRound } from "../../../src/games/warmaster/combat/round.js";
import { charge, whyNotCharge } from "../../../src/games/warmaster/movement/charge.js";
import { beginDeployment, setTable } from "../../../src/games/warmaster/setup/deployment.js";
import { endShooting } from "../../../src/games/warmaster/shooting/phase.js";
import { volley } from "../../../src/games/warmaster/shooting/volley.js";
import { putLayout } from "../../../src/games/warmaster/space/bodies.js";
import { settleContacts } from "../../../src/games/warmaster/space/contact.js";
import { Layout } from "../../../src/games/warmaster/space/layout.js";
import { Cause, CM, Mark, NONE, Question, Step } from "../../../src/games/warmaster/state/vocabulary.js";
import { run } from "../../../src/games/warmaster/turn.js";
import { drawnBattle } from "./battles.js";
import { ARCHERS, command, DISTANT, DONE, Field, GENERAL, HERO, move, times } from "./field.js";

const LATER = drawnBattle(0, "warmaster-2").rules;
const CHIEF = { ...GENERAL, at: [50, 10] };
const FLYERS = { type: "monster", traits: ["flies"] };
const HORSE = { type: "cavalry", traits: ["wide"], hits: 9 };
const allows = (field, ...actions) => actions.map((words) => field.refusal(...words) === null);
const army = (rules, south, north = [], options = {}) =>
  new Field(south, [...north, ...DISTANT], { rules, ...options });
const charges = (table) => whyNotCharge(table, 0, 1, 20 * CM, false) ?? charge(table, 0, 1, NONE, true);
const locked = (rules, north = {}, terrain = []) =>
  army(rules, [{ at: [50, 49] }], [{ at: [50, 51], ...north }], { step: Step.PickFight, terrain });
/** A result under the usual rules, and then under others. */
const both = (rules, result) => [result({}), result(rules)];

describe("the pack warmaster-2", () => {
  const failed = (rules, unit = {}, faces = [5, 6]) =>
    army(rules, [CHIEF, { ...unit, at: [50, 20] }], [{ at: [50, 45] }])
      .start()
      .act(command(0, 1), ...faces);

  test("a failed first order allows half pace, with no charge and no change of formation", () => {
    expect(both(LATER, (rules) => failed(rules).table.question)).toEqual([Question.Characters, Question.Move]);
    expect(
      allows(failed(LATER), move(1, 50, 30), move(1, 50, 31), move(1, 50, 22, 0, Shape.Column), [Order.Charge, 1, 2]),
    ).toEqual([true, false, false, false]);
    expect(allows(failed(LATER, FLYERS), move(1, 50, 30), move(1, 50, 31))).toEqual([true, false]);
  });

  test("a failed second order does not, nor a General's 12", () => {
    const fields = [failed(LATER, {}, [1, 1]).act(DONE).act(command(0, 1), 5, 6), failed(LATER, {}, [6, 6])];
    expect(fields.map(({ table }) => table.question)).toEqual(times(2, Question.Characters));
  });

  test.each([
    [Shape.Line, 90],
    [Shape.EchelonLeft, 45],
  ])("flyers in shape %i cannot charge to %i", (shape, y) => {
    const reaches = (rules) =>
      army(rules, [CHIEF, { ...FLYERS, shape, at: [50, 20] }], [{ at: [50, y] }])
        .start()
        .act(command(0, 1))
        .refusal(Order.Charge, 1, 2) === null;
    expect(both(LATER, reaches)).toEqual([true, false]);
  });

  test("pursuers see into a wood", () => {
    const pursues = (rules) =>
      locked(rules, { hits: 9 }, [["wood", 50, 60, 30, 20]])
        .loosely(times(6, 6), run)
        .refusal(Order.Pursue, 0) === null;
    expect(both(LATER, pursues)).toEqual([false, true]);
  });
});

describe("infantry that beats cavalry", () => {
  const beaten = (rule, north, ...faces) => {
    const field = army(
      { "combat.pursueFaster": rule },
      [{ hits: 9, at: [50, 40] }],
      [{ ...HORSE, at: [50, 51], ...north }],
      { step: Step.PickFight },
    );
    return field.loosely([], charges).loosely(faces, run);
  };

  test.each([
    ["never", [false, false, false]],
    ["flank-charge", [false, true, false]],
    ["flank-or-irregular", [false, true, true]],
    ["not-into-front", [false, true, false]],
  ])("under %s, from the front, the rear, and the front of an irregular unit", (rule, pursues) => {
    const targets = [{}, { facing: 0 }, { shape: Shape.BlockLeft }];
    expect(targets.map((north) => beaten(rule, north, 6, 6).refusal(Order.Pursue, 0) === null)).toEqual(pursues);
  });

  test("pursues for one round only", () => {
    expect(
      allows(
        beaten("flank-charge", { facing: 0 }, 6, 6).act([Order.Pursue, 0], 6, 6),
        [Order.Pursue, 0],
        [Order.Hold, 0],
      ),
    ).toEqual([false, true]);
  });

  test("does not pursue if it lost the round that it charged in", () => {
    const field = beaten("flank-charge", { facing: 0 }, ...times(12, 1), 6);
    // As if it had slid along the enemy, and so stayed in contact.
    const { table } = field;
    putLayout(table, 0, new Layout().arrange(table, 0, 50 * CM, 49 * CM, 0, Shape.Line));
    settleContacts(table, 0);
    expect(allows(field.act([Order.Hold, 1], 6, 6), [Order.Pursue, 0], [Order.Hold, 0])).toEqual([false, true]);
  });
});

describe("command and movement", () => {
  const staff = (rules) => army(rules, [CHIEF, { ...HERO, at: [60, 10] }, { at: [50, 20] }, { at: [62, 20] }]).start();

  test("command.blunders", () => {
    expect(
      both({ "command.blunders": "end-phase" }, (rules) => staff(rules).act(command(1, 2), 6, 6).table.question),
    ).toEqual([Question.Order, Question.Characters]);
  });

  test("command.firstOrderBonus", () => {
    const field = staff({ "command.firstOrderBonus": 1 }).act(command(1, 2)).act(DONE).act(command(1, 3));
    expect(field.skipTo(3, Step.Orders).act(command(1, 2)).needs()).toEqual([9, 8, 8]);
  });

  test("command.maxOrders and command.brigadeSize", () => {
    const again = (rules) => allows(staff(rules).act(command(0, 2)).act(DONE), command(0, 2))[0];
    const brigade = (rules) => allows(staff(rules), command(0, 2, 3))[0];
    expect([both({ "command.maxOrders": 1 }, again), both({ "command.brigadeSize": 1 }, brigade)]).toEqual(
      times(2, [true, false]),
    );
  });

  test("movement.lightCavalryEvade", () => {
    const veers = (armour) => (rules) =>
      army(rules, [{ type: "cavalry", armour, at: [50, 40] }], [{ at: [50, 55] }], { step: Step.Initiative })
        .start()
        .refusal(Order.Evade, 0, 10 * CM, 0, Shape.Kept, 900) === null;
    expect([6, 5].map((armour) => both({ "movement.lightCavalryEvade": true }, veers(armour)))).toEqual([
      [false, true],
      [false, false],
    ]);
  });

  test("movement.flyerClearance", () => {
    const lands = (rules) =>
      allows(
        army(rules, [CHIEF, { ...FLYERS, at: [50, 20] }], [{ at: [50, 60] }])
          .start()
          .act(command(0, 1)),
        move(1, 50, 56.5),
      )[0];
    expect(both({ "movement.flyerClearance": 1 }, lands)).toEqual([true, false]);
  });

  test.each([
    ["alternate", [1, 0, 1, 1]],
    ["one-side-first", [0, 1, 1, 1]],
    ["scouting", [0, 1, 1, 1]],
  ])("setup.deployment: %s", (method, players) => {
    const field = army({ "setup.deployment": method }, [{ type: "cavalry", at: [10, 5] }]);
    // The south's scouts are worth 2, which beats the north's lead of 1 on the dice.
    field.loosely([6], (table) => [setTable(table, 0), beginDeployment(table), run(table)]);
    if (method === "scouting") field.act([Order.Commit, 0]).act(DONE).act(DONE, 3, 3, 3, 4);
    const order = players.map((_, index) => {
      const { toMove, armies } = field.table;
      const unit = armies[toMove].units.find((each) => !field.table.isStanding(each));
      field.act([Order.Deploy, unit, (20 + 20 * index) * CM, (10 + 100 * toMove) * CM, 0, Shape.Line], 6);
      return toMove;
    });
    expect(order).toEqual(players);
  });
});

describe("shooting and combat", () => {
  test("shooting.atChargers", () => {
    const shots = (rules) =>
      army(rules, [{ at: [50, 40] }], [{ ...ARCHERS, at: [50, 51] }])
        .loosely([], charges)
        .counts("shots");
    expect(both({ "shooting.atChargers": false }, shots)).toEqual([[3], []]);
  });

  test("shooting.confusesOn", () => {
    const confused = (rules) =>
      army(rules, [{ ...ARCHERS, at: [50, 30] }], [{ at: [50, 51] }])
        .loosely([6], (table) => volley(table, 0, NONE))
        .loosely([6], endShooting)
        .table.is(1, Mark.Confused);
    expect(both({ "shooting.confusesOn": 7 }, confused)).toEqual([true, false]);
  });

  test("combat.advanceBonus", () => {
    const dice = (rules) =>
      army(rules, [{ at: [50, 49] }], [{ hits: 1, at: [50, 51] }, { at: [50, 60] }], { step: Step.PickFight })
        .loosely(times(3, 6), run)
        .act([Order.Advance, 0, 2])
        .counts("attacks")[2];
    expect(both({ "combat.advanceBonus": true }, dice)).toEqual([9, 12]);
  });

  test("combat.partlyDefended", () => {
    const rolls = (rules) =>
      army(rules, [{ at: [50, 40] }], [{ at: [50, 51] }], { terrain: [["marsh", 60, 55, 14, 10]] })
        .loosely([], charges)
        .loosely([], (table) => fightRound(table, 0))
        .rolls("attacks")
        .slice(0, -1)
        .sort();
    expect(both({ "combat.partlyDefended": true }, rolls)).toEqual([
      [
        [3, 5],
        [8, 4],
      ],
      [[12, 5]],
    ]);
  });

  test("combat.rounds", () => {
    const turn = (rules) => locked(rules).loosely([6], run).act([Order.Pursue, 0], 6).table.turn;
    expect(both({ "combat.rounds": 1 }, turn)).toEqual([1, 2]);
  });

  test("victory.breakShare", () => {
    const broken = (rules) => locked(rules).loosely([], (table) => destroy(table, 1, Cause.Combat)).table.withdrawn;
    expect(both({ "victory.breakShare": 0.25 }, broken)).toEqual([0, 2]);
  });
});
