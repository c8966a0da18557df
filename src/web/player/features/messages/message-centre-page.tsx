import { Trans, useLingui } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { ChevronRight, Handshake, Mail, Megaphone, MessagesSquare, Send } from "lucide-react";
import { Children, type ReactNode, useRef } from "react";
import { useSession } from "#player/session/session-store.ts";
import { noticesQuery } from "#player/session/use-content.ts";
import { useFormat } from "#player/session/use-format.ts";
import { useOpenChat } from "#player/session/use-open-chat.ts";
import { ServiceType, useServiceLinks } from "#player/session/use-service-links.ts";
import { useStatus } from "#player/session/use-status.ts";
import { useUnread } from "#player/session/use-unread.ts";
import { Badge, UnreadDot } from "#player/ui/badge.tsx";
import { IconButton } from "#player/ui/button.tsx";
import { Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { EmptyState, Loaded } from "#player/ui/states.tsx";
import styles from "./message-centre.module.css";

const ITEMS_IN_VIEW = 4;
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
      <ScrollingMenu>
        {telegram && (
          <SiteLink href={telegram.path}>
            <Tile icon={<Send />} label={t`Telegram`} />
          </SiteLink>
        )}
        <SiteLink href="/m/notice">
          <Tile icon={<Megaphone />} label={t`Notices`} count={unread.announcements} />
        </SiteLink>
        <SiteLink href="/m/webEmail" access="real-member">
          <Tile icon={<Mail />} label={t`Inbox`} count={unread.inbox} />
        </SiteLink>
        {useStatus().info.whitelabel.CBS3 && (
          <button type="button" onClick={openChat}>
            <Tile icon={<MessagesSquare />} label={t`Live chat`} count={unread.chat} />
          </button>
        )}
        {affiliate && (
          <SiteLink href={affiliate.path}>
            <Tile icon={<Handshake />} label={t`Affiliate service`} />
          </SiteLink>
        )}
      </ScrollingMenu>
      <h2 className={styles.heading}>
        <Trans>Latest announcements</Trans>
      </h2>
      <LatestNotices />
    </Page>
  );
}

function ScrollingMenu({ children }: { children: ReactNode }): ReactNode {
  const { t } = useLingui();
  const strip = useRef<HTMLDivElement>(null);

  function showNext(): void {
    const { scrollLeft = 0, scrollWidth = 0, clientWidth = 0 } = strip.current ?? {};
    const isAtEnd = scrollLeft + clientWidth >= scrollWidth - 2;
    strip.current?.scrollTo({ left: isAtEnd ? 0 : scrollLeft + clientWidth, behavior: "smooth" });
  }

  return (
    <nav className={styles.menu} aria-label={t`Messages`}>
      <div ref={strip} className={styles.strip}>
        {children}
      </div>
      {Children.toArray(children).length > ITEMS_IN_VIEW && (
        <IconButton label={t`Next`} className="accent" onClick={showNext}>
          <ChevronRight />
        </IconButton>
      )}
    </nav>
  );
}

function Tile({
  icon,
  label,
  count = 0,
}: {
  icon: ReactNode;
  label: string;
  count?: number;
}): ReactNode {
  return (
    <>
      <span className={styles.icon}>{icon}</span>
      {label}
      <Badge count={count} className={styles.badge} />
    </>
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
