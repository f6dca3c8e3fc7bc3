import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./api.js";

export interface Answer<Value> {
  /** The latest that has come, which may be to an earlier question while `isStale`. */
  readonly value: Value | null;
  readonly error: string | null;
  readonly isStale: boolean;
}

/** Asks whenever `inputs` change, but one question at a time, so that a drag cannot pile them up. */
export function useAnswer<Value>(question: () => Promise<Value> | null, inputs: readonly unknown[]): Answer<Value> {
  const [answer, setAnswer] = useState<{ value: Value | null; error: string | null; to: readonly unknown[] }>({
    value: null,
    error: null,
    to: [],
  });
  const line = useRef({ isBusy: false, next: null as (() => Promise<void>) | null }).current;
  useEffect(() => {
    line.next = async (): Promise<void> => {
      try {
        setAnswer({ value: await question(), error: null, to: inputs });
      } catch (error) {
        setAnswer(({ value }) => ({ value, error: messageOf(error), to: inputs }));
      }
    };
    if (line.isBusy) return;
    line.isBusy = true;
    void (async (): Promise<void> => {
      for (let next = line.next; next !== null; next = line.next) {
        line.next = null;
        await next();
      }
      line.isBusy = false;
    })();
  }, inputs);
  return {
    ...answer,
    isStale: answer.to.length !== inputs.length || answer.to.some((input, at) => input !== inputs[at]),
  };
}

/** A choice that the browser remembers. */
export function usePreference<Value>(name: string, usual: Value): [Value, (value: Value) => void] {
  const key = `sandtable-${name}`;
  const [value, setValue] = useState<Value>(() => JSON.parse(localStorage.getItem(key) ?? "null") ?? usual);
  return [
    value,
    (chosen): void => {
      localStorage.setItem(key, JSON.stringify(chosen));
      setValue(chosen);
    },
  ];
}

/** Runs work for a button, and keeps what went wrong with it. */
export function useAttempt(): { error: string | null; isBusy: boolean; attempt(work: () => Promise<unknown>): void } {
  const [state, setState] = useState({ error: null as string | null, isBusy: false });
  return {
    ...state,
    attempt(work): void {
      setState({ error: null, isBusy: true });
      work().then(
        () => setState({ error: null, isBusy: false }),
        (error) => setState({ error: messageOf(error), isBusy: false }),
      );
    },
  };
}

/** Keys are named as `KeyboardEvent.key` has them, in lower case. A control that is being used keeps those that it needs. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  // The keys come and go with their controls, not a frame later.
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const target = event.target as Element;
      const isTyping =
        target.matches("input:not([type=checkbox]), textarea, select") && key !== "escape" && key !== "enter";
      const isPressing =
        target.matches(":is(button, a, summary, [type=checkbox], .block):focus-visible") &&
        (key === " " || (key === "enter" && !target.matches(".block, [aria-pressed=true]")));
      const action = latest.current[key];
      if (
        action === undefined ||
        isTyping ||
        isPressing ||
        event.altKey ||
        ((event.ctrlKey || event.metaKey) && key !== "z")
      )
        return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listen);
    return (): void => removeEventListener("keydown", listen);
  }, []);
}
