import { describe, expect, test } from "vitest";
import { Aid, Order, Power } from "../../../src/games/warmaster/actions.js";
import { destroy } from "../../../src/games/warmaster/casualties.js";
import { endCombat } from "../../../src/games/warmaster/combat/phase.js";
import { Cause, CM, Mark, NONE, Question, Step } from "../../../src/games/warmaster/state/vocabulary.js";
import { conceded } from "../../../src/games/warmaster/victory.js";
import { ARCHERS, booked, command, DISTANT, DONE, Field, GENERAL, HERO, move, WIZARD } from "./field.js";

const WORKS = 6;
/** Its shots keep the Shooting phase open after the wizard has cast. */
const SENTRY = { ...ARCHERS, at: [10, 5] };
const OURS = { at: [50, 49] };
const THEIRS = { at: [50, 51] };

/** The wizard is unit 0. */
function coven(spellsOf, south = [], north = [], wizard = {}, terrain = []) {
  return new Field([{ ...WIZARD, at: [50, 30], ...wizard }, ...south, SENTRY], [...north, ...DISTANT], {
    spellsOf,
    step: Step.Shooting,
    terrain,
  }).start();
}
const spell = (field, name, target = NONE, aid = Aid.None) => [
  Order.Cast,
  0,
  field.spells.indexOf(name),
  target + 1,
  0,
  aid,
];
const cast = (field, name, target = NONE, ...faces) => field.act(spell(field, name, target), WORKS, ...faces);
const refusal = (field, name, target = NONE) => field.refusal(...spell(field, name, target));
const attacks = (field) => field.act(DONE).counts("attacks");

test.each([
  ["empire", "Ball of Flame"],
  ["orcs", "Gotcha!"],
])("%s: %s strikes friend and foe under its line, and drives them back", (army, name) => {
  const field = cast(
    coven(army, [{ at: [50, 40] }], [{ at: [50, 55] }, { at: [70, 55] }, { at: [50, 70] }]),
    name,
    NONE,
    1,
    1,
    1,
    6,
  );
  expect([field.rolls("casting"), field.counts("shots")]).toEqual([[[1, 5]], [3, 3]]);
  expect(field.act(DONE, 4).placeOf(field.north(0))).toEqual([50, 59]);
});

test("a building stops a line", () => {
  const field = coven("empire", [], [{ at: [50, 55] }], {}, [["building", 50, 42, 6, 4]]);
  expect(cast(field, "Ball of Flame").counts("shots")).toEqual([]);
});

test.each([
  ["tomb-kings", "Death Bolt"],
  ["chaos", "Curse of Chaos"],
  ["high-elves", "Hail of Destruction"],
])("%s: %s needs sight, allows no save and drives back", (army, name) => {
  const field = coven(army, [], [{ armour: 3, at: [50, 45] }, { at: [50, 55] }]);
  expect(refusal(field, name, field.north(1))).toMatch(/cannot see/);
  cast(field, name, field.north(0), 6, 6, 1).act(DONE);
  expect([field.amounts("hits"), field.counts("saves"), field.counts("drive-back")]).toEqual([[2], [], [2]]);
});

describe("Empire", () => {
  test("Voice of Command moves a unit, which may charge", () => {
    const voiced = () => cast(coven("empire", [{ at: [50, 40] }], [{ at: [50, 55] }]), "Voice of Command", 1);
    const field = voiced().act(move(1, 35, 40));
    expect([field.placeOf(1), field.table.question]).toEqual([[35, 40], Question.Shoot]);
    expect(attacks(voiced().act([Order.Charge, 1, 3]))).toEqual([12, 9]);
  });

  test("Weird Enchantment halves pace through the enemy's turn, and no longer", () => {
    const field = coven("empire", [], [{ at: [50, 58] }, { ...GENERAL, at: [50, 70] }]);
    cast(field, "Weird Enchantment", 2).skipTo(2, Step.Orders).act(command(3, 2));
    expect([10, 10.5].map((far) => field.refusal(...move(2, 50 + far, 58, 180)))).toEqual([null, expect.any(String)]);
    expect(field.skipTo(3, Step.Orders).table.is(2, Mark.Weird)).toBe(false);
  });

  test.each([
    [
      ["terror", "fearless"],
      [9, 6],
    ],
    [["unspooked"], [9, 9]],
  ])("Weird Enchantment on troops with %j", (traits, dice) => {
    expect(attacks(cast(coven("empire", [OURS], [{ ...THEIRS, traits }]), "Weird Enchantment", 3))).toEqual(dice);
  });

  test("Teleport goes anywhere, and earns one other spell", () => {
    const field = cast(coven("empire"), "Teleport").act([Order.Ride, 0, 20 * CM, 110 * CM]);
    expect([field.placeOf(0), refusal(field, "Teleport")]).toEqual([[20, 110], expect.any(String)]);
    expect(refusal(cast(field, "Ball of Flame"), "Ball of Flame")).toMatch(/no wizard/);
  });
});

