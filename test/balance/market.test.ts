import { describe, expect, test } from "vitest";
import { listProblems, RegimentsMarket } from "../../src/content/index.js";
import { makeListText } from "../../src/content/list-text.js";
import type { Muster } from "../../src/content/market.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { Rng } from "../../src/core/rng.js";
import { listFrom, refusal, whfb8, write } from "../content/scratch.js";

const market = new RegimentsMarket({}, nodeFiles);
const empire = market.load("empire-2000");
const ware = (id: string, from = market) => from.wares(id.split("/")[0]).find((each) => each.id === id);
const has = ({ roster }: Muster, id: string) => roster.purchases.some((purchase) => purchase.id === id);

/** As a user would check it: from its text. */
function expectLegal({ roster, list }: Muster): void {
  const read = listFrom(makeListText(roster.file));
  expect(listProblems(read, whfb8.rules, list.pointsLimit ?? 0)).toEqual([]);
  expect(read.points).toBe(roster.points);
}

describe("a drawn list", () => {
  test.each(market.armies().map(({ id }) => id))("of %s is legal, spends its points, and is mostly troops", (army) => {
    const muster = market.draw({ army, points: 2000 }, new Rng(army.length));
    expectLegal(muster);
    expect(muster.roster.points).toBeGreaterThan(1900);
    const characters = muster.list.units.filter(({ character }) => character);
    expect(characters.reduce((sum, { points }) => sum + points, 0)).toBeLessThanOrEqual(800);
  });

  test.each(["etc-2400", "t9a-2400"])("keeps the list rules of %s", (scenario) => {
    const other = new RegimentsMarket({ scenario }, nodeFiles);
    const { list } = other.draw({ army: other.army("orcs-and-goblins", "").id, points: 2400 }, new Rng(1));
    expect([list.breaches ?? [], list.points > 2300]).toEqual([[], true]);
  });

  test.each([
    "orcs-and-goblins/night-goblin-squig-herd",
    "skaven/rat-ogres",
    "empire/halberdiers/shield",
    "empire/options/imperial-griffon-170",
  ])("can be made to have %s, and then to do without it", (id) => {
    const rng = new Rng(2);
    const muster = market.draw({ army: id.split("/")[0], points: 2000, must: [id] }, rng);
    const twin = market.without(muster, id, rng) as Muster;
    expect([has(muster, id), has(twin, id)]).toEqual([true, false]);
    expectLegal(twin);
  });

  test.each([
    ["snagla-grobspit", "deff-creepers"],
    ["gitilla-da-hunter", "da-howlerz"],
    ["grimgor-ironhide", "da-immortulz"],
  ])("that has %s has the %s, which are all that he may join", (leader, band) => {
    const army = "orcs-and-goblins";
    for (const seed of [1, 2, 3]) {
      const muster = market.draw({ army, points: 2000, must: [`${army}/${leader}`] }, new Rng(seed));
      expect([has(muster, `${army}/${leader}`), has(muster, `${army}/${band}`)]).toEqual([true, true]);
      expectLegal(muster);
    }
  });

  test.each(["empire", "dwarfs"])("of %s has a machine for each engineer, and another to lead it", (army) => {
    const id = `${army}/master-engineer`;
    for (let seed = 0; seed < 12; seed++) {
      const muster = market.draw({ army, points: 1250, must: [id] }, new Rng(seed));
      const engineers = muster.list.units.filter((unit) => unit.id === id);
      const machines = muster.list.units.filter(({ troopType }) => troopType.name === "war-machine");
      expect(machines.length).toBeGreaterThanOrEqual(Math.max(1, engineers.length));
      expect(engineers.filter(({ general }) => general)).toEqual([]);
      expectLegal(muster);
    }
  });

  test.each([
    ["tomb-kings", "tomb-kings/options/skeleton-chariot-55", /skeleton-chariots$/],
    ["skaven", "skaven/options/plague-censer-16", /plague-monks$|censer-bearers$/],
  ])("of %s has company for a character with %s", (army, option, company) => {
    for (let seed = 0; seed < 12; seed++) {
      const muster = market.draw({ army, points: 1250, must: [option] }, new Rng(seed));
      const bought = muster.roster.purchases.map(({ id }) => id);
      expect(bought).toEqual(expect.arrayContaining([option, expect.stringMatching(company)]));
      expectLegal(muster);
    }
  });

  test("has infantry that a Marked Sorcerer on foot may join", () => {
    const markOf = ({ keywords }) => keywords.find((word) => /^(khorne|nurgle|slaanesh|tzeentch)$/.test(word));
    const id = "warriors-of-chaos/chaos-sorcerer";
    let marked = 0;
    for (let seed = 0; seed < 60; seed++) {
      const { units } = market.draw({ army: "warriors-of-chaos", points: 1250, must: [id] }, new Rng(seed)).list;
      const onFoot = units.filter((unit) => unit.troopType.name === "infantry" && unit.attached.length === 0);
      for (const sorcerer of onFoot.filter((unit) => unit.id === id && markOf(unit))) {
        const regiments = onFoot.filter(({ character }) => !character);
        expect(regiments.some((unit) => [undefined, markOf(sorcerer)].includes(markOf(unit)))).toBe(true);
        marked++;
      }
    }
    expect(marked).toBeGreaterThan(10);
  });

  test("has the battle standard that its army demands, even in a small game", () => {
    const small = new RegimentsMarket({ points: 500 }, nodeFiles);
    for (let seed = 0; seed < 8; seed++) {
      const muster = small.draw({ army: "bretonnia", points: 500 }, new Rng(seed));
      expect(muster.list.units.filter(({ battleStandard }) => battleStandard)).toHaveLength(1);
      expectLegal(muster);
    }
  });

  test("is led by an engineer that it must have, if the game has no room for another hero", () => {
    const small = new RegimentsMarket({ points: 500 }, nodeFiles);
    const id = "dwarfs/master-engineer";
    for (let seed = 0; seed < 20; seed++) {
      const muster = small.draw({ army: "dwarfs", points: 500, must: [id] }, new Rng(seed));
      expect(has(muster, id)).toBe(true);
      expectLegal(muster);
    }
  });

  test("keeps its battle standard off a mount that moves at random", () => {
    const favour = (id: string) => (/night-goblin-big-boss|great-cave-squig/.test(id) ? 30 : 1);
    const bosses = Array.from({ length: 30 }, (_, seed) =>
      market.draw({ army: "orcs-and-goblins", points: 2000, favour }, new Rng(seed)),
    ).flatMap(({ list }) => list.units.filter(({ id }) => id.endsWith("/night-goblin-big-boss")));
    const kinds = new Set(bosses.map(({ battleStandard, mount }) => `${battleStandard}, ${mount !== null}`));
    expect(kinds).toContain("false, true");
    expect(kinds).not.toContain("true, true");
  });

  test("has Skweel in a pack, and buys him apart from it", () => {
    const id = "skaven/skweel-gnawtooth";
    for (let seed = 0; seed < 6; seed++) {
      const muster = market.draw({ army: "skaven", points: 1250, must: [id] }, new Rng(seed));
      const bought = muster.roster.purchases.filter((each) => each.id === id);
      expect(bought).toMatchObject([{ count: 1, points: 100 }]);
      expect(muster.list.units[bought[0].entry].id).toMatch(/giant-rats|rat-ogres/);
      expectLegal(muster);
      expect(market.without(muster, id, new Rng(seed))?.roster.purchases.filter((each) => each.id === id)).toEqual([]);
    }
  });

  test("that cannot be legal is refused with the size", () => {
    expect(refusal(() => market.draw({ army: "daemons-of-chaos", points: 100 }, new Rng(1)))).toContain(
      "No legal Daemons of Chaos list of 100 points",
    );
  });
});

