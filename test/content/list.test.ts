import { describe, expect, test } from "vitest";
import { armourPips, bare, empire, greenskin, listFrom, listText, refusal, traitsOf } from "./scratch.js";

describe("prices", () => {
  test("models, options for each model and options for the unit add up", () => {
    expect(empire("halberdiers, models: 40, options: [shields, full command]").points).toBe(40 * 7 + 30);
    expect(greenskin("orc boyz, models: 20, options: [spears, shields, boss]").points).toBe(20 * 8 + 15);
  });

  test("half points are kept", () => {
    expect(greenskin("goblins, models: 21, options: [shields]").points).toBe(73.5);
  });

  test.each(["2 Nasty Skulkers", "2x nasty skulker", "Nasty Skulker x2"])(
    "%s are paid for and go with the unit",
    (option) => {
      const goblins = greenskin(`goblins, options: [${option}]`);
      expect(goblins.points).toBe(80);
      expect(goblins.attached.reduce((sum, { unit }) => sum + unit.models, 0)).toBe(2);
    },
  );
});

describe("names", () => {
  test.each(["Orc Big 'Uns", "orc-big-uns", "ORC BIG ’UN", "orc biguns"])("%s", (name) => {
    expect(greenskin(name).id).toBe("orcs-and-goblins/orc-big-uns");
  });

  test("armies, plurals and titles", () => {
    expect(listFrom("army: Orcs & Goblins\nunits: [orc boys, troll]").units.map(({ name }) => name)).toEqual([
      "Orc Boyz",
      "Trolls",
    ]);
    expect(empire("spearman").name).toBe("Spearmen");
    expect(empire("Kurt Helborg").points).toBe(320);
  });

  test("every unit of a list has a name of its own", () => {
    const { units } = listFrom(listText("empire", ["spearmen", "spearmen", "swordsmen, name: Spearmen 2"]));
    expect(units.map(({ name }) => name)).toEqual(["Spearmen", "Spearmen 3", "Spearmen 2"]);
  });
});

describe("options", () => {
  test("a default holds until another of its group is taken", () => {
    expect(empire("knightly orders")).toMatchObject({ shield: 1, weapons: [{ name: "lance" }] });
    expect(empire("knightly orders, options: [great weapons]")).toMatchObject({
      shield: 0,
      weapons: [{ name: "great weapon" }],
    });
  });

  test("equipment may be named in place of the option that gives it", () => {
    expect(greenskin("night goblins, options: [shields, spears]").equipment).toEqual(["Spear", "Shield"]);
    expect(greenskin("night goblins, options: [hand weapons, shields]").equipment).toEqual(["Shield"]);
    expect(greenskin("orc boyz, options: [two hand weapons]").points).toBe(70);
    expect(empire("halberdiers, options: [halberds, light armour]")).toEqual(empire("halberdiers"));
  });

  test("a mount changes the troop type and the base, and opens its own options", () => {
    const captain = empire("captain of the empire, options: [barding, lance, warhorse, full plate, shield]");
    expect(captain).toMatchObject({
      points: 60 + 4 + 7 + 12 + 6 + 2,
      troopType: { name: "cavalry" },
      base: { width: 25, depth: 50 },
      mount: { M: 8 },
    });
    expect(armourPips(captain)).toBe(6);
  });

  test("an option can take a rule away", () => {
    expect(traitsOf(empire("outriders"))).toContain("vanguard");
    expect(traitsOf(empire("outriders, options: [barding]"))).toEqual(traitsOf(empire("knightly orders")));
  });

  test("a champion's own weapon is paid for, and does not arm the unit", () => {
    expect(empire("handgunners, options: [marksman, repeater handgun]")).toMatchObject({
      points: 110,
      champion: { BS: 4, A: 1 },
      missiles: [{ name: "handgun" }, { name: "repeater handgun", champion: true }],
    });
    expect(empire("handgunners, options: [champion]").missiles).toHaveLength(1);
  });

  test("a wizard has a level and a lore, wherever they are written", () => {
    const wizard = empire("battle wizard, options: [level 2], lore: Shadow");
    expect(wizard.points).toBe(100);
    expect(bare(wizard.effects)).toContainEqual({ wizardLevel: 2, lores: ["Shadow"] });
    expect(empire("battle wizard, options: [the lore of shadows, level 2]")).toEqual(wizard);
    expect(bare(empire("battle wizard, options: [level 1]").effects)).toContainEqual({
      wizardLevel: 1,
      lores: ["Fire"],
    });
  });
});

