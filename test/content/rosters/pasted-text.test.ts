import { describe, expect, test } from "vitest";
import { refusal } from "../scratch.js";
import { gist, NATIVE, read } from "./roster.js";

const PRICES_FIRST = `Empire
225 - Battle Wizard Lord, Level 4, Lore of Light, Dispel Scroll
97 - Captain of the Empire, Battle Standard Bearer, full plate armour, great weapon
210 - 30 Halberdiers, Sergeant, musician, standard bearer
142 - 6 Empire Knights, musician
120 - Great Cannon
120 - Great Cannon
914
`;

const LAYOUTS: Record<string, string> = {
  "prices first": PRICES_FIRST,
  "capitals, CRLF, blank lines and a title": `\ufeffMy club army\r\n\r\n${PRICES_FIRST.toUpperCase().replaceAll("\n", "\r\n\r\n")}`,
  "typographic dashes and no title": PRICES_FIRST.replace("Empire\n", "").replaceAll(" - ", "\u00a0– "),
  "colons, semicolons and bullets": `The Empire
• Battle Wizard Lord: level 4; Lore of Light; Dispel Scroll. 225
• Captain: battle standard; full plate armor; great weapon. 97
• 30 Halberdiers: full command. 210
• 6 Knightly Orders: lances; shields; musician. 142
• Great Cannon. 120
• Great Cannon. 120`,
  "bracketed sizes, with options below": `LORDS (225)
Battle Wizard Lord (1) ~ 225pts
- Level 4, Light, Dispel Scroll
Heroes:
Captain of the Empire ~ 97pts
- BSB
- Full Plate, GW
== Core: 352 pts (38%) ==
Halberdiers (30) ~ 210pts
- Full Command
Knightly Orders (6) ~ 142pts
- Musician
Special
Great Cannon (1) ~ 120pts
Great Cannon (1) ~ 120pts
Total = 914pts`,
  "short forms without prices": `lv4 Wizard Lord w/ light, scroll
Captain BSB w/ FPA and GW
30x Halberdier w/ FC
6x Empire Knights w/ mus
2x Great Cannon`,
  "counts after, and bracketed options": `[b]Empire[/b]
1. Battle Wizard Lord (Lvl 4, Lore of Light, Dispel Scroll) = 225
2. Captain of the Empire [BSB + great weapon + full plate armour] = 97
3. Halberdiers x30 (champ, mus, std) = 210
4. Knightly Orders ×6 with musician = 142
5. Great Cannon x2 = 240`,
  "a total after each unit": `Battle Wizard Lord
Level 4
Lore of Light
Dispel Scroll
Total = 225pts
Captain of the Empire
Battle Standard, full plate armour, great weapon
Total = 97pts
Core: 30 Halberdiers
full command
Total = 210pts
6 Knightly Orders
musician
Total = 142pts
2 Great Cannons
Total = 240pts
Total = 914pts`,
  "Army Builder": `1000 Pts - The Empire Roster
Battle Wizard Lord (1 , 225 pts)
Name # Mv WS BS St To Wo In At Ld Cost
Battle Wizard Lord 1 4 3 3 3 4 3 3 1 8 225
Composition: Lord
Level 4 Upgrade; Hand Weapon; The Lore of Light
Dispel Scroll [25]
Captain of the Empire (1#, 97 pts)
Captain 1 4 5 5 4 4 2 5 3 8 4+ 97
Composition: Hero
Great Weapon; Full Plate Armour; Battle Standard Bearer
Halberdiers (30 , 210 pts)
Halberdiers 29 4 3 3 3 3 1 3 1 7 6+ 210
Composition: Core
Musician; Standard Bearer; Hand Weapon; Halberd; Light Armour
Sergeant 1 4 3 3 3 3 1 3 2 7 6+ [16]
Knightly Orders (6 , 142 pts)
Composition: Core
Musician; Lance; Shield; Barding; Warhorse; Swiftstride
Great Cannon (4 , 120 pts)
Great Cannon (4 , 120 pts)
Total Cost: 914
Validation Report
Roster satisfies all enforced validation rules`,
  "BattleScribe's text": `+++ Club night (Warhammer Fantasy 8th ed) [914pts] +++
++ Standard (Empire - Army Book (2012) -V8.8.0.) [914pts] ++
+ Uncategorised +
- Army Size: Army (0-2999 points)
+ Lords [225pts] +
Battle Wizard Lord [225pts]: Lore of Light, Wizard Level 4 [35pts]
. Magic Items: BRB - Dispel Scroll [25pts]
+ Heroes [97pts] +
Captain of the Empire [97pts]
. Selections: Battle Standard Bearer [25pts], Full Plate Armour [6pts], Great Weapon [6pts]
. Categories: Heroes
+ Core [352pts] +
Halberdiers [210pts]
. Command: Champion [10pts], Musician [10pts], Standard Bearer [10pts]
. 30x Halberdier [180pts]: 30x Halberd
Knightly Orders [142pts]: 6x Empire Knight [132pts], Lance and Shield, Musician [10pts]
+ Special [240pts] +
Great Cannon [120pts]: 3x Crew
Great Cannon [120pts]
++ Total: [914pts] ++
Created with BattleScribe (https://battlescribe.net)`,
};

