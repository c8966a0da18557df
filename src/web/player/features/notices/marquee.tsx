import { useLingui } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Volume2 } from "lucide-react";
import type { ReactNode } from "react";
import { contentQuery } from "#player/session/use-content.ts";
import { SiteLink } from "#player/ui/site-link.tsx";
import styles from "./marquee.module.css";

const FRAMES_A_SECOND = 30;
const CHARACTERS_A_SECOND = 6;

export const marqueeQuery = contentQuery({ types: "PL,A", brief: "1" });

export function Marquee(): ReactNode {
  const { t } = useLingui();
  const notices = useQuery(marqueeQuery).data ?? [];
  const text = notices.map((notice) => notice.title).join("\u2003•\u2003");
  const seconds = Math.ceil(text.length / CHARACTERS_A_SECOND) + 8;
  const timing = {
    animationDuration: `${seconds}s`,
    animationTimingFunction: `steps(${seconds * FRAMES_A_SECOND})`,
  };

  return (
    <SiteLink href="/m/notice" className={styles.marquee}>
      <Volume2 size={17} />
      <span className={styles.window}>
        {text ? (
          <span className={styles.moving} style={timing}>
            {text}
          </span>
        ) : (
          t`No announcements right now`
        )}
      </span>
    </SiteLink>
  );
}
