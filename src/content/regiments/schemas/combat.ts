import { z } from "zod";
import { inches, whole, yesNo } from "../../knob-fields.js";
import { deedsField, effectsField, quantityField } from "./effect-fields.js";

export const COMBAT_KNOBS = {
  "saves.parry": whole("The ward save given by a hand weapon and shield; 7 for none", 2, 7),
  "combat.supportingRanks": whole("Ranks behind the first that make supporting attacks"),
  "combat.hordeRanks": whole("Further supporting ranks for a horde"),
  "combat.stepUp": yesNo("Models step up to replace the slain, so casualties cost no attacks"),
  "combat.chargersWinTies": yesNo("At equal Initiative, chargers strike first"),
  "combat.maxRankBonus": whole("The most combat result for ranks"),
  "combat.chargeBonus": whole("Combat result for charging"),
  "combat.downhillBonus": whole("Further combat result for charging downhill"),
  "combat.standardBonus": whole("Combat result for a standard"),
  "combat.battleStandardBonus": whole("Combat result for the battle standard"),
  "combat.flankBonus": whole("Combat result for each enemy unit attacked in the flank"),
  "combat.rearBonus": whole("Combat result for each enemy unit attacked in the rear"),
  "combat.musicianWinsBy": whole("The margin by which the only side with a musician wins a tie; 0 leaves it a draw"),
  "combat.disruptingRanks": whole("Full ranks needed to disrupt a unit from its flank or rear", 1),
  "combat.disruptionCancelsRanks": yesNo("A disrupted unit has no rank bonus"),
  "combat.disruptionCancelsSteadfast": yesNo("A disrupted unit is not steadfast"),
  "combat.steadfast": yesNo("A unit with more ranks than every enemy ignores the margin in its break test"),
  "combat.lastStand": yesNo("Standard bearers and the battle standard bearer die when their unit breaks"),
  "combat.reform": yesNo("Units may reform after a round of combat"),
  "combat.overrun": yesNo("A charger that wipes out its enemy may overrun"),

  "combat.challenges": yesNo("Whether challenges may be issued"),
  "combat.maxOverkill": whole("The most combat result for wounds beyond those that slay in a challenge", 0, 99),
  "combat.makeWay": yesNo("Whether a character who touches no enemy may take the place of a model that does"),
  "combat.machineParty": whole("The models that can fight a war machine", 1, 99),
  "combat.buildingParty": whole("The models of each side that fight for a building", 1, 99),

  "combat.parryToHit": whole(
    "Blows at the front of a hand weapon and shield need at least this to hit, before modifiers; 0 for no such rule",
    0,
    6,
  ),
  "combat.unskilledHitsOn": whole("What Weapon Skill 0 needs to hit", 5, 6),
  "combat.strikingFirst": z
    .enum(["before-all", "lightning-reflexes"])
    .describe("What striking first does: comes before any Initiative, with re-rolls, or works as Lightning Reflexes"),
  "combat.impactHits": z
    .enum(["before-challenges", "at-initiative-10"])
    .describe("When Impact Hits fall. At Initiative 10 they all fall on one unit, or on the opponent in a challenge"),
  "combat.impactGainsRanks": yesNo("Impact Hits gain a point of Strength for each full rank behind the first"),
  "combat.plainSpecialAttacks": yesNo("Impact Hits and Stomps have Magical Attacks, and no other rule of the model's"),
  "combat.magicWeaponsQuench": yesNo("A magic weapon has none of its wielder's Flaming or Poisoned Attacks"),
  "combat.championsCrew": yesNo("The rest of a champion's crew share his profile"),
  "combat.troopsInReachOf": z
    .enum(["those-touching", "all-troopers", "everyone"])
    .describe("Who may strike a unit's rank and file while touching only its characters or a duellist"),
  "combat.aimedBlows": yesNo("Players aim blows at the champion, standard bearer, musician and characters in contact"),
  "combat.fightForStandard": yesNo(
    "A standard bearer slain by aimed blows brings on a further round, for the standard",
  ),
  "combat.terrorFrightensFear": yesNo(
    "A model that causes Fear is still afraid of Terror, and one immune to psychology shares its unit's fear",
  ),
  "combat.refusal": z
    .enum(["retires", "is-shamed"])
    .describe("One who refuses a challenge goes to the back, or stays with no blows this round and Leadership 0"),
  "combat.overkillOnTheSlain": yesNo("A duellist's later blows still earn overkill when his opponent is already dead"),
  "combat.makeWayToFlanks": yesNo("A character may make way from any rank to any face, not just along the front"),

  "combat.scoring": z
    .enum(["once-for-each-foe", "once-a-side", "every-unit"])
    .describe("How several units score: flank and rear for each foe, every bonus once, or all their scores added"),
  "combat.rankedFlankBonus": whole("Further combat result where the unit in a flank or rear has a full rank"),
  "combat.highGroundBonus": whole("Combat result for having begun the turn on a hill when a foe did not"),
  "combat.musicianForcesTest": yesNo("Where a musician wins by 0, the enemy still loses, and tests with no penalty"),
  "combat.musiciansRollOff": yesNo("A tie with a musician on each side is settled by a roll-off"),
  "combat.freeReformHasRanks": yesNo("A unit keeps its ranks though half of its models reform freely"),
  "combat.groundDenies": z
    .enum(["rank-bonus", "ranks-within"])
    .describe("Water takes a unit's whole rank bonus, or just the ranks that stand in it, and all if most models do"),

  "combat.stubborn": z
    .enum(["is-steadfast", "ignores-margin"])
    .describe("Stubborn troops are steadfast for every purpose, or only take break tests without the margin"),
  "combat.steadfastSteadiesUnstable": yesNo(
    "A steadfast Unstable unit loses fewer wounds by its rank bonus, and by one more with a standard",
  ),
  "combat.stubbornHalvesUnstable": yesNo("A Stubborn Unstable unit loses half the wounds, rounded up"),
  "combat.battleStandardSteadiesUnstable": whole("The wounds that an Unstable unit is spared near its battle standard"),
  "combat.instabilityDoubles": yesNo("In a test for Daemonic Instability a double 1 restores and a double 6 destroys"),
  "combat.breakingLosesStandards": yesNo(
    "With no last stand, a unit that breaks loses its standards but not their bearers",
  ),

  "combat.pushBack": inches("How far a loser that holds is pushed back, and the winner follows up").max(12),
  "combat.wrapModels": whole("The models by which a unit that follows up widens, or laps round its foe"),
  "combat.wrapToOutflank": whole("The models that must lap round a unit to count as a flank or rear attack", 1, 30),
  "combat.wedgeRounds": yesNo("A charging wedge fights again at once after each round that it wins on wounds"),
  "combat.freeHacks": yesNo("A unit that breaks or is caught takes a round of automatic hits, and is not destroyed"),
  "combat.restraintNeedsLeader": yesNo("Only a unit with a champion or a character may try to hold back or reform"),
  "combat.afterRestraint": z
    .enum(["reform", "pivot"])
    .describe("What a unit that has won and does not pursue may do instead"),
  "combat.reformTest": z
    .enum(["losers", "losers-with-margin", "all-but-losers"])
    .describe(
      "Who tests to make a combat reform. With the margin, troops who never break suffer it too. If not the losers, their break test serves",
    ),
  "combat.reformAgainstMachines": yesNo("A unit that is fighting a war machine may make a combat reform"),
  "combat.overrunRange": inches(
    "Any unit that wipes out its foes makes for an enemy this near unless it passes a test; with 0 only a charger overruns, straight on",
  ),
  "combat.pursuesAgain": yesNo("A unit that pursues into a second fight and wins it may pursue again in that turn"),
  "combat.blockedPursuit": z
    .enum(["straight-ahead", "must-clear", "front-must-be-clear", "through-friends"])
    .describe("What a pursuer does when something is in the way of its pivot"),
  "combat.keepingContact": z
    .enum(["full-nudge", "least-nudge", "chosen-casualties"])
    .describe(
      "A stranded unit is nudged fully into line, or as little as will do, or casualties are first chosen to keep it in",
    ),
  "combat.assault": z
    .enum(["wounds-only", "full-combat"])
    .describe("A fight for a building is one round on wounds against a steadfast garrison, or a combat that may go on"),
};

export const COMBAT_DEEDS = {
  blows: z
    .strictObject({
      count: quantityField.default(1),
      armed: z.boolean().default(true),
      by: z.enum(["rider", "mount"]).optional(),
      effects: effectsField,
    })
    .describe(
      "Close combat attacks with the profile of the source or its mount and `effects`, and with its weapon if `armed`",
    ),
  touching: z
    .strictObject({ pick: z.enum(["all", "best"]).default("all"), do: deedsField })
    .describe("Does the deeds to each enemy model in base contact with the source, or to the best one of them"),
};
