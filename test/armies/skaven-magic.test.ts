import { describe, expect, test } from "vitest";
import { ActionList } from "../../src/core/action.js";
import { Dice } from "../../src/core/dice.js";
import { Order } from "../../src/games/regiments/actions.js";
import { Question } from "../../src/games/regiments/state/vocabulary.js";
import { dummies } from "../games/regiments/fights.js";
import { range } from "../games/regiments/gunnery.js";
import { wound } from "../games/regiments/harm.js";
import { piece } from "../games/regiments/layout.js";
import { type Aiming, type MagicTable, setUpMagic, wizard } from "../games/regiments/magic-table.js";
import { archers, hero, infantry, type UnitSpec } from "../games/regiments/units.js";
import { carrying, cast, type Faces, fought, HITS, tried } from "./skaven-trials.js";

const ahead = { b: dummies({ files: 5, models: 25, at: [-8, 3] }) };
const THIRTEENTH = "Ruin/The Dreaded Thirteenth Spell";

describe("spells", () => {
  test.each<[string, Aiming, Faces, number]>([
    ["Ruin/Warp Lightning", { on: "b" }, { "Warp Lightning": 4 }, 4],
    ["Ruin/Scorch", { at: [-8, 5.5] }, {}, 13],
    ["Ruin/Cracks Call", { at: [-8, 10] }, { "I test, to fail": 4, distance: 3 }, 5],
    ["Plague/Pestilent Breath", { at: [-8, 10] }, {}, 15],
    ["Plague/Vermintide", { on: "b" }, { hits: 2 }, 6],
    ["Plague/Cloud of Corruption", {}, { "Cloud of Corruption": 2, hits: 3 }, 3],
    ["Plague/Plague", { on: "b" }, { "T test, to fail": [4, 4, 3], "to spread": 3 }, 2],
    [THIRTEENTH, { on: "b" }, { models: 3 }, 12],
    ["Skaven Relics/Warp Scroll", { on: "b" }, {}, 25],
    ["Skaven Relics/The Liber Bubonicus", { on: "b" }, { "The Liber Bubonicus": 5 }, 25],
  ])("%s slays", (spell, aim, faces, slain) => {
    expect(cast(spell, aim, ahead, { "to wound": 6, ...faces }, (t) => t.woundsOn("b"))).toBe(slain);
  });

  test("Warp Lightning strikes its caster on a 1", () => {
    expect(
      cast("Ruin/Warp Lightning", { on: "b" }, ahead, { "to wound": 6 }, (t) => [t.woundsOn("w"), t.woundsOn("b")]),
    ).toEqual([1, 0]);
  });

  test("the Dreaded Thirteenth turns a whole unit into Clanrats", () => {
    const b = dummies({ models: 10, at: [-8, 5] });
    expect(cast(THIRTEENTH, { on: "b" }, { b }, { models: 3 }, (t) => [t.status("b"), t.models("summoned 1")])).toEqual(
      ["gone", 10],
    );
  });

  test.each([
    [5, 5, 0],
    [1, 0, 5],
  ])("on a %i the Plague is passed on", (roll, enemies, friends) => {
    const layout = { ...ahead, enemies: { next: dummies({ models: 5, points: 50, at: [0, 6] }) } };
    const faces = { "T test, to fail": 6, "to spread": [roll, 3] };
    expect(cast("Plague/Plague", { on: "b" }, layout, faces, (t) => [t.woundsOn("next"), t.woundsOn("a")])).toEqual([
      enemies,
      friends,
    ]);
  });

  test("Cracks Call brings down a building", () => {
    const layout = { terrain: [piece("building", [-10, -6], [3, 7])] };
    const standing = (roll: number): number =>
      cast(
        "Ruin/Cracks Call",
        { at: [-8, 2] },
        layout,
        { "to fall": roll, distance: 3 },
        (t) => t.battle.bodyCount - t.battle.unitCount,
      );
    expect([standing(4), standing(5)]).toEqual([1, 0]);
  });

  test("Wither takes a point of Toughness, and kills those with only one", () => {
    const withered = (T: number) =>
      cast("Plague/Wither", { on: "b" }, { b: dummies({ T }) }, {}, (t) =>
        t.status("b") === "gone" ? 0 : t.profile("b").T,
      );
    expect([withered(3), withered(1)]).toEqual([2, 0]);
  });

  test("Howling Warpgale grounds flyers and spoils the aim", () => {
    const layout = { b: archers({ special: ["Fly"] }) };
    const seen = cast("Ruin/Howling Warpgale", {}, layout, {}, (t) => [
      t.term("b", "fly"),
      t.endMagic().nextTurn().shoot("b", "a").rolls("to hit"),
    ]);
    expect(seen).toEqual([0, ["5 at 5+"]]);
  });

  test("Death Frenzy gives two attacks, and costs D6 wounds a turn", () => {
    const seen = cast(
      "Ruin/Death Frenzy",
      { on: "a" },
      { a: infantry(), b: dummies({ models: 5 }), gap: 0 },
      { hits: 2 },
      (t) => [t.endMagic().fight().attacksBy("a"), t.announce("turn-end").woundsOn("a")],
    );
    expect(seen).toEqual([15, 2]);
  });

  test.each([
    [[], 6, 5],
    [[], 5, 0],
    [["Poisoned Attacks"], 5, 5],
  ])("Bless with Filth on troops with %s, hitting on %i", (special, roll, slain) => {
    expect(
      cast("Plague/Bless with Filth", { on: "a" }, { a: infantry({ special }), gap: 0 }, { "to hit": roll }, (t) =>
        t.endMagic().fight().woundsOn("b"),
      ),
    ).toBe(slain);
  });

  test("Skitterleap takes a character out of a fight", () => {
    const layout = { a: infantry({ models: 10 }), gap: 0, friends: { h: hero({ in: "a" }) } };
    expect(cast("Ruin/Skitterleap", { on: "h" }, layout, {}, (t) => t.gap("h", "b"))).toBeGreaterThan(6);
  });

  test("a Grey Seer has his tokens, and may swap for the Dreaded Thirteenth", () => {
    const table = setUpMagic({ a: carrying("skaven/grey-seer", "2 Warpstone Tokens"), b: dummies(), gap: 9 });
    const seen = tried(table, { tokens: 6, spell: [1, 2, 3, 4] }, () => {
      table.start().scripted();
      return [
        table.battle.castingTokens(table.idOf("a")),
        table.spellsOf("a").includes("The Dreaded Thirteenth Spell"),
      ];
    });
    expect(seen).toEqual([5, true]);
  });

  test("however he swaps, a Grey Seer comes to an end, and knows no spell twice", () => {
    const a = { from: "skaven/grey-seer", entry: { options: ["Both Lores"] } };
    const table = setUpMagic({ a, b: dummies(), gap: 9 });
    const [{ game, state }, list, dice] = [table, new ActionList(), new Dice(1)];
    game.start(state, 0, dice);
    for (let choices = 0; game.at(state).question === Question.ChooseSpells; choices++) {
      expect(choices).toBeLessThan(9);
      game.candidates(state, list);
      const swap = Array.from({ length: list.length }, (_, i) => list.at(i)).find(([order]) => order === Order.Choose);
      game.apply(state, swap ?? list.at(0), dice);
    }
    const known = table.spellsOf("a");
    expect(known.filter((name) => name === "The Dreaded Thirteenth Spell")).toHaveLength(1);
  });
});

