import { z } from "zod";
import { listField, nameField, wholeField } from "../../fields.js";
import { points, whole, yesNo } from "../../knob-fields.js";
import { deedsField, effectsField, filterField, quantityField, selectorFields } from "./effect-fields.js";

/** A limit on dice that no phase reaches. */
export const NO_LIMIT = 99;

const failure = z.enum(["stops", "loses-bonuses", "carries-on"]);

export const MAGIC_KNOBS = {
  "magic.signatureSpell": z
    .enum(["swapped", "free"])
    .describe("Whether a wizard swaps a rolled spell for a signature spell, or knows one as well"),

  "magic.grandWindsFrom": points(
    "The size of game from which the winds are 4D6, and `maxPool` and `maxDiceUsed` double; 0 for never",
  ),
  "magic.maxPool": whole("The most dice that a pool holds at one time", 1, 24),
  "magic.maxDiceUsed": whole("The most power dice that a player uses in one phase; 99 for no limit", 1, NO_LIMIT),
  "magic.maxDiceAdded": whole("The most dice that a pool gains beyond the winds; 99 for no limit", 0, NO_LIMIT),
  "magic.maxDice": whole("The most dice from the pool in one casting", 1, 12),
  "magic.extraDiceCount": yesNo("Power dice from items and tokens count as added to the pool, and as dice from it"),
  "magic.channelling": z
    .enum(["each-wizard", "one-roll", "up-to-level", "below-level"])
    .describe(
      "Who rolls to channel: each wizard, the army once at +1 for each after the first, or each against his level",
    ),
  "magic.channelOn": whole("The roll that channels a die, unless levels decide it; 7 for never", 2, 7),
  "magic.armyResistance": z
    .enum(["bonus", "dice"])
    .describe("Whether an army such as the Dwarfs adds its resistance to each dispel, or to its dispel pool"),

  "magic.wizardBonus": z
    .enum(["level", "half-level"])
    .describe("What a wizard adds to cast and dispel: his level, or +1 at levels 1 and 2 and +2 above"),
  "magic.castsAtLevelZero": yesNo("A wizard who has lost all his levels may cast any spells that he has left"),
  "magic.castsAfterMarch": yesNo("A wizard who has marched may cast"),
  "magic.tiesCast": yesNo("A casting total that equals the casting value succeeds"),
  "magic.tiesDispel": yesNo("A dispel that equals the casting total succeeds"),
  "magic.leastNaturalRoll": whole("A casting fails if its dice total less than this", 0, 6),
  "magic.leastNaturalDispel": whole("A dispel fails if its dice total less than this", 0, 6),
  "magic.onlyLoneDiceFail": yesNo("A low total fails outright only when a single die was rolled"),
  "magic.failedCast": failure.describe("What a wizard who fails to cast does for the rest of the phase"),
  "magic.failedDispel": failure.describe("What a wizard who fails to dispel does for the rest of the phase"),

  "magic.irresistibleSixes": whole("The 6s that make a casting or a dispel irresistible, or overwhelming", 1, 24),
  "magic.sixes": z
    .enum(["irresistible", "resisted-by-sixes", "overwhelming"])
    .describe("What those 6s do: succeed outright, the same but 6s can dispel them, or add D3 and the dice used"),
  "magic.miscasts": yesNo("A spell that is cast with those 6s, and is not dispelled, is also a miscast"),
  "magic.miscastOnes": whole("The 1s that make a casting a miscast; 0 for never", 0, 4),
  "magic.onesLoseSpell": yesNo("A spell that is miscast by 1s is lost, whatever its total"),
  "magic.miscastWorseFrom": z
    .array(wholeField(1, 24))
    .max(10)
    .describe("The miscast roll is 1 lower for each of these numbers of dice that the casting reached"),

  "magic.boundDispelBonus": whole("Added to a dispel of a bound spell"),
  "magic.boundTotal": z.enum(["rolled", "power-level"]).describe("What a bound spell counts as cast with"),
  "magic.boundMiscast": z
    .enum(["crumbles", "drains"])
    .describe("A miscast bound spell destroys its item, or costs as many dice again and is lost if they were four"),

  "magic.remainsInPlay": z
    .enum(["any-time", "before-castings"])
    .describe("When a spell in play may be dispelled: once a phase at any time, or freely before each casting"),
  "magic.spellsStayWith": z
    .enum(["unit", "models"])
    .describe("Whether a lasting spell is on whoever is in the unit, or on those who were when it was cast"),
  "magic.vortexesLast": yesNo("A vortex stays on the table after its first move"),
  "magic.healing": z
    .enum(["command-first", "living-first"])
    .describe("What regained wounds restore first. After the living, a standard that was not taken comes back too"),
  "magic.raisesEthereal": yesNo("Ethereal models may be summoned or raised"),
};