describe("one army in every layout", () => {
  test.each(Object.entries(LAYOUTS))("%s", (_, text) => {
    const roster = read(text);
    expect(gist(roster)).toEqual(gist(read(NATIVE, "mine.yaml")));
    expect(roster.list.points).toBe(914);
    expect(roster.notes.filter((note) => !note.includes("is read as a title"))).toEqual([]);
  });

  test.each(["utf16le", "utf16be"])("in %s", (order) => {
    const bytes = Buffer.from(`\ufeff${PRICES_FIRST}`, "utf16le");
    expect(read(order === "utf16be" ? bytes.swap16() : bytes).list.points).toBe(914);
  });
});

test.each([
  ["Outriders (5) 105", [5]],
  ["Outriders (105)", [5]],
  ["Outriders - 7 - 147", [7]],
  ["147 7 Outriders", [7]],
  ["7\tOutriders\t147", [7]],
  ["3x 5 Outriders", [5, 5, 5]],
  ["2x6 Outriders", [6, 6]],
  ["6 Outriders x2", [6, 6]],
  ["2 units of 6 Outriders", [6, 6]],
  ["Outriders, 6 models", [6]],
  ["155 Grand Master", [1]],
  ["Halberdiers (60)", [60]],
  ["10 Archers\n10 Archers", [10, 10]],
])("%j has the sizes %j", (line, sizes) => {
  expect(read(`Empire\n${line}`).list.units.map(({ models }) => models)).toEqual(sizes);
});

test("options that are bought by number keep their number", () => {
  const prices = ["3 fanatics", "Fanatics x3", "Fanatics (3)", "three Fanatics"].map(
    (option) => read(`20 Night Goblins, ${option}`).list.points,
  );
  expect(prices).toEqual([135, 135, 135, 135]);
});

test("a line that says General appoints him, and is no second character", () => {
  const { units } = read("Captain of the Empire\nWarrior Priest\nGeneral\n20 Halberdiers").list;
  expect(units.map(({ general }) => general)).toEqual([false, true, false]);
});

test("a detachment goes with the unit above it", () => {
  const { list, notes } = read("Empire\n20 Halberdiers - 120\nDetachment: 5 Archers - 35");
  expect([list.points, list.units.map(({ attached }) => attached.length), notes]).toEqual([155, [1], []]);
});

test("a Dwarf Lord is told from the heading above him", () => {
  expect(read("Dwarfs\nLord\nLord, great weapon\nCore\n20 Warriors").list.units.map(({ id }) => id)).toEqual([
    "dwarfs/lord",
    "dwarfs/dwarf-warriors",
  ]);
});

test("the native format takes short forms too", () => {
  const short = NATIVE.replace("champion, musician, standard bearer", "FC")
    .replace("great weapon", "GW")
    .replace("level 4", "lv4");
  expect(gist(read(short, "mine.yaml"))).toEqual(gist(read(NATIVE, "mine.yaml")));
});

test("prices are recomputed, and the differences are shown", () => {
  const { list, stated, notes } = read("Empire, 2,000 points\n100 - 20 Halberdiers\nArchers\nTotal: 170");
  expect([list.points, list.pointsLimit, stated]).toEqual([190, 2000, { total: 170, units: [100, null] }]);
  expect(notes.map((note) => note.replace(/^.*mine\.txt/, ""))).toEqual([
    ":2: Halberdiers costs 120 points, not the 100 stated.",
    ":3: Archers has no size, and is given its least, 10.",
    ": the list costs 190 points, not the 170 stated.",
  ]);
});

