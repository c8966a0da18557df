import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Game } from "#contract/catalog";
import type { OwnBet, PlacedChip, Slip } from "#contract/tables";
import { useFormat } from "#player/session/use-format.ts";
import { BeaconFact } from "#player/ui/beacon-fact.tsx";
import { ButtonLink } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { HashFact } from "#player/ui/hash-fact.tsx";
import { Facts, Stack } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { useSpotName } from "../pieces/table-names.ts";
import type { Table } from "./use-table.ts";
import type { TableBets } from "./use-table-bets.ts";

interface BetsSheetProps {
  game: Game;
  table: Table;
  bets: TableBets;
  onClose(): void;
}

export function BetsSheet({ game, table, bets, onClose }: BetsSheetProps): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const nameOf = useSpotName();
  const [last] = table.results;

  function describe(chips: PlacedChip[]): string {
    return chips.map(({ spot, stake }) => `${nameOf(spot)}: ${money(stake)}`).join(", ");
  }

  function statusOf({ status, payout }: OwnBet): string {
    const paid = money(payout);
    if (status === "settled") return t`Accepted, paid ${paid}`;
    return status === "open" ? t`Accepted` : t`Voided`;
  }

  const refused = bets.notPlaced.map(({ id, bet }) => ({
    ...(bet as Slip),
    key: id,
    status: t`Not placed`,
    href: undefined,
  }));
  const accepted = table.bets.map((bet) => ({
    ...bet,
    key: bet.betId,
    status: statusOf(bet),
    href: bet.status === "settled" ? `/m/fairness?round=${bet.betId}` : undefined,
  }));
  const lines = [...refused, ...accepted].sort((first, second) => second.round - first.round);

  return (
    <Dialog title={t`My bets`} placement="bottom" onClose={onClose}>
      <Stack>
        {lines.length === 0 && <p className="muted">{t`You have not played here yet.`}</p>}
        <List>
          {lines.map(({ key, round, chips, status, href }) => (
            <Row key={key} title={status} detail={`#${round} · ${describe(chips)}`} href={href} />
          ))}
        </List>
        <Facts>
          <HashFact label={t`This round's seed hash`} hash={table.round.serverSeedHash} />
          <BeaconFact beacon={table.round.beacon} />
          {table.next !== table.round && (
            <HashFact label={t`Next round's seed hash`} hash={table.next.serverSeedHash} />
          )}
        </Facts>
        {last && (
          <ButtonLink
            href={`/m/fairness?table=${game.gameId}&sharedRound=${last.round}`}
            variant="outline"
          >
            <Trans>Check the last round</Trans>
          </ButtonLink>
        )}
        <p className="muted">
          <Trans>Open a paid bet to work its round out again on your phone.</Trans>
        </p>
      </Stack>
    </Dialog>
  );
}
