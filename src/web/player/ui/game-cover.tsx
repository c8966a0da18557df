import type { ReactNode } from "react";
import { usePicture } from "./use-picture.ts";

const DEFAULT_COVER = "/art/covers/default.webp";

/** A game's picture, or the default one if it fails to load. */
export function GameCover({ url, className }: { url: string; className?: string }): ReactNode {
  return (
    <img
      className={className}
      alt=""
      width={216}
      height={288}
      loading="lazy"
      decoding="async"
      {...usePicture(url, DEFAULT_COVER)}
    />
  );
}