describe("Tomb Kings", () => {
  test("Raise Dead adds skeletons that fight, and are worth nothing", () => {
    const field = coven("tomb-kings", [OURS], [THEIRS, { at: [70, 40] }]);
    expect(refusal(field, "Raise Dead", field.north(1))).toMatch(/not in combat/);
    cast(field, "Raise Dead", field.north(0));
    expect([field.table.stands(3), attacks(field).slice(0, 2)]).toEqual([3, [9, 6]]);
    destroy(field.table, 3, Cause.Combat);
    expect([conceded(field.table, 3), field.table.withdrawn]).toEqual([0, 0]);
  });

  test("Touch of Death counts in the first round", () => {
    const field = coven("tomb-kings", [{ ...OURS }], [THEIRS]);
    expect(refusal(field, "Touch of Death", field.north(0))).toMatch(/does not touch/);
    field.table.setHost(0, 1);
    expect(cast(field, "Touch of Death", field.north(0), 6, 6, 1).act(DONE).amounts("score")).toEqual([2, 0]);
  });

  test("Doom and Despair forbids a charge, even one that is compulsory", () => {
    const field = coven("tomb-kings", [{ at: [50, 40] }], [{ traits: ["impetuous"], at: [50, 55] }]);
    cast(field, "Doom and Despair", field.north(0)).skipTo(2, Step.Initiative);
    expect([field.refusal(Order.Charge, field.north(0), 1), field.refusal(...DONE)]).toEqual([
      expect.stringMatching(/spell/),
      null,
    ]);
  });
});

describe("Chaos", () => {
  test("Boon of Chaos is for his own unit, and for him", () => {
    const field = coven("chaos", [OURS], [THEIRS], { attacks: 1 });
    expect(refusal(field, "Boon of Chaos", 1)).toMatch(/not with/);
    field.table.setHost(0, 1);
    expect(attacks(cast(field, "Boon of Chaos", 1))).toEqual([14, 9]);
  });

  test("Anger of the Gods hinders orders within its range", () => {
    const field = coven("chaos", [], [{ at: [50, 55] }, { at: [50, 75] }, { ...GENERAL, at: [50, 65] }]);
    cast(field, "Anger of the Gods").skipTo(2, Step.Orders).act(command(4, 2)).act(DONE).act(command(4, 3));
    expect(field.needs()).toEqual([8, 9]);
  });

  test("Rage of Chaos adds its dice, or turns them on the unit", () => {
    const again = [Order.Use, 1, Power.Rage];
    const raging = () => cast(coven("chaos", [OURS], [THEIRS]), "Rage of Chaos", 1, 2);
    expect(attacks(raging().act(again, 3).act(again, 4))).toEqual([18, 9]);
    expect(attacks(raging().act(DONE))).toEqual([11, 9]);
    const field = raging().act(again, 2).act(DONE, 6, 6);
    expect([field.counts("attacks"), field.amounts("score")]).toEqual([
      [4, 9, 9],
      [0, 2],
    ]);
  });
});

describe("Orcs", () => {
  test("Foot of Gork needs no sight and drives nobody back", () => {
    const field = cast(coven("orcs", [], [{ at: [50, 75] }, { at: [50, 60] }]), "Foot of Gork", 2, 6, 6).act(DONE);
    expect([field.counts("shots"), field.amounts("hits"), field.amounts("driven")]).toEqual([[6], [2], []]);
  });

  test("Gerroff!!! drives toward the unit's own edge, and never routs", () => {
    expect(cast(coven("orcs", [], [{ at: [80, 40] }]), "Gerroff!!!", 2, 6).placeOf(2)).toEqual([80, 70]);
  });

  test("Waaagh! is for greenskins, and lasts one Combat phase", () => {
    expect(refusal(coven("orcs", [OURS], [THEIRS]), "Waaagh!", 1)).toMatch(/those troops/);
    const field = cast(coven("orcs", [{ ...OURS, traits: ["greenskin"] }], [THEIRS]), "Waaagh!", 1);
    expect(attacks(field)).toEqual([12, 9]);
    expect(field.loosely([], endCombat).table.fury(1)).toBe(0);
  });
});

