import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { findPlay, lotteries } from "#maths/lottery/lotteries";
import { Card, Page } from "#player/ui/layout.tsx";
import { PlayFigures } from "#player/ui/play-figures.tsx";
import { RealityCheck } from "#player/ui/reality-check.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { Chips, Tabs } from "#player/ui/tabs.tsx";
import { playName, playRule, showOdds } from "#shared/play-names.ts";
import { TicketList } from "../ticket-list.tsx";
import { type Game, useTickets } from "../use-lottery.ts";
import { DigitPads } from "./digit-pads.tsx";
import { DrawPanel } from "./draw-panel.tsx";
import styles from "./game.module.css";
import { LineTools, useLineStake } from "./line-tools.tsx";
import { OddsBoard } from "./odds-board.tsx";
import { SlipBar } from "./slip-sheet.tsx";
import { type Slip, useSlip } from "./use-slip.ts";

export type Layout = "trad" | "ent";

const TICKETS_SHOWN = 5;

export function GameScreen({ game, firstLayout }: { game: Game; firstLayout: Layout }): ReactNode {
  const slip = useSlip(game);
  return (
    <Page className={styles.screen}>
      <PlayFigures />
      <DrawPanel game={game} />
      <Picker game={game} slip={slip} firstLayout={firstLayout} />
      <RecentTickets game={game} slip={slip} />
      <SlipBar game={game} slip={slip} />
      <RealityCheck isBusy={slip.isBuying} />
    </Page>
  );
}

function Picker({
  game,
  slip,
  firstLayout,
}: {
  game: Game;
  slip: Slip;
  firstLayout: Layout;
}): ReactNode {
  const { t } = useLingui();
  const [layout, setLayout] = useState(firstLayout);
  const [code, setCode] = useState(game.plays[0]?.play ?? "");
  const stake = useLineStake(game);
  const play = findPlay(game.kind, code);
  const price = game.plays.find((priced) => priced.play === code);
  if (!play || !price) return null;

  const odds = showOdds(price.odds);
  const percent = price.return;
  const tools = { game, play, slip, stake };
  return (
    <Card>
      <Tabs<Layout>
        label={t`Layout`}
        options={[
          { value: "trad", label: t`Pick digits` },
          { value: "ent", label: t`Odds board` },
        ]}
        value={layout}
        onChange={setLayout}
      />
      <Chips
        label={t`Play`}
        className={styles.plays}
        options={lotteries[game.kind].plays.map(({ code }) => ({
          value: code,
          label: playName(code),
        }))}
        value={code}
        onChange={setCode}
      />
      <p className={styles.rule}>
        {playRule(code)}{" "}
        <strong>
          <Trans>
            Pays {odds}, and returns {percent}% on average.
          </Trans>
        </strong>
      </p>
      <LineTools key={`tools ${code}`} {...tools} />
      {layout === "trad" ? (
        <DigitPads key={code} {...tools} />
      ) : (
        <OddsBoard key={code} {...tools} />
      )}
    </Card>
  );
}

function RecentTickets({ game, slip }: { game: Game; slip: Slip }): ReactNode {
  const tickets = useTickets(game.gameId, TICKETS_SHOWN).data ?? [];
  if (tickets.length === 0) return null;
  return (
    <section className={styles.tickets}>
      <header>
        <h2>
          <Trans>My tickets</Trans>
        </h2>
        <SiteLink href={`/m/lottery/history?tab=tickets&gameId=${game.gameId}`}>
          <Trans>See all</Trans>
        </SiteLink>
      </header>
      <TicketList
        tickets={tickets}
        onRepeat={({ lines }) => slip.change({ lines, multiplier: "1", isOpen: true })}
      />
    </section>
  );
}
