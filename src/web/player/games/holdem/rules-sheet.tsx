import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { PokerTable } from "#contract/poker";
import { HAND_RANKS, type HandRank, IDLE_MINUTES } from "#maths/poker/games";
import { useFormat } from "#player/session/use-format.ts";
import { Dialog } from "#player/ui/dialog.tsx";
import { HashFact } from "#player/ui/hash-fact.tsx";
import { Fact, Facts, Stack } from "#player/ui/layout.tsx";
import { Cards } from "./hand-record.tsx";
import { rankNames } from "./names.ts";
import type { View } from "./use-holdem.ts";
import { usePlace } from "./use-place.ts";

const EXAMPLES: Record<HandRank, string> = {
  straightFlush: "9H 8H 7H 6H 5H",
  fourOfAKind: "QS QH QD QC 4S",
  fullHouse: "KS KH KD 7C 7H",
  flush: "AC JC 8C 6C 2C",
  straight: "TS 9H 8D 7C 6S",
  threeOfAKind: "8S 8H 8D KC 3S",
  twoPair: "JS JH 5D 5C AS",
  pair: "AS AH 9D 6C 2S",
  highCard: "AD QS 9H 5C 3S",
};

export function RakeFact({ table: { rakePercent, rakeCap } }: { table: PokerTable }): ReactNode {
  const { t } = useLingui();
  const cap = useFormat().money(rakeCap);
  return (
    <Fact label={t`Rake`}>
      {rakePercent > 0 ? t`${rakePercent}% of a pot, at most ${cap}` : t`None`}
    </Fact>
  );
}

export function RulesSheet({ view, footer }: { view?: View; footer?: ReactNode }): ReactNode {
  const { t } = useLingui();
  const [, go] = usePlace();
  const minutes = IDLE_MINUTES;
  return (
    <Dialog title={t`Rules`} placement="bottom" footer={footer} onClose={() => go({})}>
      <Stack>
        {view && <TableFacts view={view} />}
        <p className="muted">
          <Trans>
            You get two cards, and share five with the table. The best five cards win the pot,
            unless everyone else folds first. Players bet before the flop, and after the flop, the
            turn and the river.
          </Trans>
        </p>
        <Facts>
          {HAND_RANKS.map((rank) => (
            <Fact key={rank} label={t(rankNames[rank])}>
              <Cards cards={EXAMPLES[rank].split(" ")} />
            </Fact>
          ))}
        </Facts>
        <p className="muted">
          <Trans>
            A raise is at least the big blind, and at least the last raise. A smaller all-in does
            not let those who have acted raise again. You can win from each player only as much as
            you put in; the rest makes a side pot. Equal hands split a pot, and odd centavos go to
            the left of the button. Everyone in a showdown shows their cards.
          </Trans>
        </p>
        <p className="muted">
          <Trans>
            The house takes the rake only from hands that see a flop, and never from a bet that
            nobody called. Because of it, players as a whole lose over time.
          </Trans>
        </p>
        <p className="muted">
          <Trans>
            If your time runs out you check or fold, and then sit out. If you join a running game or
            miss a hand, you post a big blind. After {minutes} minutes without a hand you leave the
            table with your chips.
          </Trans>
        </p>
        <p className="muted">
          <Trans>
            Every card is fixed before the deal, and you can check each one you saw in your hand
            history. Bots sit only at practice tables, and see only their own cards.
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