describe("High Elves", () => {
  test("Storm of Stone strikes every enemy in range", () => {
    const field = coven("high-elves", [{ at: [30, 30] }], [{ at: [50, 45] }, { at: [50, 55] }, { at: [50, 70] }]);
    cast(field, "Storm of Stone", NONE, 6).act(DONE);
    expect([field.counts("shots"), field.amounts("driven")]).toEqual([[3, 3], []]);
  });

  test("Light of Battle adds one attack to a unit", () => {
    expect(attacks(cast(coven("high-elves", [OURS], [THEIRS]), "Light of Battle"))).toEqual([10, 9]);
  });

  test("Heaven's Fire is a second volley, at -1", () => {
    const field = coven("high-elves", [{ ...booked("high-elves/archers"), at: [50, 40] }], [{ at: [50, 60] }]);
    expect(cast(field.act([Order.Shoot, 1, 3]), "Heaven's Fire", 1).rolls("shots")).toEqual([
      [3, 3],
      [3, 4],
    ]);
  });

  test.each([
    [2, 2],
    [1, 1],
  ])("a wizard who fails with a %i rolls %i times", (face, rolls) => {
    const field = coven("high-elves", [], [], { traits: ["mightyCaster"] });
    expect(field.act(spell(field, "Storm of Stone"), face).counts("casting")).toHaveLength(rolls);
  });
});

describe("aids and counters", () => {
  const against = (traits, y = 75, own = []) =>
    coven("empire", [], [{ ...HERO, traits, at: [50, y] }], { traits: own });
  const FIRE = "Ball of Flame";

  test.each([
    ["ring", Aid.Ring, []],
    ["wand", Aid.Wand, [[1, 4]]],
    ["altar", Aid.Altar, [[1, 4]]],
  ])("the %s works once", (trait, aid, rolls) => {
    const field = against([], 75, [trait]);
    const words = spell(field, FIRE, NONE, aid);
    expect([field.act(words, 4).rolls("casting"), field.table.spellsCast]).toEqual([rolls, 1]);
    expect(field.skipTo(3, Step.Shooting).refusal(...words)).toMatch(/no such aid/);
  });

  test("the Rod repeats once, and not on a unit that the spell has affected", () => {
    const field = cast(coven("empire", [], [{ at: [50, 55] }], { traits: ["rod"] }), "Weird Enchantment", 2);
    expect(refusal(field, "Weird Enchantment", 2)).toMatch(/already/);
    expect(refusal(cast(field, FIRE), FIRE)).toMatch(/no wizard/);
  });

  test("the Rod and Teleport make three spells at most", () => {
    const field = cast(cast(cast(against([], 75, ["rod"]), "Teleport").act(DONE), FIRE), "Teleport").act(DONE);
    expect(refusal(field, FIRE)).toMatch(/no wizard/);
  });

  test("the Scroll cancels one spell", () => {
    const field = cast(against(["scroll"], 75, ["rod"]), FIRE).act([Order.Use, 2, Power.Scroll]);
    expect(field.table.spellsCast).toBe(0);
    expect(cast(field, FIRE).table.spellsCast).toBe(1);
  });

  test("the Staff binds a wizard who fails", () => {
    const field = against(["spellbinding"]);
    field.act(spell(field, FIRE), 1, 4).skipTo(3, Step.Shooting).act(spell(field, FIRE));
    expect([field.rolls("casting"), field.counts("spellbinding")]).toEqual([
      [
        [1, 5],
        [1, 6],
      ],
      [1],
    ]);
  });

  test("a Runesmith cancels on 4+ within 50 cm, and his Anvil helps once", () => {
    const works = (y, face) => cast(against(["dispels"], y), FIRE, NONE, face).table.spellsCast;
    expect([works(75, 4), works(75, 3), works(90, 6)]).toEqual([0, 1, 1]);
    expect(cast(cast(against(["dispels", "anvil"], 75, ["rod"]), FIRE), FIRE).rolls("anti-magic")).toEqual([
      [1, 3],
      [1, 4],
    ]);
  });
});
