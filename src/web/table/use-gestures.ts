import type { SVGAttributes } from "preact";
import { useRef } from "preact/hooks";
import type { Scene } from "../../core/scene.js";
import { type Camera, overTable, type Viewport, zoomed } from "./camera.js";
import type { Point } from "./geometry.js";

/** The wheel travel, in pixels, that doubles the magnification. */
const WHEEL_PER_DOUBLING = 150;

/** A press that moves fewer pixels than this is a tap. */
const TAP_SLOP = 5;

/** What the pointer does on a table that is being played on. `unit` is that of the block under it. */
export interface Hand {
  /** Returns what follows the pointer until it is released, or null to let the table pan. */
  press(at: Point, unit: number | null, element: Element): ((to: Point) => void) | null;
  tap(at: Point, unit: number | null): void;
}

interface Press {
  readonly from: Point;
  readonly unit: number | null;
  readonly follow: ((to: Point) => void) | null;
  hasMoved: boolean;
}

/** Handlers for the table's `svg`: drag to pan; pinch, double-click or Ctrl and the wheel to zoom. */
export function useGestures(
  table: Scene["table"],
  camera: Camera,
  viewport: Viewport,
  onCamera: (camera: Camera) => void,
  hand?: Hand,
): SVGAttributes<SVGSVGElement> {
  const pointers = useRef(new Map<number, Point>()).current;
  const press = useRef<Press | null>(null);

  function onTable(svg: SVGSVGElement, screen: Point): Point {
    const frame = svg.getBoundingClientRect();
    return {
      x: viewport.left + (screen.x - frame.left) / viewport.scale,
      y: table.depth - viewport.top - (screen.y - frame.top) / viewport.scale,
    };
  }

  function release(event: PointerEvent): void {
    pointers.delete(event.pointerId);
    press.current = null;
  }

  return {
    onPointerDown(event): void {
      if (event.button !== 0) return;
      pointers.set(event.pointerId, event);
      press.current = null;
      if (hand === undefined || pointers.size > 1) return;
      const element = event.target as Element;
      const block = element.closest<SVGElement>("[data-unit]");
      const unit = block === null ? null : Number(block.dataset.unit);
      press.current = {
        from: event,
        unit,
        follow: hand.press(onTable(event.currentTarget, event), unit, element),
        hasMoved: false,
      };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event): void {
      const last = pointers.get(event.pointerId);
      if (last === undefined) return;
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      pointers.set(event.pointerId, event);
      const held = press.current;
      if (held !== null) held.hasMoved ||= Math.hypot(event.x - held.from.x, event.y - held.from.y) > TAP_SLOP;
      if (held !== null && !held.hasMoved) return;
      if (held?.follow) {
        held.follow(onTable(event.currentTarget, event));
        return;
      }
      if (other === undefined) {
        const x = camera.x - (event.x - last.x) / viewport.scale;
        const y = camera.y + (event.y - last.y) / viewport.scale;
        onCamera(overTable({ x, y, zoom: camera.zoom }, table));
        return;
      }
      const spread = (finger: Point): number => Math.max(1, Math.hypot(finger.x - other.x, finger.y - other.y));
      onCamera(zoomed(camera, table, spread(event) / spread(last), onTable(event.currentTarget, other)));
    },
    onPointerUp(event): void {
      if (press.current?.hasMoved === false) hand?.tap(onTable(event.currentTarget, event), press.current.unit);
      release(event);
    },
    onPointerCancel: release,
    onPointerLeave: release,
    onDblClick(event): void {
      if (hand !== undefined) return;
      onCamera(zoomed(camera, table, event.shiftKey ? 0.5 : 2, onTable(event.currentTarget, event)));
    },
    onWheel(event): void {
      // A bare wheel scrolls a report. Browsers report a trackpad's pinch as a wheel with Ctrl held.
      if (!event.ctrlKey && !event.metaKey && hand === undefined) return;
      event.preventDefault();
      onCamera(zoomed(camera, table, 2 ** (-event.deltaY / WHEEL_PER_DOUBLING), onTable(event.currentTarget, event)));
    },
  };
}