describe("items", () => {
  const warlord = (item: string): UnitSpec => carrying("skaven/warlord", item);
  const flagged = (id: string, item: string): UnitSpec => ({
    ...carrying(`skaven/${id}`, item),
    models: 10,
    files: 5,
    options: ["standard bearer"],
  });
  const ogres = dummies({ T: 4, W: 6, equipment: ["Heavy Armour"] });
  const woundRoll = (t: MagicTable): unknown => t.rolls("to wound")[0];
  const saveRoll = (t: MagicTable): unknown => t.rolls("armour save")[0];
  const harm = (t: MagicTable): unknown => t.woundsOn("b");

  test.each<[string, (table: MagicTable) => unknown, unknown]>([
    ["The Fellblade", harm, 24],
    ["The Fellblade", (t) => t.announce("turn-end").woundsOn("a"), 1],
    ["Warpforged Blade", saveRoll, undefined],
    ["Weeping Blade", harm, 12],
    ["Blade of Corruption", harm, 8],
    ["Dwarfbane", woundRoll, "4 at 3+"],
    ["Tail Weapon", (t) => t.rolls("to wound"), ["4 at 4+", "1 at 5+"]],
    ["Portents of Verminous Doom", (t) => t.profile("b").Ld, 6],
    ["Foul Pendant", (t) => t.defence("a").ward, 5],
  ])("%s", (item, see, expected) => {
    expect(
      fought({ a: warlord(item), b: ogres }, { ...HITS, "multiple wounds": 6, "Multiple Wounds": 6 }, see),
    ).toEqual(expected);
  });

  test("the Blade of Nurglitch wastes its victim", () => {
    const b = dummies({ models: 1, T: 6, W: 6 });
    expect(
      fought({ a: warlord("Blade of Nurglitch"), b }, { "to hit": [5, 5, 1], "to wound": 6 }, (t) => t.profile("b").T),
    ).toBe(4);
  });

  test("a Warlock-augmented Weapon gives +1 Strength and +1 Attack", () => {
    expect(fought({ a: carrying("skaven/warlock-engineer", "Warlock-augmented Weapon") }, HITS, woundRoll)).toBe(
      "2 at 3+",
    );
  });

  test("the Banner of the Under-Empire bites, and the Sacred Banner daunts", () => {
    expect(fought({ a: flagged("stormvermin", "Banner of the Under-Empire") }, { hits: 3 }, woundRoll)).toBe("6 at 5+");
    expect(fought({ a: flagged("stormvermin", "Sacred Banner of the Horned Rat") }, {}, (t) => t.profile("b").Ld)).toBe(
      6,
    );
  });

  test("the Plague Banner gives re-rolls", () => {
    const table = setUpMagic({ a: flagged("plague-monks", "Plague Banner"), b: dummies(), gap: 0 });
    expect(tried(table, {}, () => table.announce("combat-start").use("a").fight().rolls("to hit, re-roll"))).toEqual([
      "20 at 4+",
    ]);
  });

  test.each([
    [3, "5 at 6+"],
    [4, "5 at 4+"],
  ])("the Storm Banner, after a %i", (roll, needed) => {
    const table = setUpMagic({ a: flagged("stormvermin", "Storm Banner"), b: archers(), gap: 6 });
    const play = (): string[] =>
      table.announce("turn-start").use("a").nextTurn().announce("turn-start").shoot("b", "a").rolls("to hit");
    expect(tried(table, { "Storm Banner": roll }, play)).toEqual([needed]);
  });

  test("the Shadow Magnet Trinket shades a whole unit", () => {
    const friends = { w: { ...warlord("Shadow Magnet Trinket"), in: "a" } };
    const table = setUpMagic({ a: { from: "skaven/clanrats" }, b: archers(), gap: 6, friends });
    expect(tried(table, {}, () => table.nextTurn().shoot("b", "a").rolls("to hit"))).toEqual(["5 at 5+"]);
  });

  test("Skalm heals once", () => {
    const table = setUpMagic({ a: warlord("Skalm"), b: dummies(), gap: 9 });
    const seen = tried(table, {}, () => [
      wound(table, "a", 2).announce("combat-start").use("a").battle.wounds(0),
      wound(table, "a", 1).announce("turn-start").asked,
    ]);
    expect(seen).toEqual([0, null]);
  });

  test("the Warp-energy Condenser adds a die", () => {
    const a = { ...carrying("skaven/warlock-engineer", "Warp-energy Condenser"), options: ["level 1"] };
    const table = setUpMagic({ a, b: dummies(), gap: 9, friends: { w: wizard(1, ["Fireball"], { at: [5, 0] }) } });
    const pool = (roll: number): number =>
      tried(table, {}, () => table.winds([2, 2], { "Warp-energy Condenser": roll }).pools[0]);
    expect([pool(4), pool(5)]).toEqual([4, 5]);
  });

  test.each<[string, Faces, number]>([
    ["Brass Orb", { "I test, to fail": 4 }, 13],
    ["Death Globe", { "to wound": 4 }, 13],
  ])("the %s is thrown", (item, faces, slain) => {
    const table = range({ a: carrying("skaven/warlock-engineer", item), b: dummies({ files: 5 }), gap: 4 });
    expect(tried(table, { scatter: 6, ...faces }, () => table.bombard("a", [0, 6.5]).woundsOn("b"))).toBe(slain);
  });

  test.each([
    [4, "b"],
    [1, "a"],
  ])("a Doomrocket whose dice show %i bursts on %s", (face, victim) => {
    const table = range({ a: carrying("skaven/warlock-engineer", "Doomrocket"), b: dummies({ files: 5 }), gap: 14 });
    expect(tried(table, { range: face, "to wound": 6 }, () => table.fire("a", "b").woundsOn(victim))).toBeGreaterThan(
      0,
    );
  });

  test.each([
    ["assassin", ["Warpstone Stars"], "warpstone stars", "1 at 2+"],
    ["warlock-engineer", ["Warpmusket", "Warlock Optics"], "warpmusket", "1 at 3+"],
  ])("a %s shoots with %s", (id, items, weapon, needed) => {
    const table = range({ a: carrying(`skaven/${id}`, ...items), b: dummies(), gap: 2 });
    expect(
      tried(table, { "to hit": 5 }, () => [
        ...table.fire("a", "b", weapon).rolls("to hit"),
        ...table.rolls("to wound"),
      ]),
    ).toEqual([needed, "1 at 2+"]);
  });
});

