import { describe, expect, test } from "vitest";
import { Order, Power } from "../../../src/games/warmaster/actions.js";
import { hitsLeft } from "../../../src/games/warmaster/casualties.js";
import { endCombat } from "../../../src/games/warmaster/combat/phase.js";
import { fightRound } from "../../../src/games/warmaster/combat/round.js";
import { volley } from "../../../src/games/warmaster/shooting/volley.js";
import { NONE, Question, Scar, Step } from "../../../src/games/warmaster/state/vocabulary.js";
import { goTo } from "../../../src/games/warmaster/turn.js";
import { ARCHERS, command, DISTANT, DONE, Field, GENERAL, HERO, making, times, WIZARD } from "./field.js";

const round = (table) => fightRound(table, 0);
const locked = (traits, south = {}, north = {}, more = []) =>
  new Field([{ traits, at: [50, 49], ...south }, ...more], [{ at: [50, 51], ...north }, ...DISTANT], {
    step: Step.PickFight,
  });
const ownDice = (field) => field.counts("attacks").filter((_, index) => index % 2 === 0);

describe("banners", () => {
  test("the Battle Banner lasts for the first engagement", () => {
    const field = locked(["battleBanner"]).loosely([], round).loosely([], round);
    field.table.scar(0, Scar.Veteran);
    expect(ownDice(field.loosely([], round))).toEqual([12, 12, 9]);
  });

  test("a unit is a veteran once its engagement is over", () => {
    const ended = (hits) =>
      locked([]).loosely(making(hits, 9), round).loosely([], endCombat).table.bears(0, Scar.Veteran);
    expect([ended(0), ended(2)]).toEqual([false, true]);
  });

  test("the Battle Banner does nothing for an attached stand", () => {
    const attached = { name: "Skirmishers", attacks: 4, shots: 0, range: 0 };
    expect(ownDice(locked(["battleBanner"], { models: 4, attached }).loosely([], round))).toEqual([16]);
  });

  test("the Banner of Fortitude holds while the first engagement is unresolved", () => {
    const field = locked(["fortitude"], {}, { hits: 9 })
      .loosely([...making(3, 9), ...making(3, 9)], round)
      .loosely([], endCombat);
    goTo(field.table, Step.Shooting);
    expect([field.table.stands(0), hitsLeft(field.table, 0)]).toEqual([3, 9]);
  });

  test.each([
    [5, 3, 4],
    [3, 3, 3],
    [0, 3, 6],
    [5, 2, 5],
  ])("the Banner of Shielding with a save of %i and %i stands", (armour, left, save) => {
    expect(locked(["shielding"], { armour, left }).loosely(times(30, 4), round).rolls("saves")[0][1]).toBe(save);
  });

  test("the Banner of Steadfastness stops one hit in a turn", () => {
    const field = new Field([{ ...ARCHERS, at: [50, 30] }], [{ traits: ["steadfastness"], hits: 9, at: [50, 50] }]);
    const shoot = (table) => volley(table, 0, NONE);
    expect(field.rolling([6, 6, 1], shoot).rolling([6, 6, 1], shoot).amounts("hits")).toEqual([1, 2]);
  });

  test("the Banner of Fortune re-rolls one bad roll", () => {
    expect(locked(["fortune"]).loosely([], round).loosely([], round).counts("attacks")).toEqual(times(5, 9));
    expect(locked(["fortune"]).loosely(making(4, 9), round).counts("attacks")).toEqual([9, 9]);
  });
});

describe("swords", () => {
  test.each([
    ["might", [10, 10]],
    ["fate", [10, 9]],
  ])("%s, with a unit or with its character", (trait, dice) => {
    const bearers = [locked([trait]), locked([], {}, {}, [{ ...WIZARD, traits: [trait], at: [0, 0], with: 0 }])];
    expect(bearers.map((field) => ownDice(field.loosely([], round).loosely([], round)))).toEqual([dice, dice]);
  });

  test("cleaving re-rolls one miss", () => {
    expect(
      locked(["cleaving"])
        .loosely([...making(1, 9), 4], round)
        .amounts("hits"),
    ).toEqual([2]);
  });

  test("destruction has one save rolled again", () => {
    const field = locked(["destruction"], {}, { armour: 4 }).loosely([...making(2, 9), 6, 6, 1], round);
    expect([field.counts("saves"), field.amounts("hits")]).toEqual([[2, 1], [1]]);
  });
});

describe("a General's devices", () => {
  // Unit 1 is at -2 from the General, and unit 3 is beside the Hero.
  const staff = (trait) =>
    new Field(
      [{ ...GENERAL, traits: [trait], at: [50, 10] }, { at: [50, 60] }, { ...HERO, at: [20, 10] }, { at: [20, 20] }],
      DISTANT,
    ).start();
  const CROWNED = [...command(0, 1), 1];

  test("the Crown gives a first order on 10, until one fails", () => {
    const field = staff("crown").act(CROWNED, 5, 5).act(DONE);
    expect([field.needs(), field.refusal(...CROWNED)]).toEqual([[10], expect.stringMatching(/Crown/)]);
    field.skipTo(3, Step.Orders).act(CROWNED, 5, 6).skipTo(5, Step.Orders);
    expect(field.refusal(...CROWNED)).toMatch(/Crown/);
  });

  test("the Helm is for the General, and for one turn", () => {
    const field = staff("helm").act([Order.Use, 0, Power.Helm]).act(command(2, 3)).act(DONE).act(command(0, 1));
    expect(field.skipTo(3, Step.Orders).act(command(0, 1)).needs()).toEqual([8, 8, 7]);
  });

  test("the Orb takes one failed order again, on 8 with its penalties", () => {
    const field = staff("orb").act(command(0, 1), 5, 5).act([Order.Use, 0, Power.Orb], 3, 3);
    expect([field.needs(), field.table.question]).toEqual([[7, 6], Question.Move]);
    expect(field.act(DONE).act(command(0, 1), 5, 5).table.question).toBe(Question.Characters);
  });

  test("the Sceptre passes anyone's 12, and nothing else", () => {
    expect(staff("sceptre").act(command(2, 3), 6, 6).act([Order.Use, 0, Power.Sceptre]).table.question).toBe(
      Question.Move,
    );
    expect(staff("sceptre").act(command(2, 3), 5, 6).table.question).toBe(Question.Order);
  });
});
