import { Trans, useLingui } from "@lingui/react/macro";
import { ShieldAlert, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { Draw } from "#contract/lottery";
import { hashSeed } from "#maths/fairness";
import { drawNumbers } from "#maths/lottery/lotteries";
import { sharedRoundFloats } from "#maths/shared-round";
import { useFormat } from "#player/session/use-format.ts";
import { Dialog } from "#player/ui/dialog.tsx";
import { HashFact } from "#player/ui/hash-fact.tsx";
import { Callout, Fact, Facts, Stack } from "#player/ui/layout.tsx";
import { Balls, PrizeTable } from "./draw-numbers.tsx";
import styles from "./lottery.module.css";

export function DrawSheet({ draw, onClose }: { draw: Draw; onClose(): void }): ReactNode {
  const { t } = useLingui();
  const { issue } = draw;
  return (
    <Dialog title={t`Issue ${issue}`} placement="bottom" onClose={onClose}>
      <Stack>
        <DrawDetail draw={draw} />
      </Stack>
    </Dialog>
  );
}

export function DrawDetail({ draw }: { draw: Draw }): ReactNode {
  const { t } = useLingui();
  const { dateTime } = useFormat();
  const isComing = draw.state === "open";
  return (
    <>
      {!isComing && <Balls draw={draw} large />}
      <PrizeTable draw={draw} />
      <Facts>
        <Fact label={t`Draw time`}>{dateTime(draw.drawsAt)}</Fact>
        <HashFact label={t`Server seed hash`} hash={draw.serverSeedHash} />
        <HashFact label={t`Server seed`} hash={draw.serverSeed} />
        <HashFact label={t`Client seed`} hash={draw.clientSeed} />
      </Facts>
      {draw.source === "official" ? <OfficialNote draw={draw} /> : <Verdict draw={draw} />}
    </>
  );
}

function OfficialNote({ draw }: { draw: Draw }): ReactNode {
  const { t } = useLingui();
  return (
    <Callout icon={<ShieldCheck size={20} />}>
      {t`This draw follows an official one. Two staff members confirm its numbers.`}{" "}
      {draw.isCorrected && t`They were corrected, and tickets were settled again.`}
    </Callout>
  );
}

/** Recomputed on the phone, with the same code as the server's. */
function Verdict({ draw }: { draw: Draw }): ReactNode {
  const { gameId, issue, kind, numbers, serverSeed, clientSeed } = draw;
  if (!serverSeed || !clientSeed) return null;
  const recomputed = drawNumbers(kind, sharedRoundFloats(serverSeed, clientSeed));
  if (hashSeed(serverSeed) !== draw.serverSeedHash || String(recomputed) !== String(numbers)) {
    return (
      <Callout icon={<ShieldAlert size={20} />}>
        <Trans>These seeds do not give these numbers. Please tell customer service.</Trans>
      </Callout>
    );
  }
  const ticketIds = `/lgw/draws/bets?${new URLSearchParams({ gameId, issue })}`;
  return (
    <Callout icon={<ShieldCheck size={20} />}>
      <Trans>
        Checked on your phone: the seed fits its hash and gives these numbers. The client seed is
        the SHA-256 of{" "}
        <a className={styles.link} href={ticketIds} target="_blank" rel="noreferrer">
          the draw's ticket numbers
        </a>
        .
      </Trans>
    </Callout>
  );
}
