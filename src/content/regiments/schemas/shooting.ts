import { z } from "zod";
import { nameField, wholeField } from "../../fields.js";
import { inches, share, whole, yesNo } from "../../knob-fields.js";
import { deedsField, effectsField, quantityField } from "./effect-fields.js";

export const SHOOTING_KNOBS = {
  "sight.unitsBlock": z
    .enum(["never", "if-taller", "if-as-tall"])
    .describe("When a unit in the way blocks sight, by its height against the viewer's and the target's"),
  "sight.heights": z
    .enum(["by-troop-type", "three-sizes", "all-alike"])
    .describe(
      "How tall models are: by troop type, with hills above all; small, medium or large, where a hill makes one large; or all alike, where only the viewer's hill counts",
    ),
  "sight.coverByHeight": yesNo(
    "A unit in the way that is lower than the shooter or the target gives soft cover at most, and none if it is two sizes lower",
  ),
  "sight.obscured": z
    .enum(["most-of-width", "most-of-footprint", "half-of-footprint"])
    .describe("How much of a target must be screened for it to be in cover"),
  "sight.ownTerrainCovers": yesNo("A forest covers a target even from a shooter who stands in it too"),
  "sight.forestDepth": inches("If not 0, the most forest that a line of sight may cross"),
  "sight.largeTargetCover": z
    .enum(["not-from-obstacles", "not-from-low-terrain", "only-from-the-tall"])
    .describe(
      "What gives a Large Target no cover: obstacles; also ruins and other low terrain; or also any unit but another Large Target",
    ),
  "sight.largeTargetsShootOver": yesNo("Lesser units give no cover from a Large Target's shots"),
  "shooting.ranks": whole("Ranks that may shoot", 1),
  "shooting.ranksOnHill": whole("Ranks that may shoot from a hill", 1),
  "shooting.volleyShare": share("The share of the other models that join a volley"),
  "shooting.volleyRanks": whole("The fewest ranks that shoot in full in a volley", 1),
  "shooting.volleyRoundsByRank": yesNo("A volley's share is rounded up in each rear rank, and not once for them all"),
  "shooting.volleyIgnoresUnits": yesNo("Units in the way give no cover from a weapon with Volley Fire"),
  "shooting.halfRangeIsLong": yesNo("A target at exactly half range is at long range"),
  "shooting.hardestShot": whole("The highest score that a shot may need; past 6 it takes a 6 and a second roll", 6, 9),
  "shooting.largeTargetBonus": whole("To-hit bonus against a Large Target"),
  "shooting.characterPenalty": whole("To-hit penalty against a lone character, or one who is picked out of a unit"),
  "shooting.aimAtCharacters": yesNo(
    "Any unit may aim at a character in a unit, who gets Look Out, Sir! against each hit",
  ),
  "shooting.intoCombat": yesNo(
    "Shots that roll to hit may be fired into a combat. A hit finds the enemy on 4+, 1 worse if friends outnumber him and 1 worse from behind them, and else a friend without his shield",
  ),
  "shooting.crewHitOn": whole("The roll on which a shot at a war machine strikes its crew; 7 for never", 2, 7),
  "shooting.movedPenalty": whole("To-hit penalty for having moved"),
  "shooting.longRangePenalty": whole("To-hit penalty beyond half range"),
  "shooting.standAndShootPenalty": whole("To-hit penalty when shooting at a charger"),
  "shooting.multipleShotsPenalty": whole("To-hit penalty for firing Multiple Shots"),
  "shooting.softCoverPenalty": whole("To-hit penalty for soft cover"),
  "shooting.hardCoverPenalty": whole("To-hit penalty for hard cover"),
  "shooting.unitCover": z.enum(["none", "soft", "hard"]).describe("The cover given by a unit in the way"),
  "characters.screeningTroopers": whole("Troopers needed to keep shots off a character", 1, 100),
  "characters.screening": z
    .enum(["own-type", "own-type-without-fail", "any-troops"])
    .describe(
      "Who keeps hits off a character: troops of his type, with a roll against templates; the same and their champion with no roll, while the attacker shares out hits among the rest; or troops of any type",
    ),
  "characters.warnedOfSpells": whole(
    "How many characters in a unit get Look Out, Sir! against a spell that slays each model with no save",
  ),
  "characters.warningSpells": z
    .array(nameField)
    .max(50)
    .describe("The only spells that they are warned of; if none is named, all such spells"),
  "characters.loneLookOutSir": whole(
    "The roll that passes a hit on a lone character to nearby troops; 7 for never",
    2,
    7,
  ),
  "characters.loneLookOutSirRange": inches("How near those troops must be"),

  "shooting.flameLength": inches("The length of the flame template").min(4),
  "shooting.flameWidth": inches("The width of the flame template's round end").max(4),
  "shooting.sniperPenalty": wholeField(0, 10).describe("Taken from the roll to hit of a Sniper shot"),
  "shooting.perFloor": wholeField(1, 50).describe("The models of a garrison that shoot from each floor"),
  "shooting.perBuilding": whole(
    "If not 0, the models that shoot from any building, whatever its floors; a third as many if monstrous",
    0,
    100,
  ),
  "shooting.templateShare": share("How much of a base a round or flame template must cover; 0 for any touch"),
  "shooting.breath": z
    .enum(["template", "hits"])
    .describe("A breath weapon at range is the flame template, or 2D6 hits on one unit that may also meet a charge"),
  "shooting.breathRange": inches("The reach of a breath weapon that causes 2D6 hits").min(1),

  "artillery.cannon": z
    .enum(["bounces", "ploughs-on", "rolls-to-hit"])
    .describe(
      "A cannonball bounces by two artillery dice, striking one model a rank until a monster survives it; or strikes all on that line; or is rolled to hit with, and goes on at half Strength while it slays",
    ),
  "artillery.cannonSight": z
    .enum(["the-point", "every-victim", "longest-overshoot"])
    .describe(
      'What a cannon that guesses must see: the point aimed at; also any unit that it is to strike; or also a part of an enemy at least 10" past that point',
    ),
  "artillery.ballStrikesBoth": yesNo(
    "A cannonball strikes a rider as well as his monster, and not one of them at random",
  ),
  "artillery.aimsAtModels": yesNo("A catapult's template must be centred on an enemy"),
  "artillery.misfiresOnHit": yesNo(
    "A catapult that sees its target rolls for distance, and may misfire, even on a Hit",
  ),
  "artillery.outerHitOn": whole("The roll on which a catapult hits each model that is not under the centre", 1, 6),
  "artillery.flameThrower": z
    .enum(["teardrop", "searing-teardrop", "swept-disc"])
    .describe(
      'A flame thrower moves the flame template by an artillery die; or does so with Armour Piercing, panic on any touch and -1 on its misfire chart; or sweeps a 3" disc D6", with -1 on the chart',
    ),
  "artillery.volleyGun": z
    .enum(["artillery-dice", "sixes"])
    .describe(
      "A gun that rolls several artillery dice for its shots does so, or doubles as many D6, of which one 6 is -1 to hit and two are a misfire",
    ),
  "artillery.boltLeastStrength": whole("The Strength below which a bolt does not fall; at 0 it stops", 0, 10),

  "shooting.committed": z
    .boolean()
    .describe("Magic and shooting are one phase, in which every spell and shot is declared before any is rolled for"),
};

