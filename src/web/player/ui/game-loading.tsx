import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { GameCover } from "./game-cover.tsx";
import styles from "./game-loading.module.css";

/** A game loads behind its own cover. Without `coverUrl`, that is the one which ships with it. */
export function GameLoading({
  gameId,
  coverUrl,
}: {
  gameId: string;
  coverUrl?: string;
}): ReactNode {
  const { t } = useLingui();
  const url = coverUrl ?? `/art/covers/${encodeURIComponent(gameId)}.webp`;
  return (
    <div className={styles.loading} role="progressbar" aria-label={t`Loading`}>
      <GameCover url={url} className={styles.glow} />
      <GameCover url={url} className={styles.cover} />
      <i className={styles.bar} />
    </div>
  );
}
