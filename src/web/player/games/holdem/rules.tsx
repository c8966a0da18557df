import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { HAND_RANKS, type HandRank, IDLE_MINUTES } from "#maths/poker/games";
import { Fact, Facts } from "#player/ui/layout.tsx";
import { Cards } from "../card-table/cards.tsx";
import { rankNames } from "./names.ts";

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

export function Rules(): ReactNode {
  const { t } = useLingui();
  const minutes = IDLE_MINUTES;
  return (
    <>
      <p className="muted">
        <Trans>
          You get two cards, and share five with the table. The best five cards win the pot, unless
          everyone else folds first. Players bet before the flop, and after the flop, the turn and
          the river.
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
          A raise is at least the big blind, and at least the last raise. A smaller all-in does not
          let those who have acted raise again. You can win from each player only as much as you put
          in; the rest makes a side pot. Equal hands split a pot, and odd centavos go to the left of
          the button. Everyone in a showdown shows their cards.
        </Trans>
      </p>
      <p className="muted">
        <Trans>
          The house takes the rake only from hands that see a flop, and never from a bet that nobody
          called. Because of it, players as a whole lose over time.
        </Trans>
      </p>
      <p className="muted">
        <Trans>
          If your time runs out you check or fold, and then sit out. If you join a running game or
          miss a hand, you post a big blind. After {minutes} minutes without a hand you leave the
          table with your chips.
        </Trans>
      </p>
    </>
  );
}