describe("army rules", () => {
  test("a mount keeps its rules to itself", () => {
    expect(bare(empire("demigryph knights").effects)).toContainEqual({ on: "mount", modify: { armourPiercing: 1 } });
    expect(bare(greenskin("forest goblin spider riders").effects)).toContainEqual({
      on: "mount",
      for: "both",
      traits: ["poisoned"],
    });
  });

  test("Boar Boyz with shields save on 3+, and only the riders have Choppas", () => {
    const boars = greenskin("orc boar boyz, options: [shields]");
    expect(armourPips(boars)).toBe(4);
    expect(bare(boars.effects).filter(({ when }) => when)).toEqual([
      { when: "first-round", modify: { S: 1 } },
      { when: "charging", on: "mount", modify: { S: 2 } },
    ]);
  });

  test("Black Orcs choose among three weapons", () => {
    const names = greenskin("black orcs").weapons.map(({ name }) => name);
    expect(names).toEqual(["great weapon", "two hand weapons", "hand weapon"]);
  });

  test("Size Matters names a keyword that goblins have and orcs lack", () => {
    const orcs = greenskin("orc boyz");
    const ignored = orcs.effects.flatMap(({ ignoresPanicFrom }) => ignoresPanicFrom ?? []);
    expect(greenskin("night goblins").keywords.filter((word) => ignored.includes(word))).toEqual(["goblin"]);
    expect(orcs.keywords.filter((word) => ignored.includes(word))).toEqual([]);
  });
});

test("frontage, when it is not given, suits the unit", () => {
  const entries = ["swordsmen, models: 25", "swordsmen, models: 40", "crossbowmen, models: 16", "demigryph knights"];
  expect(listFrom(listText("empire", entries)).units.map(({ files }) => files)).toEqual([5, 10, 8, 3]);
});

test.each([
  ["bretonnia", "knights of the realm, models: 9", 3],
  ["bretonnia", "grail knights, models: 6", 3],
  ["bretonnia", "knights errant, models: 5", 5],
  ["bretonnia", "knights errant, models: 12, files: 6", 6],
  ["bretonnia", "mounted yeomen, models: 9", 5],
  ["dwarfs", "miners, models: 20, options: [blasting charges]", 5],
])("in %s, %s stand %i wide", (army, entry, files) => {
  expect(listFrom(listText(army, [entry])).units[0].files).toBe(files);
});

test("the general, when none is named, has the highest Leadership and no battle standard", () => {
  const general = (...entries: string[]): number =>
    listFrom(listText("empire", entries)).units.findIndex((unit) => unit.general);
  expect(general("battle wizard", "captain of the empire, options: [BSB]", "warrior priest")).toBe(2);
  expect(general("witch hunter, general: false", "warrior priest")).toBe(1);
});

test.each<[string, RegExp]>([
  ["halbediers", /mine\.yaml:3: units\[1\]\.unit: unknown Empire unit "halbediers"\. Did you mean "halberdiers"/],
  ["halberdiers, options: [sheilds]", /:3: units\[1\]\.options\[1\]: .* Did you mean "Shield"/],
  ["halberdiers, options: [shield, shields]", /Shield is taken twice/],
  ["halberdiers, options: [2 musicians]", /not bought by number/],
  ["halberdiers, models: 0", /must be at least 1/],
  ["halberdiers, models: 10, files: 11", /10 models cannot stand 11 wide/],
  ["halberdiers, models: 200, files: 61", /must be at most 60/],
  ["halberdiers, general: true", /only a character can be the general/],
  ["captain of the empire, models: 2", /is a character, and so one model/],
  ["captain of the empire, options: [heavy armour, full plate armour]", /only 1 of Heavy Armour and Full Plate/],
  ["captain of the empire, options: [barding]", /"barding" needs the option Warhorse/],
  ["captain of the empire, options: [lance]", /Lance needs the option Imperial Pegasus or Warhorse/],
  ["captain of the empire, options: [warhorse, extra hand weapon]", /cannot be taken with Warhorse/],
  ["general of the empire, options: [runefnag]", /Did you mean "Runefang"/],
  ["general of the empire, items: [ogre blaed]", /items\[1\]: unknown magic item .* Did you mean "Ogre Blade"/],
  ["general of the empire, lore: Fire", /is not a wizard/],
  ["battle wizard, lore: Fyre", /unknown lore "Fyre"\. Did you mean "Fire"/],
  ["battle wizard, lore: Fire, options: [Lore of Death]", /a wizard uses one lore/],
  ["halberdiers, with: [great cannon]", /Great Cannon cannot go with another unit/],
])("the Empire entry %j is refused", (entry, message) => {
  expect(refusal(() => empire(entry))).toMatch(message);
});

test.each<[string, RegExp]>([
  ["goblins, options: [4 nasty skulkers]", /from 1 to 3 of Nasty Skulker, not 4/],
  ["trolls, options: [full command]", /Trolls has no options/],
])("the Orcs & Goblins entry %j is refused", (entry, message) => {
  expect(refusal(() => greenskin(entry))).toMatch(message);
});

test("two generals, no entries and too many entries are refused", () => {
  const refused = (entries: string[]): string => refusal(() => listFrom(listText("empire", entries)));
  expect(refused(["witch hunter, general: true", "warrior priest, general: true"])).toMatch(/:4: .* general already/);
  expect(refusal(() => listFrom("army: empire\nunits: []"))).toMatch(/at least 1 entry/);
  expect(refused(Array(151).fill("spearmen"))).toMatch(/at most 150 entries, not 151/);
});
