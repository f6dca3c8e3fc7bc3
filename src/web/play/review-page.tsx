/** After a battle: the swings, the mistakes and the dice. */
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Mistake, Review } from "../../practice/review.js";
import { overTable } from "../table/camera.js";
import { blockChanges } from "../table/changes.js";
import { TableView } from "../table/table-view.js";
import { startGame } from "./api.js";
import { ChanceChart } from "./charts.js";
import { Button, percent, Trouble } from "./controls.js";
import { DiceReport } from "./dice-report.js";
import { Frame } from "./frame.js";
import { useAnswer, useAttempt } from "./hooks.js";
import type { Battle } from "./use-battle.js";

const CLOSE_UP = 2;

const points = (change: number): string => `${Math.round(100 * Math.abs(change))} points`;

function MistakeCard({
  mistake,
  rank,
  battle,
  onPlayOn,
}: {
  mistake: Mistake;
  rank: number;
  battle: Battle;
  onPlayOn: () => void;
}): JSX.Element {
  const { caption, played, better, before, cost, doubt, unit } = mistake;
  const focus = before.blocks.find((block) => block.unit === unit) ?? blockChanges(before, better.scene)[0]?.before;
  const [camera, setCamera] = useState(
    overTable({ x: focus?.x ?? 0, y: focus?.y ?? 0, zoom: focus ? CLOSE_UP : 1 }, before.table),
  );
  return (
    <article class="mistake">
      <h3>
        {rank}. {caption}: about {points(cost)} of winning chance{" "}
        <span class="aside">(± {Math.max(1, Math.round(100 * doubt))})</span>
      </h3>
      <div class="pair">
        {Object.entries({ "You played": played, Better: better }).map(([title, { words, reason, scene }]) => (
          <div key={title}>
            <p>
              <b>{title}.</b> {words}. <span class="aside">{reason}</span>
            </p>
            <TableView
              scene={scene}
              previous={before}
              units={battle.view.units}
              camera={camera}
              onCamera={setCamera}
              inspected={null}
              onInspect={() => undefined}
              showLabels
            />
          </div>
        ))}
      </div>
      <Button onClick={onPlayOn}>Play on from here</Button>
    </article>
  );
}

function Swings({ review }: { review: Review }): JSX.Element | null {
  const [first, last] = [review.course[0], review.course.at(-1)];
  if (last === undefined) return null;
  const rest = last.chance - first.chance - last.luck;
  return (
    <section>
      <h2>Luck and decisions</h2>
      <p>
        Your winning chance went from {percent(first.chance)} to {percent(last.chance)}. The dice{" "}
        {last.luck < 0 ? "took" : "gave you"} about {points(last.luck)}, and both sides' orders{" "}
        {rest < 0 ? "took" : "gave you"} {points(rest)}.
      </p>
      <ChanceChart review={review} />
      <p class="aside">
        The solid line is the coach's estimate, with a draw counted as half. The dashed line is where the dice alone
        would have taken it: each roll is set against others that could have come up.
      </p>
    </section>
  );
}

export function ReviewPage({ battle }: { battle: Battle }): JSX.Element {
  const { engine, saved, view } = battle;
  const [progress, setProgress] = useState(0);
  const { value: review, error: failure } = useAnswer(() => engine.review(proxy(setProgress)), [engine]);
  const { error, attempt } = useAttempt();
  const { caption, points: won, deployedAt } = view.summary;
  const branch =
    (steps: number, isWatched = false) =>
    (): void =>
      attempt(async () => {
        await battle.flush();
        await startGame({ parent: saved.id, steps, terms: { ...saved.terms, isWatched, isRealTable: false } });
      });
  return (
    <Frame title={caption}>
      <p>
        {view.sides[0]} {won[0]}, {view.sides[1]} {won[1]}, against the {saved.terms.level}.
      </p>
      <div class="chips">
        <a class="button" href={`#/battle/${saved.id}`}>
          Back to the table
        </a>
        {deployedAt !== null && <Button onClick={branch(deployedAt)}>Play this deployment again</Button>}
        {deployedAt !== null && <Button onClick={branch(deployedAt, true)}>Watch the bot play your side</Button>}
      </div>
      <Trouble text={failure ?? error} />
      {review === null && failure === null && (
        <section>
          <p>The coach is playing out your decisions and their rivals…</p>
          <progress value={progress} />
        </section>
      )}
      {review !== null && <Swings review={review} />}
      {review !== null && review.decisions > 0 && (
        <section aria-label="Mistakes">
          <h2>The costliest decisions</h2>
          <p>
            {review.mistakes.length === 0
              ? `None of your ${review.decisions} decisions was clearly worse than the coach's.`
              : `Of your ${review.decisions} decisions, these were clearly worse than another.`}{" "}
            <span class="aside">
              Each was played out by a club player on both sides, so a deep plan may be misjudged.
            </span>
          </p>
          {review.mistakes.map((mistake, index) => (
            <MistakeCard
              key={mistake.step}
              mistake={mistake}
              rank={index + 1}
              battle={battle}
              onPlayOn={branch(mistake.step)}
            />
          ))}
        </section>
      )}
      <DiceReport battle={battle} />
    </Frame>
  );
}
