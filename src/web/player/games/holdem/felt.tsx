import { useLingui } from "@lingui/react/macro";
import { type CSSProperties, Fragment, type ReactNode } from "react";
import type { PokerHand } from "#contract/poker";
import { pesos, sumOf } from "#maths/money";
import { STREETS } from "#maths/poker/betting";
import { useShowChips } from "../card-table/use-show-chips.ts";
import type { View } from "../card-table/use-table.ts";
import { PokerCard } from "../pieces/poker-card.tsx";
import styles from "./felt.module.css";
import { POT, type Spot, spotOf, standAt } from "./layout.ts";
import { EmptySeat, TakenSeat } from "./seat.tsx";

const BOARD_PLACES = [0, 1, 2, 3, 4];

export function Felt({ view, hand }: { view: View; hand: PokerHand | null }): ReactNode {
  const { t } = useLingui();
  const { seatCount, gameId, isOpen } = view.table;
  const isPractice = gameId === "holdem-practice";
  const viewer = view.myPosition ?? hand?.players.find(({ isMe }) => isMe)?.position ?? 0;
  const spotAt = (position: number): Spot => spotOf(position, viewer, seatCount);
  const positions = Array.from({ length: seatCount }, (_, position) => position);
  const isShown = (position: number): boolean =>
    [...view.seats, ...(hand?.players ?? [])].some((one) => one.position === position);

  return (
    <div className={styles.felt} data-practice={isPractice} data-testid="felt">
      <div className={styles.cloth}>
        <span>{isPractice ? t`Trial credits` : t`No-limit hold'em`}</span>
      </div>
      {positions.map((position) =>
        isShown(position) ? (
          <TakenSeat key={position} {...{ view, hand, position }} spot={spotAt(position)} />
        ) : (
          <EmptySeat
            key={position}
            position={position}
            spot={spotAt(position)}
            isOffered={view.myPosition === null && isOpen}
          />
        ),
      )}
      {hand && (
        <Fragment key={hand.id}>
          <Middle hand={hand} />
          {hand.players.map(({ position }, place) => (
            <Belongings key={position} hand={hand} place={place} spot={spotAt(position)} />
          ))}
        </Fragment>
      )}
    </div>
  );
}

/** Whether a card is left out of the hand that won the main pot at a showdown. */
function isSpare({ result, players }: PokerHand, card: string): boolean {
  const isShowdown = players.filter((player) => !player.isFolded).length > 1;
  const winners = result?.pots[0]?.winners ?? [];
  if (!isShowdown || winners.length === 0) return false;
  return !winners.some((place) => players[place]?.best?.cards.includes(card));
}

function Middle({ hand }: { hand: PokerHand }): ReactNode {
  const { t } = useLingui();
  const showChips = useShowChips();
  const pots = hand.result?.pots ?? [];
  return (
    <>
      <p className={styles.pot} style={standAt(POT)} data-testid="pot">
        <i className={styles.stack} />
        <small>{pots.length > 1 ? t`Pots` : t`Pot`}</small>
        {pots.map(({ amount }) => showChips(amount)).join(" + ") || showChips(hand.pot)}
      </p>
      <ul className={styles.board} aria-label={t`Board`}>
        {BOARD_PLACES.map((place) => {
          const card = hand.board[place];
          const style = { "--order": place < 3 ? place : 0 } as CSSProperties;
          return (
            <li key={place} style={style} data-spare={card && isSpare(hand, card)}>
              {card && <PokerCard card={card} />}
            </li>
          );
        })}
      </ul>
    </>
  );
}

interface BelongingsProps {
  hand: PokerHand;
  place: number;
  spot: Spot;
}

/** A player's cards and chips. Each is keyed by what it stands for, so that a change plays its animation. */
function Belongings({ hand, place, spot }: BelongingsProps): ReactNode {
  const showChips = useShowChips();
  const player = hand.players[place];
  if (!player) return null;
  const { cards, isFolded, isMe, bet } = player;
  const { street, result, deeds } = hand;
  const lastStreet = STREETS[STREETS.indexOf(street) - 1];
  const own = deeds.filter((deed) => deed.player === place && deed.street === lastStreet);
  const hadBet = sumOf(own.map((deed) => pesos(deed.amount))) > 0n;
  const hasBet = hand.turn !== null && pesos(bet) > 0n;

  return (
    <>
      <div
        className={styles.hole}
        style={standAt(spot.seat, POT, place)}
        data-own={isMe}
        data-shown={cards !== null}
        data-folded={isFolded}
        data-testid={isMe ? "own-cards" : "other-cards"}
      >
        {[0, 1].map((index) => {
          const card = cards?.[index];
          return (
            <span key={index} data-spare={card && isSpare(hand, card)}>
              {card && <PokerCard card={card} />}
            </span>
          );
        })}
      </div>
      {hadBet && <i key={street} className={styles.swept} style={standAt(POT, spot.bet)} />}
      {hasBet && (
        <span key={`${street} ${bet}`} className={styles.bet} style={standAt(spot.bet, spot.seat)}>
          <i className={styles.stack} />
          {showChips(bet)}
        </span>
      )}
      {pesos(result?.shares[place]?.won ?? "0") > 0n && (
        <span className={styles.prize} style={standAt(spot.bet)}>
          <i className={styles.stack} />
          {showChips(result?.shares[place]?.won ?? 0n)}
        </span>
      )}
    </>
  );
}
