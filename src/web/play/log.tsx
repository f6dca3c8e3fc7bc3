/** Every order and every roll. */

import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line, Roll, Step } from "../../practice/saved-game.js";
import { SPECIAL_FACES } from "../../practice/typed-dice.js";
import { Button } from "./controls.js";

const STEPS_SHOWN = 60;

export function rollName({ purpose, target, counts, die }: Roll): string {
  const needs =
    target === 0 || die !== undefined ? "" : counts === "each" ? `, needing ${target}+` : `, needing ${target} or less`;
  return `${purpose[0].toUpperCase()}${purpose.slice(1)}${needs}`;
}

function RollLine({ roll }: { roll: Roll }): JSX.Element {
  const { faces, target, counts, why, die, source } = roll;
  const isEach = counts === "each" && target > 0 && die === undefined;
  // The lowest or the highest of three dice may be dropped, so only two are added up.
  const total = isEach
    ? faces.length > 1 && `${faces.filter((face) => face >= target).length} of ${faces.length}`
    : (faces.length === 2 || (faces.length > 2 && counts === "each")) && `= ${faces.reduce((a, b) => a + b)}`;
  return (
    <li class="roll">
      {rollName(roll)}
      {why !== undefined && ` (${why})`}:{" "}
      {source === "fitted" ? (
        <i>entered as </i>
      ) : (
        (isEach ? faces.toSorted((a, b) => b - a) : faces).map((face, index) => (
          <span key={index} class={isEach && face < target ? "die failed" : "die"}>
            {die === undefined ? face : SPECIAL_FACES[die][face - 1]}
          </span>
        ))
      )}{" "}
      {source === "fitted" && !isEach ? <i>part of an outcome</i> : total}
    </li>
  );
}

/** The headings already say whose turn it is, and a line that is left out gets no heading. */
const isShown = (line: Line): boolean => line.roll !== undefined || !/^Turn \d+: /.test(line.text);

export function Lines({ lines, caption }: { lines: readonly Line[]; caption?: string }): JSX.Element {
  return (
    <>
      {lines.filter(isShown).map((line, index, shown) => (
        <Fragment key={index}>
          {caption !== undefined && line.caption !== (shown[index - 1]?.caption ?? caption) && (
            <li class="heading">{line.caption}</li>
          )}
          {line.roll !== undefined ? <RollLine roll={line.roll} /> : <li>{line.text}</li>}
        </Fragment>
      ))}
    </>
  );
}

export function Log({ steps }: { steps: readonly Step[] }): JSX.Element {
  const [isWhole, setIsWhole] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [steps]);
  const first = isWhole ? 0 : Math.max(0, steps.length - STEPS_SHOWN);
  const endOf = (step?: Step): string | undefined => step?.lines.findLast(isShown)?.caption ?? step?.caption;
  return (
    <ol class="log" ref={list} aria-label="Log">
      {first > 0 && (
        <li>
          <Button onClick={() => setIsWhole(true)}>Show the whole battle</Button>
        </li>
      )}
      {steps.slice(first).map((step, index) => (
        <Fragment key={first + index}>
          {(index === 0 || step.caption !== endOf(steps[first + index - 1])) && <li class="heading">{step.caption}</li>}
          <li class={step.player === null ? "order" : `order side-${step.player}`}>{step.words}</li>
          <Lines lines={step.lines} caption={step.caption} />
        </Fragment>
      ))}
    </ol>
  );
}