/** What all templates share. `do` falls on the models covered, and the next three on each unit as a whole. */
const templateFields = {
  do: deedsField,
  ifTouched: deedsField,
  ifHurt: deedsField,
  ifSlain: deedsField,
  /** Falls on the source, in place of the misfire chart of the weapon being fired. */
  misfire: deedsField,
};

const start = z.enum(["source", "point"]).default("source");
const diameter = z.number().min(0).max(48);

export const SHOOTING_DEEDS = {
  blast: z
    .strictObject({
      size: diameter.default(3),
      at: z.enum(["point", "source", "target"]).default("point"),
      /** Inches past the edge of the base that it is centred on, in place of `size`. */
      beyond: quantityField.optional(),
      count: quantityField.default(1),
      scatter: quantityField.default(0),
      indirect: z.enum(["never", "may", "always", "doubled"]).default("never"),
      moved: z.strictObject({ by: z.enum(["player", "enemy", "nearest-unit"]), inches: quantityField }).optional(),
      hole: deedsField,
      ifEmpty: deedsField,
      ...templateFields,
    })
    .describe("A round template, `size` inches across. The model under its centre suffers `hole` in place of `do`"),
  line: z
    .strictObject({
      from: start,
      overshoot: quantityField.default(0),
      length: quantityField,
      times: wholeField(1, 6).default(1),
      bounces: z.boolean().default(false),
      burst: diameter.default(0),
      ...templateFields,
    })
    .describe(
      "A line, `length` by `times` long, that strikes one model a rank. If it `bounces`, walls and monsters that survive it stop it",
    ),
  flame: z
    .strictObject({
      from: start,
      push: quantityField.default(0),
      reversed: z.boolean().default(false),
      /** Any touch is a hit, whatever share of a base the pack asks of a template. */
      grazes: z.boolean().optional(),
      ...templateFields,
    })
    .describe(
      "The flame template, pointed away from the source and moved `push` inches on. If `reversed`, its wide end is the nearer",
    ),
  disc: z
    .strictObject({ size: diameter.default(3), ...templateFields })
    .describe('A round template that is put on a point and moved D6" further from the source. A 6 is a misfire'),
  misfireChart: z
    .strictObject({ effects: effectsField })
    .describe("Rolls on the misfire chart among `effects`, such as a special rule's that a pack may replace"),
  misfireRoll: z
    .strictObject({ rerollUpTo: wholeField(-9, 9), do: deedsField })
    .describe(
      "Rolls D6 and the weapon's bonus as `total`, for its deeds to read. A master gunner re-rolls a total of `rerollUpTo` or less",
    ),
  bolt: z
    .strictObject({ strength: quantityField, effects: effectsField })
    .describe("A hit that goes on through the ranks while it slays, losing 1 Strength each time"),
  strike: z
    .strictObject({ count: quantityField.default(1), strength: quantityField.optional(), effects: effectsField })
    .describe("Hits by the weapon being fired, with its terms, and its Strength unless another is given"),
  shots: z
    .strictObject({
      count: quantityField,
      share: z.number().min(0).max(1).default(1),
      strength: quantityField.optional(),
      effects: effectsField,
      penalty: wholeField(0, 3).default(0),
      wild: z.boolean().default(false),
    })
    .describe("After a misfire: rolls so many shots at the weapon's target or, if `wild`, in a random direction"),
  loseShots: z
    .strictObject({ turns: z.union([wholeField(1, 6), z.literal("all")]).default(1) })
    .describe("The target cannot shoot in its next turns"),
  turnAtRandom: z.strictObject({}).describe("The target, and the point aimed at, swing to a random direction"),
};
