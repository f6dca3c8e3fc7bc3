/** `balance list`: one list against a field, what its units earn, and what would make it better. */
import type { Muster, SwapLimits } from "../../../content/market.js";
import type { Estimate } from "../../../core/stats.js";
import type { Played } from "../../../harness/campaign.js";
import { counted, figure, interval } from "../../wording.js";
import { confirmationOf } from "../confirmation.js";
import { battleExample, unitExample } from "../examples.js";
import { type Sighting, surveyGround } from "../ground.js";
import {
  type Column,
  type Finished,
  finishedOf,
  marginOf,
  rowsOf,
  runningMeanOf,
  totalOf,
  winOf,
} from "../outcomes.js";
import { lopsided, scoreText, shareOf } from "../scores.js";
import {
  type Confirmation,
  conductStudy,
  type Finding,
  type Inquiry,
  type StudyRequest,
  type Trial,
  trialOf,
} from "../study.js";
import { gainOf, pairsOf, playField } from "./field-trial.js";
import type { Earning, ListBody, ListMatchup, ListResult } from "./result.js";
import { type Finalist, findSwaps, leastSwapGames } from "./swaps.js";

/** The share of the games that the list itself has, when swaps are looked for too. */
const MATCHUP_SHARE = 0.25;

export interface ListRequest extends StudyRequest {
  readonly muster: Muster;
  readonly field: readonly Muster[];
  readonly limits: SwapLimits;
}

/** A finding, and how a stronger agent would try it. */
interface Claim extends Omit<Finding, "confirmation"> {
  confirm(stage: string, trial: Trial): Promise<Confirmation>;
}

function gamesIn(matchups: readonly Played[]): number {
  return matchups.reduce((sum, { games }) => sum + finishedOf(games).length, 0);
}

function matchupOf(played: Played): ListMatchup {
  const { name, army } = played.rosters[1];
  const margin = runningMeanOf(pairsOf([played], marginOf)).estimate();
  return {
    opponent: name,
    army,
    run: played.run,
    games: gamesIn([played]),
    score: shareOf(pairsOf([played], winOf)),
    margin,
  };
}

function earningsOf({ muster, limits }: ListRequest, played: readonly Played[]): Earning[] {
  return muster.list.units.map(({ id, name, models, points, unsimulated }, entry) => {
    const total = (game: Finished, { units }: Played, column: Column): number =>
      totalOf(game, rowsOf(units, 0, [entry]), column);
    const estimate = (numberOf: (game: Finished, matchup: Played) => number): Estimate =>
      runningMeanOf(pairsOf(played, numberOf)).estimate();
    return {
      ...{ entry, id, name, models, points, unsimulated },
      bought: muster.roster.purchases.find((each) => each.entry === entry && each.id === id)?.count,
      dealt: estimate((game, matchup) => total(game, matchup, "damageDealt")),
      conceded: estimate((game, matchup) => total(game, matchup, "conceded")),
      earns: estimate(
        (game, matchup) =>
          (total(game, matchup, "damageDealt") - total(game, matchup, "conceded")) / Math.max(1, points),
      ),
      locked: limits.locked?.has(entry) ?? false,
    };
  });
}

function sightingsOf(played: readonly Pick<Played, "run">[], entries?: readonly number[]): Sighting[] {
  return played.map(({ run }) => ({ run, list: 0, entries }));
}

function matchupClaims(inquiry: Inquiry, { muster, field }: ListRequest, matchups: readonly ListMatchup[]): Claim[] {
  const clear = lopsided(matchups).toSorted((a, b) => a.score.mean - b.score.mean);
  const ends = [
    ...clear.slice(0, 1).filter(({ score }) => score.mean < 0.5),
    ...clear.slice(-1).filter(({ score }) => score.mean > 0.5),
  ];
  return ends.map((matchup) => {
    const { opponent, score } = matchup;
    return {
      subject: opponent,
      text: `${score.mean < 0.5 ? "Worst" : "Best"} matchup: it scores ${scoreText(score)} against ${opponent}.`,
      doubt: null,
      example: battleExample(inquiry.campaign.store, sightingsOf([matchup]), score.mean > 0.5),
      async confirm(stage, trial): Promise<Confirmation> {
        const [played] = await playField(inquiry, {
          ...trial,
          stage,
          lists: [muster],
          field: [field[matchups.indexOf(matchup)]],
        });
        const again = shareOf(pairsOf(played, winOf));
        return confirmationOf(score, again, 0.5, gamesIn(played), `a score of ${scoreText(again)}`);
      },
    };
  });
}

