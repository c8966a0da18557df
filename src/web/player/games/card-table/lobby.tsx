import { Trans, useLingui } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { BookOpen, History, Spade, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import type { ReplyOf } from "#contract/endpoint";
import type { listPokerTables } from "#contract/poker";
import { isPractice } from "#maths/poker/games";
import { Button } from "#player/ui/button.tsx";
import { Callout, Card, Page, Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { EmptyState, Loaded } from "#player/ui/states.tsx";
import { useCardGame } from "./card-game.ts";
import styles from "./lobby.module.css";
import { usePlace } from "./use-place.ts";
import { useShowChips } from "./use-show-chips.ts";
import { openPractice, usePokerTables } from "./use-table.ts";

type Tables = ReplyOf<typeof listPokerTables>;

export function Lobby({ gameId }: { gameId: string }): ReactNode {
  const { t } = useLingui();
  const [, go] = usePlace();
  const query = usePokerTables(useCardGame().kind);
  const isPracticeFirst = isPractice(gameId) || query.data?.isTrial;
  const practice = <Practice own={query.data?.list.find((one) => isPractice(one.gameId))} />;
  return (
    <Page>
      {isPracticeFirst && practice}
      <Loaded query={query}>{(tables) => <CashTables {...tables} gameId={gameId} />}</Loaded>
      {!isPracticeFirst && practice}
      <List>
        <Row icon={<History />} title={t`Hand history`} onClick={() => go({ sheet: "hands" })} />
        <Row icon={<BookOpen />} title={t`Rules`} onClick={() => go({ sheet: "rules" })} />
      </List>
    </Page>
  );
}

function Practice({ own }: { own: Tables["list"][number] | undefined }): ReactNode {
  const [, go] = usePlace();
  const { kind } = useCardGame();
  const opening = useMutation({
    mutationFn: () => openPractice(kind),
    onSuccess: ({ tableId }) => go({ table: tableId, ...(!own && { sheet: "buyIn" }) }),
  });
  return (
    <Card featured className={styles.practice}>
      <img src={`/art/covers/${kind}-practice.webp`} alt="" width={90} height={120} />
      <div>
        <h2>
          <Trans>Practise against bots</Trans>
        </h2>
        <p>
          <Trans>A table of your own, on trial credits. No money is won or lost.</Trans>
        </p>
        <Button size="small" busy={opening.isPending} onClick={() => opening.mutate()}>
          {own ? <Trans>Back to your seat</Trans> : <Trans>Practise</Trans>}
        </Button>
        <RefusalNote error={opening.error} />
      </div>
    </Card>
  );
}

function CashTables({ list, isTrial, gameId }: Tables & { gameId: string }): ReactNode {
  const { t } = useLingui();
  const groups = [...useCardGame().lists]
    .sort((first, second) => Number(second.gameId === gameId) - Number(first.gameId === gameId))
    .map((group) => ({ ...group, tables: list.filter((table) => table.gameId === group.gameId) }))
    .filter(({ tables }) => tables.length > 0);

  if (groups.length === 0) return <EmptyState icon={<Spade />} title={t`No cash table is open`} />;
  if (isTrial) {
    return (
      <Callout icon={<UserPlus size={20} />}>
        <Trans>Cash tables against other players need a real account.</Trans>
      </Callout>
    );
  }
  return groups.map(({ title, tables, ...group }) => (
    <section key={group.gameId} className={styles.tables}>
      <h2>{t(title)}</h2>
      {tables.map((table) => (
        <TableRow key={table.id} table={table} />
      ))}
    </section>
  ));
}

function TableRow({ table }: { table: Tables["list"][number] }): ReactNode {
  const { t } = useLingui();
  const showChips = useShowChips();
  const [, go] = usePlace();
  const { stakesOf, stakesName } = useCardGame();
  const { id, name, players, seatCount, myChips } = table;
  const [least, most] = [showChips(table.minBuyIn), showChips(table.maxBuyIn)];
  const turns = Array.from({ length: seatCount }, (_, seat) => (seat / seatCount) * 2 * Math.PI);
  return (
    <button type="button" className={styles.tableRow} onClick={() => go({ table: id })}>
      <svg
        viewBox="-36 -26 72 52"
        role="img"
        aria-label={t`${players} of ${seatCount} seats taken`}
      >
        <rect x={-30} y={-19} width={60} height={38} rx={19} />
        {turns.map((turn, seat) => (
          <circle
            key={turn}
            cx={30 * Math.cos(turn)}
            cy={22 * Math.sin(turn)}
            r={4.5}
            data-taken={seat < players}
          />
        ))}
        <text y={5}>{`${players}/${seatCount}`}</text>
      </svg>
      <span>
        <b>{name}</b>
        <small>{t`Buy-in ${least}–${most}`}</small>
      </span>
      <span>
        <strong>{stakesOf(table).map(showChips).join(" / ")}</strong>
        {myChips ? <Tag tone="positive">{t`Seated`}</Tag> : <small>{t(stakesName)}</small>}
      </span>
    </button>
  );
}
