import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { PokerTable } from "#contract/poker";
import { MOST_STAKES, PAYS } from "#maths/games/tongits/payments";
import { pesos } from "#maths/money";
import { IDLE_MINUTES } from "#maths/poker/games";
import { useFormat } from "#player/session/use-format.ts";
import { Fact, Facts } from "#player/ui/layout.tsx";
import { Cards } from "../card-table/cards.tsx";

export function Rules({ table }: { table: PokerTable | undefined }): ReactNode {
  return (
    <>
      <Turns />
      <Endings />
      <Payments table={table} />
      <PotAndSeat />
    </>
  );
}

function Turns(): ReactNode {
  const { t } = useLingui();
  return (
    <>
      <p className="muted">
        <Trans>
          Houses differ, and these are our rules. Three play, with 52 cards. The last winner deals,
          gets 13 cards and starts; the others get 12. Your count is the points of the cards that
          you hold outside melds: an ace is 1, and a face is 10. Aces are low.
        </Trans>
      </p>
      <Facts>
        <Fact label={t`A set: three or four of a rank`}>
          <Cards cards={["7S", "7H", "7C"]} />
        </Fact>
        <Fact label={t`A run: three or more of a suit`}>
          <Cards cards={["AH", "2H", "3H"]} />
        </Fact>
      </Facts>
      <h3>{t`A turn`}</h3>
      <p className="muted">
        <Trans>
          Pick a card from the stock, or take the last discard to expose a meld with it. Expose any
          melds you like, and lay off cards on anyone's exposed meld (sapaw). Then discard. Four of
          a kind from your hand goes face down, and counts as your meld. A blue plus marks each card
          that you could lay off.
        </Trans>
      </p>
    </>
  );
}

function Endings(): ReactNode {
  const { t } = useLingui();
  return (
    <>
      <h3>{t`Winning`}</h3>
      <p className="muted">
        <Trans>Empty your hand, in any way, and you win at once. That is a Tongits.</Trans>
      </p>
      <p className="muted">
        <Trans>
          Instead of picking a card, you may call a draw if you have an exposed meld that nobody has
          added to since your last turn. The others fold or challenge, and the lowest count wins. A
          challenger wins a tie, and of two the next in turn does.
        </Trans>
      </p>
      <p className="muted">
        <Trans>
          When the stock ends, the lowest count wins after that turn. A tie goes to whoever picked
          the last card, and then to the next in turn.
        </Trans>
      </p>
      <p className="muted">
        <Trans>
          A player with no meld down is burned, and can neither challenge nor win, unless all three
          are burned. Every hand is shown at the end.
        </Trans>
      </p>
    </>
  );
}

function Payments({ table }: { table: PokerTable | undefined }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const show = (count: number): string =>
    table ? money(pesos(table.bigBlind) * BigInt(count)) : t`${count} × stake`;
  return (
    <>
      <h3>{t`Each loser pays the winner`}</h3>
      <Facts>
        <Fact label={t`For a loss or a fold`}>{show(PAYS.loss)}</Fact>
        <Fact label={t`Or, for a Tongits or a lost challenge`}>{show(PAYS.heavyLoss)}</Fact>
        <Fact label={t`More for each ace that the winner holds or laid`}>{show(PAYS.ace)}</Fact>
        <Fact label={t`More for each of the winner's hidden fours of a kind`}>
          {show(PAYS.fourOfAKind)}
        </Fact>
        <Fact label={t`More if burned`}>{show(PAYS.burned)}</Fact>
        <Fact label={t`At most, which your seat must hold beside the ante`}>
          {show(MOST_STAKES)}
        </Fact>
      </Facts>
      <p className="muted">
        <Trans>
          The house takes the table's rake from these payments, and none from the pot. Each table
          shows its rate before you sit down. Because of it, players as a whole lose over time.
        </Trans>
      </p>
    </>
  );
}

function PotAndSeat(): ReactNode {
  const { t } = useLingui();
  const minutes = IDLE_MINUTES;
  return (
    <>
      <h3>{t`The pot`}</h3>
      <p className="muted">
        <Trans>
          Everyone adds an ante for each hand, and two wins running take the pot. If anyone leaves
          first, it is shared out at once: half to the last winner, and a quarter to each of the
          others.
        </Trans>
      </p>
      <p className="muted">
        <Trans>
          If your time runs out, or you leave during a hand, you pick a card and discard your
          highest one outside a meld, or fold to a call. You then sit out. After {minutes} minutes
          without a hand you leave the table with your chips.
        </Trans>
      </p>
    </>
  );
}
