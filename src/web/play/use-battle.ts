/** One open battle: its worker, its steps, and saving them. */
import { type Remote, wrap } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SavedGame, Step } from "../../practice/saved-game.js";
import { ask, messageOf } from "./api.js";
import type { Engine, Update, View } from "./engine.js";
import { loadGame, Saver, type Saving } from "./saver.js";

export interface Battle {
  readonly saved: SavedGame;
  readonly engine: Remote<Engine>;
  readonly view: View;
  readonly steps: readonly Step[];
  readonly saving: Saving;
  /** Changes the battle. It does nothing while another change is under way, and says whether it made this one. */
  change(work: (engine: Remote<Engine>) => Promise<Update>): Promise<boolean>;
  flush(): Promise<void>;
}

export function useBattle(id: number): { battle: Battle | null; error: string | null } {
  const [opened, setOpened] = useState<Omit<Battle, "saving"> | null>(null);
  const [saving, setSaving] = useState<Saving>("saved");
  const [error, setError] = useState<string | null>(null);
  const isBusy = useRef(false);

  useEffect(() => {
    const worker = new Worker("/worker.js", { type: "module" });
    const engine = wrap<Engine>(worker);
    async function open(): Promise<void> {
      const [saved, model] = await Promise.all([loadGame(id), ask<{ text: string }>("GET", `games/${id}/model`)]);
      const saver = new Saver(saved, setSaving);
      let { steps } = saved;
      let hasSummary = saved.summary !== null;
      function take({ from, steps: more, view }: Update): void {
        const isChanged = from < steps.length || more.length > 0 || !hasSummary;
        steps = [...steps.slice(0, from), ...more];
        hasSummary = true;
        if (isChanged) saver.note(from, steps, view.summary);
        setOpened({ saved, engine, view, steps, change, flush: () => saver.flush() });
      }
      async function change(work: (engine: Remote<Engine>) => Promise<Update>): Promise<boolean> {
        if (isBusy.current) return false;
        isBusy.current = true;
        try {
          take(await work(engine));
          setError(null);
          return true;
        } catch (failure) {
          setError(messageOf(failure));
          return false;
        } finally {
          isBusy.current = false;
        }
      }
      take(await engine.open(saved, model.text));
    }
    open().catch((failure) => setError(messageOf(failure)));
    return (): void => worker.terminate();
  }, [id]);

  return { battle: opened && { ...opened, saving }, error };
}
