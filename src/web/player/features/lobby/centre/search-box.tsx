import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import styles from "./game-centre.module.css";

const TYPING_PAUSE = 300;
// Lets the page finish arriving before the keyboard pushes it up.
const FOCUS_DELAY = 500;

export function SearchBox({
  searched,
  onSearch,
}: {
  searched: string;
  onSearch(name: string): void;
}): ReactNode {
  const { t } = useLingui();
  // What is typed but not yet in the URL.
  const [draft, setDraft] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const search = useEffectEvent((name: string) => name !== searched && onSearch(name));
  const focusIfEmpty = useEffectEvent(() => searched === "" && input.current?.focus());

  useEffect(() => {
    const timer = setTimeout(focusIfEmpty, FOCUS_DELAY);
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => search(draft.trim()), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [draft]);

  // The URL changed by other means, such as a chip or the drawer.
  useEffect(() => {
    setDraft((typed) =>
      typed?.trim() === searched || document.activeElement === input.current ? typed : undefined,
    );
  }, [searched]);

  return (
    <input
      ref={input}
      type="search"
      className={styles.search}
      aria-label={t`Game name`}
      placeholder={t`Search by name`}
      enterKeyHint="search"
      maxLength={100}
      value={draft ?? searched}
      onChange={(event) => setDraft(event.target.value)}
    />
  );
}
