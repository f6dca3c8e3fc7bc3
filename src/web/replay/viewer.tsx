import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Recording, scenesOf } from "../../analysis/recording.js";
import { MAX_ZOOM, wholeTable, zoomed } from "../table/camera.js";
import { Legend } from "../table/legend.js";
import { TableView } from "../table/table-view.js";
import { familyOf } from "../table/terrain.js";
import { BattleLog } from "./battle-log.js";
import { Buttons, type Command, Timeline } from "./controls.js";
import { Roster } from "./roster.js";
import { nextTurn, previousTurn, turnStarts } from "./turns.js";
import { usePlace } from "./use-place.js";

/** How long play stays on each step, in ms. */
const PLAY_DELAY = 450;

const PLAYERS = [0, 1] as const;

/** Runs the command for a key. Keys that also scroll the page count only while the focus is in the viewer. */
function useKeys(commands: readonly Command[], viewer: { current: HTMLElement | null }): void {
  const latest = useRef(commands);
  latest.current = commands;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key === " " ? "Space" : event.key;
      const focused = viewer.current?.contains(document.activeElement) ?? false;
      if (!focused && ["Space", "Home", "End", "PageUp", "PageDown"].includes(key)) return;
      if (key === "Space" && event.target instanceof HTMLButtonElement && event.target.tabIndex >= 0) return;
      const pressed = event.shiftKey && key.startsWith("Arrow") ? `Shift+${key}` : key;
      const command = latest.current.find(({ keys }) => keys.includes(pressed));
      if (command === undefined) return;
      event.preventDefault();
      command.run();
    };
    addEventListener("keydown", onKey);
    return (): void => removeEventListener("keydown", onKey);
  }, [viewer]);
}

export function Viewer({ recording }: { recording: Recording }): JSX.Element {
  const { sides, units, steps, opening } = recording;
  const { table } = opening;
  const lastStep = steps.length - 1;
  const scenes = useMemo(() => scenesOf(recording), [recording]);
  const starts = useMemo(() => turnStarts(steps), [steps]);
  // It opens on the armies drawn up, since an empty table says nothing.
  const deployed = Math.max(
    0,
    steps.findIndex(({ turn }) => turn > 0),
  );
  const [{ step, camera }, move] = usePlace(table, deployed, lastStep);
  const [playing, setPlaying] = useState(false);
  const [showLabels, setShowLabels] = useState(true);
  const [inspected, setInspected] = useState<number | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const scene = scenes[step];

  useEffect(() => {
    if (playing && step === lastStep) setPlaying(false);
    const timer = setTimeout(() => playing && move(() => ({ step: Math.min(lastStep, step + 1) })), PLAY_DELAY);
    return (): void => clearTimeout(timer);
  }, [playing, step, lastStep]);

  function go(to: (step: number) => number): void {
    setPlaying(false);
    move((place) => ({ step: Math.min(lastStep, Math.max(0, to(place.step))) }));
  }

  function togglePlay(): void {
    if (step === lastStep) go(() => 0);
    setPlaying(!playing);
  }

  const zoom = (factor: number): void => move((place) => ({ camera: zoomed(place.camera, table, factor) }));
  const back = (to: (step: number) => number) => ({ run: (): void => go(to), disabled: step === 0 });
  const on = (to: (step: number) => number) => ({ run: (): void => go(to), disabled: step === lastStep });
  const stepping: Command[] = [
    { name: "Start", icon: "start", keys: ["Home"], ...back(() => 0) },
    {
      name: "Previous turn",
      icon: "backTurn",
      keys: ["Shift+ArrowLeft", "PageUp"],
      ...back((at) => previousTurn(starts, at)),
    },
    { name: "Previous action", icon: "back", keys: ["ArrowLeft"], ...back((at) => at - 1) },
    { name: playing ? "Pause" : "Play", icon: playing ? "pause" : "play", keys: ["Space", "p"], run: togglePlay },
    { name: "Next action", icon: "forward", keys: ["ArrowRight"], ...on((at) => at + 1) },
    {
      name: "Next turn",
      icon: "forwardTurn",
      keys: ["Shift+ArrowRight", "PageDown"],
      ...on((at) => nextTurn(starts, at)),
    },
    { name: "End", icon: "end", keys: ["End"], ...on(() => lastStep) },
  ];
  const looking: Command[] = [
    { name: "Zoom out", icon: "zoomOut", keys: ["-"], run: () => zoom(0.5), disabled: camera.zoom === 1 },
    { name: "Zoom in", icon: "zoomIn", keys: ["+", "="], run: () => zoom(2), disabled: camera.zoom === MAX_ZOOM },
    { name: "Whole table", icon: "fit", keys: ["0"], run: () => move(() => ({ camera: wholeTable(table) })) },
    { name: "Unit names", icon: "labels", keys: ["n"], run: () => setShowLabels(!showLabels), pressed: showLabels },
  ];
  useKeys([...stepping, ...looking], root);

  return (
    <div class={sides[0].list === 0 ? "viewer" : "viewer lists-swapped"} ref={root} tabindex={-1}>
      <div class="scoreboard">
        {PLAYERS.map((player) => (
          <div key={player} class={`side-${player}`}>
            <b>{scene.points[player]}</b>
            <span>
              <strong>{sides[player].army}</strong>
              <small>
                {player === 0 ? "South" : "North"}, {sides[player].agent}
              </small>
            </span>
          </div>
        ))}
        <p aria-live="polite">{step === lastStep ? recording.result : scene.caption}</p>
      </div>
      <div class="board">
        <TableView
          scene={scene}
          units={units}
          previous={scenes[step - 1]}
          camera={camera}
          onCamera={(next) => move(() => ({ camera: next }))}
          inspected={inspected}
          onInspect={setInspected}
          showLabels={showLabels}
        />
        <div class="controls">
          <Buttons commands={stepping} />
          <Timeline step={step} lastStep={lastStep} turnStarts={starts} onStep={(to) => go(() => to)} />
          <Buttons commands={looking} />
        </div>
      </div>
      <div class="log-frame">
        <BattleLog recording={recording} scenes={scenes} step={step} onStep={(to) => go(() => to)} />
      </div>
      <div class="key">
        <Legend terrainKinds={[...new Set(scene.terrain.map(familyOf))].sort()} />
        <p>
          The large numbers are victory points. <kbd>←</kbd> <kbd>→</kbd> step by action, and with <kbd>Shift</kbd> by
          turn. Double-click or pinch to zoom, drag to pan, and point at a unit for its details.
        </p>
      </div>
      <div class="rosters">
        {PLAYERS.map((player) => (
          <Roster
            key={player}
            player={player}
            army={sides[player].army}
            units={units}
            scene={scene}
            onInspect={setInspected}
          />
        ))}
      </div>
    </div>
  );
}