test.each([
  ["Empire\n\n20 Halberdeers", /:3: unknown Empire unit "Halberdeers". Did you mean "Halberdiers"/],
  ["Grand Mastr\n20 Halberdiers", /:1: unknown Empire unit "Grand Mastr"/],
  ["Empire\n10 Knights", /:2: ambiguous Empire unit "Knights". Did you mean .*"Reiksguard Knights"/],
  ["Bretonnia\n9 Knights", /:2: ambiguous Bretonnia unit "Knights"/],
  ["Empire\n20 Halberdiers\n- musican", /:3: for Halberdiers, unknown option "musican". Did you mean "Musician"/],
  ["Empire\nGrand Master, Sword of Mite", /:2: .*"Sword of Mite". Did you mean "Sword of Might"/],
  ["Empire\nGrand Master, magic weapon, warhorse", /:2: .*option "magic weapon"/],
  ["Empire\n20 Halberdiers, lances", /:2: .*Lance/],
  ["Empire\n20 Halberdeers\n10 Archers, flutes", /:2: .*\n.*:3: /],
  ["Empire\n0 Halberdiers", /:2: Halberdiers cannot have 0 models/],
  ["10 Archers", /could be of Empire, High Elves or/],
  ["Empire\n", /has no units/],
  ["Empire (6th edition)\n20 Halberdiers", /:1: this roster is for another game or edition/],
  ["Star Wardens\n90 - 5 Lancer Drones\n200 - Void Tank", /another game or edition/],
  [
    "Skaven\n90 - 5 Blight Drones\n200 - Void Tank\n80 - 20 Gnawers",
    /only 0 of its 3 entries .* another game or edition/,
  ],
])("%j is refused", (text, message) => {
  expect(refusal(() => read(text))).toMatch(message);
});

const HERO = "Warriors of Chaos\nExalted Hero\n";

test.each([
  ["Orcs and Goblins\n30 Savage Orcs, Big 'Uns, extra choppas", "30 savage-orc-big-uns 330"],
  ["Orcs and Goblins\nOrc Boyz (20)\n- Big 'Uns, shields", "20 orc-big-uns 180"],
  ["Empire\n10 Knightly Orders, Inner Circle, FC", "10 knightly-orders-inner-circle 280"],
  ["Dwarfs\nThane, BSB, MR of Grungni", "1 thane 150"],
  ["Lizardmen\n2 Salamanders, 6 handlers", "2 salamander-hunting-pack 160"],
  ["Ogre Kingdoms\n6 Ironguts, Bellower", "6 ironguts 268"],
  ["Daemons of Chaos\n5 Furies of Khorne", "5 chaos-furies 70"],
  ["Empire\nDemigryph Knights [174pts]\n. 3x Inner Circle Knight [174pts]", "3 demigryph-knights 174"],
  ["Chaos Dwarfs\nK'daai Destroyer [325pts]\n. K'daai Destroyer [325pts]: Spite and Hellfire", "1 kdaai-destroyer 325"],
  ["Dark Elves\nScourgerunner Chariot\n. 2x Beastmaster: Light Armor", "1 scourgerunner-chariot 150"],
  ["Beastmen\nBeastlord\n. Tuskgor Chariot [80pts]\n. . Gor: Spear, Light Armour\n. . 2x Tuskgor", "1 beastlord 225"],
  ["Orcs and Goblins\nOrc Warboss\n. Orc Boar Chariot [85pts]\n. . Orc Crew: Spear", "1 orc-warboss 200"],
  [`${HERO}. Chaos Chariot [110pts]\n. . Chaos Charioteer: Halberd`, "1 exalted-hero 220"],
  ["Orcs and Goblins\nOrc Warboss\n. Orc Boar Chariot [85pts]\n. . Orc Crew [5pts]: Spear", "1 orc-warboss 205"],
  [`${HERO}. Chaos Chariot [110pts]: Halberd`, "1 exalted-hero 220"],
  [`${HERO}. Chaos Chariot [110pts], Halberd`, "1 exalted-hero 226"],
  [`${HERO}. Selections: Chaos Chariot [110pts], Halberd [6pts]`, "1 exalted-hero 226"],
  [`${HERO}. Chaos Chariot [110pts]\n. Options\n. . Halberd`, "1 exalted-hero 226"],
  [`${HERO}. Chaos Chariot [110pts]\n. . Halberd [6pts]`, "1 exalted-hero 226"],
  [`${HERO}. Mark of Nurgle [10pts]\n. Chaos Chariot [110pts]\n. . Mark of Nurgle [15pts]`, "1 exalted-hero 245"],
  [`${HERO}. Mark of Nurgle [10pts]\n. Chaos Chariot [110pts]: Halberd, Mark of Nurgle [15pts]`, "1 exalted-hero 245"],
  ["Dwarfs\nRangers [80pts]: 5x Ranger, Standard Bearer", "5 rangers 80"],
])("%j is %s", (text, expected) => {
  const units = read(text).list.units.map(({ models, id, points }) => `${models} ${id.split("/")[1]} ${points}`);
  expect(units).toEqual([expected]);
});

