/** A battle in play. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAME_OVER } from "../../core/game.js";
import type { Position } from "../../core/position.js";
import { type Aids, Board } from "./board.js";
import { Button, Select, Trouble } from "./controls.js";
import { DiceEntry } from "./dice-entry.js";
import { Help } from "./help.js";
import { Hint } from "./hint.js";
import { useKeys, usePreference } from "./hooks.js";
import { Log } from "./log.js";
import { OrderPanel } from "./order-panel.js";
import { PositionEditor } from "./position-editor.js";
import type { Saving } from "./saver.js";
import { UnitCard } from "./unit-card.js";
import type { Battle } from "./use-battle.js";
import { useOrders } from "./use-orders.js";
import { PACES, type Pace, type Pacing, usePacing } from "./use-pacing.js";

const SAVING: Readonly<Record<Saving, string | null>> = {
  saved: null,
  saving: null,
  offline: "The server is not taking saves. Your orders are kept in this browser, and are sent when it is back.",
  stale: "This battle has been played on in another window. Reload to catch up with it.",
};

function BotPanel({ battle, pacing }: { battle: Battle; pacing: Pacing }): JSX.Element {
  const { steps, view, saved } = battle;
  const last = steps[steps.length - 1];
  useKeys({ " ": pacing.next });
  return (
    <section class="bot" aria-label="The bot's turn">
      <h2>
        {view.sides[view.toMove === 0 ? 0 : 1]}
        <small>played by the {saved.terms.level}</small>
      </h2>
      <p class="said">{last.by === "bot" ? last.words : "Thinking…"}</p>
      <div class="fields">
        <Select label="Pace" value={pacing.pace} choices={Object.keys(PACES) as Pace[]} onChange={pacing.setPace} />
        <Button isChief={pacing.pace === "On my word"} onClick={pacing.next} shortcut="Space">
          Next
        </Button>
      </div>
    </section>
  );
}

function Ending({ battle: { view, saved } }: { battle: Battle }): JSX.Element {
  const { caption, points, score } = view.summary;
  return (
    <section class="ending-card" aria-label="The result">
      <h2>
        {saved.terms.isWatched
          ? "The battle is over"
          : score === 1
            ? "You have won"
            : score === 0
              ? "You have lost"
              : "A draw"}
      </h2>
      <p>
        {caption}. Victory points: {points[0]} to {points[1]}.
      </p>
      <a class="button chief" href={`#/battle/${saved.id}/review`}>
        Review the battle
      </a>
    </section>
  );
}

export function BattlePage({ battle, error }: { battle: Battle; error: string | null }): JSX.Element {
  const { view, steps, saved, engine, change } = battle;
  const { prompt, wanted, summary, sides, turn, toMove } = view;
  const [editing, setEditing] = useState<Position | null>(null);
  const [aids, setAids] = usePreference<Aids>("aids", { ranges: true, reach: false, ruler: false });
  const [hinted, setHinted] = useState<{ prompt: unknown; unit: number } | null>(null);
  const [isHelping, setIsHelping] = useState(false);
  const [asksForDice, setAsksForDice] = useState(saved.terms.isRealTable);
  const orders = useOrders(battle);
  const pacing = usePacing(battle, editing !== null);
  const isEditing = editing !== null;
  const toggle = (aid: keyof Aids) => (): void => setAids({ ...aids, [aid]: !aids[aid] });
  const undo = (): void => void (view.canUndo && !isEditing && change((worker) => worker.undo()));
  const hint = (): void => setHinted(prompt && { prompt, unit: orders.selected ?? -1 });
  useKeys({
    z: undo,
    h: hint,
    a: toggle("ranges"),
    c: toggle("reach"),
    r: toggle("ruler"),
    "?": () => setIsHelping(!isHelping),
  });
  const last = steps[steps.length - 1];
  // A new question begins at its title, however far down the last one was answered.
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void panel.current?.scrollTo(0, 0), [prompt?.title, wanted, isHelping]);
  const askForDice = (asks: boolean): void => {
    setAsksForDice(asks);
    void engine.askForDice(asks);
  };

  return (
    <div class="battle" data-saving={battle.saving} data-steps={steps.length}>
      <header class="bar">
        <a href="#/" class="brand">
          Sandtable
        </a>
        <h1>{summary.caption}</h1>
        <span class="score" title="Victory points">
          <b class="side-0">{sides[0]}</b> {summary.points[0]} : {summary.points[1]} <b class="side-1">{sides[1]}</b>
        </span>
        <nav class="chips">
          <Button onClick={undo} isOff={!view.canUndo || isEditing} shortcut="Z">
            Undo
          </Button>
          <Button onClick={hint} isOff={prompt === null || isEditing} shortcut="H">
            Hint
          </Button>
          <Button onClick={toggle("ranges")} isOn={aids.ranges} shortcut="A">
            Arcs
          </Button>
          <Button onClick={toggle("reach")} isOn={aids.reach} shortcut="C">
            Enemy reach
          </Button>
          <Button onClick={toggle("ruler")} isOn={aids.ruler} shortcut="R">
            Ruler
          </Button>
          <Button
            onClick={() => void engine.position().then(setEditing)}
            isOff={isEditing || view.cards.length === 0 || toMove === GAME_OVER}
          >
            Position
          </Button>
          <Button onClick={() => setIsHelping(!isHelping)} isOn={isHelping}>
            Options
          </Button>
        </nav>
      </header>
      <div class="notices">
        <Trouble text={SAVING[battle.saving]} />
        <Trouble text={error} />
      </div>
      {isEditing ? (
        <PositionEditor battle={battle} opening={editing} onClose={() => setEditing(null)} />
      ) : (
        <>
          <Board battle={battle} orders={orders} aids={aids} />
          <aside class="side">
            <div class="upper" ref={panel}>
              {isHelping && (
                <Help battle={battle} pacing={pacing} asksForDice={asksForDice} onAsksForDice={askForDice} />
              )}
              {toMove === GAME_OVER && wanted === null && <Ending battle={battle} />}
              {wanted !== null && <DiceEntry wanted={wanted} battle={battle} />}
              {pacing.isBotsTurn && <BotPanel battle={battle} pacing={pacing} />}
              {prompt !== null && last.by === "bot" && saved.terms.isRealTable && <p class="said">{last.words}</p>}
              {prompt !== null && !pacing.isAutomatic && <OrderPanel prompt={prompt} battle={battle} orders={orders} />}
              {prompt !== null && hinted?.prompt === prompt && <Hint unit={hinted.unit} battle={battle} />}
              {prompt !== null && (
                <button type="button" class="quiet" onClick={pacing.handOver}>
                  {turn === 0 ? "Set up the rest for me" : "Do this for me"}
                </button>
              )}
              {orders.inspected !== null && view.cards.length > 0 && (
                <UnitCard unit={orders.inspected} battle={battle} onInspect={orders.inspect} />
              )}
            </div>
            <Log steps={steps} />
          </aside>
        </>
      )}
    </div>
  );
}