describe("characters' gear", () => {
  const foes = infantry({ models: 2, I: 10, W: 9, special: ["Unbreakable"] });

  test.each([
    [carrying("skaven/warlord", "Warpstone Armour"), "2 at 3+"],
    [{ from: "skaven/queek-headtaker" }, "2 at 2+"],
  ])("armour of warpstone strikes back for each save", (a, roll) => {
    const faces = { "to hit": [6, 6, 1], "to wound": 6, "armour save": 6 };
    expect(fought({ a, b: foes }, faces, (t) => t.rolls("to wound")[1])).toBe(roll);
  });

  test.each([
    ["vermin-lord", 5 * 3],
    ["deathmaster-snikch", 6 * 3],
    ["queek-headtaker", 6],
    ["throt-the-unclean", 5],
  ])("the weapons of %s", (id, wounds) => {
    const b = dummies({
      models: 5,
      W: 9,
      type: "monstrous-infantry",
      equipment: id === "queek-headtaker" ? ["Full Plate Armour"] : [],
    });
    const faces = { ...HITS, "multiple wounds": id === "throt-the-unclean" ? 1 : 6, "armour save": 6 };
    expect(fought({ a: { from: `skaven/${id}` }, b }, faces, (t) => t.woundsOn("b"))).toBe(wounds);
  });

  test("a Warpstorm strikes only flyers", () => {
    const layout = { b: dummies({ models: 5, special: ["Fly"] }), enemies: { c: dummies({ models: 5, at: [12, 6] }) } };
    const seen = cast("Skaven Relics/Warpstorm", {}, layout, { hits: 3, "to wound": 2 }, (t) => [
      t.woundsOn("b"),
      t.woundsOn("c"),
    ]);
    expect(seen).toEqual([3, 0]);
  });

  test("a token that shows a 1 wounds its user once", () => {
    const table = setUpMagic({ a: carrying("skaven/grey-seer", "Warpstone Tokens"), b: dummies(), gap: 9 });
    expect(tried(table, {}, () => table.announce("die-sours").woundsOn("a"))).toBe(1);
  });

  test("the Dwarf-Hide Banner hates Dwarfs", () => {
    const a = { ...carrying("skaven/stormvermin", "Dwarf-Hide Banner"), options: ["standard bearer"] };
    const rerolls = (b: UnitSpec): number => fought({ a, b }, {}, (t) => t.rolls("to hit, re-roll").length);
    expect([rerolls(dummies({ keywords: ["dwarf"] })), rerolls(dummies())]).toEqual([1, 0]);
  });

  test("a Bell is rung with one die at first", () => {
    const friends = { seer: { from: "skaven/grey-seer", options: ["Screaming Bell"], in: "a" } };
    const table = setUpMagic({ a: { from: "skaven/clanrats" }, b: dummies(), gap: 9, friends });
    const rung = (): number => table.announce("magic-start").use("Screaming Bell").term("a", "rerollsTests");
    expect([1, 5].map((face) => tried(table, { "Ringing the Bell": face }, rung) > 0)).toEqual([false, true]);
  });
});

