import type { ReactNode } from "react";
import { SiteLink } from "#player/ui/site-link.tsx";
import { ClubProgress } from "./club-card.tsx";
import styles from "./promotions.module.css";
import { useAwaitedClub } from "./use-rewards.ts";

export function MemberClub(): ReactNode {
  const club = useAwaitedClub();
  if (!club?.levels.length) return null;
  return (
    <SiteLink href="/m/rewardCenter" className={styles.club}>
      <ClubProgress club={club} />
    </SiteLink>
  );
}
