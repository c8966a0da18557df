import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import styles from "./table.module.css";

/** Covers the felt while a result plays out. Its animations start `--elapsed` in, for a latecomer. */
export function Stage({ elapsed, children }: { elapsed: number; children: ReactNode }): ReactNode {
  const [elapsedAtFirst] = useState(elapsed);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), []);
  const timing = { "--elapsed": `${-elapsedAtFirst}ms` } as CSSProperties;
  return (
    <div ref={element} className={styles.stage} style={timing} data-testid="stage">
      {children}
    </div>
  );
}

/** For a game that plays out at the top of its screen, which a short phone may have scrolled past. */
export function useTopInView(isPlayingOut: boolean): void {
  useEffect(() => {
    if (isPlayingOut) window.scrollTo({ top: 0 });
  }, [isPlayingOut]);
}