describe("the wares", () => {
  test("of a list are its units, their main options and its items", () => {
    const bought = (entry: number) => empire.roster.purchases.filter((each) => each.entry === entry);
    expect(bought(2)).toEqual([
      { entry: 2, id: "empire/battle-wizard", count: 1, points: 65, variant: "Lore of Heavens" },
      { entry: 2, id: "empire/options/wizard-level-2-35", count: 1, points: 35 },
      { entry: 2, id: "empire/items/dispel-scroll", count: 1, points: 25 },
    ]);
    expect(bought(3).reduce((sum, { points }) => sum + points, 0)).toBe(empire.list.units[3].points);
  });

  test("call a named champion by his name, and others by their role", () => {
    const names = market.wares("beastmen").map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["Ungrol Four-Horn", "Champion"]));
  });

  test("say what their worth rests on", () => {
    expect(ware("empire/great-cannon")).toMatchObject({ unsimulated: [], provisional: [] });
    expect(ware("empire/steam-tank")?.provisional).toContain("Steam Points");
    expect(ware("empire/options/mechanical-steed-25")?.unsimulated).not.toEqual([]);
  });

  test("include a pack's own units, which are tried in the same sizes whatever they cost", () => {
    const rules = write({
      "club.yaml": "extends: whfb8\nunits:\n  empire/dear: { from: empire/halberdiers, points: 12 }\n",
    });
    const { least, usual, most } = ware("empire/halberdiers") ?? {};
    expect(ware("empire/dear", new RegimentsMarket({ rules }, nodeFiles))).toMatchObject({
      points: 12,
      least,
      usual,
      most,
    });
  });

  test("are tried in small units if they are teams or large beasts", () => {
    const most = (id: string) => ware(id)?.most;
    expect(["skaven/warplock-jezzails", "vampire-counts/fell-bats", "empire/handgunners"].map(most)).toEqual([
      9, 5, 26,
    ]);
  });

  test("can all be repriced in one pack, however alike their names are", () => {
    const all = market.armies().flatMap(({ id }) => market.wares(id).filter(({ kind }) => kind !== "item"));
    const prices = new Map(all.map(({ id, points }) => [id, points + 1]));
    const repriced = market.under(write({ "all.yaml": market.priceList("whfb8", "all", prices) }));
    const text = (unit: string) => write({ "l.yaml": `army: ogre-kingdoms\nunits:\n  - ${unit}\n` });
    const list = text("{ unit: golgfag-maneater }\n  - { unit: golgfags-maneaters, models: 3 }");
    expect(repriced.load(list).list.points - market.load(list).list.points).toBe(4);
  });

  test("can be written as a pack, under which a list costs what the new prices say", () => {
    const prices = new Map([
      ["empire/halberdiers", 6.5],
      ["empire/options/musician-10", 4],
    ]);
    const repriced = market.under(write({ "new.yaml": market.priceList("whfb8", "a: test", prices) }));
    const musicians = empire.list.units.filter(({ musician }) => musician).length;
    expect(repriced.load("empire-2000").roster.points).toBe(empire.roster.points + 45 * 0.5 - 6 * musicians);
  });
});

