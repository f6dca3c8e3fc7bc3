import type { Estimate } from "../../../core/stats.js";
import type { Conclusions, StudyHead } from "../study.js";

export interface ListMatchup {
  readonly opponent: string;
  readonly army: string;
  readonly run: number;
  readonly games: number;
  readonly score: Estimate;
  readonly margin: Estimate;
}

/** One entry, with what is attached to it. Figures are points a game. */
export interface Earning {
  readonly entry: number;
  readonly id: string;
  readonly name: string;
  readonly models: number;
  /** How many were paid for, which is 1 where a unit has a fixed size. */
  readonly bought?: number;
  readonly points: number;
  readonly dealt: Estimate;
  readonly conceded: Estimate;
  /** Dealt less conceded, for each point of its cost. */
  readonly earns: Estimate;
  readonly locked: boolean;
  readonly unsimulated: readonly string[];
}

/** A swap that came through the heats, as it fared against the list itself on fresh games. */
export interface TriedSwap {
  readonly changes: readonly string[];
  readonly points: number;
  readonly games: number;
  /** Both are gains. */
  readonly score: Estimate;
  readonly margin: Estimate;
  readonly helps: boolean;
  /** As a list file would hold it. */
  readonly file: object;
}

export interface ListBody extends Conclusions {
  readonly kind: "list";
  readonly list: string;
  readonly army: string;
  /** Against the whole field. */
  readonly score: Estimate;
  /** The worst first. */
  readonly matchups: readonly ListMatchup[];
  readonly units: readonly Earning[];
  /** How many legal swaps began the heats. */
  readonly swapsTried: number;
  readonly swaps: readonly TriedSwap[];
}

export type ListResult = StudyHead & ListBody;