function unitClaims(
  inquiry: Inquiry,
  request: ListRequest,
  earnings: readonly Earning[],
  played: readonly Played[],
): Claim[] {
  const { muster, field } = request;
  // What a character gives, in Leadership and spells, is not damage.
  const troops = earnings
    .filter(({ entry }) => !muster.list.units[entry].character)
    .toSorted((a, b) => a.earns.mean - b.earns.mean);
  const ends = [
    ...troops.slice(-1).filter(({ earns }) => earns.low > 0),
    ...troops.slice(0, 1).filter(({ earns }) => earns.high < 0),
  ];
  return ends.map(({ entry, id, name, points, dealt, conceded, earns, unsimulated }) => ({
    subject: id,
    text: `${earns.mean > 0 ? "Best" : "Poorest"} earner: ${name}, at ${figure(points)} points, with ${figure(dealt.mean)} dealt a game (${interval(dealt)}) and ${figure(conceded.mean)} conceded (${interval(conceded)}).`,
    doubt: unsimulated.length === 0 ? null : `Not simulated: ${unsimulated.join(", ")}.`,
    example: unitExample(inquiry.campaign.store, sightingsOf(played, [entry]), earns.mean > 0),
    async confirm(stage, trial): Promise<Confirmation> {
      const [more] = await playField(inquiry, { ...trial, stage, lists: [muster], field });
      const again = earningsOf(request, more)[entry].earns;
      const text = `earnings of ${figure(again.mean, 2, "exceptZero")} a point (${interval(again, 2, "exceptZero")})`;
      return confirmationOf(earns, again, 0, gamesIn(more), text);
    },
  }));
}

function gainText(gain: Estimate, decimals: number): string {
  return `${figure(gain.mean, decimals, "exceptZero")} (${interval(gain, decimals, "exceptZero")})`;
}

function swapClaim(inquiry: Inquiry, { muster, field }: ListRequest, swap: Finalist): Claim {
  const known = new Set(muster.list.units.flatMap(({ unsimulated }) => unsimulated));
  const unsimulated = [...new Set(swap.muster.list.units.flatMap((unit) => unit.unsimulated))].filter(
    (rule) => !known.has(rule),
  );
  return {
    subject: muster.roster.name,
    text: `A swap that helps: ${swap.changes.join("; ")}. On fresh games its score changes by ${gainText(swap.score, 3)} and its margin by ${gainText(swap.margin, 0)}.`,
    doubt: unsimulated.length === 0 ? null : `Not simulated: ${unsimulated.join(", ")}.`,
    example: battleExample(inquiry.campaign.store, sightingsOf(swap.played), true),
    async confirm(stage, trial): Promise<Confirmation> {
      const [base, variant] = await playField(inquiry, { ...trial, stage, lists: [muster, swap.muster], field });
      const again = gainOf(base, variant, marginOf).gain;
      return confirmationOf(
        swap.margin,
        again,
        0,
        gamesIn([...base, ...variant]),
        `a change in margin of ${gainText(again, 0)}`,
      );
    },
  };
}

export function balanceList(given: ListRequest): Promise<ListResult> {
  const { muster, field, limits, games } = given;
  const least = Math.ceil(leastSwapGames(field.length) / (1 - MATCHUP_SHARE));
  const isAllLocked = limits.locked?.size === muster.list.units.length;
  const tooFew =
    games < least && !isAllLocked ? [`No swaps are tried, because that takes --games ${least} or more.`] : [];
  const request = { ...given, warnings: [...given.warnings, ...tooFew] };
  const ownGames = games < least || isAllLocked ? games : MATCHUP_SHARE * games;
  const lists = [muster, ...field];
  const inputs = {
    sample: [muster, field[0]] as const,
    armies: [...new Set(lists.map(({ roster }) => roster.army))],
    read: [lists.map(({ list }) => list), [...(limits.owned ?? [])]],
  };

  return conductStudy("balance list", request, inputs, async (inquiry): Promise<ListBody> => {
    const { campaign } = inquiry;
    const onProgress = campaign.announce(`Playing ${counted(field.length, "opponent")}`, Math.round(ownGames));
    const [played] = await playField(inquiry, {
      stage: "matchups",
      lists: [muster],
      field,
      games: ownGames,
      onProgress,
    });
    const matchups = played.map(matchupOf);
    const units = earningsOf(request, played);
    const search = { muster, field, limits, earnings: units, games: Math.round(games - ownGames) };
    const { tried, finalists } =
      search.games > 0 && !campaign.isStopped ? await findSwaps(inquiry, search) : { tried: 0, finalists: [] };
    const ofUnits = unitClaims(inquiry, request, units, played);
    const claims = [
      ...matchupClaims(inquiry, request, matchups),
      ...finalists.filter(({ helps }) => helps).map((swap) => swapClaim(inquiry, request, swap)),
      ...ofUnits,
    ];
    const trial = trialOf(inquiry, claims.length);
    const findings: Finding[] = [];
    for (const [index, { confirm, ...finding }] of claims.entries()) {
      const confirmation = trial && (await confirm(`confirm ${index + 1}`, trial));
      findings.push({ ...finding, confirmation: campaign.isStopped ? null : confirmation });
    }
    const ranked = units.toSorted((a, b) => b.earns.mean - a.earns.mean);
    const mapped = [{ name: muster.roster.name, entry: undefined }, ranked[0], ranked[ranked.length - 1]];
    const score = shareOf(pairsOf(played, winOf));
    return {
      kind: "list",
      headline: `${muster.roster.name} scores ${scoreText(score)} against ${counted(played.length, "list")}.`,
      findings,
      grounds: (campaign.isStopped ? [] : mapped).map(({ name, entry }) =>
        surveyGround(campaign.store, name, sightingsOf(played, entry === undefined ? undefined : [entry])),
      ),
      ...{ list: muster.roster.name, army: muster.roster.army, score },
      matchups: matchups.toSorted((a, b) => a.score.mean - b.score.mean),
      units,
      swapsTried: tried,
      swaps: finalists.map(({ muster: _muster, played: _played, ...swap }) => swap),
    };
  });
}
