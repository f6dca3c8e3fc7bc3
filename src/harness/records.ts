/** What is kept of runs and games. It is plain data, in terms of sides A and B, and needs no engine to read. */
import type { Roster } from "../content/market.js";
import type { Attempt } from "../core/agent.js";
import type { Player, UnitInfo } from "../core/game.js";

/** In a self-play run A is the first-named agent and list. In an arena it is the earlier-named agent of a game. */
export type Side = "a" | "b";

/** An index into `content.lists`. */
export type ListIndex = 0 | 1;

/** "selfplay": each of two agents keeps its list. "arena": a round robin in which agents swap lists too. */
export type Format = "selfplay" | "arena";

/** A run that was killed stays "running". */
export type RunStatus = "running" | "interrupted" | "failed" | "finished";

export interface RunDescription {
  /** The command that began it, such as "selfplay". */
  readonly command: string;
  /** A command line that repeats it; empty if a program began it. */
  readonly commandLine: string;
  /** The study that it is part of, if any. */
  readonly study?: number | null;
  readonly format: Format;
  readonly seed: string;
  /** As the user named them, options included. */
  readonly agents: readonly string[];
  readonly plannedGames: number;
  readonly workers: number;
  readonly scenario: string;
  readonly pack: string;
  /** The name of each list, and of its army. */
  readonly lists: readonly [string, string];
  readonly sides: readonly [string, string];
  /** List 0's entries, then list 1's. Here `player` is the index of the list, whichever seat it took. */
  readonly units: readonly UnitInfo[];
  /** What the reader of any result should know about the content, such as rules that are not simulated. */
  readonly warnings: readonly string[];
  /** The engine's bench signature. */
  readonly signature: string;
}

export type Cast = Pick<RunDescription, "sides" | "units">;

export interface RunRecord extends RunDescription {
  readonly id: number;
  /** ISO 8601, in UTC. */
  readonly started: string;
  readonly status: RunStatus;
  /** Games are logged in order, so the run holds games 0 to `games` - 1. */
  readonly games: number;
  /** Null until a game is logged. */
  readonly seconds: number | null;
  /** Null while the status is "running". */
  readonly digest: string | null;
}

/** Many runs that answer one question, such as a comparison of two packs. */
export interface StudyRecord {
  readonly id: number;
  readonly command: string;
  readonly commandLine: string;
  readonly started: string;
  readonly status: RunStatus;
  /** What it found, as its command defines it. Null until it has found anything. */
  readonly result: unknown;
}

/** What a study of balance keeps beside each of its runs. */
export interface MatchupRecord {
  readonly study: number;
  /** Counts from 0 through the study. */
  readonly ordinal: number;
  /** The part of the study that it was played for, such as "prices". */
  readonly stage: string;
  readonly battle: string;
  readonly rosters: readonly [Roster, Roster];
}

/** Who plays a game, where, and with what luck. */
export interface Fixture {
  /** Counts from 0 within the run. */
  readonly game: number;
  /** Games 2n and 2n + 1 are pair n: the same table and dice, with the seats swapped. */
  readonly pair: number;
  /** Indexes into the run's `agents`. */
  readonly agentA: number;
  readonly agentB: number;
  /** Side A's list and seat. Side B has the others. */
  readonly listA: ListIndex;
  readonly seatA: Player;
  readonly tableSeed: number;
  readonly diceSeed: number;
}

/** The `Outcome` of a game that was played to its end. */
export interface SideOutcome {
  /** The pack's own result for side A, from 0 to 1. */
  readonly result: number;
  readonly pointsA: number;
  readonly pointsB: number;
  /** Who took the first turn. */
  readonly first: Side;
  readonly charges: number;
  readonly combatRounds: number;
  readonly combats: number;
  readonly spellsCast: number;
  readonly pointsLost: number;
  readonly losses: Readonly<Record<string, number>>;
  /** A row of `UNIT_RESULT_COLUMNS` for each of the run's `units`, in that order whatever the seats. */
  readonly units: Int32Array;
}

export interface GameRecord extends Fixture {
  /** An agent that throws or acts illegally forfeits, so a game can have both a winner and an error. */
  readonly winner: Side | "draw" | null;
  readonly decisions: number;
  /** Exactly one of these two is null. */
  readonly outcome: SideOutcome | null;
  readonly error: string | null;
}

/** What a search found at one decision. */
export interface SearchRecord {
  /** Counts from 0 through the game's actions. */
  readonly decision: number;
  readonly attempts: readonly Attempt[];
}

export interface LoggedGame extends GameRecord {
  /** Every action taken, as `ActionLogWriter` encodes them. */
  readonly log: Uint8Array;
  /** Left out if no agent searched. */
  readonly searches?: readonly SearchRecord[];
}

/** Side A's score: 1 for a win, 0.5 for a draw and 0 for a loss. Null if the game broke down with nobody to blame. */
export function scoreOf({ winner }: GameRecord): number | null {
  if (winner === null) return null;
  if (winner === "draw") return 0.5;
  return winner === "a" ? 1 : 0;
}

/** The list that player 0 holds, which is what `createGame` asks for. */
export function southList({ listA, seatA }: Fixture): ListIndex {
  return listA === seatA ? 0 : 1;
}

export function sideOf(fixture: Fixture, player: Player): Side {
  return player === fixture.seatA ? "a" : "b";
}
