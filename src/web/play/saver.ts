/** Sends each step to the server. What the server has yet to take is kept in the browser, so neither can lose it alone. */
import type { Save, SavedGame, Step, Summary } from "../../practice/saved-game.js";
import { ApiError, ask } from "./api.js";

const RETRY_MS = 2000;
const STALE = 409;

export type Saving = "saved" | "saving" | "offline" | "stale";

const keyOf = ({ seal }: SavedGame): string => `sandtable-unsent-${seal}`;
const printsOf = (steps: readonly Step[]): string => steps.map(({ print }) => print).join();

/** Reads a battle, after sending what an earlier page could not. */
export async function loadGame(id: number): Promise<SavedGame> {
  const saved = await ask<SavedGame>("GET", `games/${id}`);
  const unsent: Save | null = JSON.parse(localStorage.getItem(keyOf(saved)) ?? "null");
  if (unsent === null) return saved;
  // The last save may have arrived without its answer doing so.
  const isBehind = saved.revision === unsent.revision || saved.revision === unsent.revision + 1;
  if (isBehind) await ask("PUT", `games/${id}`, { ...unsent, revision: saved.revision });
  localStorage.removeItem(keyOf(saved));
  return isBehind ? ask("GET", `games/${id}`) : saved;
}

export class Saver {
  private revision: number;
  /** The first step that the server may lack, and the first that has changed since the save in flight set off. */
  private from = Number.POSITIVE_INFINITY;
  private changedFrom = Number.POSITIVE_INFINITY;
  private latest: { readonly steps: readonly Step[]; readonly summary: Summary } | null = null;
  private flight: Promise<void> | null = null;

  constructor(
    private readonly saved: SavedGame,
    private readonly onState: (state: Saving) => void,
  ) {
    this.revision = saved.revision;
  }

  /** `steps` are all of them, and differ from the last given from `from` on. */
  note(from: number, steps: readonly Step[], summary: Summary): void {
    this.from = Math.min(this.from, from);
    this.changedFrom = Math.min(this.changedFrom, from);
    this.latest = { steps, summary };
    this.keep();
    this.flight ??= this.send().finally(() => {
      this.flight = null;
    });
  }

  async flush(): Promise<void> {
    await this.flight;
  }

  private get unsent(): Save | null {
    const { revision, from, latest } = this;
    return latest === null || from === Number.POSITIVE_INFINITY
      ? null
      : { revision, from, steps: latest.steps.slice(from), summary: latest.summary };
  }

  private keep(): void {
    const { unsent, saved } = this;
    try {
      if (unsent === null) localStorage.removeItem(keyOf(saved));
      else localStorage.setItem(keyOf(saved), JSON.stringify(unsent));
    } catch {
      // The browser's store is full or shut. The page still has the steps, and says so until the server does too.
    }
  }

  private async send(): Promise<void> {
    this.onState("saving");
    const doubtful: string[] = [];
    for (let save = this.unsent; save !== null; save = this.unsent) {
      this.changedFrom = Number.POSITIVE_INFINITY;
      const prints = printsOf(this.latest?.steps ?? []);
      try {
        ({ revision: this.revision } = await ask<{ revision: number }>("PUT", `games/${this.saved.id}`, save));
        this.from = this.changedFrom;
        this.keep();
      } catch (error) {
        if (error instanceof ApiError && error.status === STALE) {
          if (await this.catchesUp(doubtful.splice(0))) continue;
          localStorage.removeItem(keyOf(this.saved));
          this.onState("stale");
          return;
        }
        doubtful.push(prints);
        this.onState("offline");
        await new Promise((retry) => setTimeout(retry, RETRY_MS));
      }
    }
    this.onState("saved");
  }

  /** A server that was killed may have taken a save and not said so. */
  private async catchesUp(doubtful: readonly string[]): Promise<boolean> {
    const stored = await ask<SavedGame>("GET", `games/${this.saved.id}`).catch(() => null);
    if (stored === null || stored.seal !== this.saved.seal || !doubtful.includes(printsOf(stored.steps))) return false;
    this.revision = stored.revision;
    return true;
  }
}
