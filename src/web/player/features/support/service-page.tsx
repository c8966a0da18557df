import { Trans, useLingui } from "@lingui/react/macro";
import {
  FileText,
  Handshake,
  Headset,
  KeyRound,
  LifeBuoy,
  Mail,
  MessageCircle,
  MessageSquareHeart,
  MessagesSquare,
  Phone,
  Scale,
  Send,
} from "lucide-react";
import type { ReactNode } from "react";
import type { ServiceEntry } from "#contract/service";
import { useOpenChat } from "#player/session/use-open-chat.ts";
import { ServiceType, useServiceLinks } from "#player/session/use-service-links.ts";
import { useStatus } from "#player/session/use-status.ts";
import { useUnread } from "#player/session/use-unread.ts";
import { Badge } from "#player/ui/badge.tsx";
import { Button } from "#player/ui/button.tsx";
import { Card, Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { EmptyState } from "#player/ui/states.tsx";

function iconOf({ type, path }: ServiceEntry): ReactNode {
  if (path.startsWith("tel:")) return <Phone />;
  if (path.startsWith("mailto:")) return <Mail />;
  if (type === ServiceType.telegram) return <Send />;
  return type === ServiceType.affiliate ? <Handshake /> : <MessageCircle />;
}

export function ServicePage(): ReactNode {
  const { t } = useLingui();
  const links = useServiceLinks();
  return (
    <Page>
      <Card featured>
        <EmptyState
          icon={<Headset />}
          title={<Trans>How can we help?</Trans>}
          action={<ChatButton />}
        >
          <Trans>We will never ask for your password or an SMS code.</Trans>
        </EmptyState>
      </Card>
      {links.length > 0 && (
        <List>
          {links.map((link) => (
            <Row
              key={link.title + link.path}
              icon={iconOf(link)}
              title={link.title}
              href={link.path}
            />
          ))}
        </List>
      )}
      <List>
        <Row icon={<KeyRound />} title={t`Forgot password`} href="/m/forget" />
        <Row icon={<LifeBuoy />} title={t`Recover my account`} href="/m/recover" />
        <Row
          icon={<MessageSquareHeart />}
          title={t`Feedback`}
          href="/m/feedback"
          access="real-member"
        />
        <Row icon={<Scale />} title={t`Fair play`} href="/m/fairness" />
        <Row icon={<FileText />} title={t`User agreement`} href="/m/agreement" />
        <Row icon={<FileText />} title={t`Privacy notice`} href="/m/privacy" />
      </List>
    </Page>
  );
}

function ChatButton(): ReactNode {
  const openChat = useOpenChat();
  const { chat } = useUnread();
  if (!useStatus().info.whitelabel.CBS3) return null;
  return (
    <Button size="large" onClick={openChat}>
      <MessagesSquare size={20} />
      <Trans>Live chat</Trans>
      <Badge count={chat} />
    </Button>
  );
}
