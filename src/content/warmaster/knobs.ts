import { z } from "zod";
import { share, whole, yesNo } from "../knob-fields.js";

function cm(meaning: string, least = 0): z.ZodNumber {
  return z.number().min(least).max(200).describe(`${meaning}, in cm`);
}

function choice<const Words extends readonly [string, ...string[]]>(
  meaning: string,
  words: Words,
): z.ZodEnum<{ [Word in Words[number]]: Word }> {
  return z.enum(words).describe(meaning);
}

/** Every number and choice of the Warmaster engine that a pack can set. The values live in the packs. */
export const knobsSchema = z.strictObject({
  "setup.deployment": choice("How armies are set up", ["alternate", "one-side-first", "scouting"]),

  "command.band": cm("Each of these from a character is -1 to an order", 5),
  "command.heroRange": cm("How far a Hero can give orders"),
  "command.wizardRange": cm("How far a Wizard can give orders, and anyone to flyers"),
  "command.initiative": cm("An enemy this near allows initiative, and is -1 to an order"),
  "command.maxOrders": whole("Orders to one unit in a turn", 1, 5),
  "command.brigadeSize": whole("Units in a brigade", 1, 4),
  "command.blunders": choice("What a Hero's or a Wizard's 12 does", ["table", "end-phase"]),
  "command.moveOnFailure": yesNo("A unit whose first order fails may move at half pace, as it stands"),
  "command.firstOrderBonus": whole("Added to each character's first order of the first turn", 0, 3),

  "movement.infantry": cm("Full pace of infantry", 2),
  "movement.cavalry": cm("Full pace of cavalry", 2),
  "movement.chariot": cm("Full pace of chariots", 2),
  "movement.monster": cm("Full pace of monsters", 2),
  "movement.artillery": cm("Full pace of artillery", 2),
  "movement.machine": cm("Full pace of machines", 2),
  "movement.flyer": cm("The move of flyers, and of characters on them", 2),
  "movement.character": cm("The move of other characters", 2),
  "movement.refuge": cm("How far a character who is overrun may go to join a unit"),
  "movement.flyerCharge": cm("The longest charge of flyers", 2),
  "movement.irregularFlyerCharge": cm("The same from an irregular formation", 2),
  "movement.flyerClearance": cm("Flyers that do not charge stop more than this from enemies"),
  "movement.evadeClearance": cm("Evaders end at least this far from enemies and combats"),
  "movement.lightCavalryEvade": yesNo("Cavalry with a 6+ save or none evade in any direction"),

  "shooting.confusesOn": whole("A drive-back die of this or more confuses", 2, 7),
  "shooting.atChargers": yesNo("Units shoot at those that charge them"),
  "shooting.woodSight": cm("How far troops see in woods and villages"),

  "combat.chargeBonus": whole("Attacks for charging an enemy in the open", 0, 5),
  "combat.shockBonus": whole("More for chariots and monsters that do", 0, 5),
  "combat.pursuitBonus": whole("Attacks for pursuing", 0, 5),
  "combat.pursuitStep": cm("Each of these that the enemy retreated gives one more", 1),
  "combat.supportBonus": whole("Added to the result for each supporting stand", 0, 3),
  "combat.rounds": whole("Rounds of one engagement in a phase", 1, 4),
  "combat.advance": cm("The longest advance"),
  "combat.advanceBonus": yesNo("An advance after a kill in the first round has the charge bonus"),
  "combat.partlyDefended": yesNo("One defended stand defends its whole unit, but chargers keep their bonus"),
  "combat.pursueFaster": choice("When slower troops may pursue cavalry, chariots or flyers", [
    "never",
    "flank-charge",
    "flank-or-irregular",
    "not-into-front",
  ]),
  "combat.pursuersSeeInWoods": yesNo("Pursuers see the units that they beat, however deep in a wood"),

  "victory.breakShare": share("An army withdraws when it has lost this share of its units"),
});

export type Knobs = z.infer<typeof knobsSchema>;
