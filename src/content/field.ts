/** The battles that a script is tuned on and a net is trained on: drawn afresh from packs, armies and battle plans. */
import { InputError } from "../core/input-error.js";
import type { Rng } from "../core/rng.js";
import { type Content, USUAL } from "./content.js";
import { type ContentFiles, stemOf } from "./files.js";
import { loadRulebook } from "./games.js";
import { sameName, unknownName } from "./names.js";
import { pick } from "./regiments/random-entry.js";
import type { OpenList, Rulebook } from "./rulebook.js";
import { shippedFor } from "./shipped.js";

type ArmyList = Content["lists"][number];
type BattlePlan = Content["battle"];

/** Each is drawn as often as it is named. */
export const MAIN_PACKS = [...Array<string>(5).fill("whfb8"), "t9a", "t9a", "etc", "house", "whfb8.5"];

/** Four unlike armies, and the same four in The 9th Age. The shipped script and net have never played with or against them. */
export const HELD_OUT = [
  ...["beastmen", "dark-elves", "lizardmen", "tomb-kings"],
  ...["beast-herds", "dread-elves", "saurian-ancients", "undying-dynasties"],
];

const SIZES = [1000, 1000, 1500, 1500, 2000, 2000, 2400];
/** Random lists are legal but often odd, so this share of the battles is between shipped ones. */
const SHIPPED_SHARE = 0.3;
/** The share of the draws that a game's usual battle gets before the rest are shared out. */
const USUAL_SHARE = 0.4;
const MOST_TRIES = 50;

export interface FieldChoice {
  /** Shipped names or paths. */
  readonly packs: readonly string[];
  /** The ids of armies. */
  readonly heldOut: readonly string[];
}

/** Anything that battles can be drawn from. */
export interface Field {
  draw(rng: Rng): Content;
}

/** What one pack has to draw from. */
class Theatre {
  private readonly battles: readonly BattlePlan[];
  private readonly shipped: readonly string[];
  private readonly loaded = new Map<string, OpenList>();

  constructor(
    private readonly pack: Rulebook,
    private readonly armies: readonly string[],
    files: ContentFiles,
  ) {
    this.battles = shippedFor("battle", pack, files).map((path) => pack.battle(path));
    this.shipped = shippedFor("list", pack, files).filter((path) => armies.includes(stemOf(path).replace(/-\d+$/, "")));
  }

  draw(rng: Rng): Content {
    let refusal: unknown;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      try {
        return this.drawOnce(rng);
      } catch (error) {
        // No legal list of that size, or no room for it on that table.
        if (!(error instanceof InputError)) throw error;
        refusal = error;
      }
    }
    throw new InputError(`No battle could be drawn under the pack ${this.pack.name}: ${(refusal as Error).message}`);
  }

  private drawOnce(rng: Rng): Content {
    const usual = this.battles.filter(({ name }) => sameName(name, USUAL[this.pack.game].battle));
    const battle = pick(usual.length > 0 && rng.fraction() < USUAL_SHARE ? usual : this.battles, rng);
    const isSmall = !this.pack.isFullSized(battle);
    const isShipped = !isSmall && this.shipped.length > 0 && rng.fraction() < SHIPPED_SHARE;
    const points = isSmall ? SIZES[0] : pick(SIZES, rng);
    const muster = (): ArmyList =>
      isShipped ? this.shippedList(battle, rng) : this.pack.randomList(pick(this.armies, rng), points, battle, rng);
    return this.pack.content(battle.name, battle, [muster(), muster()]);
  }

  private shippedList(battle: BattlePlan, rng: Rng): ArmyList {
    const path = pick(this.shipped, rng);
    const loaded = this.loaded.get(path) ?? this.pack.readList(path);
    this.loaded.set(path, loaded);
    loaded.checkDeployable(battle);
    return loaded.list;
  }
}

/** Random legal lists and shipped ones, of the armies that are not held out or, for `side` "held-out", of those that are. */
export function loadField(
  { packs, heldOut }: FieldChoice,
  files: ContentFiles,
  side: "open" | "held-out" = "open",
): Field {
  const loaded = new Map([...new Set(packs)].map((name) => [name, loadRulebook(name, files)]));
  const known = [...loaded.values()].flatMap((pack) => pack.armyIds());
  const unknown = heldOut.find((army) => !known.includes(army));
  if (unknown !== undefined) throw new InputError(`--hold-out: ${unknownName("army", unknown, [...new Set(known)])}`);
  const theatres = new Map<string, Theatre>();
  for (const [name, pack] of loaded) {
    const armies = pack.fieldedIds().filter((army) => heldOut.includes(army) === (side === "held-out"));
    if (armies.length > 0) theatres.set(name, new Theatre(pack, armies, files));
  }
  const weighted = packs.flatMap((name) => theatres.get(name) ?? []);
  if (weighted.length === 0) throw new InputError(`--hold-out leaves no ${side} army to play with.`);
  return { draw: (rng) => pick(weighted, rng).draw(rng) };
}
