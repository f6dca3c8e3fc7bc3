/** What the three studies of balance share: how one is set going, and the head of its result. */
import { createHash } from "node:crypto";
import type { Market, Muster } from "../../content/market.js";
import type { Rng } from "../../core/rng.js";
import { Campaign, type CampaignOptions, type Matchup } from "../../harness/campaign.js";
import { rngFrom } from "../../harness/seeds.js";
import { counted, figure } from "../wording.js";
import type { Ground } from "./ground.js";

export const BALANCE_FORMAT = 1;

export interface StudyRequest extends Omit<CampaignOptions, "command" | "fingerprint" | "sample" | "agents"> {
  readonly market: Market;
  readonly agent: string;
  readonly seed: string;
  readonly games: number;
  /** A stronger agent to try the findings with, and the games that it may have in all. */
  readonly confirm?: { readonly agent: string; readonly games: number };
  /** What the user should know of the input. */
  readonly warnings: readonly string[];
}

/** A logged game that shows a finding. */
export interface Example {
  readonly run: number;
  readonly game: number;
  readonly caption: string;
}

export interface Confirmation {
  readonly verdict: "holds" | "does not hold" | "unconfirmed";
  readonly games: number;
  /** What the stronger agent found. */
  readonly text: string;
}

export interface Finding {
  /** The id of the ware, army or list that it is about. */
  readonly subject: string;
  readonly text: string;
  /** The rules that it rests on which are unsimulated or provisional. */
  readonly doubt: string | null;
  readonly example: Example | null;
  readonly confirmation: Confirmation | null;
}

export interface StudyHead {
  readonly format: typeof BALANCE_FORMAT;
  readonly status: "finished" | "interrupted";
  readonly study: number;
  /** The first of its runs. */
  readonly run: number | null;
  readonly commandLine: string;
  readonly pack: string;
  readonly scenario: string;
  readonly battles: readonly string[];
  /** The size of the game. */
  readonly points: number;
  readonly agent: string;
  readonly confirmAgent: string | null;
  readonly seed: string;
  /** Of every stage. */
  readonly games: number;
  readonly errors: number;
  /** A hash of every game's result. */
  readonly digest: string;
  readonly seconds: number;
  readonly warnings: readonly string[];
}

export interface Conclusions {
  readonly headline: string;
  readonly findings: readonly Finding[];
  readonly grounds: readonly Ground[];
}

/** A study in progress. All its chance comes from the seed and a name, so that each part can be repeated alone. */
export class Inquiry {
  constructor(
    readonly campaign: Campaign,
    readonly request: StudyRequest,
  ) {}

  rng(...name: (string | number)[]): Rng {
    return rngFrom([this.request.seed, "lists", ...name].join("/"));
  }

  /** Matchups of one `name` have the same tables and dice. */
  matchup(
    name: readonly (string | number)[],
    [a, b]: readonly [Muster, Muster],
    games: number,
    { market = this.request.market, agent = this.request.agent, battle = 0 } = {},
  ): Matchup {
    return {
      content: market.content(battle, a, b),
      battle: market.battles[battle],
      rosters: [a.roster, b.roster],
      agent,
      seed: [this.request.seed, ...name].join("/"),
      games,
    };
  }
}

/** The stronger agent's part in trying one finding. */
export interface Trial {
  readonly agent: string;
  readonly games: number;
  readonly onProgress: () => void;
}

/** Shares the stronger agent's games among some findings. Null if there is none to try, or nobody to try them. */
export function trialOf({ campaign, request: { confirm } }: Inquiry, findings: number): Trial | null {
  if (confirm === undefined || findings === 0 || campaign.isStopped) return null;
  const onProgress = campaign.announce(`Trying the findings with ${confirm.agent}`, confirm.games);
  return { agent: confirm.agent, games: confirm.games / findings, onProgress };
}

export function wholePairs(games: number): number {
  return 2 * Math.max(1, Math.floor(games / 2));
}

export interface Inputs {
  /** Any two lists that will play. */
  readonly sample: readonly [Muster, Muster];
  readonly armies: readonly string[];
  /** What else it has read from files. */
  readonly read: unknown;
}

export function conductStudy<Body extends Conclusions>(
  command: string,
  request: StudyRequest,
  { sample, armies, read }: Inputs,
  work: (inquiry: Inquiry) => Promise<Body>,
): Promise<StudyHead & Body> {
  const { market, agent, confirm, seed, commandLine } = request;
  const options = {
    ...request,
    command,
    fingerprint: createHash("sha256")
      .update(JSON.stringify([market.digestible(armies), read]))
      .digest("hex"),
    sample: market.content(0, ...sample),
    agents: [agent, confirm?.agent ?? agent],
  };
  return Campaign.conduct(options, async (campaign) => {
    const body = await work(new Inquiry(campaign, request));
    const { games, errors, firstErrors } = campaign;
    const failures = `${figure(errors)} of ${counted(games, "game")} ended in an error and are left out, starting with ${firstErrors.join("; ")}`;
    const head: Omit<StudyHead, "digest"> = {
      format: BALANCE_FORMAT,
      status: campaign.isStopped ? "interrupted" : "finished",
      study: campaign.id,
      run: campaign.firstRun,
      commandLine,
      pack: market.pack,
      scenario: market.scenario,
      battles: market.battles,
      points: market.points,
      agent,
      confirmAgent: confirm?.agent ?? null,
      ...{ seed, games, errors, seconds: campaign.seconds },
      warnings: [...request.warnings, ...(errors > 0 ? [failures] : [])],
    };
    return { ...head, ...body };
  });
}
