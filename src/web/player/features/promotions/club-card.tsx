import { Trans, useLingui } from "@lingui/react/macro";
import { Crown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { GAME_GROUPS } from "#maths/game-groups";
import { pesos } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { groupNames } from "#player/ui/group-names.ts";
import { Card, Fact, Facts, Stack, Tag } from "#player/ui/layout.tsx";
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
      {club.levels.map(({ name, validBets, reward, rebates }, level) => (
        <Card key={validBets} featured={level === club.level} aria-label={name}>
          <div className={styles.between}>
            <strong className={styles.level}>
              <Crown size={20} /> {name}
            </strong>
            {level === club.level && <Tag tone="accent">{t`Your level`}</Tag>}
          </div>
          <Facts>
            <Fact label={t`Valid bets`}>{money(String(validBets))}</Fact>
            {reward > 0 && <Fact label={t`Level-up reward`}>{money(String(reward))}</Fact>}
          </Facts>
          <strong>{t`Rebate`}</strong>
          <dl className={styles.rebates}>
            {GAME_GROUPS.map((group) => (
              <div key={group}>
                <dt className="muted">{t(groupNames[group])}</dt>
                <dd>{rebates[group]}%</dd>
              </div>
            ))}
          </dl>
        </Card>
      ))}
    </Stack>
  );
}
