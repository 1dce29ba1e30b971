// Gestures: mouse, touch and keys on the canvas, turned into what they mean.

/**
 * @typedef {[x: number, y: number]} Point In CSS pixels from the canvas's corner.
 * @typedef {object} Meanings
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, about?: Point) => void} zoom
 * @property {(at?: Point) => void} tap Without a point, it came from the keyboard.
 * @property {(at: Point | null) => void} hover
 */

/** A press that wanders no further than this is a tap. */
const SLOP = 6;
const STEP = 64;

/** @param {HTMLCanvasElement} canvas @param {Meanings} on */
export function listen(canvas, on) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let dragging = false;
  /** @type {(event: MouseEvent) => Point} */
  const point = (event) => [event.offsetX, event.offsetY];
  /** @type {(a: Point, b: Point) => number} */
  const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  canvas.style.touchAction = "none";
  if (!canvas.hasAttribute("tabindex")) canvas.tabIndex = 0;

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, point(event));
    dragging = pressed.size > 1;
  });
  canvas.addEventListener("pointermove", (event) => {
    const [was, now] = [pressed.get(event.pointerId), point(event)];
    if (!was) return on.hover(now);
    dragging ||= apart(was, now) > SLOP;
    if (!dragging) return;
    const other = [...pressed.values()].find((finger) => finger !== was);
    pressed.set(event.pointerId, now);
    on.hover(null);
    if (other) on.zoom((apart(now, other) || 1) / (apart(was, other) || 1), other);
    else on.pan(now[0] - was[0], now[1] - was[1]);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId) && !dragging) on.tap(point(event));
  });
  canvas.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("pointerleave", () => on.hover(null));

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      // A trackpad's pinch arrives as a slow wheel with Ctrl held.
      on.zoom(Math.exp(-pixels / (event.ctrlKey ? 150 : 500)), point(event));
    },
    { passive: false },
  );

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => on.pan(STEP, 0),
    ArrowRight: () => on.pan(-STEP, 0),
    ArrowUp: () => on.pan(0, STEP),
    ArrowDown: () => on.pan(0, -STEP),
    "+": () => on.zoom(1.25),
    "=": () => on.zoom(1.25),
    "-": () => on.zoom(0.8),
    Enter: () => on.tap(),
  };
  canvas.addEventListener("keydown", (event) => {
    const act = keys[event.key];
    if (!act || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  });
}