test("an unknown first entry with no figures is not taken for a title", () => {
  expect(() => read("Empire\nGandalf, lv2\n20 Halberdiers")).toThrow(/:2: unknown Empire unit "Gandalf"/);
});

test.each([
  "Warriors of Chaos\nExalted Hero\n18 Chaos Warriors",
  "Beastmen\nWargor\n30 Gors",
  "Ogre Kingdoms\nBruiser\n- 6 Ogres",
  "Ogre Kingdoms\n1x Sabretusk\n2x Sabretusks",
  "Skaven\nGrey Seer\nWarlord",
  "High Elves\nGreat Eagle\n2x Great Eagle",
  "Empire\nWizard Lord, lv4\nGeneral, Griffon, lance",
])("the second unit of %j is not taken for an option of the first", (text) => {
  expect(read(text).list.units).toHaveLength(2);
});

test("a number of something with the army's name is reported", () => {
  expect(() => read("WoC\nExalted Hero\n18 Warriors of Chaos, shields")).toThrow(/:3: unknown/);
});

test("a Master Moulder is one of the Packmasters", () => {
  const [one, two] = read("Skaven\n5 Giant Rats, Master Moulder\n10 Giant Rats, 2 Packmasters, Master Moulder").list
    .units;
  expect([one.points, two.points]).toEqual([15 + 8 + 25, 30 + 16 + 25]);
  expect([one, two].map(({ attached }) => attached.map(({ unit }) => unit.models))).toEqual([[1], [1, 1]]);
});

test("a lore may need an option or a power", () => {
  expect(read("Vampire Counts\nVampire, Forbidden Lore, Fire").list.units[0].special).toContain(
    "Level 1 Wizard (Lore of Fire)",
  );
  expect(() => read("Vampire Counts\nVampire, Fire")).toThrow(/lore "Fire"/);
  expect(() => read("Vampire Counts\nVampire, Forbidden Lore, Life")).toThrow(/lore "Life"/);
  expect(() => read("WoC\nChaos Sorcerer, Lore of Nurgle")).toThrow(/needs the option Mark of Nurgle/);
});

test("a Grey Seer pays only for the tokens that he buys", () => {
  const seer = "Skaven\nGrey Seer: Warpstone Tokens (FAQ'ed)";
  expect([seer, `${seer}, AB - Warpstone Tokens (FAQ'ed)`].map((text) => read(text).list.points)).toEqual([240, 255]);
});

test("a Warlock Engineer has his lore only with a level", () => {
  const { list, notes } = read("Skaven\nWarlock Engineer: Ruin\nWarlock Engineer: Wizard Level 1, Ruin");
  expect(list.units.map(({ points }) => points)).toEqual([15, 65]);
  expect(notes).toEqual([expect.stringMatching(/:2: Warlock Engineer has no wizard level/)]);
});

test.each([
  ["- 20 Halberdiers", [1, 30, 20]],
  ["  40 Halberdiers", [1, 30, 40]],
  ["- 29 Halberdiers", [1, 30]],
])("under a unit of 30, %j is a second unit unless it counts the same one", (line, sizes) => {
  const { list } = read(`Empire\nCaptain of the Empire\n30 Halberdiers\n${line}`);
  expect(list.units.map(({ models }) => models)).toEqual(sizes);
});
