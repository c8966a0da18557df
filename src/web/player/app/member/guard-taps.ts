/** Longer than the slowest double tap. */
const REST = 600;
const FINGER_RADIUS = 16;
const COMMITS = "[data-commits]";

let timer: number | undefined;

function isUnderFinger(control: Element, { clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const distance = Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
  return distance < FINGER_RADIUS;
}

function restControls(tap: MouseEvent): void {
  // A key press has no place on the screen.
  if (tap.detail === 0) return;
  const hasCommitted = tap.target instanceof Element && tap.target.closest(COMMITS) !== null;
  for (const control of document.querySelectorAll(COMMITS)) {
    control.toggleAttribute("data-clear-of-tap", !hasCommitted && !isUnderFinger(control, tap));
  }
  const { dataset } = document.documentElement;
  dataset.tapped = "";
  clearTimeout(timer);
  timer = window.setTimeout(() => delete dataset.tapped, REST);
}

/**
 * One tap, one action. For a moment after each tap, a control that commits to something takes no
 * tap, unless it was already there and away from the finger. The rule itself is in base.css.
 */
export function guardTaps(): () => void {
  addEventListener("click", restControls, true);
  return () => removeEventListener("click", restControls, true);
}
