import { describe, expect, test } from "vitest";
import { loreSchema } from "../../../src/content/regiments/lores.js";
import { Order } from "../../../src/games/regiments/actions.js";
import { Casting } from "../../../src/games/regiments/state/magic-state.js";
import { type Layout, listOf, pack, piece } from "./layout.js";
import { type MagicTable, setUpMagic, wizard } from "./magic-table.js";
import { hero, infantry } from "./units.js";

const CAGE = "Fulminating Flame Cage";
const atB = { on: "b" };
const miss = { hits: 1, "to wound": 1 };
const b = infantry({ models: 20, points: 200, special: ["Immune to Psychology"] });
const mage = (effects: object[], spells = [CAGE, "Fireball"]) => wizard(2, spells, { effects, W: 3, points: 100 });
const field = (effects: object[], more: Partial<Layout> = {}) => setUpMagic({ a: mage(effects), b, gap: 10, ...more });

/** Sets a table up as if the pack had written the Lore of Fire so. */
function withFire(written: object, effects: object[] = []): MagicTable {
  const fire = pack.armies.packGlossary().findLore("Fire")?.value ?? {};
  const usual = { ...fire };
  Object.assign(fire, loreSchema.parse(written));
  try {
    return setUpMagic({ a: mage([{ lores: ["Fire"] }, ...effects], ["Fire/Spark"]), b, gap: 10 });
  } finally {
    // Other files share the pack, so no key may be left behind.
    for (const key of Object.keys(fire)) Reflect.deleteProperty(fire, key);
    Object.assign(fire, usual);
  }
}

describe("casting", () => {
  test.each<[string, object, boolean]>([
    ["nothing", { modify: { castUpon: 0 } }, false],
    ["castUpon", { modify: { castUpon: 2 } }, true],
    ["castUpon for its lore", { modify: { castUpon: 2 }, forLores: ["Fire"] }, true],
    ["castUpon for another lore", { modify: { castUpon: 2 }, forLores: ["Life"] }, false],
  ])("a friend with %s, and a roll that is 2 short", (_, effect, isCast) => {
    const sword = "Flaming Sword of Rhuin";
    const table = field([], { a: mage([], [sword]), friends: { pal: infantry({ at: [-8, 0], effects: [effect] }) } });
    expect(table.winds().cast("a", sword, [1, 3], { on: "pal" }).isDispelling).toBe(isCast);
  });

  test("boundBonus helps an innate bound spell, and not one in an item", () => {
    const bonus = { modify: { boundBonus: 1 } };
    const isCast = (spec: object, die: number) =>
      field([], { a: hero(spec) })
        .winds()
        .cast("a", "Fireball", [die], atB).isDispelling;
    const prayer = { boundSpells: ["Fireball (4)"] };
    expect([isCast({ effects: [prayer] }, 3), isCast({ effects: [prayer, bonus] }, 3)]).toEqual([false, true]);
    const table = field([], { a: hero({ equipment: ["Ruby Ring of Ruin"], effects: [bonus] }) }).winds();
    expect(table.cast("a", "Fireball", [3], atB).battle.casting(Casting.Total)).toBe(3);
  });
});

describe("a lore of one's own", () => {
  const spark = { type: "missile", value: 4, range: 24, do: [{ hits: { count: "D6", strength: 4 } }] };

  test.each([true, false])("a spell with repeatable: %s", (repeatable) => {
    const table = withFire({ spells: { Spark: { ...spark, repeatable } } }).winds();
    expect(table.resolve("a", "Spark", atB, miss).isCasting).toBe(repeatable);
  });

  test("its miscast table takes the place of the usual one", () => {
    const singed = (count: number) => [{ wounds: { count, saves: "none" } }];
    const miscasts = [
      { upTo: 7, name: "Singed", do: singed(1) },
      { upTo: 12, name: "Scorched", do: singed(2) },
    ];
    const wounds = (miscast: number[]) =>
      withFire({ spells: { Spark: spark }, miscasts })
        .winds()
        .cast("a", "Spark", [6, 6], atB, { ...miss, miscast })
        .woundsOn("a");
    expect([wounds([3, 4]), wounds([4, 4])]).toEqual([1, 2]);
  });

  test("spellsOf gives it another lore's spells before its own, under its own attribute", () => {
    const attribute = { name: "Embers", do: [{ magicDice: { add: 1 } }] };
    const table = withFire({ spellsOf: "Heavens", attribute, spells: { Spark: spark } }, [
      { spells: ["Fire/Urannon's Thunderbolt"] },
    ]);
    const names = table.battle.spellbook.loreNamed("Fire")?.spells.map(({ name }) => name);
    expect([names?.length, names?.[0], names?.[7]]).toEqual([8, "Iceshard Blizzard", "Spark"]);
    expect(table.winds().cast("a", "Urannon's Thunderbolt", [5, 5], atB).letThrough(miss).pools[0]).toBe(11);
  });

  test("any wizard may take a lore that is open to all, and no other outside his own", () => {
    const loreOf = (lore: string) =>
      listOf("South", { a: { from: "orcs-and-goblins/orc-shaman", entry: { lore } } }).units[0].effects.flatMap(
        ({ lores = [] }) => lores,
      );
    expect(loreOf("Lore of Undeath")).toEqual(["Undeath"]);
    expect(() => loreOf("Death")).toThrow(/unknown lore/);
    expect(() => listOf("South", { a: { from: "orcs-and-goblins/orc-warboss", entry: { lore: "Undeath" } } })).toThrow(
      /is not a wizard/,
    );
  });
});

