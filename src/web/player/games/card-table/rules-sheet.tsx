import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { PokerTable } from "#contract/poker";
import { useFormat } from "#player/session/use-format.ts";
import { Dialog } from "#player/ui/dialog.tsx";
import { HashFact } from "#player/ui/hash-fact.tsx";
import { Fact, Facts, Stack } from "#player/ui/layout.tsx";
import { useCardGame } from "./card-game.ts";
import { usePlace } from "./use-place.ts";
import type { View } from "./use-table.ts";

export function RakeFact({ table: { rakePercent, rakeCap } }: { table: PokerTable }): ReactNode {
  const { t } = useLingui();
  const rake = useCardGame().rakeOf(rakePercent, useFormat().money(rakeCap));
  return <Fact label={t`Rake`}>{rakePercent > 0 ? t(rake) : t`None`}</Fact>;
}

export function RulesSheet({ view, footer }: { view?: View; footer?: ReactNode }): ReactNode {
  const { t } = useLingui();
  const { Rules } = useCardGame();
  const [, go] = usePlace();
  return (
    <Dialog title={t`Rules`} placement="bottom" footer={footer} onClose={() => go({})}>
      <Stack>
        {view && <TableFacts view={view} />}
        <Rules table={view?.table} />
        <p className="muted">
          <Trans>
            Every card is fixed before the deal. Your phone then adds a secret seed of its own, and
            the players' seeds decide who gets which card, so nobody can stack the deck. You can
            check each hand in your hand history. Bots sit only at practice tables, and see only
            their own cards.
          </Trans>
        </p>
      </Stack>
    </Dialog>
  );
}

function TableFacts({ view: { table, nextDeckHash } }: { view: View }): ReactNode {
  const { t } = useLingui();
  const seconds = table.turnSeconds;
  return (
    <Facts>
      <RakeFact table={table} />
      <Fact label={t`Time to move`}>{t`${seconds} seconds`}</Fact>
      <HashFact
        label={t`Next deck's hash`}
        hash={nextDeckHash}
        copyLabel={t`Copy the deck's hash`}
      />
    </Facts>
  );
}
