import { Trans, useLingui } from "@lingui/react/macro";
import { BookOpen, History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MOST_LINES } from "#maths/lottery/prices";
import { useFormat } from "#player/session/use-format.ts";
import { IconButton, IconLink } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { HashFact } from "#player/ui/hash-fact.tsx";
import { Card, Fact, Facts, Stack } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { playName, playRule, showOdds } from "#shared/play-names.ts";
import { Countdown } from "../countdown.tsx";
import { Balls } from "../draw-numbers.tsx";
import { DrawSheet } from "../draw-sheet.tsx";
import type { Game } from "../use-lottery.ts";
import styles from "./game.module.css";

export function DrawPanel({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const [sheet, setSheet] = useState<"draw" | "rules">();
  const close = (): void => setSheet(undefined);
  const { issue, latest } = game;
  const lastIssue = latest?.issue;
  return (
    <Card featured className={styles.draw}>
      <button type="button" disabled={!latest} onClick={() => setSheet("draw")}>
        {latest && <small>{t`Result of ${lastIssue} · tap to check`}</small>}
        <Balls draw={latest} large />
      </button>
      <div className={styles.sale}>
        <p>
          <small>
            <Trans>{issue} closes in</Trans>
          </small>
          <Countdown game={game} />
        </p>
        <IconButton label={t`Rules`} onClick={() => setSheet("rules")}>
          <BookOpen size={22} />
        </IconButton>
        <IconLink label={t`Results`} href={`/m/lottery/history?gameId=${game.gameId}`}>
          <History size={22} />
        </IconLink>
      </div>
      {sheet === "draw" && latest && <DrawSheet draw={latest} onClose={close} />}
      {sheet === "rules" && <RulesSheet game={game} onClose={close} />}
    </Card>
  );
}

function RulesSheet({ game, onClose }: { game: Game; onClose(): void }): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  return (
    <Dialog title={t`Rules`} placement="bottom" onClose={onClose}>
      <Stack tabIndex={0}>
        <Facts>
          <Fact label={t`Next draw`}>{dateTime(game.drawsAt)}</Fact>
          <HashFact label={t`Server seed hash`} hash={game.serverSeedHash} />
          <Fact label={t`Prize mode`}>{game.prizeMode}</Fact>
          <Fact label={t`Stake for a line`}>
            {money(game.minLineStake)} – {money(game.maxLineStake)}
          </Fact>
          <Fact label={t`Largest ticket`}>{money(game.maxTicketStake)}</Fact>
          <Fact label={t`Lines on a ticket`}>{MOST_LINES}</Fact>
        </Facts>
        <p className="muted">
          <Trans>
            Odds include your stake, and a ticket keeps the odds at which it was sold. Every draw is
            independent: past numbers say nothing about the next. A cancelled draw is refunded.
          </Trans>
        </p>
        <List>
          {game.plays.map(({ play, odds, return: percent }) => (
            <Row
              key={play}
              title={playName(play)}
              detail={playRule(play)}
              end={
                <>
                  {showOdds(odds)}
                  <small className="muted">{t`Returns ${percent}%`}</small>
                </>
              }
            />
          ))}
        </List>
      </Stack>
    </Dialog>
  );
}
