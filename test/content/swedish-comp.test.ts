import { expect, test } from "vitest";
import { loadPack } from "../../src/content/index.js";
import { checkRulesOf } from "../../src/content/list-rules/check.js";
import { metersOf, rulesFor } from "../../src/content/list-rules/meters.js";
import { isEntryOf, type Tally } from "../../src/content/list-rules/review.js";
import { nameKey } from "../../src/content/names.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { warningsAbout } from "../../src/content/regiments/warnings.js";
import { listOf, sumOf, talliesOf, times } from "./list-rules.js";
import { packOf, whfb8 } from "./scratch.js";

const swedish = loadPack("swedish", nodeFiles);

function comp(army: string, entries: readonly string[]): Tally {
  return talliesOf(swedish, listOf(swedish, army, entries)).comp;
}

test("every name in the Swedish rules is known, and no rule of play is changed", () => {
  expect(() => checkRulesOf(swedish, () => true)).not.toThrow();
  expect(swedish.rules).toEqual(whfb8.rules);
});

test.each(swedish.armies.ids())("every unit of %s has an entry", (id) => {
  const rules = rulesFor(metersOf(swedish.layers)[0], id);
  const { units } = swedish.armies.named(id, swedish.layers[0].place);
  const unrated = units.filter((unit) => !rules.some((rule) => isEntryOf(rule, [nameKey(unit.id)])));
  expect(unrated.map((unit) => unit.id)).toEqual([]);
});

test("P12: the Bretonnian list S1", () => {
  const tally = comp("bretonnia", [
    "bretonnian lord, items: [Virtue of Heroism]",
    "prophetess of the lady, options: [level 4], lore: Life, items: [Dispel Scroll]",
    "paladin, options: [BSB]",
    "knights of the realm, models: 12",
    "knights of the realm, models: 9",
    "peasant bowmen, models: 15",
    "men-at-arms, models: 40",
    "pegasus knights, models: 3",
    "grail knights, models: 6",
    ...times(2, "field trebuchet"),
  ]);
  expect(tally).toMatchObject({ total: 147, score: 14.7, unrated: [] });
});

test("P13: the Empire list S2", () => {
  const tally = comp("empire", [
    "battle wizard lord, options: [level 4], lore: Light, items: [Dispel Scroll]",
    "battle wizard, options: [level 2], lore: Light",
    "captain of the empire, options: [BSB]",
    "master engineer",
    "halberdiers, models: 48",
    "knightly-orders-inner-circle, models: 10",
    "demigryph knights, models: 4, options: [lances]",
    ...times(2, "great cannon"),
    "helblaster volley gun",
    "steam tank",
  ]);
  expect(tally).toMatchObject({ total: 84, score: 8.4 });
  expect(sumOf(tally, "war machine points")).toBe(-27);
});

test("P14: the Daemon list S3", () => {
  const tally = comp("daemons-of-chaos", [
    "great unclean one, options: [level 4], lore: Death, items: [Greater Gift, Lesser Gift]",
    "herald of nurgle, options: [BSB, Greater Locus of Fecundity]",
    "plaguebearers of nurgle, models: 30",
    ...times(2, "pink horrors of tzeentch, models: 10"),
    "beasts of nurgle, models: 4",
    "chaos furies, models: 5",
    "plague drones of nurgle, models: 3",
    "skull cannon of khorne",
  ]);
  expect(tally).toMatchObject({ total: 67, score: 6.7 });
});

test("P15: one unit of Goblins by its size", () => {
  const cost = (models: number): number => sumOf(comp("orcs-and-goblins", [`goblins, models: ${models}`]), "goblins");
  expect([45, 46, 50, 51, 70, 80].map(cost)).toEqual([-4, -5, -5, -6, -25, -55]);
});

test("P16: the table of war machine points", () => {
  const cost = (wmp: number): number => sumOf(comp("dwarfs", times(wmp, "bolt thrower")), "war machine points");
  expect([8, 9, 15, 30, 32].map(cost)).toEqual([0, -1, -8, -54, -68]);
});

test("P17: Dark Elf shooting", () => {
  const entries = ["darkshards, models: 30", ...times(2, "reaper bolt thrower"), "scourgerunner chariot"];
  expect(sumOf(comp("dark-elves", entries), "shooting")).toBe(-9);
});

test("P18: Chaos Warriors of Nurgle with halberds", () => {
  const entry = "chaos warriors, models: 18, options: [halberds, Mark of Nurgle]";
  expect(sumOf(comp("warriors-of-chaos", [entry]), "chaos-warriors")).toBe(-17);
});