describe("a swap", () => {
  const swapsOf = (limits: Parameters<typeof market.swap>[1]) => {
    const rng = new Rng(3);
    return Array.from({ length: 40 }, () => market.swap(empire, limits, rng)).filter((swap) => swap !== null);
  };

  test("is legal, says what it changes, and leaves locked units alone", () => {
    const locked = new Set(
      ["demigryph knights", "Halberdiers"].flatMap((name) => market.entriesNamed(empire, name, "--lock")),
    );
    const swaps = swapsOf({ locked });
    expect([locked.size, swaps.length > 10]).toEqual([3, true]);
    for (const { muster, changes } of swaps) {
      expectLegal(muster);
      for (const entry of locked) expect(muster.list.units).toContainEqual(empire.list.units[entry]);
      expect(changes.join()).toMatch(/^(Add|Drop) |: (\d+ models, not \d+|with)/);
    }
  });

  test("uses only the models that are owned", () => {
    const owned = new Map([
      ["empire/greatswords", 12],
      ["empire/mortar", 1],
    ]);
    for (const { id, models } of empire.list.units) owned.set(id, (owned.get(id) ?? 0) + models);
    const swaps = swapsOf({ owned });
    expect(swaps.some(({ muster }) => has(muster, "empire/mortar") || has(muster, "empire/greatswords"))).toBe(true);
    for (const { units } of swaps.map(({ muster }) => muster.list))
      for (const { id } of units)
        expect(units.reduce((sum, unit) => sum + (unit.id === id ? unit.models : 0), 0)).toBeLessThanOrEqual(
          owned.get(id) ?? 0,
        );
  });
});

describe("a collection", () => {
  const read = (text: string, name = "owned.txt") =>
    Object.fromEntries(market.collection(write({ [name]: text }), "empire"));

  test.each([
    ["typed lines", "40 Halberdiers\nMortar\n"],
    ["bullets and a comment", "# mine\r\n- 25x halberdier\r\n- Halberdiers x15 # unpainted\r\n• 1 × Mortar\r\n"],
    ["YAML", "\uFEFFformat: 1\narmy: The Empire\nHalberdiers: 40\n'empire/mortar': 1\n"],
    ["JSON", '{"Halberdiers": 40, "Mortar": 1}'],
    ["indented JSON", '{\n  "Halberdiers": "40",\n  "Mortar": 1\n}\n'],
    ["a sheet", 'sep=;\nUnit;Count\n"Halberdiers";40\n;\nMortar;1;\n'],
    ["a list", "army: empire\nunits:\n  - { unit: Halberdiers, models: 40 }\n  - Mortar\n"],
  ])("is read from %s", (_, text) => {
    expect(read(text)).toEqual({ "empire/halberdiers": 40, "empire/mortar": 1 });
  });

  test.each([
    ["Mortar\n40 Halbadiers", /owned.txt:2: .*Did you mean "halberdiers"/],
    ["Halberdiers", /say how many Halberdiers/],
    ["Halberdiers: lots", /must be a whole number, not "lots"/],
    ["army: skaven\nMortar", /models of "skaven"/],
    ["format: 2\nMortar", /reads format 1/],
    ["# nothing", /names no models/],
  ])("%j is refused", (text, message) => {
    expect(refusal(() => read(text))).toMatch(message);
  });
});
