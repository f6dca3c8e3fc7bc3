/** `balance armies`: every two armies meet, with fresh lists each time and the battles by turns. */
import { clamp } from "../../../core/box.js";
import type { Estimate } from "../../../core/stats.js";
import { pairingsOf } from "../../../harness/schedule.js";
import { rngFrom } from "../../../harness/seeds.js";
import { figure } from "../../wording.js";
import { confirmationOf } from "../confirmation.js";
import { drawSample, drawSurely } from "../draws.js";
import { battleExample } from "../examples.js";
import { type Sighting, surveyGround } from "../ground.js";
import { lopsided, scoreText, shareOf } from "../scores.js";
import {
  type Conclusions,
  conductStudy,
  type Finding,
  type Inquiry,
  type StudyHead,
  type StudyRequest,
  trialOf,
  wholePairs,
} from "../study.js";
import { type ArmyFigures, armyFigures, type Meeting, meetingOf } from "./figures.js";

/** Lists differ more than games do, so a matchup is kept short until there are this many for each two armies. */
const MATCHUPS_WANTED = 60;
const GAMES_A_MATCHUP = { least: 4, most: 32 };
const MOST_EXAMPLE_RUNS = 24;

export interface ArmiesRequest extends StudyRequest {
  readonly armies: readonly string[];
}

export interface ArmiesBody extends Conclusions, ArmyFigures {
  readonly kind: "armies";
  readonly matchups: number;
}

export type ArmiesResult = StudyHead & ArmiesBody;

type Pairing = readonly [string, string];

/** A claim that one army scores above or below a half against some others. */
interface Claim {
  readonly army: string;
  readonly opponents: readonly string[];
  readonly score: Estimate;
  readonly text: string;
}

interface Stage {
  readonly name: string;
  readonly pairings: readonly Pairing[];
  readonly games: number;
  readonly agent?: string;
  readonly onProgress: () => void;
}

async function playPairings(
  inquiry: Inquiry,
  { name, pairings, games: wanted, agent, onProgress }: Stage,
): Promise<Meeting[]> {
  const { market } = inquiry.request;
  const games = 2 * Math.ceil(wanted / 2);
  const least = Math.min(GAMES_A_MATCHUP.least, games / pairings.length);
  const each = wholePairs(clamp(games / pairings.length / MATCHUPS_WANTED, least, GAMES_A_MATCHUP.most));
  const played = inquiry.campaign.play(
    name,
    Math.ceil(games / each),
    (index) => {
      const rng = inquiry.rng(name, index);
      const pairing = index % pairings.length;
      const [a, b] = pairings[pairing].map((army) => drawSurely(market, { army, points: market.allowance(army) }, rng));
      const battle = (Math.floor(index / pairings.length) + pairing) % market.battles.length;
      return inquiry.matchup([name, index], [a, b], Math.min(each, games - index * each), { agent, battle });
    },
    onProgress,
  );
  const meetings: Meeting[] = [];
  for await (const matchup of played) meetings.push(...meetingOf(matchup));
  return meetings;
}

function claimsOf({ ratings, matrix }: ArmyFigures, nameOf: (army: string) => string): Claim[] {
  const ids = ratings.map(({ id }) => id);
  const clear = lopsided(ratings);
  const ends =
    ratings.length > 2 ? [[ratings[0], "highest"] as const, [ratings[ratings.length - 1], "lowest"] as const] : [];
  const ofArmies = ends
    .filter(([rating]) => clear.includes(rating))
    .map(([{ id, name, score }, end]) => ({
      army: id,
      opponents: ids.filter((other) => other !== id),
      score,
      text: `${name} rates ${end}, and scores ${scoreText(score)} against the other armies.`,
    }));
  const ofCells = lopsided(matrix.filter(({ score, games }) => games > 0 && score.mean >= 0.5))
    .toSorted((a, b) => b.score.low - a.score.low)
    .slice(0, 1)
    .map(({ army, opponent, score }) => ({
      army,
      opponents: [opponent],
      score,
      text: `${ratings.length > 2 ? "The most one-sided meeting: " : ""}${nameOf(army)} scores ${scoreText(score)} against ${nameOf(opponent)}.`,
    }));
  return [...ofArmies, ...ofCells];
}

function headlineOf({ ratings }: ArmyFigures): string {
  const [top, bottom] = [ratings[0], ratings[ratings.length - 1]];
  if (lopsided(ratings).length === 0) return "These games do not show any army to be stronger than the rest.";
  if (ratings.length === 2) return `${top.name} has the better of ${bottom.name}.`;
  return `The ${ratings.length} armies score from ${figure(top.score.mean, 2)} (${top.name}) down to ${figure(bottom.score.mean, 2)} (${bottom.name}).`;
}

function sightingsOf(meetings: readonly Meeting[], army: string, opponents?: readonly string[]): Sighting[] {
  const met = meetings.filter(
    ({ armies }) => armies.includes(army) && (opponents?.some((each) => armies.includes(each)) ?? true),
  );
  return met.slice(0, MOST_EXAMPLE_RUNS).map(({ run, armies }) => ({ run, list: armies[0] === army ? 0 : 1 }));
}

export function balanceArmies(request: ArmiesRequest): Promise<ArmiesResult> {
  const { market, armies, games } = request;
  const rng = rngFrom("samples");
  const [a, b] = armies.map((army) => drawSample(market, { army, points: market.allowance(army) }, rng));

  return conductStudy(
    "balance armies",
    request,
    { sample: [a, b], armies, read: null },
    async (inquiry): Promise<ArmiesBody> => {
      const { campaign } = inquiry;
      const pairings = pairingsOf(armies.length).map(([first, second]): Pairing => [armies[first], armies[second]]);
      const onProgress = campaign.announce("Playing drawn lists", games);
      const meetings = await playPairings(inquiry, { name: "armies", pairings, games, onProgress });
      const figures = armyFigures(
        armies.map((id) => ({ id, name: market.nameOf(id) })),
        market.battles,
        meetings,
      );
      const claims = claimsOf(figures, (army) => market.nameOf(army));
      const trial = trialOf(inquiry, claims.length);
      const findings: Finding[] = [];
      for (const [index, { army, opponents, score, text }] of claims.entries()) {
        const stage = { name: `confirm ${index + 1}`, pairings: opponents.map((other): Pairing => [army, other]) };
        const again = trial ? await playPairings(inquiry, { ...stage, ...trial }) : [];
        const scored = shareOf(again.map((meeting) => meeting.score));
        const played = again.reduce((sum, meeting) => sum + meeting.games, 0);
        findings.push({
          subject: army,
          text,
          doubt: null,
          example: battleExample(campaign.store, sightingsOf(meetings, army, opponents), score.mean > 0.5),
          confirmation:
            trial && !campaign.isStopped
              ? confirmationOf(score, scored, 0.5, played, `a score of ${scoreText(scored)}`)
              : null,
        });
      }
      const ends = campaign.isStopped ? [] : [figures.ratings[0], figures.ratings[armies.length - 1]];
      const grounds = ends.map(({ id, name }) => surveyGround(campaign.store, name, sightingsOf(meetings, id)));
      return {
        kind: "armies",
        headline: headlineOf(figures),
        findings,
        grounds,
        matchups: meetings.length,
        ...figures,
      };
    },
  );
}
