/** Longer than the slowest double tap. */
const REST = 600;
const FINGER_RADIUS = 16;
const COMMITS = "[data-commits]";
/** Where taps come fast and each one is meant, as on the sea and the minefield. */
const RAPID = "[data-rapid]";

let tapTimer: number | undefined;
let keyTimer: number | undefined;
let pressedByKey: Element | undefined;

function isUnderFinger(control: Element, { clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const distance = Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
  return distance < FINGER_RADIUS;
}

/** It fell through a resting control. Were it to renew the rest, steady tapping would never act. */
function isSwallowed(tap: MouseEvent, target: Element): boolean {
  const resting = target.querySelectorAll(`html[data-tapped] ${COMMITS}:not([data-clear-of-tap])`);
  return [...resting].some((control) => isUnderFinger(control, tap));
}

function restControls(tap: MouseEvent, committed: Element | null): void {
  for (const control of document.querySelectorAll(COMMITS)) {
    const mayGoOn = !committed || control.closest(RAPID) !== null;
    control.toggleAttribute("data-clear-of-tap", mayGoOn && !isUnderFinger(control, tap));
  }
  const { dataset } = document.documentElement;
  dataset.tapped = committed?.closest("dialog") ? "in-dialog" : "";
  clearTimeout(tapTimer);
  tapTimer = window.setTimeout(() => delete dataset.tapped, REST);
}

/** Enter in a field comes here too, as a click on its form's button. */
function refuseSecondPress(press: MouseEvent, control: Element): void {
  if (control === pressedByKey) {
    press.preventDefault();
    press.stopPropagation();
  }
  pressedByKey = control;
  clearTimeout(keyTimer);
  keyTimer = window.setTimeout(forgetPress, REST);
}

function forgetPress(): void {
  pressedByKey = undefined;
}

function guard(click: MouseEvent): void {
  const { target, detail, isTrusted } = click;
  if (!isTrusted || !(target instanceof Element) || target.closest(RAPID)) return;
  if (detail > 0 && isSwallowed(click, target)) return;
  const control = target.closest(COMMITS);
  // A key press has no place on the screen.
  if (detail > 0) restControls(click, control);
  else if (control) refuseSecondPress(click, control);
}

/**
 * One tap, one action. For a moment after each tap, a control that commits to something takes no
 * tap, unless it was already there and away from the finger: that rule is in base.css. Nor does it
 * take a second key press, unless something was typed in between.
 */
export function guardTaps(): () => void {
  addEventListener("click", guard, true);
  addEventListener("input", forgetPress, true);
  return () => {
    removeEventListener("click", guard, true);
    removeEventListener("input", forgetPress, true);
  };
}
