import { Trans, useLingui } from "@lingui/react/macro";
import { History, Ticket } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Redirect, useSearchParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import type { Draw } from "#contract/lottery";
import { loginPath } from "#player/session/navigation.ts";
import { useSession } from "#player/session/session-store.ts";
import { useFormat } from "#player/session/use-format.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { SelectField } from "#player/ui/field.tsx";
import { Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { EmptyState, Loaded } from "#player/ui/states.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { Balls } from "./draw-numbers.tsx";
import { DrawSheet } from "./draw-sheet.tsx";
import { storeSlip } from "./stored-slip.ts";
import { TicketList } from "./ticket-list.tsx";
import { launchPath, useDraws, useLotteryGames, useTickets } from "./use-lottery.ts";

export function HistoryPage(): ReactNode {
  const { t } = useLingui();
  const [query, setQuery] = useSearchParams();
  const offered = useLotteryGames();
  const games = offered.data ?? [];
  const tab = query.get("tab") === "tickets" ? "tickets" : "results";
  const gameId = query.get("gameId") || (tab === "results" && games[0]?.gameId) || "";
  const show = (changes: Record<string, string>): void =>
    setQuery({ ...Object.fromEntries(query), ...changes }, { replace: true });

  return (
    <Page>
      <Tabs
        label={t`Lottery history`}
        options={[
          { value: "results", label: t`Results` },
          { value: "tickets", label: t`My tickets` },
        ]}
        value={tab}
        onChange={(value) => show({ tab: value })}
      />
      <SelectField
        label={t`Game`}
        value={gameId}
        onChange={(event) => show({ gameId: event.target.value })}
      >
        {tab === "tickets" && <option value="">{t`All games`}</option>}
        {games.map((game) => (
          <option key={game.gameId} value={game.gameId}>
            {game.name}
          </option>
        ))}
      </SelectField>
      {tab === "tickets" ? (
        <ForMembers gameId={gameId} />
      ) : (
        <Loaded query={offered}>{() => gameId && <Results gameId={gameId} />}</Loaded>
      )}
    </Page>
  );
}

function Results({ gameId }: { gameId: string }): ReactNode {
  const { dateTime } = useFormat();
  const query = useDraws(gameId);
  const [opened, setOpened] = useState<Draw>();
  return (
    <Loaded query={query}>
      {(draws) => (
        <>
          {draws.length === 0 && (
            <EmptyState icon={<History />} title={<Trans>No draw yet</Trans>} />
          )}
          <List>
            {draws.map((draw) => (
              <Row
                key={draw.issue}
                title={<Balls draw={draw} />}
                detail={`${draw.issue} · ${dateTime(draw.drawsAt)}`}
                onClick={() => setOpened(draw)}
              />
            ))}
          </List>
          <LoadMore query={query} />
          {opened && <DrawSheet draw={opened} onClose={() => setOpened(undefined)} />}
        </>
      )}
    </Loaded>
  );
}

function ForMembers({ gameId }: { gameId: string }): ReactNode {
  return useSession() ? <MyTickets gameId={gameId} /> : <Redirect to={loginPath()} replace />;
}

function MyTickets({ gameId }: { gameId: string }): ReactNode {
  const query = useTickets(gameId || undefined);
  const browse = (
    <ButtonLink href="/m/lottery" variant="outline">
      <Trans>Choose a lottery</Trans>
    </ButtonLink>
  );
  return (
    <Loaded query={query}>
      {(tickets) => (
        <>
          {tickets.length === 0 && (
            <EmptyState icon={<Ticket />} title={<Trans>No tickets yet</Trans>} action={browse} />
          )}
          <TicketList
            tickets={tickets}
            onRepeat={(ticket) => {
              storeSlip(ticket.gameId, { lines: ticket.lines, multiplier: "1", isOpen: true });
              navigate(launchPath(ticket.gameId, { prize_mode: ticket.prizeMode }));
            }}
          />
          <LoadMore query={query} />
        </>
      )}
    </Loaded>
  );
}
