import { Button, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { RoundDetail } from "#contract/admin/rounds";
import { isWinning } from "#maths/games/slots/find-wins";
import { winsJackpot } from "#maths/games/slots/jackpot";
import { type Drop, dropsOf, type SlotOutcome, slotPayout } from "#maths/games/slots/play-slot";
import { GOLD, rowsOf, type SlotMaths, symbolsOf } from "#maths/games/slots/slot-maths";
import { type SlotId, slotVersions } from "#maths/games/slots/versions";
import { pesos } from "#maths/money";
import { symbolCell } from "#shared/sheet-cell.ts";
import { useFormat } from "../../session/use-format.ts";
import styles from "./replay.module.css";

/** Every window of the round in turn: the paid spin, its cascades and any free spins. */
export function SlotReplay({ gameId, outcome, stake, fairness }: RoundDetail): ReactNode {
  const { exactMoney } = useFormat();
  const [place, setPlace] = useState(0);
  const maths = slotVersions[gameId as SlotId][(fairness?.mathsVersion ?? 1) - 1];
  if (!maths) return null;
  const { stops, jackpotTicket } = outcome as SlotOutcome;
  const steps = stops.flatMap((spinStops, spin) =>
    dropsOf(maths, spinStops, spin > 0).map((drop) => ({ spin, drop })),
  );
  const step = steps[place];
  if (!step) return null;

  const paid = exactMoney(slotPayout(maths, pesos(stake), step.drop.credits));
  const isJackpot = jackpotTicket !== undefined && winsJackpot(jackpotTicket, pesos(stake));
  return (
    <>
      <Text fw={600} role="status">
        {step.spin === 0 ? "The paid spin" : `Free spin ${step.spin}`} pays {paid} on this window
        {isJackpot && ", and the round won the jackpot"}
      </Text>
      <Window gameId={gameId} maths={maths} drop={step.drop} />
      {steps.length > 1 && (
        <Group>
          <Button variant="default" disabled={place === 0} onClick={() => setPlace(place - 1)}>
            Previous
          </Button>
          <Text size="sm">
            Window {place + 1} of {steps.length}
          </Text>
          <Button
            variant="default"
            disabled={place === steps.length - 1}
            onClick={() => setPlace(place + 1)}
          >
            Next
          </Button>
        </Group>
      )}
    </>
  );
}

function Window(props: { gameId: string; maths: SlotMaths; drop: Drop }): ReactNode {
  const { gameId, maths, drop } = props;
  const symbols = symbolsOf(maths);
  const cells = drop.window.flatMap((shown, reel) =>
    [...shown].map((symbol, row) => ({ reel, row, symbol })),
  );
  return (
    <div
      className={styles.window}
      style={{ gridTemplateRows: `repeat(${rowsOf(maths)}, 72px)` }}
      role="img"
      aria-label={`Reels: ${drop.window.join(" ")}`}
    >
      {cells.map((cell) => (
        <span
          key={`${cell.reel} ${cell.row}`}
          data-winning={isWinning(maths, drop.wins, cell)}
          style={{
            ...symbolCell(gameId, symbols, cell.symbol),
            backgroundColor: drop.gold?.[cell.reel]?.[cell.row] === GOLD ? "gold" : undefined,
          }}
        />
      ))}
    </div>
  );
}
