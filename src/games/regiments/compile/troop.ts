import { keywordOf } from "../../../content/names.js";
import type { Characteristic, Effect, ListUnit, Profile, TroopType } from "../../../content/regiments/resolved.js";
import { MILLIMETRE } from "../../../core/box.js";
import type { Player } from "../../../core/game.js";
import { evidentTraits } from "../armies/dwarfs/evident-traits.js";
import type { UnitId } from "../state/vocabulary.js";
import { bodyValue, Defences } from "./defence.js";
import { characteristic, effectsOn, hasTrait, isUnconditional, matches, type Nature } from "./effects.js";
import { hazardsOf } from "./field.js";
import type { Aura, Library, Power } from "./library.js";
import { compileMissiles, type Missile, usualMissile } from "./missile.js";
import type { Post } from "./roster.js";
import { inches } from "./rules.js";
import { Styles } from "./style.js";
import { term, termsOf } from "./terms.js";

const RANK_WIDTH = term("rankWidth");
const PROFILE_OF_MOUNT = term("profile-of-mount");
const BEST_OF_CREW = term("best-of-crew");

/** A unit as it is under the enchantments that are on it now. `Battle.troops` always holds the right one. */
export interface Troop extends Nature {
  /** Tells it from every other troop and variant, for caches. */
  readonly serial: number;
  readonly player: Player;
  readonly role: Post["role"];
  readonly parent: UnitId;
  /** What it was compiled from, and all the effects that are in force, its weapons' apart. */
  readonly unit: ListUnit;
  readonly effects: readonly Effect[];
  readonly id: string;
  readonly name: string;
  readonly type: TroopType;
  readonly points: number;
  readonly pointsPerWound: number;
  readonly models: number;
  readonly files: number;
  readonly baseWidth: number;
  readonly baseDepth: number;
  readonly champion: boolean;
  readonly standard: boolean;
  readonly musician: boolean;
  readonly character: boolean;
  readonly general: boolean;
  readonly battleStandard: boolean;
  /** For characteristic tests: the best of each among the model's parts. */
  readonly best: Profile;
  readonly movement: number;
  /** These two are what blows at it are rolled against. */
  readonly weaponSkill: number;
  readonly championWeaponSkill: number;
  readonly ballisticSkill: number;
  readonly championBallisticSkill: number;
  readonly wounds: number;
  readonly leadership: number;
  /** What its Inspiring Presence gives. */
  readonly lentLeadership: number;
  /** The sum of what modifies its Leadership. */
  readonly leadershipModifier: number;
  readonly championLeadership: number;
  /** For Stomps and Impact Hits: that of the chariot, the mount, or else the model itself. */
  readonly bodyStrength: number;
  readonly defences: Defences;
  readonly styles: Styles;
  readonly missiles: readonly Missile[];
  /** The one that its troops usually shoot with. */
  readonly missile: Missile | null;
  readonly powers: readonly Power[];
  readonly auras: readonly Aura[];
  /** Indexed by the other unit. */
  readonly fears: readonly boolean[];
  readonly ignoresPanicFrom: readonly boolean[];
  /** Indexed by the kind of terrain: the highest roll that fails a Dangerous Terrain test there, or 0 for no test. */
  readonly endangeredBy: readonly number[];
}

let compiled = 0;

function isOwn(effect: Effect): boolean {
  return effect.aura === undefined && effect.while === undefined && effect.to === undefined;
}

/** A unit's variants share its list of keywords, and nearly always its other words too. */
const latestTags = new WeakMap<readonly string[], { readonly others: string; readonly tags: ReadonlySet<string> }>();

function tagsOf(keywords: readonly string[], others: readonly string[]): ReadonlySet<string> {
  const latest = latestTags.get(keywords);
  if (latest?.others === others.join()) return latest.tags;
  const tags = new Set([...keywords, ...others].flatMap((tag) => [tag, keywordOf(tag)]));
  latestTags.set(keywords, { others: others.join(), tags });
  return tags;
}

export function natureOf(unit: ListUnit, effects: readonly Effect[]): Nature {
  const always = effects.filter((effect) => isOwn(effect) && isUnconditional(effect) && effect.on !== "champion");
  const roles = {
    character: unit.character,
    general: unit.general,
    "battle-standard": unit.battleStandard,
    mounted: unit.troopType.mounted,
    wizard: always.some(({ wizardLevel = 0 }) => wizardLevel > 0),
    everyone: true,
  };
  const held = Object.entries(roles).flatMap(([role, isHeld]) => (isHeld ? [role] : []));
  const kind = unit.id.slice(unit.id.indexOf("/") + 1);
  return {
    tags: tagsOf(unit.keywords, [unit.troopType.name, unit.category, kind, ...held]),
    terms: termsOf([...always, evidentTraits(unit, always)]),
  };
}

