import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Scene } from "../../core/scene.js";
import { wholeTable } from "../table/camera.js";
import { makeAddress, type Place, parseAddress } from "./address.js";

/** Browsers refuse a flood of history updates, so the address waits until the reader pauses for this many ms. */
const ADDRESS_DELAY = 150;

/** The reader's step and camera, kept in the URL's hash from the first time that they move. */
export function usePlace(
  table: Scene["table"],
  firstShown: number,
  lastStep: number,
): [Place, (change: (place: Place) => Partial<Place>) => void] {
  const [initial] = useState(
    () => parseAddress(location.hash, table, lastStep) ?? { step: firstShown, camera: wholeTable(table) },
  );
  const [place, setPlace] = useState(initial);

  useLayoutEffect(() => {
    const follow = (): void => setPlace((current) => parseAddress(location.hash, table, lastStep) ?? current);
    addEventListener("hashchange", follow);
    return (): void => removeEventListener("hashchange", follow);
  }, [table, lastStep]);

  useEffect(() => {
    const timer = setTimeout(() => {
      if (place !== initial) history.replaceState(null, "", makeAddress(place));
    }, ADDRESS_DELAY);
    return (): void => clearTimeout(timer);
  }, [place, initial]);

  return [place, (change): void => setPlace((current) => ({ ...current, ...change(current) }))];
}
