import { Trans } from "@lingui/react/macro";
import { Megaphone } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import type { Content } from "#contract/content";
import { useSession } from "#player/session/session-store.ts";
import { useFormat } from "#player/session/use-format.ts";
import { UnreadDot } from "#player/ui/badge.tsx";
import { ButtonLink } from "#player/ui/button.tsx";
import { ContentPicture } from "#player/ui/content-picture.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { Page, Stack } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { Prose } from "#player/ui/prose.tsx";
import { EmptyState, Loaded } from "#player/ui/states.tsx";
import { useMarkRead, useNotices } from "./use-notices.ts";

export function NoticePage(): ReactNode {
  return (
    <Page>
      <Loaded query={useNotices()}>
        {(notices) =>
          notices.length > 0 ? (
            <Notices notices={notices} />
          ) : (
            <EmptyState icon={<Megaphone />} title={<Trans>No announcements right now</Trans>} />
          )
        }
      </Loaded>
    </Page>
  );
}

function Notices({ notices }: { notices: Content[] }): ReactNode {
  const [query, setQuery] = useSearchParams();
  const { date } = useFormat();
  const isMember = useSession() !== null;
  const open = notices.find(
    ({ id }, index) => id === query.get("id") || String(index) === query.get("index"),
  );
  const show = (id?: string): void => setQuery(id ? { id } : {}, { replace: true });
  useMarkRead(open);

  return (
    <>
      <List>
        {notices.map((notice) => (
          <Row
            key={notice.id}
            icon={<Megaphone />}
            title={notice.title}
            detail={date(notice.publishedAt)}
            end={isMember && !notice.read && <UnreadDot />}
            onClick={() => show(notice.id)}
          />
        ))}
      </List>
      {open && <NoticeSheet notice={open} onClose={() => show()} />}
    </>
  );
}

function NoticeSheet({ notice, onClose }: { notice: Content; onClose(): void }): ReactNode {
  const link = notice.linkUrl && (
    <ButtonLink href={notice.linkUrl}>{notice.linkLabel ?? <Trans>Open</Trans>}</ButtonLink>
  );
  return (
    <Dialog title={notice.title} placement="bottom" onClose={onClose} footer={link}>
      <Stack>
        <small className="muted">{useFormat().dateTime(notice.publishedAt)}</small>
        <ContentPicture url={notice.url} />
        <Prose html={notice.html} />
      </Stack>
    </Dialog>
  );
}
