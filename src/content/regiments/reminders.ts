/** One line on each rule, item and spell of a list, for a player who needs reminding. */
import type { Army } from "./armies.js";
import type { Effect } from "./effect.js";
import type { Glossary } from "./glossary.js";
import { deedsWords, effectWords } from "./play-words.js";
import type { ArmyList, RegimentsContent } from "./resolved.js";
import { withAttached } from "./unit-words.js";

const LONGEST = 220;
const RULEBOOK = /[\\/]packs[\\/]whfb8(\.yaml$|[\\/])/;

/** For the rulebook's own definitions. A pack that redefines a rule has it put in words from its effects. */
const RULEBOOK_LINES: Readonly<Record<string, string>> = {
  "Always Strikes First":
    "Strikes before Initiative order, and re-rolls misses unless the enemy's Initiative is higher.",
  "Always Strikes Last": "Strikes after everyone else.",
  Ambushers: "Stays off the table, and rolls to come on from any edge from the second turn.",
  "Armour Piercing": "A further -1 to armour saves.",
  "Breath Weapon": "Once a battle: a flame template when shooting, or automatic hits in combat.",
  "Devastating Charge": "+1 Attack in the turn that it charges.",
  Ethereal: "Only magic can wound it, and it moves through any terrain.",
  "Extra Attack": "+1 Attack.",
  "Fast Cavalry":
    "Has a Vanguard move, reforms freely, shoots after marching, and can move after rallying from a feigned flight.",
  Fear: "Enemies in contact test Leadership each round, or fight at WS 1.",
  "Fight in Extra Ranks": "One more rank makes supporting attacks.",
  "Flaming Attacks": "Stops Regeneration for the phase, and frightens beasts and cavalry.",
  Flammable: "Takes double wounds from Flaming Attacks.",
  Fly: "Moves and charges over units and terrain, at a flying pace.",
  Frenzy: "+1 Attack and immune to psychology, until it loses a combat. It tests not to charge, and must pursue.",
  Hatred: "Re-rolls misses in the first round of a combat.",
  "Heroic Killing Blow": "A 6 to wound slays a model of any size. Only a ward can save it.",
  Hover: "Flies, but cannot march.",
  "Ignores Cover": "Cover does not make its shots harder.",
  "Immune to Psychology": "Passes every Fear, Terror and Panic test, but cannot flee from a charge.",
  "Impact Hits": "Automatic hits before any blows, in the turn that it charges.",
  "Killing Blow": "A 6 to wound in combat slays infantry, cavalry or a war beast. Only a ward can save it.",
  "Large Target": "Gets no cover from obstacles. As General or battle standard, it reaches further.",
  Loremaster: "Knows every spell of his lore.",
  "Magic Resistance": "Improves its unit's ward save against spells by this much.",
  "Magical Attacks": "Can wound Ethereal troops.",
  "Move or Fire": "Cannot shoot in a turn in which it has moved.",
  "Multiple Shots": "May fire this many shots each, at -1 to hit.",
  "Multiple Wounds": "Each unsaved wound becomes this many, on one model.",
  "Poisoned Attacks": "A 6 to hit wounds without a roll.",
  "Quick to Fire": "No penalty for moving, and it can stand and shoot however near the charger is.",
  "Random Attacks": "Rolls for its number of Attacks each round.",
  "Random Movement": "Pivots, then moves this far with the compulsory moves. Running into an enemy is a charge.",
  Regeneration: "A save after armour, in place of a ward. Flaming Attacks stop it.",
  "Requires Two Hands": "No shield in combat.",
  "Scaly Skin": "An armour save of its own, which other armour improves.",
  Scouts: "Deploys after both armies, anywhere that is far enough from the enemy.",
  Skirmishers: "Loose order: reforms freely, shoots after marching and is harder to shoot, but has no ranks.",
  "Slow to Fire": "Cannot stand and shoot.",
  Sniper: "May pick out a character or a champion, at -1 to hit.",
  Stomp: "One automatic hit on infantry, war beasts or swarms, after all blows.",
  Stubborn: "Always steadfast.",
  Stupidity: "Tests Leadership as its turn starts. If it fails, it stumbles forwards and does nothing else.",
  Swiftstride: "Charges, flees and pursues on the best two of three dice.",
  Terror: "Causes Fear. A unit that it charges tests for panic, or flees.",
  Thunderstomp: "D6 automatic hits on infantry, war beasts or swarms, after all blows.",
  Unbreakable: "Never fails a break test, and is immune to psychology.",
  Unstable: "Loses a wound for each point by which it loses a combat.",
  Vanguard: "Makes a free move after deployment.",
  "Volley Fire": "If it has not moved, half of each rear rank shoots too.",
  "Ward Save": "A save after armour, which Strength does not worsen.",
};

const spelledOut = (effect: Effect): string => effectWords(effect, true);

function lineOf(parts: readonly (string | undefined | false)[]): string {
  const line = parts.filter(Boolean).join("; ").replace(/\.$/, "");
  if (line === "") return "";
  const cut = line.length > LONGEST ? `${line.slice(0, line.lastIndexOf(" ", LONGEST))}…` : `${line}.`;
  return cut[0].toUpperCase() + cut.slice(1);
}

function ruleLine(label: string, glossary: Glossary): string {
  const rule = glossary.findRule(label) ?? glossary.findRule(label.replace(/\s*\(.*\)$/, ""));
  if (rule === undefined) return "";
  const { name, value, place } = rule;
  if (RULEBOOK.test(place.file) && Object.hasOwn(RULEBOOK_LINES, name)) return RULEBOOK_LINES[name];
  if (value.status === "unsimulated") return "Not simulated.";
  return lineOf([
    value.includes.length > 0 && `gives ${value.includes.join(", ")}`,
    ...value.effects.map(spelledOut),
    value.note,
  ]);
}

function itemLine(name: string, glossary: Glossary): string {
  const item = glossary.ownEquipment(name)?.value;
  if (item === undefined) return "";
  return lineOf([
    item.armour + item.shield > 0 && `+${item.armour + item.shield} to the armour save`,
    ...item.melee.flatMap(({ twoHanded, effects }) => [twoHanded && "two-handed", ...effects.map(spelledOut)]),
    ...item.missile.map(({ range, strength }) => `range ${range}", Strength ${strength}`),
    ...item.effects.map(spelledOut),
    item.note,
  ]);
}

export function remindersOf(
  list: ArmyList,
  { glossary }: Army,
  lores: RegimentsContent["lores"],
): Record<string, string> {
  const units = list.units.flatMap(withAttached);
  const spells = lores.flatMap((lore) => Object.entries(lore.spells));
  const lines = [
    ...spells.map(([name, spell]) => [
      name,
      lineOf([
        `${spell.value}+`,
        spell.range ? `${spell.range}"` : "",
        spell.remainsInPlay && "remains in play",
        deedsWords(spell.do),
        deedsWords(spell.eachPhase) && `in each Magic phase, ${deedsWords(spell.eachPhase)}`,
      ]),
    ]),
    ...units.flatMap(({ equipment }) => equipment.map((name) => [name, itemLine(name, glossary)])),
    ...units.flatMap(({ special }) => special.map((label) => [label, ruleLine(label, glossary)])),
  ];
  return Object.fromEntries(lines.filter(([, line]) => line !== ""));
}
