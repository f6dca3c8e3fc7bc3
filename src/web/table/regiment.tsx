import type { JSX } from "preact";
import type { Block, Rectangle } from "../../core/scene.js";
import { FigureBase } from "./figure.js";
import { baseOf, figurePlace, modelPlaces, outline } from "./geometry.js";

/** The arrowhead's least length, in pixels. */
export const ARROW_SIZE = 6;

/** Pixels to a base, from which there is room to draw the trooper on it. */
const TROOPER_SIZE = 14;

/** A garrison has no formation to show: its colours edge the building, with its strength on the roof. */
function Garrison({ block }: { block: Block }): JSX.Element {
  const size = Math.min(block.width, block.depth);
  const badge = { width: size * 0.56, depth: size * 0.56 };
  return (
    <g class={`regiment garrison ${block.status}`}>
      <rect class="walls" {...outline(block)} />
      <rect class="tray" {...outline({ ...block, ...badge })} rx={size * 0.28} />
      <text font-size={size * 0.3} transform={`rotate(${-block.facing})`}>
        {block.models}
      </text>
    </g>
  );
}

/** Stands that are each in a place of their own. */
function Stands({ block, stands }: { block: Block; stands: readonly Rectangle[] }): JSX.Element {
  return (
    <g class={`regiment stands ${block.status}`} transform={`rotate(${-block.facing})`}>
      {stands.map((stand, index) => {
        const { width, depth } = stand;
        const tip = Math.min(width, depth) / 3;
        return (
          <g key={index} transform={`translate(${stand.x - block.x} ${block.y - stand.y}) rotate(${stand.facing})`}>
            <rect class="tray" {...outline(stand)} />
            <rect class="bases" {...outline(stand)} />
            <rect class="edge" {...outline(stand)} />
            <path class="front" d={`M${-width / 2} ${-depth / 2}h${width}`} />
            <path class="trooper" d={`M${-tip} ${tip / 2}l${tip} ${-tip * 1.3}l${tip} ${tip * 1.3}z`} />
          </g>
        );
      })}
    </g>
  );
}

/** A character who takes up no room. He is drawn large enough to be picked out. */
function Token({ block, scale }: { block: Block; scale: number }): JSX.Element {
  const size = Math.max(block.width, TROOPER_SIZE / scale);
  return (
    <g class="regiment token">
      <circle class="tray" r={size * 0.62} />
      <FigureBase figure={block.figures[0].role} width={size * 0.8} depth={size * 0.8} />
      <circle class="edge" r={size * 0.62} />
    </g>
  );
}

/** A block in its own frame. Only the arrowhead, and the glow of combat, lie outside its true outline. */
export function Regiment({ block, scale }: { block: Block; scale: number }): JSX.Element {
  if (block.garrison) return <Garrison block={block} />;
  if (block.isToken) return <Token block={block} scale={scale} />;
  if (block.stands !== undefined) return <Stands block={block} stands={block.stands} />;
  const base = baseOf(block);
  const places = modelPlaces(block);
  const bases = places
    .map(({ x, y }) => `M${x - base.width / 2} ${y - base.depth / 2}h${base.width}v${base.depth}h${-base.width}z`)
    .join("");
  const front = -block.depth / 2;
  const arrow = Math.min(Math.max(ARROW_SIZE / scale, base.width / 4), block.width / 2, block.depth / 2);
  // In combat the arrowhead would lie on the enemy, so it moves to the back of its own block.
  const arrowBase = block.status === "engaged" ? block.depth / 2 : front;
  return (
    <g class={`regiment ${block.status}`}>
      <rect class="tray" {...outline(block)} />
      <path class="bases" d={bases} />
      {base.width * scale >= TROOPER_SIZE &&
        places.map(({ x, y, rank, file }) => (
          <ellipse
            key={`${rank} ${file}`}
            class="trooper"
            cx={x}
            cy={y}
            rx={base.width * 0.26}
            ry={base.depth * 0.26}
          />
        ))}
      {block.figures.map((figure) => {
        const { role, rank, file } = figure;
        const { x, y } = figurePlace(block, figure);
        return (
          <g key={`${role} ${rank} ${file}`} transform={`translate(${x} ${y})`}>
            <FigureBase figure={role} {...base} facing={block.facing} />
          </g>
        );
      })}
      <rect class="edge" {...outline(block)} />
      <path class="front" d={`M${-block.width / 2} ${front}h${block.width}`} />
      <path class="arrow" d={`M${-arrow} ${arrowBase}l${arrow} ${-arrow}l${arrow} ${arrow}z`} />
    </g>
  );
}

/** Drawn beneath every block, so that one unit's glow never covers another's models. */
export function CombatGlow({ block }: { block: Block }): JSX.Element {
  return <rect class="combat-glow" {...outline(block)} />;
}