test.each([
  [["Things-catcher"], [], "killing-blow"],
  [[], ["Shock-prod"], "no-armour-save"],
] as const)("a Master Moulder fights with %s%s", (options, items, trait) => {
  const a = { ...carrying("skaven/rat-ogres", ...items), options: ["Master Moulder", ...options] };
  const table = setUpMagic({ a, b: dummies(), gap: 9 });
  const has = (unit: string): boolean =>
    table.battle.troops[table.idOf(unit)].styles.plain.some(({ rider }) => table.term(unit, trait, rider[0].terms) > 0);
  expect([has("Master Moulder"), has("a")]).toEqual([true, false]);
});

test.each([
  [3, false],
  [4, true],
])("a Doomrocket that lies unburst rolls a %i", (face, bursts) => {
  const table = range({ a: carrying("skaven/warlock-engineer", "Doomrocket"), b: dummies({ files: 5 }), gap: 14 });
  tried(table, { range: [1, 1, 1, 6], misfire: 6, Doomrocket: face, "to wound": 6 }, () => {
    const atFirst = table.fire("a", "b").woundsOn("b");
    expect(table.announce("shooting-start").woundsOn("b") > atFirst).toBe(bursts);
  });
});

test.each([
  [10, 5],
  [7, 2],
  [5, 0],
])("%i pushers move a Bell %i inches", (models, inches) => {
  const friends = { seer: { from: "skaven/grey-seer", options: ["Screaming Bell"], in: "a" } };
  const table = setUpMagic({ a: infantry({ models, M: 5 }), b: dummies(), gap: 12, friends }).announce("turn-start");
  const goes = (far: number): boolean => table.allows((t) => t.advance("a", far));
  expect([goes(inches), goes(inches + 0.5)]).toEqual([inches > 0, false]);
});

test("Billowing Death is widest next to the Furnace", () => {
  const a = infantry({ models: 1, equipment: ["Billowing Death"] });
  const slain = (gap: number): number => {
    const table = range({ a, b: dummies({ models: 10, files: 10 }), gap });
    return tried(table, { "T test, to fail": 6 }, () => {
      table.bombard("a", [0, 7]);
      return table.woundsOn("b");
    });
  };
  expect(slain(1.1)).toBeGreaterThan(slain(6.5));
});

test("the Shield of Distraction takes an attack from each model that strikes its bearer", () => {
  const b = infantry({ models: 2, files: 2, A: 3, I: 10 });
  const attacks = (...items: string[]): number =>
    fought({ a: carrying("skaven/warlord", ...items), b }, {}, (t) => t.attacksBy("b"));
  expect([attacks(), attacks("Shield of Distraction")]).toEqual([6, 4]);
});
