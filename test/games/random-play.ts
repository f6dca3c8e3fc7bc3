import { ACTION_SIZE, type Action, ActionList, MAX_CANDIDATES, newAction, sameAction } from "../../src/core/action.js";
import { Dice } from "../../src/core/dice.js";
import { GAME_OVER, type Game, newState, type Player, type State, UNIT_RESULT_COLUMNS } from "../../src/core/game.js";
import { Rng } from "../../src/core/rng.js";
import type { Block, Rectangle, Scene } from "../../src/core/scene.js";
import { mayOverlap, overhang, overlap, sameOutline } from "./outlines.js";

/** Far more than a battle takes. A game that needs more is taken never to end. */
const MAX_ACTIONS = 5000;
const FUZZED_PER_DECISION = 12;
const EXTREMES = [0x7fffffff, -0x80000000, 0x40000000, -1];
/**
 * The position, the candidates and the copy are checked at every decision. The probes (fuzzed actions, wording, features
 * and estimates) cost four times as much, so a long run may keep them for one decision in SANDTABLE_RANDOM_PROBES.
 */
const PROBE_EVERY = wholeNumber("SANDTABLE_RANDOM_PROBES", 1, 1);
/** In the table's own unit. Scenes are rounded, and units in contact touch. */
const TOLERANCE = 0.01;
const GARBLED = /undefined|NaN|Infinity|\[object|^$/;

/** How often each seed plays a fuzzed action that is legal, or else a random candidate, in place of the script's. */
const STYLES = [
  { fuzzed: 0, random: 0 },
  { fuzzed: 0.15, random: 0.15 },
  { fuzzed: 0, random: 1 },
  { fuzzed: 0.8, random: 0.3 },
];

export interface Tally {
  actions: number;
  /** Fuzzed actions that were legal, and so were played out and checked. */
  fuzzed: number;
}

function check(holds: boolean, complaint: string): void {
  if (!holds) throw new Error(complaint);
}

function wholeNumber(variable: string, least: number, otherwise: number): number {
  const text = process.env[variable] ?? `${otherwise}`;
  check(
    /^\d+$/.test(text) && Number(text) >= least,
    `${variable} must be a whole number from ${least}, not "${text}".`,
  );
  return Number(text);
}

function partsOf(block: Block): readonly Rectangle[] {
  return block.isToken ? [] : (block.stands ?? [block]);
}

function isCount(count: number): boolean {
  return count >= 0;
}

function same(a: State, b: State): boolean {
  return Buffer.from(a.buffer).equals(Buffer.from(b.buffer));
}

/** One seeded game, which knows nothing but the `Game` contract and throws at the first breach of it. */
class RandomGame {
  readonly tally: Tally = { actions: 0, fuzzed: 0 };
  private readonly state: State;
  private readonly copy: State;
  private readonly results: Int32Array;
  private readonly rng: Rng;
  private readonly dice: Dice;
  private readonly twinDice: Dice;
  private readonly spareDice: Dice;
  private readonly candidates = new ActionList();
  /** The outlines last found sound, by unit, so that only what has moved is measured again. */
  private soundBlocks = new Map<number, Block>();
  private soundTerrain: Rectangle[] = [];

  /** `twin` is the same game built separately. It is asked less, so what `game` remembers between calls shows up. */
  constructor(
    private readonly game: Game,
    private readonly twin: Game,
    private readonly seed: number,
  ) {
    this.state = newState(game);
    this.copy = newState(twin);
    this.results = new Int32Array(game.units.length * UNIT_RESULT_COLUMNS.length);
    this.rng = new Rng(seed, 1);
    this.dice = new Dice(seed, 2);
    this.twinDice = new Dice(seed, 2);
    this.spareDice = new Dice(seed, 3);
    // Only the twin is listened to, so that listening is shown to change nothing.
    this.twinDice.listener = (event) => check(!GARBLED.test(twin.describeEvent(event)), `a "${event.kind}" is garbled`);
  }

  play(): void {
    const { game, twin, state, copy } = this;
    game.start(state, this.seed, this.dice);
    twin.start(copy.fill(-1), this.seed, this.twinDice);
    check(same(state, copy), "a second game starts differently");
    this.checkPosition(state);
    while (game.toMove(state) !== GAME_OVER) {
      check(this.tally.actions < MAX_ACTIONS, "the game does not end");
      const action = this.choose();
      const turn = game.turn(state);
      this.applying(action, state, this.dice);
      twin.apply(copy, action, this.twinDice);
      if (!same(state, copy)) throw new Error(`a copy plays on differently after [${action}]`);
      check(game.turn(state) >= turn, "the turn went backwards");
      this.tally.actions++;
    }
    this.checkEnd();
  }

  /** Asks everything that can be asked of a position, then picks an action. */
  private choose(): Action {
    const { state, candidates, rng } = this;
    const style = STYLES[this.seed % STYLES.length];
    const wantsFuzzed = rng.fraction() < style.fuzzed;
    this.checkCandidates();
    if (rng.below(PROBE_EVERY) === 0) this.probe();
    const fuzzed = wantsFuzzed ? this.legalFuzzedActions().at(-1) : undefined;
    check(same(state, this.copy), "a question changed the state");

    if (fuzzed !== undefined) this.tally.fuzzed++;
    return fuzzed ?? candidates.at(rng.fraction() < style.random ? rng.below(candidates.length) : 0);
  }

  private checkCandidates(): void {
    const { game, state, candidates } = this;
    game.candidates(state, candidates);
    check(candidates.length >= 1 && candidates.length <= MAX_CANDIDATES, `there are ${candidates.length} candidates`);
    for (let i = 0; i < candidates.length; i++) {
      const refusal = game.validate(state, candidates.at(i));
      if (refusal !== null) throw new Error(`candidate [${candidates.at(i)}] is refused: ${refusal}`);
    }
  }

  private probe(): void {
    const { game, state, candidates, rng } = this;
    const script = newAction();
    for (const asked of [game, this.twin]) {
      asked.script(state, script.fill(-1));
      check(sameAction(script, candidates.at(0)), `the script's [${script}] is not the first candidate`);
    }
    for (let i = 0; i < candidates.length; i++) this.checkDescriptions(candidates.at(i));
    this.checkEstimates();
    for (const action of this.legalFuzzedActions()) {
      this.checkDescriptions(action);
      this.applying(action, state.slice(), this.spareDice);
      this.tally.fuzzed++;
    }
    game.draw(state);
    game.determinize(state, game.toMove(state) as Player, rng, newState(game));
  }

  private checkDescriptions(action: Action): void {
    const { game, state } = this;
    const { features } = game;
    const row = new Float32Array(features.actionNames.length).fill(Number.NaN);
    const alone = new ActionList();
    alone.add(action);
    features.describe(state, alone, row);
    check(row.every(Number.isFinite), `a feature of [${action}] is not finite`);
    const units = [features.subject(state, action), features.object(state, action)];
    check(
      units.every((unit) => unit >= -1 && unit < game.units.length),
      `[${action}] concerns no such unit`,
    );
    check(!GARBLED.test(game.describeAction(state, action)), `the wording of [${action}] is garbled`);
  }

  private checkEstimates(): void {
    const { game, state } = this;
    const { globalNames, unitNames } = game.features;
    for (const player of [0, 1] as const) {
      const value = game.evaluate(state, player);
      check(value >= 0 && value <= 1, `the evaluation is ${value}`);
      const globals = new Float32Array(globalNames.length).fill(Number.NaN);
      const units = new Float32Array(unitNames.length * game.units.length).fill(Number.NaN);
      game.features.observe(state, player, globals, units, new Uint8Array(game.units.length));
      check(globals.every(Number.isFinite) && units.every(Number.isFinite), "a feature is not finite");
    }
    const left = game.importanceToCome(state, game.toMove(state) as Player);
    check(Number.isFinite(left) && left >= 0 && game.importance(state) > 0, `decisions of importance ${left} are left`);
  }

  private legalFuzzedActions(): Action[] {
    return Array.from({ length: FUZZED_PER_DECISION }, () => this.fuzzedAction()).filter(
      (action) => this.validating(action) === null && this.candidates.indexOf(action) < 0,
    );
  }

  /** A candidate with one or two of its numbers changed, or now and then any integers at all. */
  private fuzzedAction(): Action {
    const { rng } = this;
    const action = this.anyCandidate().slice();
    if (rng.below(8) === 0) return action.map((value) => this.perturbed(value, rng.below(ACTION_SIZE)));
    for (let changes = 1 + rng.below(2); changes > 0; changes--) {
      const word = rng.below(ACTION_SIZE);
      action[word] = this.perturbed(action[word], word);
    }
    return action;
  }

  private perturbed(value: number, word: number): number {
    const { rng } = this;
    const ways = [
      () => value + rng.below(5) - 2,
      () => rng.below(this.game.units.length + 2) - 1,
      () => value * (2 * rng.fraction()),
      () => value + (rng.fraction() - 0.5) * 2 ** rng.below(18),
      () => -value,
      () => this.anyCandidate()[word],
      () => (rng.below(2) === 0 ? EXTREMES[rng.below(EXTREMES.length)] : rng.next() << 2),
    ];
    return ways[rng.below(ways.length)]();
  }

  private anyCandidate(): Action {
    return this.candidates.at(this.rng.below(this.candidates.length));
  }

  private validating(action: Action): string | null {
    try {
      return this.game.validate(this.state, action);
    } catch (cause) {
      throw new Error(`validating [${action}] threw ${cause}`, { cause });
    }
  }

  private applying(action: Action, state: State, dice: Dice): void {
    const wording = this.game.describeAction(state, action);
    try {
      this.game.apply(state, action, dice);
      this.checkPosition(state);
    } catch (cause) {
      throw new Error(`after [${action}] "${wording}": ${cause}`, { cause });
    }
  }

  private checkPosition(state: State): void {
    const { game } = this;
    const faults = game.faults(state);
    check(faults.length === 0, faults.join("; "));

    const scene = game.draw(state);
    this.checkScene(scene);
    game.unitResults(state, this.results);
    check(this.results.every(isCount) && scene.points.every(isCount), "a count is negative");
  }

  private checkScene({ blocks, terrain, table }: Scene): void {
    const solid = terrain.filter(({ kind }) => kind === "impassable");
    const known = this.soundTerrain;
    if (solid.length !== known.length || solid.some((piece, index) => !sameOutline(piece, known[index])))
      this.soundBlocks.clear();
    for (const block of blocks) {
      const { name } = this.game.units[block.unit];
      if (!(block.models > 0 && block.files > 0)) throw new Error(`${name} is drawn with no models`);
      const sound = this.soundBlocks.get(block.unit);
      if (sound !== undefined && sameOutline(sound, block)) continue;
      const near = blocks.filter((other) => other !== block && mayOverlap(block, other));
      const others = [...near.flatMap(partsOf), ...solid];
      for (const part of partsOf(block)) {
        check(overhang(part, table) <= TOLERANCE, `${name} is drawn off the table`);
        check(
          others.every((other) => overlap(part, other) <= TOLERANCE),
          `${name} is drawn overlapping something`,
        );
      }
    }
    this.soundTerrain = solid;
    this.soundBlocks = new Map(blocks.map((block) => [block.unit, block]));
  }

  private checkEnd(): void {
    const { game, state } = this;
    const { result, winner, firstPlayer: _, points, losses, ...counts } = game.outcome(state);
    check(result >= 0 && result <= 1, `the result is ${result}`);
    check(winner === null || (winner === 0 ? result > 0.5 : result < 0.5), "the result is not the winner's");
    check(
      [...points, ...Object.values({ ...losses, ...counts })].every((count) => Number.isFinite(count) && count >= 0),
      "a total is wrong",
    );
    check(
      game.evaluate(state, 0) === result && game.evaluate(state, 1) === 1 - result,
      "the evaluation is not the result",
    );
    check(game.validate(state, this.candidates.at(0)) !== null, "an action is legal after the end");
  }
}

/** Plays one game for each seed, from each seat in turn. An error names the seed and the action that it came at. */
export function playRandomly(createGame: (southList: 0 | 1) => Game, seeds: readonly number[]): Tally {
  const seatings: Game[][] = [];
  const total: Tally = { actions: 0, fuzzed: 0 };
  for (const seed of seeds) {
    const southList = (seed + Math.floor(seed / STYLES.length)) % 2 === 0 ? 0 : 1;
    seatings[southList] ??= [createGame(southList), createGame(southList)];
    const [game, twin] = seatings[southList];
    const played = new RandomGame(game, twin, seed);
    try {
      played.play();
    } catch (cause) {
      throw new Error(`Seed ${seed}, action ${played.tally.actions}: ${cause}`, { cause });
    }
    total.actions += played.tally.actions;
    total.fuzzed += played.tally.fuzzed;
  }
  return total;
}

/**
 * One game in each style of play. SANDTABLE_RANDOM_GAMES=500 plays more, and SANDTABLE_RANDOM_SEED=123 starts from that
 * seed.
 */
export function sampleSeeds(): number[] {
  const first = wholeNumber("SANDTABLE_RANDOM_SEED", 0, 0);
  return Array.from({ length: wholeNumber("SANDTABLE_RANDOM_GAMES", 1, STYLES.length) }, (_, index) => first + index);
}
