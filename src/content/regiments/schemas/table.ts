import { z } from "zod";
import { listField, nameField } from "../../fields.js";
import { inches, points, share, whole, yesNo } from "../../knob-fields.js";
import { deedsField, quantityField } from "./effect-fields.js";

const swiftRoll = z.enum(["best-two-of-three", "three-dice", "two-dice"]);

const bands = z
  .array(z.number().min(0).max(100_000))
  .max(50)
  .refine((leads) => leads.every((lead, at) => at === 0 || lead > leads[at - 1]), "must rise from each to the next.");

export const TABLE_KNOBS = {
  "deployment.firstFinishedBonus": whole(
    "Added to the first-turn roll of the player who finished deploying first",
    0,
    4,
  ),
  "deployment.vanguardMove": inches("How far a Vanguard unit moves before the first turn"),
  "deployment.vanguardGap": inches("How far from the enemy a Vanguard move must stay"),
  "charge.swiftstride": swiftRoll.describe("The charge roll of a Swiftstride unit"),
  "charge.maxWheel": whole("The widest wheel on the way to the target, in degrees", 0, 90),
  "charge.failedMove": z.enum(["highest-die", "half-range", "none"]).describe("How far a failed charge moves"),
  "charge.redirect": yesNo("A charger whose target flees may test to charge another"),
  "flight.swiftstride": swiftRoll.describe("The flee and pursuit roll of a Swiftstride unit"),
  "flight.tieCatches": yesNo("A pursuit roll equal to the flee roll catches the unit"),
  "flight.dangerousOn": whole("Fleeing through enemies or impassable ground wounds a model on this roll or less", 0, 6),
  "rally.musicianBonus": whole("Leadership added by a musician when rallying"),
  "rally.lowStrengthShare": share("The share of its starting models at or below which a unit is hard to rally"),
  "rally.lowStrength": z.enum(["double-one", "half-leadership", "no-penalty"]).describe("How such a unit rallies"),
  "terrain.dangerousOn": whole("Dangerous terrain wounds a model on this roll or less", 0, 6),
  "victory.general": points("Extra victory points for the enemy General"),
  "victory.standard": points("Extra victory points for a standard taken in combat"),
  "victory.battleStandard": points("Extra victory points for the battle standard taken in combat"),
  "victory.fleeingShare": share(
    "The share of its cost given up by a unit still fleeing at the end, which counts as destroyed at 1",
  ),
  "victory.decimatedShare": share("The share of its cost given up by a unit down to a quarter of its strength"),
  "victory.winMargin": whole("The lead in victory points that wins", 1, 100_000),
  "victory.crushingRatio": z
    .number()
    .min(1)
    .max(10)
    .describe("A win with this many times the loser's points is crushing"),

  "deployment.scoutGap": inches("How far Scouts outside their zone deploy from the enemy"),
  "deployment.escortRange": inches("How near its own unit an escort deploys"),
  "deployment.ambushOn": whole("The roll on which Ambushers arrive", 1, 6),
  "deployment.ambushFromTurn": whole("The game turn in which Ambushers first roll", 1, 10),
  "victory.underdogPoints": points("Victory points for a champion who slays a character in a challenge"),
  "victory.decimatedBy": z.enum(["models", "wounds"]).describe("What that quarter of its strength is counted in"),
  "victory.sharesAddUp": yesNo("A unit that is both fleeing and down to a quarter gives up both shares"),
  "victory.summonedUnits": yesNo("Units that a spell buys with points give up victory points as other units do"),
  "victory.wipeOutWins": yesNo("Wiping out the enemy wins outright, whatever the points"),
  "victory.winShare": share("The share of the game's size that a lead must also reach to win"),
  "victory.majorWinShare": share("A lead of more than this share of the game's size is a major win, unless it is 0"),
  "victory.massacreShare": share("A lead of more than this share of the game's size is a massacre, unless it is 0"),
  "victory.objectiveShare": share("The share of the game's size that an objective gives in victory points"),
  "victory.battlePoints": whole(
    "The battle points that the players share, and play for. With 0 a battle is won, drawn or lost",
    0,
    100,
  ),
  "victory.bands": bands.describe(
    "The leader takes one battle point from the other for each of these that his lead exceeds",
  ),
  "victory.objectiveBands": bands.describe("The bands in a battle whose objective moves battle points, if they differ"),
  "victory.bandsIn": z
    .enum(["points", "percent"])
    .describe("Bands are in victory points, or in hundredths of the game's size"),
  "victory.objectiveTransfer": whole(
    "The battle points that an objective moves, in place of giving victory points",
    0,
    50,
  ),

  "battles.passShare": share("The share of the game's size won by having the only units near the centre of a pass"),
  "battles.breakingShare": share(
    "The share of the game's size won by breaking the enemy. With 0, that wins the battle",
  ),
  "battles.breaksInOneUnit": yesNo("An army with a breaking point also breaks when all its fortitude is in one unit"),
  "battles.towerShare": share(
    "The share of the game's size won by holding the watchtower. With 0, that wins the battle",
  ),
  "battles.towerGrounds": z
    .array(nameField)
    .max(20)
    .describe("Kinds of terrain, of which one is fought over in place of the watchtower"),
  "battles.splitDiagonal": yesNo(
    "On a diagonal, the winner of the roll-off picks the corners and the other picks the halves",
  ),

  "deployment.firstDrop": z
    .enum(["winner", "loser-chooses"])
    .describe("The winner of the roll-off deploys first, or the loser says who does"),
  "deployment.anyNumber": yesNo("A player may deploy as many units as he likes before the other's turn"),
  "deployment.charactersLast": yesNo("Characters deploy after the rest of their army"),
  "deployment.firstTurn": z
    .enum(["roll-off", "undeployed-units"])
    .describe(
      "A roll-off, or the first to finish says which turn he wants and adds the enemy's undeployed units to his roll",
    ),
  "deployment.scoutsFirst": z
    .enum(["roll-off", "first-finished"])
    .describe("Who places the first Scouts and makes the first Vanguard move"),
  "deployment.optionalAmbush": yesNo("Ambushers may deploy with the army instead"),
  "deployment.optionalScouts": yesNo("Scouts may deploy with the army instead"),
  "deployment.ambushLeash": yesNo("A unit ends the turn of its arrival within twice its Movement of the edge"),

  "charge.championMinimum": whole("The least that the charge roll of a unit with a champion counts as", 0, 12),
  "charge.unformedDice": whole("The dice that an unformed unit rolls to charge", 1, 2),
  "charge.failureUnforms": z
    .enum(["never", "by-move", "by-range"])
    .describe(
      "Where units can be unformed, a failed charge does it if the move that it makes, or its whole range, is as long as its march",
    ),
  "charge.shortest": inches("A charge no longer than this gives no charge bonuses"),
  "charge.secondWheel": yesNo("A charger with no other way in may wheel twice"),
  "charge.slowedByGround": yesNo("Ground that slows a move also slows a charge"),
  "charge.twoTargets": yesNo("A charger may also charge a second enemy that it cannot help touching"),
  "charge.eitherFledTarget": yesNo("When the target of a redirect flees too, the charger may go after either"),
  "charge.fleeingRunAgain": yesNo("A unit that is already fleeing runs again when it is charged"),
  "charge.anyFaceOfFleeing": yesNo("A fleeing unit can be caught on any face, with no room needed to align"),
  "charge.blockedPath": yesNo(
    "A charger that only enemies keep from aligning goes straight ahead, and its target reforms to meet it",
  ),
  "charge.otherFace": yesNo("When neither unit can close the door, the target closes it with another face"),
  "charge.straddling": z
    .enum(["most-models", "nearest-part"])
    .describe("Which arc a charger that straddles two is in: that of most of its front rank, or of its nearest part"),
  "charge.downhill": z
    .enum(["target-below", "leaves-hill"])
    .describe("A charge from a hill is downhill if the target is not on one, or if the charger ends off it"),
  "charge.frenzyCompels": yesNo("A frenzied unit that could charge must do so, unless it passes a Leadership test"),
  "charge.testAgainstTerror": yesNo(
    "A charge on a unit that causes Terror fails unless the charger passes a Leadership test",
  ),
  "charge.randomPivot": z
    .enum(["anywhere", "spaced"])
    .describe(
      "With spaced, a random mover's pivot keeps the spacing unless it leads straight into an enemy, which is charged",
    ),
  "movement.nudgeBlockers": yesNo(
    "An enemy outside a unit's front arc is nudged aside if its spacing stops the unit going forward",
  ),
  "flight.roundImpassable": yesNo("A fleeing unit goes round impassable ground"),
  "rally.sameTurn": yesNo("A unit that fled earlier in its own turn tests to rally in that turn"),

  "terrain.dangerDice": z
    .record(nameField, whole("", 1, 10))
    .describe("The dice that a model of each troop type rolls for dangerous terrain, where it is more than one"),
  "terrain.chariotsCrash": yesNo("A chariot that fails a Dangerous Terrain test loses D6 Wounds"),
  "terrain.failedChargesTest": yesNo("A failed charge takes Dangerous Terrain tests"),
  "buildings.marchIn": yesNo("A unit may march into a building"),
  "buildings.entryLimit": whole(
    "No model may be more than this many times its Movement from a building that it enters. 0 for no limit",
  ),
  "buildings.machines": yesNo("War machines may deploy in buildings"),
  "buildings.chariotsAssault": yesNo("Chariots may assault buildings"),
  "buildings.rushOut": yesNo("A garrison that must charge comes out of its building"),
  "buildings.terrorCows": yesNo("A garrison that fails a Terror test fails its Fear test too"),
  "buildings.fleeFromCentre": yesNo("A garrison's flight is measured from the middle of its building"),
  "buildings.randomMoversLeave": yesNo(
    "A garrison with Random Movement must come out and move, and does not charge in that turn",
  ),
};

export const TABLE_DEEDS = {
  atRandom: z
    .strictObject({
      options: listField(z.strictObject({ name: nameField, do: deedsField })).refine(
        ({ length }) => length > 0,
        "needs an option.",
      ),
    })
    .describe("Does one of the options, each as likely as the next"),
  wander: z
    .strictObject({ distance: quantityField })
    .describe("Moves the source, a piece of terrain, so many inches in a random direction"),
};
