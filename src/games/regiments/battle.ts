import type { Dice } from "../../core/dice.js";
import type { Player } from "../../core/game.js";
import { Memo } from "../../core/memo.js";
import type { Compiled } from "./compile/compile.js";
import type { Field } from "./compile/field.js";
import type { Library } from "./compile/library.js";
import type { Rules } from "./compile/rules.js";
import type { Troop } from "./compile/troop.js";
import type { Variants } from "./compile/variants.js";
import type { BattleEvent } from "./events.js";
import type { Spellbook } from "./magic/spellbook.js";
import { MagicState } from "./state/magic-state.js";
import { NONE, type UnitId } from "./state/vocabulary.js";
import { Setting } from "./tactics/dials.js";
import { Matchups } from "./tactics/matchups.js";

/** What every rule is handed: the position, the compiled content that it refers to, and the dice. */
export class Battle extends MagicState {
  readonly rules: Rules;
  readonly field: Field;
  readonly library: Library;
  readonly variants: Variants;
  readonly spellbook: Spellbook;
  /** Each unit as the position in hand has it, enchantments and all. `effects/garb.ts` keeps these four up to date. */
  readonly troops: Troop[];
  /** A hash of what is on each member, the same summed over each unit, and over the battle. */
  readonly memberGarbs: Int32Array;
  readonly unitGarbs: Int32Array;
  garbInHand = 0;
  readonly matchups: Matchups;
  /** Remembers forecasts, which depend on the two units and not on the position that they are met in. */
  readonly forecasts = new Memo();
  /** The values of the dials of the script that is thinking. The rules, where they choose for a player, use `frozen`. */
  weights: Float64Array;
  weightsHash: number;
  readonly frozen = new Setting({});
  /** Each player's General and battle standard bearer, or `NONE`. */
  readonly generals: readonly UnitId[];
  readonly bearers: readonly UnitId[];
  /** Most battles have no ridden monster or chariot, and need not look for one. */
  readonly hasSteeds: boolean;
  listener: ((event: BattleEvent) => void) | null = null;
  private readonly southCount: number;

  constructor(
    compiled: Compiled,
    public dice: Dice,
  ) {
    super(compiled.variants.plain.length, compiled.field.terrainSlots);
    this.weights = this.frozen.values;
    this.weightsHash = this.frozen.hash;
    this.rules = compiled.rules;
    this.field = compiled.field;
    this.library = compiled.library;
    this.variants = compiled.variants;
    this.spellbook = compiled.spellbook;
    this.troops = [...compiled.variants.plain];
    this.memberGarbs = new Int32Array(this.unitCount);
    this.unitGarbs = new Int32Array(this.unitCount);
    this.matchups = new Matchups(this.troops);
    this.hasSteeds = this.troops.some(({ role }) => role === "steed");
    this.southCount = this.troops.filter((troop) => troop.player === 0).length;
    this.reserveMoves(this.rules.movement, Math.max(this.southCount, this.unitCount - this.southCount));
    if (this.rules.shooting.committed) this.reserveSalvo();
    if (this.rules.knobs["victory.summonedUnits"]) this.reserveSummonings();
    this.generals = [0, 1].map((player) => this.troops.findIndex((troop) => troop.player === player && troop.general));
    this.bearers = [0, 1].map((player) =>
      this.troops.findIndex((troop) => troop.player === player && troop.battleStandard),
    );
  }

  think(setting: Setting): void {
    this.weights = setting.values;
    this.weightsHash = setting.hash;
  }

  owner(unit: UnitId): Player {
    return unit < this.southCount ? 0 : 1;
  }

  enemyOf(unit: UnitId): Player {
    return unit < this.southCount ? 1 : 0;
  }

  /** A player's units run from `firstUnit` up to, but not including, `endUnit`. */
  firstUnit(player: Player): UnitId {
    return player === 0 ? 0 : this.southCount;
  }

  endUnit(player: Player): UnitId {
    return player === 0 ? this.southCount : this.unitCount;
  }

  isUnit(body: number): boolean {
    return body > NONE && body < this.unitCount;
  }

  isEngaged(unit: UnitId): boolean {
    return this.foes(unit) > 0;
  }
}
