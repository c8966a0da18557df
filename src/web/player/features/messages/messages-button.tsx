import { useLingui } from "@lingui/react/macro";
import { Bell } from "lucide-react";
import type { ReactNode } from "react";
import { useUnread } from "#player/session/use-unread.ts";
import { Badge } from "#player/ui/badge.tsx";
import { IconLink } from "#player/ui/button.tsx";
import styles from "./messages-button.module.css";

export function MessagesButton(): ReactNode {
  const { t } = useLingui();
  const { total } = useUnread();
  return (
    <IconLink href="/m/message" label={t`Messages, ${total} unread`} className="muted">
      <Bell size={19} />
      <Badge count={total} className={styles.badge} />
    </IconLink>
  );
}
