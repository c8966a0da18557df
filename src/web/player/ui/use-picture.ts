import { type ComponentProps, useEffect, useRef, useState } from "react";
import { type Status, useStatus } from "../session/use-status.ts";

/** Props for an `img` that tries the image CDN, then this site, then the fallback. */
export function usePicture(
  url: string,
  fallback?: string,
): Pick<ComponentProps<"img">, "ref" | "src" | "onError"> {
  const [failed, setFailed] = useState<(string | undefined)[]>([]);
  const ref = useRef<HTMLImageElement>(null);
  const sources = [onCdn(url, useStatus().info), url, fallback].filter(Boolean);
  const src = sources.find((source) => !failed.includes(source)) ?? sources.at(-1);

  // A server-rendered picture may have failed before React was listening.
  useEffect(() => {
    const { complete, naturalWidth, currentSrc } = ref.current ?? {};
    if (complete && currentSrc && naturalWidth === 0) setFailed((known) => [...known, src]);
  }, [src]);

  return { ref, src, onError: () => setFailed((known) => [...known, src]) };
}

/** The path picks among several hosts, so that server and browser agree and caches stay warm. */
function onCdn(path: string, { imageCDNs, merchantCode }: Status["info"]): string | undefined {
  if (imageCDNs.length === 0 || !path.startsWith("/")) return undefined;
  const hash = [...path].reduce((sum, character) => sum + character.charCodeAt(0), 0);
  return `${imageCDNs[hash % imageCDNs.length]}/${merchantCode.toUpperCase()}${path}`;
}
