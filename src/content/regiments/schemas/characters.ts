import { z } from "zod";
import { inches, share, whole, yesNo } from "../../knob-fields.js";
import { deedsField, quantityField } from "./effect-fields.js";

export const CHARACTERS_KNOBS = {
  "leadership.doubleOnePasses": yesNo("A double 1 passes any Leadership test"),
  "leadership.generalRange": inches("How near the General a unit must be to use his Leadership"),
  "leadership.battleStandardRange": inches("How near the battle standard a unit must be to re-roll failed tests"),
  "saves.bestArmour": whole("The best armour save before modifiers", 1, 6),
  "panic.casualtyShare": share("The share of its models that a unit must lose in a phase to test for panic"),
  "panic.range": inches("How near a broken or destroyed friend causes a panic test"),

  "characters.lookOutSir": whole(
    "The roll on which his own troops take a template's hit for a character or champion; 7 for never",
    2,
    7,
  ),
  "characters.riderHitOn": whole("The roll on which a hit falls on a monster's rider, or a wound on a handler", 2, 6),
  "characters.skirmishGap": inches("The space between skirmishers"),
  "leadership.largeTargetBonus": inches("What a Large Target adds to the range of a General or a battle standard"),
  "leadership.sharedModifiersCountOnce": yesNo(
    "A modifier that is on both the General and a unit that borrows his Leadership counts once",
  ),
  "leadership.unmodified": z
    .enum(["as-listed", "as-printed"])
    .describe("Unmodified Leadership keeps what a model's own rules and items add (as-listed), or nothing at all"),

  "characteristics.modifiers": z
    .enum(["together", "in-steps"])
    .describe(
      "Modifiers give one result from 1 to 10 (together), or set, multiply and then add, each within 0 to 10 (in-steps)",
    ),
  "wounding.killingBlow": z
    .enum(["slays", "slays-or-pierces", "pierces"])
    .describe(
      "A Killing Blow slays man-sized models; or also gets past the armour and regeneration of others; or does only that",
    ),
  "wounding.multiplesOverkill": yesNo("Multiple Wounds beyond those on the victim's profile count as overkill"),
  "saves.fireLingers": yesNo("A wound from a Flaming Attack stops all Regeneration for the rest of the phase"),

  "characters.champions": z
    .enum(["as-listed", "first-among-equals"])
    .describe("A champion has his army book's bonus, or at least +1 Weapon Skill, Ballistic Skill and Attack"),
  "characters.riddenMonsters": z
    .enum(["two-models", "one-model"])
    .describe("A character and his monster have their own wounds, or are one model with the monster's defences"),
  "characters.riddenChariots": z
    .enum(["two-models", "one-model"])
    .describe("A character and his chariot have their own wounds, or are one model with the best defences of each"),
  "characters.reactionTest": yesNo("A monster that loses its masters reacts only if it fails a Leadership test"),
  "characters.remainTheUnit": yesNo("Characters who outlive their troops are the same unit, so nobody mourns it"),
  "characters.joinFlyers": yesNo("A character may join a unit that flies"),
  "characters.joinUnstable": yesNo("A character who is not Unstable may join a unit that is"),
  "characters.joinSkirmishers": z
    .enum(["on-foot", "same-type"])
    .describe("Skirmishers may be joined by any character on foot, or only by those of their own troop type"),
  "characters.mostMisfits": whole("The most characters in a unit whose bases do not fit its ranks", 0, 60),

  "panic.onHeavyLosses": yesNo("A unit tests for panic when it loses enough models in a phase"),
  "panic.onFriendDestroyed": yesNo("A unit tests for panic when a friend near it is destroyed"),
  "panic.onFledThrough": yesNo("A unit tests for panic when a friend flees through it"),
  "panic.routRange": inches("A unit that starts its turn this near a fleeing friend tests for panic; 0 for never"),
  "panic.onFlankCharge": yesNo("A unit fighting to its front tests for panic when charged in the flank or rear"),
  "panic.onUnseenCharge": yesNo(
    "A unit tests for panic when charged in the flank or rear by an enemy that was concealed from it",
  ),
  "panic.onChargeAtObstacle": yesNo("A unit tests for panic when charged while it is astride an obstacle"),
  "panic.onChargeUnformed": yesNo(
    "An unformed unit (see `drill.unformed`), or one that has wrapped round an enemy, tests when charged",
  ),
  "panic.onDesertion": yesNo("A unit in combat tests for panic when its last character leaves it"),
  "panic.fleesFrom": z
    .enum(["worst-foe", "last-foe"])
    .describe("After heavy losses a unit flees from whoever caused most of them, or whoever made it test"),
  "psychology.halfIsImmune": yesNo("A unit is Immune to Psychology if just half of its models are, and not only more"),
  "psychology.fearDefiesTerror": yesNo("A unit that causes Fear takes no test when charged by Terror"),
};

export const CHARACTERS_DEEDS = {
  reveal: z
    .strictObject({ where: z.enum(["ranks", "beside"]).default("ranks") })
    .describe("Lets the source out of the unit that hides it: into its ranks, or beside it if there is room"),
  reactionTest: z
    .strictObject({ fail: deedsField })
    .describe("The source tests on its own Leadership, and `fail` is done to it if it fails"),
  maul: z.strictObject({}).describe("The source strikes the target with all its Attacks, outside any combat"),
  turnOnFriend: z
    .strictObject({ distance: quantityField })
    .describe("The unit turns to the nearest friend, and goes up to this many inches towards it"),
  standFast: z.strictObject({}).describe("The unit makes no move in this turn but a charge"),
  loseHandlers: z.strictObject({ count: quantityField }).describe("Removes some of the target's handlers"),
};
