import { Trans, useLingui } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Handshake, Mail, Megaphone, MessagesSquare, Send } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "#player/session/session-store.ts";
import { noticesQuery } from "#player/session/use-content.ts";
import { useFormat } from "#player/session/use-format.ts";
import { useOpenChat } from "#player/session/use-open-chat.ts";
import { ServiceType, useServiceLinks } from "#player/session/use-service-links.ts";
import { useStatus } from "#player/session/use-status.ts";
import { useUnread } from "#player/session/use-unread.ts";
import { Badge, UnreadDot } from "#player/ui/badge.tsx";
import { Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { EmptyState, Loaded } from "#player/ui/states.tsx";
import styles from "./message-centre.module.css";

const LATEST_NOTICES = 5;

export function MessageCentrePage(): ReactNode {
  const { t } = useLingui();
  const unread = useUnread();
  const openChat = useOpenChat();
  const links = useServiceLinks();
  const telegram = links.find((link) => link.type === ServiceType.telegram);
  const affiliate = links.find((link) => link.type === ServiceType.affiliate);

  return (
    <Page>
      <nav aria-label={t`Messages`}>
        <List>
          {telegram && <Row icon={<Send />} title={t`Telegram`} href={telegram.path} />}
          <Row
            icon={<Megaphone />}
            title={t`Notices`}
            href="/m/notice"
            end={<Badge count={unread.announcements} />}
          />
          <Row
            icon={<Mail />}
            title={t`Inbox`}
            href="/m/webEmail"
            access="real-member"
            end={<Badge count={unread.inbox} />}
          />
          {useStatus().info.whitelabel.CBS3 && (
            <Row
              icon={<MessagesSquare />}
              title={t`Live chat`}
              onClick={openChat}
              end={<Badge count={unread.chat} />}
            />
          )}
          {affiliate && (
            <Row icon={<Handshake />} title={t`Affiliate service`} href={affiliate.path} />
          )}
        </List>
      </nav>
      <h2 className={styles.heading}>
        <Trans>Latest announcements</Trans>
      </h2>
      <LatestNotices />
    </Page>
  );
}

function LatestNotices(): ReactNode {
  const { date } = useFormat();
  const isMember = useSession() !== null;
  return (
    <Loaded query={useQuery(noticesQuery)}>
      {(notices) =>
        notices.length === 0 ? (
          <EmptyState icon={<Megaphone />} title={<Trans>No announcements right now</Trans>} />
        ) : (
          <List>
            {notices.slice(0, LATEST_NOTICES).map(({ id, title, publishedAt, read }) => (
              <Row
                key={id}
                icon={<Megaphone />}
                title={title}
                detail={date(publishedAt)}
                end={isMember && !read && <UnreadDot />}
                href={`/m/notice?id=${id}`}
              />
            ))}
          </List>
        )
      }
    </Loaded>
  );
}