const nothing = z.strictObject({});
const inchesField = z.number().min(0).max(120);

export const MAGIC_DEEDS = {
  magicDice: z
    .strictObject({ add: quantityField, whose: z.enum(["own", "enemy"]).default("own") })
    .describe("Adds dice to the pool that a player has in this Magic phase, or takes them away"),
  stealDice: z
    .strictObject({ count: quantityField.default(1) })
    .describe("Moves dice from the enemy's pool to the source's, as far as there are any"),
  keepDice: z
    .strictObject({ most: quantityField })
    .describe("Moves dice from the source's pool to the one that it has in the next Magic phase"),
  channel: z
    .strictObject({ dice: quantityField, on: wholeField(1, 6).default(6) })
    .describe("Rolls dice, and adds one to the source's pool for each success"),
  dispel: nothing.describe("Dispels the spell being cast. It is for a power at `scroll-read`"),
  endSpells: z
    .strictObject({ everywhere: z.boolean().default(false), on: wholeField(1, 6).default(1), each: deedsField })
    .describe("Ends the spells on the target, or all that remain in play, each `on` a roll, and does `each` for each"),
  miscast: z
    .strictObject({ ofSpell: z.boolean().default(false) })
    .describe("Makes a wizard roll on the miscast table. With `ofSpell` it is a miscast of the spell just cast"),
  endMagic: nothing.describe("Empties both pools, so that nothing more is cast or dispelled in this phase"),
  misdirect: nothing.describe("In a miscast, the enemy aims the lost spell. Its caster's side may try to dispel it"),
  forceSpell: nothing.describe("In a miscast, the lost spell works after all, with no dispel"),
  hurl: z
    .strictObject({ distance: quantityField, onImpact: deedsField })
    .describe(
      "Throws one model in a random direction. `onImpact` is done to him if he is stopped, and to a model that stops him",
    ),
  backfire: z
    .strictObject({ count: quantityField, do: deedsField, own: deedsField })
    .describe("Shares so many of `do` among the source's unit. He takes one at most, and that is `own`"),
  sealSpell: nothing.describe("The spell being cast cannot be cast in its caster's next Magic phase"),
  limited: z
    .strictObject({ times: wholeField(1, 6).default(1), name: nameField.optional(), do: deedsField })
    .describe(
      "Does the deeds, unless this rule, or the limit of this `name`, has acted on the target so often in this phase",
    ),
  butFirst: z
    .strictObject({ do: deedsField })
    .describe(
      "Does the deeds to the models affected, but for the first that the spell comes to. Characters come first",
    ),
  whileFailing: z
    .strictObject({ dice: wholeField(1, 6).default(2), do: deedsField })
    .describe(
      "Tests Leadership on the sum of so many dice, with no re-roll, until it passes. The deeds follow each failure",
    ),
  ray: z
    .strictObject({ do: deedsField, ifTouched: deedsField })
    .describe("Does the deeds to every model under a line from the source's front to the point"),
  skewer: z
    .strictObject({ effects: effectsField })
    .describe("A hit with no Strength that goes on through the ranks while it slays, at -1 to wound each time"),
  tempest: z
    .strictObject({ size: inchesField, range: inchesField, do: deedsField })
    .describe(
      "A round template goes D6 times `range` towards the point, and is gone. On a 6 it scatters from the source",
    ),
  conjure: z
    .strictObject({ terrain: nameField, size: inchesField })
    .describe("Sets down a piece of terrain at the point, clear of all units, until the source's next Magic phase"),
  ifAwakens: z
    .strictObject({ kind: nameField, do: deedsField })
    .describe("Does the deeds if the source's `raisesBeyond` names that kind"),
  loseLevels: z
    .strictObject({ count: quantityField, steal: z.boolean().default(false) })
    .describe(
      "A wizard loses levels and a spell for each, first any just miscast. With `steal` the source learns them",
    ),
  forget: z
    .strictObject({ count: quantityField.default(1), which: z.enum(["random", "last"]).default("random") })
    .describe("A wizard forgets random spells, or the one last cast"),
  spoilCasting: nothing.describe("At `about-to-cast`, stops that casting"),
  stopCasting: nothing.describe("A wizard casts no more in this phase"),
  contest: z
    .strictObject({ own: quantityField, theirs: quantityField, ties: z.boolean().default(false), do: deedsField })
    .describe("Each side adds a D6 to its number. If the source wins, the deeds are done with the margin as `total`"),
  tally: z
    .strictObject({ ...selectorFields, lore: nameField.optional(), do: deedsField })
    .describe(
      "Does the deeds with `total` as the number that the selector finds, or the wizards of a `lore` among them",
    ),
  chain: z
    .strictObject({ on: wholeField(1, 6), within: inchesField, only: filterField.optional(), do: deedsField })
    .describe("Does the deeds, then leaps to another enemy unit that fits `only`, for as long as it makes the roll"),
  neighbours: z
    .strictObject({ size: inchesField.optional(), do: deedsField })
    .describe("Does the deeds to each other model that touches the source, or is under a template of `size` on him"),
  singly: z
    .strictObject({ count: quantityField, do: deedsField })
    .describe("Does the deeds so many times to one model, and stops if he is slain"),
  lookOut: z
    .strictObject({ count: quantityField, do: deedsField })
    .describe("As `singly`, but he may pass each on with a Look Out, Sir! roll"),
  vortex: z
    .strictObject({
      size: z.enum(["small", "large"]).default("small"),
      times: quantityField.default(1),
      plus: quantityField.default(0),
      /** It rolls no artillery die: it first goes `plus`, and afterwards this. */
      later: quantityField.optional(),
      /** Rolled before each move, and given to the deeds as `total`. */
      rolls: quantityField.default(0),
      misfire: z.enum(["scatters", "ends"]).default("scatters"),
      /** On a misfire it scatters this far in place of a D6, and a Hit leaves it on the caster. */
      drift: quantityField.optional(),
      do: deedsField,
    })
    .describe(
      "A magical vortex, which first goes an artillery die `times` a number, and does the deeds to models touched",
    ),
  marker: z
    .strictObject({
      counters: wholeField(1, 6).default(1),
      on: wholeField(1, 6),
      /** It does nothing until it has this many counters. */
      least: wholeField(1, 12).default(1),
      phase: z.enum(["opens", "ends"]).default("opens"),
      do: deedsField,
    })
    .describe(
      "Marks the point. As each later Magic phase opens, or ends, it does the deeds `on` a roll, with its counters as `total`, or gains more",
    ),
  summon: z
    .strictObject({
      choices: listField(z.strictObject({ form: nameField })),
      points: wholeField(1, 2000).optional(),
      models: quantityField.optional(),
      within: inchesField.default(12),
      fromEdge: z.boolean().optional(),
      /** It must cover the point, and lie wholly in range. */
      exactly: z.boolean().optional(),
      counterPoints: wholeField(0, 100).default(0),
    })
    .refine((given) => (given.points === undefined) !== (given.models === undefined), 'needs "points" or "models".')
    .refine((given) => given.choices.length > 0, 'needs "choices".')
    .describe(
      "Sets down a new unit at or near the point, or `fromEdge`: so many `models`, or as many as `points` buy, of the dearest choice",
    ),
  summoningCounters: z
    .strictObject({ add: quantityField })
    .describe("Gives the army counters, each of which adds `counterPoints` to a later `summon`"),
  swapPlaces: nothing.describe("The source and the target, both characters, change places"),
  transform: z
    .strictObject({ form: nameField, effects: effectsField })
    .describe("A character takes a form, with any further `effects`, while the spell remains in play. It needs room"),
  cast: z
    .strictObject({ lore: nameField, spell: nameField.optional() })
    .describe(
      "Resolves the basic version of a spell on the target, with no dispel. It is a random one if none is named",
    ),
};
