import { Trans, useLingui } from "@lingui/react/macro";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { Stack } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { EmptyState, Loaded } from "#player/ui/states.tsx";
import { useCardGame } from "./card-game.ts";
import { Cards } from "./cards.tsx";
import { dealtHandOf } from "./dealt-hand.ts";
import { ProofOfHand } from "./hand-proof.tsx";
import styles from "./hands.module.css";
import { usePlace } from "./use-place.ts";
import { useOwnHand, useOwnHands } from "./use-table.ts";

export function HandsSheet({ footer }: { footer?: ReactNode }): ReactNode {
  const { t } = useLingui();
  const [{ hand }, go] = usePlace();
  return (
    <Dialog
      key={hand}
      title={hand ? t`Hand ${hand}` : t`Hand history`}
      placement="bottom"
      footer={footer}
      onClose={() => go({})}
    >
      {hand ? <OneHand handId={hand} /> : <HandList />}
    </Dialog>
  );
}

function HandList(): ReactNode {
  const { t } = useLingui();
  const { signedMoney, dateTime } = useFormat();
  const [, go] = usePlace();
  const query = useOwnHands(useCardGame().kind);
  if (query.data?.length === 0) return <EmptyState icon={<History />} title={t`No hands yet`} />;
  return (
    <Loaded query={query}>
      {(hands) => (
        <>
          <List>
            {hands.map(({ id, cards, tableName, startedAt, net }) => (
              <Row
                key={id}
                title={
                  <span className={styles.handRow}>
                    <Cards cards={cards} />
                    <span>
                      {tableName}
                      <small>{dateTime(startedAt)}</small>
                    </span>
                  </span>
                }
                end={signedMoney(net)}
                onClick={() => go({ sheet: "hands", hand: id })}
              />
            ))}
          </List>
          <LoadMore query={query} />
        </>
      )}
    </Loaded>
  );
}

function OneHand({ handId }: { handId: string }): ReactNode {
  const [, go] = usePlace();
  const { Record } = useCardGame();
  const query = useOwnHand(handId);
  return (
    <Loaded query={query}>
      {(own) => {
        const hand = dealtHandOf(own);
        return (
          <Stack>
            <Record own={own}>{hand && <ProofOfHand hand={hand} own={own} />}</Record>
            <Button variant="outline" onClick={() => go({ sheet: "hands" })}>
              <Trans>All hands</Trans>
            </Button>
          </Stack>
        );
      }}
    </Loaded>
  );
}
