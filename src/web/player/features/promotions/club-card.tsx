import { Trans, useLingui } from "@lingui/react/macro";
import { Crown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { GAME_GROUPS } from "#maths/game-groups";
import { pesos } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { groupNames } from "#player/ui/group-names.ts";
import { Card, Fact, Facts, Stack } from "#player/ui/layout.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import styles from "./promotions.module.css";
import { useClaimRebate } from "./use-reward-actions.ts";
import { type Club, useClub } from "./use-rewards.ts";

export function ClubCard(): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const club = useClub().data;
  const [areLevelsOpen, setLevelsOpen] = useState(false);
  const claim = useClaimRebate();
  if (!club || (club.levels.length === 0 && pesos(club.rebate) === 0n)) return null;

  const rebate = money(club.rebate);
  return (
    <Card featured className={styles.reward}>
      <ClubProgress club={club} />
      <RefusalNote error={claim.error} />
      <div className={styles.actions}>
        <Button
          size="small"
          busy={claim.isPending}
          disabled={pesos(club.rebate) === 0n}
          onClick={() => claim.mutate()}
        >
          <Trans>Claim rebate {rebate}</Trans>
        </Button>
        <Button size="small" variant="quiet" onClick={() => setLevelsOpen(true)}>
          <Trans>All levels</Trans>
        </Button>
      </div>
      {areLevelsOpen && (
        <Dialog title={t`VIP levels`} placement="bottom" onClose={() => setLevelsOpen(false)}>
          <Levels club={club} />
        </Dialog>
      )}
    </Card>
  );
}

export function ClubProgress({ club: { levels, level, validBets } }: { club: Club }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const [own, next] = [levels[level], levels[level + 1]];
  const [reached, needed, name] = [
    money(validBets),
    money(String(next?.validBets ?? 0)),
    next?.name,
  ];
  return (
    <>
      <strong className={styles.level}>
        <Crown size={20} /> {own?.name ?? t`VIP club`}
      </strong>
      {next && (
        <span className={styles.progress}>
          {t`${reached} of ${needed} in valid bets for ${name}`}
          <progress aria-label={t`VIP progress`} max={next.validBets} value={validBets} />
        </span>
      )}
    </>
  );
}

function Levels({ club }: { club: Club }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  return (
    <Stack tabIndex={0}>
      <p className="muted">
        <Trans>
          Valid bets are your settled cash stakes, without void, pushed or opposing bets. A rebate
          is always smaller than what the games keep, so never play more to reach a level.
        </Trans>
      </p>
      {club.levels.map(({ name, validBets, reward, rebates }) => (
        <Card key={validBets} title={name}>
          <Facts>
            <Fact label={t`Valid bets`}>{money(String(validBets))}</Fact>
            <Fact label={t`Reward`}>{money(String(reward))}</Fact>
          </Facts>
          <small className="muted">
            {t`Rebate`}:{" "}
            {GAME_GROUPS.map((group) => `${t(groupNames[group])} ${rebates[group]}%`).join(" · ")}
          </small>
        </Card>
      ))}
    </Stack>
  );
}
