import { Trans, useLingui } from "@lingui/react/macro";
import { LifeBuoy, MessageSquareHeart } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { OwnCase } from "#contract/cases";
import { useFormat } from "#player/session/use-format.ts";
import { Dialog } from "#player/ui/dialog.tsx";
import { Card, Stack, Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { TextForm } from "./text-form.tsx";
import { useAddToCase, useOwnCases } from "./use-cases.ts";

export function OwnCases(): ReactNode {
  const query = useOwnCases();
  const [openNumber, setOpenNumber] = useState<string>();
  const opened = query.data?.find(({ caseNumber }) => caseNumber === openNumber);
  return (
    <>
      <Loaded query={query} skeleton={<Skeleton height={60} />}>
        {(cases) =>
          cases.length > 0 && (
            <List>
              {cases.map((own) => (
                <CaseRow
                  key={own.caseNumber}
                  own={own}
                  onOpen={() => setOpenNumber(own.caseNumber)}
                />
              ))}
            </List>
          )
        }
      </Loaded>
      <LoadMore query={query} />
      {opened && <CaseSheet own={opened} onClose={() => setOpenNumber(undefined)} />}
    </>
  );
}

function CaseRow({
  own: { caseNumber, kind, status, openedAt },
  onOpen,
}: {
  own: OwnCase;
  onOpen(): void;
}): ReactNode {
  const { t } = useLingui();
  const statuses = { open: t`Received`, answered: t`Answered`, closed: t`Closed` };
  return (
    <Row
      icon={kind === "feedback" ? <MessageSquareHeart /> : <LifeBuoy />}
      title={t`Case ${caseNumber}`}
      detail={useFormat().dateTime(openedAt)}
      end={<Tag tone={status === "answered" ? "positive" : undefined}>{statuses[status]}</Tag>}
      onClick={onOpen}
    />
  );
}

function CaseSheet({
  own: { caseNumber, messages },
  onClose,
}: {
  own: OwnCase;
  onClose(): void;
}): ReactNode {
  const { t } = useLingui();
  const { dateTime } = useFormat();
  const add = useAddToCase(caseNumber);
  return (
    <Dialog title={t`Case ${caseNumber}`} placement="bottom" onClose={onClose}>
      <Stack>
        {messages.map(({ id, kind, text, sentAt }) => (
          <Card key={id} featured={kind === "reply"}>
            <p style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>{text}</p>
            <small className="muted">
              {kind === "reply" ? <Trans>Support</Trans> : <Trans>You</Trans>} · {dateTime(sentAt)}
            </small>
          </Card>
        ))}
        <TextForm label={t`Add to this case`} send={add.mutateAsync} />
      </Stack>
    </Dialog>
  );
}
