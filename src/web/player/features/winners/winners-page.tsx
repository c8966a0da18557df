import { Trans } from "@lingui/react/macro";
import { Info, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { Winner } from "#contract/winners";
import { isAdmitted } from "#player/session/admission.ts";
import { kindOf, useSession } from "#player/session/session-store.ts";
import { useFormat } from "#player/session/use-format.ts";
import { Checkbox } from "#player/ui/field.tsx";
import { GameCover } from "#player/ui/game-cover.tsx";
import { Callout, Page, Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { useOptOut, useWinners } from "./use-winners.ts";

export function WinnersPage(): ReactNode {
  const isReal = isAdmitted(kindOf(useSession()), "real-member");
  return (
    <Page>
      <Callout icon={<Info size={20} />}>
        <Trans>
          The largest wins of the last seven days. Most rounds lose: over time, the house wins.
        </Trans>
      </Callout>
      <Loaded query={useWinners()} skeleton={<Skeleton height={420} />}>
        {({ list, optedOut }) => (
          <>
            {isReal && <OptOut optedOut={optedOut} />}
            {list.length === 0 ? (
              <EmptyState icon={<Trophy />} title={<Trans>No wins this week</Trans>} />
            ) : (
              <List>
                {list.map((winner) => (
                  <WinnerRow
                    key={winner.wonAt + winner.maskedName + winner.payout}
                    winner={winner}
                  />
                ))}
              </List>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function OptOut({ optedOut }: { optedOut: boolean }): ReactNode {
  const save = useOptOut();
  return (
    <Checkbox
      checked={save.isPending ? save.variables : optedOut}
      disabled={save.isPending}
      onChange={(event) => save.mutate(event.target.checked)}
    >
      <Trans>Keep my wins off this board</Trans>
    </Checkbox>
  );
}

function WinnerRow({ winner }: { winner: Winner }): ReactNode {
  const { money, date } = useFormat();
  const stake = money(winner.stake);
  const name = (
    <>
      {winner.maskedName}{" "}
      {winner.isDemo && (
        <Tag>
          <Trans>Demo</Trans>
        </Tag>
      )}
    </>
  );
  const amounts = (
    <>
      <strong className="accent">{money(winner.payout)}</strong>
      <small className="muted">
        <Trans>Stake {stake}</Trans>
      </small>
    </>
  );
  return (
    <Row
      icon={<GameCover url={winner.iconUrl} />}
      title={name}
      detail={`${winner.gameName} · ${date(winner.wonAt)}`}
      end={amounts}
    />
  );
}
