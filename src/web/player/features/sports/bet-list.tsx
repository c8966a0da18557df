import { Trans, useLingui } from "@lingui/react/macro";
import { ReceiptText } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import type { OwnBet, SportsBet } from "#contract/sports";
import { askToLogIn } from "#player/session/login-prompt.ts";
import { useSession } from "#player/session/session-store.ts";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { Tag } from "#player/ui/layout.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { EmptyState, Loaded } from "#player/ui/states.tsx";
import { Chips } from "#player/ui/tabs.tsx";
import { CashOut } from "./cash-out.tsx";
import { marketName, matchName, resultText, selectionName } from "./names.ts";
import styles from "./sports.module.css";
import { useBets } from "./use-sports.ts";

const tones: Partial<Record<SportsBet["status"], "positive" | "accent">> = {
  open: "accent",
  won: "positive",
  half_won: "positive",
};

export function BetList(): ReactNode {
  const { t } = useLingui();
  if (useSession()) return <OwnBets />;
  const logIn = <Button onClick={() => void askToLogIn()}>{t`Login`}</Button>;
  return <EmptyState icon={<ReceiptText />} title={t`Log in to see your bets`} action={logIn} />;
}

function OwnBets(): ReactNode {
  const { t } = useLingui();
  const [query, setQuery] = useSearchParams();
  const show = query.get("show") === "settled" ? "settled" : "open";
  const bets = useBets(show);
  const none = show === "open" ? t`No open bets` : t`No settled bets`;
  return (
    <>
      <Chips
        label={t`My bets`}
        options={[
          { value: "open", label: t`Open` },
          { value: "settled", label: t`Settled` },
        ]}
        value={show}
        onChange={(chosen) => setQuery({ view: "bets", show: chosen }, { replace: true })}
      />
      <Loaded query={bets}>
        {(list) =>
          list.length === 0 ? (
            <EmptyState icon={<ReceiptText />} title={none} />
          ) : (
            list.map((bet) => <BetCard key={bet.id} bet={bet} />)
          )
        }
      </Loaded>
      <LoadMore query={bets} />
    </>
  );
}

function useStatusNames(): Record<SportsBet["status"], string> {
  const { t } = useLingui();
  return {
    open: t`Open`,
    cashed_out: t`Cashed out`,
    won: t`Won`,
    half_won: t`Half won`,
    push: t`Push`,
    half_lost: t`Half lost`,
    lost: t`Lost`,
    void: t`Void`,
  };
}

function BetCard({ bet }: { bet: OwnBet }): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  const { status, legs, roundId } = bet;
  const count = legs.length;
  const placed = dateTime(bet.placedAt);
  const isWin = tones[status] === "positive";
  const name = useStatusNames()[status];
  return (
    <article className={styles.bet}>
      <header>
        <h2>{count === 1 ? t`Single` : t`Accumulator of ${count}`}</h2>
        <Tag tone={tones[status]}>
          {status === "half_lost" && count > 1 ? t`Partly lost` : name}
        </Tag>
      </header>
      <ul>
        {legs.map((leg) => (
          <Leg key={leg.match.id} leg={leg} showsVerdict={count > 1} />
        ))}
      </ul>
      <dl>
        <div>
          <dt>{t`Stake`}</dt>
          <dd>{money(bet.stake)}</dd>
        </div>
        <div>
          <dt>{t`Odds`}</dt>
          <dd>{bet.odds}</dd>
        </div>
        <div>
          <dt>{status === "open" ? t`Can pay` : t`Payout`}</dt>
          <dd className={isWin ? "positive" : undefined}>
            {money(status === "open" ? bet.possiblePayout : bet.payout)}
          </dd>
        </div>
      </dl>
      {status === "open" && <CashOut bet={bet} />}
      <small className="muted">
        <Trans>
          Round {roundId}, placed {placed}
        </Trans>
      </small>
    </article>
  );
}

interface LegProps {
  leg: SportsBet["legs"][number];
  showsVerdict: boolean;
}

function Leg({ leg: { match, selection, verdict }, showsVerdict }: LegProps): ReactNode {
  const { t } = useLingui();
  const { dateTime } = useFormat();
  const statusNames = useStatusNames();
  const facts = [
    marketName(match, selection.kind),
    resultText(match) ?? dateTime(match.startsAt),
    match.isCorrected && t`corrected`,
  ];
  return (
    <li data-verdict={verdict}>
      <p>
        <b>{selectionName(match, selection)}</b>
        <span>{matchName(match)}</span>
        <small className="muted">{facts.filter(Boolean).join(" · ")}</small>
      </p>
      <p>
        <b>{selection.odds}</b>
        {showsVerdict && verdict && <small className="muted">{statusNames[verdict]}</small>}
      </p>
    </li>
  );
}
