import { DEGREE } from "../../../core/angles.js";
import type { Block, Figure, Rectangle, Scene } from "../../../core/scene.js";
import type { Battle } from "../battle.js";
import { type BodyId, NONE, Phase, Status, type UnitId } from "../state/vocabulary.js";
import { looksOf, piecesOn } from "../table/pieces.js";
import { fileOfPlace, firstCharacter, placeOfCharacter, placeOfCommand } from "../units/formation.js";
import { battlePointsOf, gradeOf, victoryPoints, winnerOf } from "../victory.js";
import { objectiveShapes, toInches } from "./objectives.js";

const COMMAND = [
  [Status.HasChampion, "champion"],
  [Status.HasStandard, "standard"],
  [Status.HasMusician, "musician"],
] as const;

const PHASE_NAMES = {
  [Phase.Movement]: "movement",
  [Phase.Magic]: "magic",
  [Phase.Shooting]: "shooting",
  [Phase.Combat]: "close combat",
  [Phase.Reserve]: "reserve moves",
} as const;

export function rectangleOf(battle: Battle, body: BodyId): Rectangle {
  return {
    x: toInches(battle.x(body)),
    y: toInches(battle.y(body)),
    width: toInches(2 * battle.halfWidth(body)),
    depth: toInches(2 * battle.halfDepth(body)),
    facing: battle.facing(body) / DEGREE,
  };
}

export function blockOf(battle: Battle, unit: UnitId): Block {
  const files = battle.files(unit);
  const figures: Figure[] = [];
  const add = (role: Figure["role"], place: number, who: UnitId): void => {
    figures.push({ role, rank: Math.floor(place / files), file: fileOfPlace(place, files), unit: who });
  };
  for (let character = firstCharacter(battle, unit); character !== NONE; character = battle.nextMember(character)) {
    const { general, battleStandard } = battle.troops[character];
    if (!battle.troops[character].character) continue;
    add(
      general ? "general" : battleStandard ? "battle-standard" : "character",
      placeOfCharacter(battle, character),
      character,
    );
  }
  let place = placeOfCommand(battle, unit);
  for (const [status, role] of COMMAND) if (battle.is(unit, status)) add(role, place++, unit);
  const status = battle.is(unit, Status.Fleeing) ? "fleeing" : battle.isEngaged(unit) ? "engaged" : "ready";
  // Written out, because spreading an object of fractions is several times slower than the rest of the scene.
  const { x, y, width, depth, facing } = rectangleOf(battle, unit);
  const block: Block = { x, y, width, depth, facing, unit, files, models: battle.size(unit), status, figures };
  return battle.isGarrison(unit) ? { ...block, garrison: true } : block;
}

export function captionOf(battle: Battle, sides: readonly string[]): string {
  const phase = battle.phase;
  if (phase === Phase.Deployment) return "Deployment";
  if (phase === Phase.Vanguard) return "Vanguard moves";
  if (phase !== Phase.Over) return `Turn ${(battle.turn + 1) >> 1}, ${sides[battle.active]}: ${PHASE_NAMES[phase]}`;
  const winner = winnerOf(battle);
  const verdict = winner === null ? "The battle ends in a draw" : `${gradeOf(battle, winner)} for ${sides[winner]}`;
  const total = battle.field.scoring.battlePoints;
  const most = total === 0 ? 0 : Math.max(battlePointsOf(battle), total - battlePointsOf(battle));
  return total === 0 ? verdict : `${verdict}, ${most}-${total - most}`;
}

export function sceneOf(battle: Battle, sides: readonly string[]): Scene {
  const bodies = Array.from({ length: battle.bodyCount }, (_, body) => body);
  return {
    table: { width: toInches(battle.field.width), depth: toInches(battle.field.depth), unit: "in" },
    caption: captionOf(battle, sides),
    points: [victoryPoints(battle, 0), victoryPoints(battle, 1)],
    terrain: [
      ...piecesOn(battle).map((body) => Object.assign(rectangleOf(battle, body), looksOf(battle, body))),
      ...objectiveShapes(battle),
    ],
    blocks: bodies
      .filter((body) => battle.isUnit(body) && battle.isStanding(body))
      .map((unit) => blockOf(battle, unit)),
  };
}
