import { Trans, useLingui } from "@lingui/react/macro";
import { ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Draw } from "#contract/lottery";
import { RoundVerdict } from "#player/proofs/round-verdict.tsx";
import { useFormat } from "#player/session/use-format.ts";
import { BeaconFact } from "#player/ui/beacon-fact.tsx";
import { Button } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { HashFact } from "#player/ui/hash-fact.tsx";
import { Callout, Fact, Facts, Stack } from "#player/ui/layout.tsx";
import { Balls, PrizeTable } from "./draw-numbers.tsx";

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
        <BeaconFact beacon={draw.beacon} />
        <HashFact label={t`Server seed`} hash={draw.serverSeed} />
        <HashFact label={t`Client seed`} hash={draw.clientSeed} />
      </Facts>
      {draw.source === "official" ? <OfficialNote draw={draw} /> : <Check draw={draw} />}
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

function Check({ draw: { gameId, issue, serverSeed, beacon, state } }: { draw: Draw }): ReactNode {
  const [isChecking, setChecking] = useState(false);
  if (!serverSeed) {
    if (!beacon || state !== "open") return null;
    return (
      <Callout icon={<ShieldCheck size={20} />}>
        <Trans>
          The numbers come from that beacon round, which nobody knows before the draw. If it is
          late, the draw waits for it, and your tickets stay safe.
        </Trans>
      </Callout>
    );
  }
  if (isChecking) return <RoundVerdict name={{ gameId, issue }} />;
  return (
    <Button variant="outline" onClick={() => setChecking(true)}>
      <ShieldCheck size={18} />
      <Trans>Check this draw</Trans>
    </Button>
  );
}
