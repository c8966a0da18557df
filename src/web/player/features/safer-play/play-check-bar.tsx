import { Trans } from "@lingui/react/macro";
import { ChevronRight, HeartHandshake } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { SiteLink } from "#player/ui/site-link.tsx";
import styles from "./play-check-bar.module.css";
import { usePlayCheck } from "./use-play-check.ts";

const SAFER_PLAY = "/m/saferPlay";

/** Stays on every page until the player has looked at their figures. */
export function PlayCheckBar(): ReactNode {
  const [path] = useLocation();
  const check = usePlayCheck();
  if (!check || check.isSeen || path === SAFER_PLAY) return null;
  return (
    <SiteLink href={SAFER_PLAY} className={styles.bar}>
      <HeartHandshake size={18} />
      <span>
        <Trans>Take a look at your recent play</Trans>
      </span>
      <ChevronRight size={18} />
    </SiteLink>
  );
}
