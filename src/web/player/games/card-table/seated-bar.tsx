import { msg } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Spade } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocation, useSearchParams } from "wouter";
import { isPractice } from "#maths/poker/games";
import { ownSeatsQuery } from "#player/session/use-own-seats.ts";
import { Balance } from "#player/ui/balance.tsx";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { SiteLink } from "#player/ui/site-link.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { i18n } from "#shared/i18n.ts";
import styles from "./seated-bar.module.css";
import { changeSeat, viewTable } from "./use-table.ts";

async function offerToLeave(tableId: string): Promise<void> {
  const { table, seats, myPosition } = await viewTable(tableId);
  const seat = seats.find(({ position }) => position === myPosition);
  if (!seat || seat.status === "leaving" || isPractice(table.gameId)) return;
  const { name } = table;
  const wantsTo = await confirmDialog({
    title: i18n._(msg`Leave the table too?`),
    message: i18n._(
      msg`You are still seated at ${name}, and pay for each hand you are dealt. If you leave, your chips return to your wallet when the hand ends.`,
    ),
    confirmLabel: i18n._(msg`Leave the table`),
  });
  if (wantsTo) await changeSeat({ tableId, status: "leaving" });
}

/** Keeps a member's seats and chips in sight on every other page, and asks when they walk off. */
export function SeatedBar(): ReactNode {
  const [path] = useLocation();
  const [query] = useSearchParams();
  const openTableId = path.startsWith("/m/play/") ? query.get("table") : null;
  const { data: seats = [], refetch } = useQuery({
    ...ownSeatsQuery,
    enabled: openTableId === null,
  });
  const lastTableId = useRef(openTableId);

  useEffect(() => {
    const left = lastTableId.current;
    lastTableId.current = openTableId;
    if (left && !openTableId) void offerToLeave(left).then(() => refetch(), toast.error);
  }, [openTableId, refetch]);

  if (openTableId) return null;
  return seats.map(({ id, gameId, name, myChips }) => (
    <SiteLink key={id} href={`/m/play/${gameId}?table=${id}`} className={styles.bar}>
      <Spade size={18} />
      <span>
        <Trans>You are seated at {name}</Trans>
      </span>
      <Balance amount={myChips ?? undefined} />
    </SiteLink>
  ));
}
