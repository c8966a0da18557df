import { type ReactNode, useEffect, useRef, useState } from "react";

const DEFAULT_COVER = "/art/covers/default.webp";

/** A game's picture, or the default one if it fails to load. */
export function GameCover({ url, className }: { url: string; className?: string }): ReactNode {
  const [failedUrl, setFailedUrl] = useState<string>();
  const image = useRef<HTMLImageElement>(null);

  // A server-rendered picture may have failed before React was listening.
  useEffect(() => {
    const { complete, naturalWidth, currentSrc } = image.current ?? {};
    if (complete && currentSrc && naturalWidth === 0) setFailedUrl(url);
  }, [url]);

  return (
    <img
      ref={image}
      className={className}
      src={url && url !== failedUrl ? url : DEFAULT_COVER}
      alt=""
      width={216}
      height={288}
      loading="lazy"
      decoding="async"
      onError={() => setFailedUrl(url)}
    />
  );
}
