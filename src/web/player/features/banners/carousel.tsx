import { useLingui } from "@lingui/react/macro";
import { Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Content } from "#contract/content";
import { surroundings } from "#player/session/surroundings.ts";
import { IconButton } from "#player/ui/button.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { usePicture } from "#player/ui/use-picture.ts";
import styles from "./carousel.module.css";

const AUTOPLAY = 5_000;

export function Carousel({ banners }: { banners: Content[] }): ReactNode {
  const { t } = useLingui();
  const track = useRef<HTMLUListElement>(null);
  const [shown, setShown] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const loops = banners.length > 1;

  useEffect(() => setPaused(surroundings.prefersReducedMotion()), []);

  useEffect(() => {
    if (!loops || isPaused) return;
    const next = (shown + 1) % banners.length;
    const advance = (): void =>
      track.current?.scrollTo({ left: next * track.current.clientWidth, behavior: "smooth" });
    const timer = setInterval(advance, AUTOPLAY);
    return () => clearInterval(timer);
  }, [loops, isPaused, shown, banners.length]);

  if (banners.length === 0) return null;
  return (
    <section className={styles.carousel} aria-label={t`Featured`}>
      <ul
        ref={track}
        className={styles.track}
        onScroll={({ currentTarget }) =>
          setShown(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))
        }
      >
        {banners.map((banner, index) => (
          <li key={banner.id}>
            <Slide banner={banner} isFirst={index === 0} />
          </li>
        ))}
      </ul>
      {loops && (
        <>
          <div className={styles.dots} aria-hidden>
            {banners.map((banner, index) => (
              <span key={banner.id} data-shown={index === shown || undefined} />
            ))}
          </div>
          <IconButton
            label={isPaused ? t`Play banners` : t`Pause banners`}
            className={styles.pause}
            onClick={() => setPaused(!isPaused)}
          >
            {isPaused ? <Play /> : <Pause />}
          </IconButton>
        </>
      )}
    </section>
  );
}

function Slide({ banner, isFirst }: { banner: Content; isFirst: boolean }): ReactNode {
  const source = usePicture(banner.url ?? "");
  const picture = (
    <img
      {...source}
      alt={banner.title}
      width={750}
      height={320}
      loading={isFirst ? "eager" : "lazy"}
      fetchPriority={isFirst ? "high" : "low"}
    />
  );
  if (!banner.linkUrl) return picture;
  return (
    <SiteLink href={banner.linkUrl}>
      {picture}
      {banner.linkLabel && <span className={styles.call}>{banner.linkLabel}</span>}
    </SiteLink>
  );
}
