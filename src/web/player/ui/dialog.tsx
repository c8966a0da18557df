import { useLingui } from "@lingui/react/macro";
import { X } from "lucide-react";
import { type MouseEvent, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { classNames } from "#shared/class-names.ts";
import { IconButton } from "./button.tsx";
import styles from "./dialog.module.css";
import { useOpenDialogs } from "./open-dialogs.ts";
import { Toaster } from "./toaster.tsx";

interface DialogProps {
  title: string;
  /** Keeps the title for screen readers only. */
  hideTitle?: boolean;
  placement?: "centre" | "bottom" | "left" | "right";
  onClose(): void;
  /** Stays in view while the content scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

// The tap that opened the dialog must not also close it.
const MASK_DELAY = 300;

/** A modal dialog, sheet or drawer. It is open for as long as it is mounted. */
export function Dialog({
  title,
  hideTitle,
  placement = "centre",
  onClose,
  footer,
  children,
}: DialogProps): ReactNode {
  const { t } = useLingui();
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  const openedAt = useRef(0);
  const isTopmost = useOpenDialogs((ids) => ids[ids.length - 1] === id);

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.focus();
    openedAt.current = Date.now();
    useOpenDialogs.setState((ids) => [...ids, id], true);
    return () => {
      dialog?.close();
      useOpenDialogs.setState((ids) => ids.filter((other) => other !== id), true);
    };
  }, [id]);

  function closeOnMask(event: MouseEvent): void {
    if (event.target === element.current && Date.now() - openedAt.current > MASK_DELAY) onClose();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes the dialog through onCancel.
    <dialog
      ref={element}
      className={classNames(styles.dialog, styles[placement])}
      aria-labelledby={id}
      tabIndex={-1}
      onClick={closeOnMask}
      onCancel={(event) => {
        if (event.target !== element.current) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className={styles.panel}>
        <h2 id={id} className={hideTitle ? "visually-hidden" : styles.title}>
          {title}
        </h2>
        <IconButton label={t`Close`} className={styles.close} onClick={onClose}>
          <X size={22} />
        </IconButton>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <div className={styles.content} tabIndex={0}>
          {children}
        </div>
        {footer && <div className={styles.footer}>{footer}</div>}
      </div>
      {isTopmost && <Toaster />}
    </dialog>
  );
}
