import { Plural, Trans, useLingui } from "@lingui/react/macro";
import { Repeat } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Ticket } from "#contract/lottery";
import { pesos } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { Fact, Facts, Stack, Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { ReportLink } from "#player/ui/report-link.tsx";
import { playName, showOdds, showPick } from "#shared/play-names.ts";
import { DrawDetail } from "./draw-sheet.tsx";
import { mayReplaceSlip } from "./stored-slip.ts";

interface TicketListProps {
  tickets: Ticket[];
  onRepeat(ticket: Ticket): void;
}

export function TicketList({ tickets, onRepeat }: TicketListProps): ReactNode {
  const { money } = useFormat();
  const [openedId, setOpenedId] = useState<string>();
  const opened = tickets.find((ticket) => ticket.ticketId === openedId);
  const close = (): void => setOpenedId(undefined);
  if (tickets.length === 0) return null;
  return (
    <>
      <List>
        {tickets.map((ticket) => (
          <Row
            key={ticket.ticketId}
            title={ticket.gameName}
            detail={
              <>
                {ticket.issue} · <Plural value={ticket.lines.length} one="# line" other="# lines" />{" "}
                · {money(ticket.stake)}
              </>
            }
            end={<Status ticket={ticket} />}
            onClick={() => setOpenedId(ticket.ticketId)}
          />
        ))}
      </List>
      {opened && (
        <TicketSheet
          ticket={opened}
          onClose={close}
          onRepeat={async () => {
            if (!(await mayReplaceSlip(opened.gameId))) return;
            close();
            onRepeat(opened);
          }}
        />
      )}
    </>
  );
}

/** A return at or below the ticket's cost is stated, never celebrated. */
function Status({ ticket }: { ticket: Ticket }): ReactNode {
  const { t } = useLingui();
  const paid = useFormat().money(ticket.payout);
  if (pesos(ticket.payout) > pesos(ticket.stake))
    return <Tag tone="positive">{t`Won ${paid}`}</Tag>;
  const labels = { open: t`Open`, won: t`Paid ${paid}`, lost: t`No win`, refunded: t`Refunded` };
  return <Tag tone={ticket.status === "open" ? "accent" : undefined}>{labels[ticket.status]}</Tag>;
}

function TicketSheet({
  ticket,
  onRepeat,
  onClose,
}: {
  ticket: Ticket;
  onRepeat(): void;
  onClose(): void;
}): ReactNode {
  const { t } = useLingui();
  const { exactMoney } = useFormat();
  const repeat = (
    <Button wide variant="outline" onClick={onRepeat}>
      <Repeat size={18} />
      <Trans>Repeat this ticket</Trans>
    </Button>
  );
  return (
    <Dialog title={ticket.gameName} placement="bottom" onClose={onClose} footer={repeat}>
      <Stack>
        <List>
          {ticket.lines.map((line, index) => (
            <LineResult key={String(index)} line={line} />
          ))}
        </List>
        <Facts>
          <Fact label={t`Ticket`}>{ticket.ticketId}</Fact>
          <Fact label={t`Issue`}>{ticket.issue}</Fact>
          <Fact label={t`Cost`}>{exactMoney(ticket.stake)}</Fact>
          <Fact label={t`Result`}>
            <Status ticket={ticket} />
          </Fact>
        </Facts>
        <DrawDetail draw={ticket.draw} />
        <ReportLink kind="round" id={ticket.roundId} />
      </Stack>
    </Dialog>
  );
}

function LineResult({ line }: { line: Ticket["lines"][number] }): ReactNode {
  const { t } = useLingui();
  const { money, exactMoney } = useFormat();
  const { hits } = line;
  const paid = exactMoney(line.payout);
  const results = [t`No match`, t`Paid ${paid}`];
  return (
    <Row
      title={showPick(line.pick)}
      detail={`${playName(line.play)} · ${money(line.stake)} ${showOdds(line.odds)}`}
      end={hits !== null && <Tag>{results[hits] ?? t`${hits} matches paid ${paid}`}</Tag>}
    />
  );
}