test.each<[string, string[], string, number]>([
  ["beastmen", ["wargor, options: [tuskgor chariot]", ...times(4, "tuskgor chariot")], "tuskgor-chariot", -14],
  ["beastmen", ["bray-shaman, options: [level 2], lore: Undeath"], "Lore of Undeath", -12],
  ["bretonnia", times(4, "bretonnian lord"), "cavalry characters", -7],
  ["chaos-dwarfs", [...times(3, "daemonsmith sorcerer"), ...times(2, "magma cannon")], "war machine points", -6],
  ["dwarfs", ["runesmith, items: [Rune of Spellbreaking]", "runesmith, items: [2 Rune of Spellbreaking]"], "Rune", -20],
  ["dwarfs", [...times(2, "organ gun"), "master engineer"], "war machine points", -2],
  ["empire", ["arch lector, options: [War Altar of Sigmar]"], "no wizards", 5],
  ["empire", ["halberdiers, models: 40, with: [{ unit: swordsmen, models: 16 }]"], "", 8 - 9 - 2 - 3],
  [
    "empire",
    ["captain of the empire, options: [warhorse, barding, full plate armour, shield], items: [Dawnstone]"],
    "Dawn",
    -1,
  ],
  ["empire", ["captain of the empire, options: [full plate armour, shield], items: [Dawnstone]"], "Dawn", 0],
  [
    "high-elves",
    ["archers, models: 41", "shadow warriors, models: 10", ...times(2, "eagle claw bolt thrower")],
    "shooting",
    -6,
  ],
  [
    "high-elves",
    ["white lions of chrace, models: 16, options: [standard], items: [Banner of the World Dragon]", "mage"],
    "Banner",
    -40,
  ],
  [
    "lizardmen",
    [...times(2, "skink skirmishers, options: [Lustrian Javelins with Shield]"), "chameleon skinks"],
    "skink-sk",
    -12,
  ],
  ["lizardmen", ["skink cohort, models: 26, options: [3 Kroxigor]"], "skink-cohort", -13],
  ["ogre-kingdoms", ["hunter, options: [stonehorn]"], "", 8 - 4 - 10 + 5],
  ["orcs-and-goblins", times(2, "night goblins, options: [3 Night Goblin Fanatics]"), "night-goblins", -24],
  [
    "orcs-and-goblins",
    ["savage orc shaman, items: [Lucky Shrunken Head]", "savage orcs, models: 40", "savage-orc-big-uns, models: 30"],
    "Lucky",
    -10,
  ],
  [
    "skaven",
    ["plague priest, options: [Plague Furnace]", "plague monks, models: 20", "plague monks, models: 30"],
    "plague-monks",
    -21,
  ],
  ["skaven", ["rat ogres, models: 4, with: [skweel gnawtooth]"], "skweel", -8],
  ["skaven", ["plagueclaw catapult", "doomwheel", ...times(2, "warp lightning cannon")], "rare choices", -5],
  ["tomb-kings", ["high queen khalida", "skeleton archers, models: 30"], "high-queen", -28],
  ["vampire-counts", ["vampire lord, items: [Red Fury, Quickblood, Ogre Blade]"], "", -15 - 5 - 15 - 5 - 6 - 3],
  [
    "warriors-of-chaos",
    ["daemon prince, options: [Daemon of Nurgle, chaos armour], items: [Scaled Skin, Charmed Shield]"],
    "daemon-prince",
    -46,
  ],
  [
    "warriors-of-chaos",
    ["exalted hero, options: [Mark of Nurgle, Chaos Chariot, Mount's Mark of Nurgle]"],
    "Chaos Chariot",
    -4,
  ],
  ["wood-elves", ["glade guard, models: 40, options: [hagbane tips]", "waywatchers, models: 5"], "shooting", -5],
])("%s: %j, under %j, come to %i", (army, entries, rule, value) => {
  expect(sumOf(comp(army, entries), rule)).toBe(value);
});

test("a list that uses an entry which the text has lost is warned of it", () => {
  const warnings = warningsAbout(listOf(swedish, "warriors-of-chaos", ["forsaken"]), swedish.rules);
  expect(warnings).toContainEqual(expect.stringMatching(/Swedish comp: Forsaken: the text of this entry is scrambled/));
});

test("a unit with no entry is reported", () => {
  const pack = packOf("extends: swedish\nunits: { empire/state-guard: { from: empire/swordsmen, name: State Guard } }");
  const list = listOf(pack, "empire", ["state guard", "witch hunter"]);
  expect(talliesOf(pack, list).comp.unrated).toEqual(["State Guard"]);
  expect(list.cautions).toEqual([expect.stringMatching(/no entry for State Guard/)]);
});