/** Even, so that half a base is whole. */
function baseLength(millimetres: number): number {
  return 2 * Math.round((millimetres * MILLIMETRE) / 2);
}

export function compileTroop(post: Post, unit: ListUnit, everyone: readonly Nature[], library: Library): Troop {
  const { rules } = library;
  const type = unit.troopType;
  const effects = unit.effects.filter(isOwn);
  const always = effects.filter(isUnconditional);
  const [onRider, onMount] = [effectsOn(always, "rider"), effectsOn(always, "mount")];
  const rider = (name: Characteristic): number => characteristic(unit.profile, name, onRider);
  const champion = (name: Characteristic): number =>
    characteristic(unit.champion ?? unit.profile, name, effectsOn(always, "champion"));
  const mount = (name: Characteristic): number =>
    unit.mount === null ? rider(name) : characteristic(unit.mount, name, onMount);
  const best = (name: Characteristic): number => Math.max(rider(name), mount(name));
  const toward = (list: "fears" | "ignoresPanicFrom"): boolean[] => {
    const filter = always.flatMap((effect) => effect[list] ?? []);
    return everyone.map((other) => filter.length > 0 && matches(other, filter));
  };
  const { tags, terms } = natureOf(unit, effects);
  const crew = terms[BEST_OF_CREW] ? unit.parts : [];
  const ofCrew = (name: Characteristic): number =>
    Math.max(rider(name), ...crew.map(({ profile }) => characteristic(profile, name, effectsOn(always, "both"))));
  const weaponSkill = terms[PROFILE_OF_MOUNT] ? mount("WS") : ofCrew("WS");
  const wounds = Math.max(1, bodyValue(unit, "W", always));
  const bodyStrength =
    unit.hull === null ? mount("S") : characteristic({ ...unit.profile, ...unit.hull }, "S", onMount);
  const weapons = unit.weapons.length > 0 ? unit.weapons : [null];
  const missiles = compileMissiles(unit, effects, library);
  const all = [unit, ...unit.weapons, ...unit.missiles, ...unit.parts].flatMap((owner) => owner.effects);

  return {
    tags,
    terms,
    serial: compiled++,
    player: post.player,
    role: post.role,
    parent: post.parent,
    unit,
    effects,
    id: unit.id,
    name: unit.name,
    type: {
      name: type.name,
      rankWidth: terms[RANK_WIDTH] || type.rankWidth,
      hordeWidth: type.hordeWidth,
      supportingAttacks: type.supportingAttacks,
      height: type.height,
      mounted: type.mounted,
      bestOfMount: type.bestOfMount,
      stompable: type.stompable,
      slayable: type.slayable,
    },
    points: unit.points,
    pointsPerWound: unit.points / (unit.models * wounds),
    models: unit.models,
    files: unit.files,
    baseWidth: baseLength(unit.base.width),
    baseDepth: baseLength(unit.base.depth),
    champion: unit.champion !== null,
    standard: unit.standard,
    musician: unit.musician,
    character: unit.character,
    general: unit.general,
    battleStandard: unit.battleStandard,
    best: {
      M: mount("M"),
      WS: best("WS"),
      BS: rider("BS"),
      S: Math.max(best("S"), bodyStrength),
      T: bodyValue(unit, "T", always),
      W: wounds,
      I: best("I"),
      A: best("A"),
      Ld: rider("Ld"),
    },
    movement: inches(mount("M")),
    weaponSkill,
    championWeaponSkill: terms[PROFILE_OF_MOUNT] ? weaponSkill : champion("WS"),
    ballisticSkill: rider("BS"),
    championBallisticSkill: champion("BS"),
    wounds,
    leadership: ofCrew("Ld"),
    lentLeadership: hasTrait(onRider, "not-lent")
      ? characteristic(
          unit.profile,
          "Ld",
          onRider.filter(({ traits }) => !traits?.includes("not-lent")),
        )
      : ofCrew("Ld"),
    leadershipModifier: effects.reduce(
      (sum, { modify, when, on }) => sum + (when === undefined && on !== "mount" ? (modify?.Ld ?? 0) : 0),
      0,
    ),
    championLeadership: champion("Ld"),
    bodyStrength,
    defences: new Defences(unit, effects, weapons, rules),
    styles: new Styles(unit, effects, weapons, rules),
    missiles,
    missile: usualMissile(missiles),
    powers: all.filter(isOwn).flatMap((effect) => library.powerOf(effect) ?? []),
    auras: all.flatMap((effect) => library.auraOf(effect) ?? []),
    fears: toward("fears"),
    ignoresPanicFrom: toward("ignoresPanicFrom"),
    endangeredBy: hazardsOf(unit, always, terms, library),
  };
}
