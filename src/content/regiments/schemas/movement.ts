import { z } from "zod";
import { inches, whole, yesNo } from "../../knob-fields.js";
import { deedsField, quantityField } from "./effect-fields.js";

export const FORMATIONS = ["square", "wedge", "archer-wedge", "shieldwall", "testudo"] as const;

export const MOVEMENT_KNOBS = {
  "turn.commitMoves": yesNo(
    "All charges and moves are declared before any is reacted to or rolled. Chargers then move, and the rest in order",
  ),
  "turn.compulsoryMovesFirst": yesNo("Compulsory moves open the Movement phase, before charges are declared"),
  "turn.reservePhase": z
    .enum(["none", "moves", "rallies-and-moves"])
    .describe(
      "After the combats, units may use the movement that they have left. Fleeing units may rally then instead",
    ),
  "movement.spacing": z.number().min(0.25).max(2).describe("The gap kept from units and impassable ground, in inches"),
  "movement.marchRate": whole("A march is this many times Movement", 1, 4),
  "movement.marchTestRange": inches("An enemy this near makes a unit test to march"),
  "movement.fleeingEnemiesSlowMarch": yesNo("Fleeing enemies also make a unit test to march"),
  "movement.swiftReform": yesNo("A musician lets a unit reform and still move, on a Leadership test"),
  "movement.passingGap": z
    .number()
    .min(0.25)
    .max(2)
    .describe("The gap kept on the way through a move, where it is less than the spacing at the end, in inches"),
  "movement.roundUpHalfRate": yesNo("A move backwards or sideways, at half rate, is rounded up to a whole inch"),
  "movement.furthestModel": z
    .enum(["twice-movement", "allowance"])
    .describe("How far any model may end from its start, after wheels or free reforms"),
  "movement.deepWheels": whole(
    "A unit too narrow for ranks, and over this many times as deep as wide, measures wheels at its furthest model. 0 for never",
  ),
  "movement.stumbleWhen": z
    .enum(["at-once", "compulsory-moves"])
    .describe("When a unit that fails its Stupidity test stumbles forwards"),
  "movement.stupidityLasts": z
    .enum(["until-passed", "this-turn"])
    .describe(
      "A failed test stops all magic until one is passed. Or it costs only this turn, and units in combat test too",
    ),
  "movement.strictMagicalMoves": yesNo(
    "A move that a spell allows is made as any other, so ranked troops wheel, and a unit makes only one in a turn",
  ),
  "movement.failedMarchGoesForward": yesNo("A unit that fails its test to march cannot step sideways instead"),
  "movement.sharedMarchTest": yesNo("One test to march serves for a unit and the characters who leave it"),
  "movement.fullVanguard": yesNo("A Vanguard move may fly, swift reform, and join or leave a unit"),
  "movement.unseenEnemiesBlock": yesNo(
    "A move straight ahead keeps its spacing from enemies outside the front arc too",
  ),
  "movement.machinesBogDown": yesNo("A war machine cannot move through any terrain but a hill or a crossing"),
  "movement.skirmishersContract": z
    .enum(["to-the-middle", "to-the-nearest", "on-contact"])
    .describe(
      "Skirmishers close up as a charge is declared, on the middle of their front or on the model nearest the enemy, or only once it lands",
    ),
  "movement.skirmishersSpread": z
    .enum(["after-own-moves", "each-turn-start"])
    .describe("When skirmishers who have closed up, and are not in combat, open out again"),
  "drill.tests": yesNo(
    "All but a move straight ahead is a manoeuvre. Beyond the free ones, each needs a leader and a Leadership test",
  ),
  "drill.freeManoeuvres": whole("The simple manoeuvres that a unit makes in a turn without a test", 0, 10),
  "drill.penaltyCountsItself": yesNo("The manoeuvre being tried counts towards its own penalty, with the earlier ones"),
  "drill.marchIsManoeuvre": yesNo("A march is a simple manoeuvre"),
  "drill.freeReformsCount": yesNo("The reforms of Fast Cavalry and Skirmishers are simple manoeuvres"),
  "drill.musicianBonus": whole("Added to Leadership by a musician, in a test to manoeuvre"),
  "drill.formations": z.array(z.enum(FORMATIONS)).describe("The formations that units may take up"),
  "drill.unformed": yesNo("Flight, pursuit and crossing an obstacle leave a unit unformed until it reforms"),
  "drill.withdraw": yesNo("A unit may leave a combat in its Movement phase, as a complex manoeuvre"),
};

export const MOVEMENT_DEEDS = {
  push: z
    .strictObject({ distance: quantityField, onImpact: deedsField })
    .describe(
      "Slides the unit straight away from the source. If something stops it, or it cannot move, `onImpact` is done to it and to any unit in its way",
    ),
  advance: z
    .strictObject({
      distance: quantityField.optional(),
      toward: z.enum(["ahead", "nearest-enemy", "random"]).default("ahead"),
      charges: z.boolean().default(false),
    })
    .describe(
      "Moves the unit forwards, by its Movement if no distance is given. With `charges` it charges an enemy met",
    ),
  move: z
    .strictObject({ distance: quantityField.optional(), fly: z.boolean().default(false) })
    .describe("A free move to wherever the script would put the unit, by its Movement if no distance is given"),
  teleport: z
    .strictObject({ within: quantityField.optional(), to: z.enum(["best", "point"]).default("best") })
    .describe("Sets the unit down where the script would put it, or as near the point aimed at as there is room"),
  rally: z.strictObject({}).describe("A fleeing unit rallies"),
  flee: z.strictObject({}).describe("The unit flees from the source"),
  halt: z.strictObject({}).describe("At `about-to-move`, stops that move"),
  loseTurn: z.strictObject({}).describe("The unit cannot charge, move, cast or shoot in this turn"),
  mustCharge: z.strictObject({}).describe("The unit must charge the nearest enemy in this turn, if it can"),
};
