import { type DOMAttributes, useRef } from "react";

const LONG_PRESS = 370;

/** Handlers that tell a tap from a finger held down. Scrolling cancels both. */
export function useLongPress(
  onTap: () => void,
  onLongPress: () => void,
): DOMAttributes<HTMLElement> {
  const timer = useRef<number>(undefined);
  const wasHeld = useRef(false);
  const cancel = (): void => clearTimeout(timer.current);

  return {
    onPointerDown({ pointerType }) {
      wasHeld.current = false;
      if (pointerType !== "touch") return;
      timer.current = window.setTimeout(() => {
        wasHeld.current = true;
        onLongPress();
      }, LONG_PRESS);
    },
    onPointerUp: cancel,
    onPointerCancel: cancel,
    onContextMenu: (event) => wasHeld.current && event.preventDefault(),
    onClick() {
      if (!wasHeld.current) onTap();
      wasHeld.current = false;
    },
  };
}