describe("miscasts", () => {
  test.each([[[3, 4, 5, 6]], [[5, 6, 3, 4]]])("worse-miscasts takes the worse of %j", (miscast) => {
    const table = field([{ traits: ["worse-miscasts"] }]).winds();
    table.cast("a", CAGE, [6, 6], atB, { ...miss, miscast, "levels lost": 1 });
    expect(table.level("a")).toBe(1);
  });

  test.each([
    [[6, 6, 6, 1], 1],
    [[6, 6, 5, 1], 2],
  ])("perilous-channelling with %j leaves him at level %i", (channelling, level) => {
    const table = field([{ traits: ["perilous-channelling"], modify: { channelDice: 3 } }]);
    const drain = level === 1 ? { miscast: [5, 6], "levels lost": 1, "which spell": 1 } : {};
    expect(table.winds([2, 2], { channelling, ...drain }).level("a")).toBe(level);
  });
});

describe("spell generation", () => {
  const student = (effect: object) =>
    setUpMagic({ a: hero({ effects: [{ wizardLevel: 1, lores: ["Heavens"] }, effect] }), b });

  test("extraSpells rolls one more", () => {
    const table = student({ modify: { extraSpells: 1 } }).rollSpells({ spell: [1, 2] });
    expect([table.spellsOf("a"), table.level("a")]).toEqual([["Harmonic Convergence", "Wind Blast"], 1]);
  });

  test("chooses-spells rolls none, and picks", () => {
    const table = student({ traits: ["chooses-spells"] }).rollSpells({});
    table.order(null, Order.Choose, "a", table.battle.spellbook.spellNamed("Chain Lightning").id, 0);
    expect(table.spellsOf("a")).toEqual(["Chain Lightning"]);
  });
});

describe("the Winds", () => {
  const needsWinds = (more: Partial<Layout>) => field([], more).battle.spellbook.needsWinds;

  test("are rolled for a wizard or a bound spell, and not for terrain that casts by itself", () => {
    const terrain = [piece("sorcerous-portal", [10, 14], [0, 4])];
    const ring = hero({ equipment: ["Ruby Ring of Ruin"] });
    expect([{}, { a: ring }, { a: hero() }, { a: hero(), terrain }].map(needsWinds)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

describe("the General's Leadership", () => {
  test.each([
    [-8, 9],
    [-30, 7],
  ])("Okkam's Mindrazor on a unit %i inches from him wounds with %i", (x, strength) => {
    const a = wizard(25, ["Okkam's Mindrazor"], { general: true, Ld: 9 });
    const table = field([], { a, friends: { pal: infantry({ at: [x, 0], Ld: 7 }) } }).winds();
    table.resolve("a", "Okkam's Mindrazor", { on: "pal", version: 1 });
    expect(table.battle.troops[table.idOf("pal")].styles.plain[0].rider[0].strength).toBe(strength);
  });
});

describe("Hand of Dust in a challenge", () => {
  const counters = (dice: object) => {
    const foe = hero({
      points: 200,
      T: 8,
      W: 3,
      A: 0,
      special: ["Unbreakable"],
      effects: [{ traits: ["must-accept"] }],
    });
    const table = field([], { a: wizard(25, ["Hand of Dust"]), b: foe, gap: 0 }).winds();
    table.resolve("a", "Hand of Dust").endMagic().fight();
    return table
      .withDice({ "to hit": [6], ...dice })
      .order(null, Order.Challenge, "a")
      .battle.summoningCounters(0);
  };

  test("earns counters for a kill, and none for a wound", () => {
    expect([counters({ "multiple wounds": [3], "Hand of Dust": [4] }), counters({ "multiple wounds": [2] })]).toEqual([
      5, 1,
    ]);
  });
});
