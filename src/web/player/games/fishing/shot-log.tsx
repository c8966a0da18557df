import { Trans, useLingui } from "@lingui/react/macro";
import { Check, Ellipsis, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { pesos } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { Dialog } from "#player/ui/dialog.tsx";
import { Stack } from "#player/ui/layout.tsx";
import { fishNames } from "./fish-names.ts";
import styles from "./fishing.module.css";
import { isUnanswered, type Shot } from "./use-shots.ts";

const MARKS_SHOWN = 4;
const ICONS = { sent: Ellipsis, checking: Ellipsis, accepted: Check, notPlaced: X };

/** A mark for each of the last few shots. It opens the list of them all. */
export function ShotLog({ shots }: { shots: Shot[] }): ReactNode {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  if (shots.length === 0) return null;
  return (
    <>
      <button type="button" className={styles.log} onClick={() => setOpen(true)}>
        <Trans>Shots</Trans>
        <span>
          {shots.slice(0, MARKS_SHOWN).map((shot) => (
            <Mark key={shot.id} shot={shot} />
          ))}
        </span>
      </button>
      {isOpen && (
        <Dialog title={t`Your last shots`} placement="bottom" onClose={() => setOpen(false)}>
          <Stack tabIndex={0}>
            <p className="muted">
              <Trans>A shot that is not placed costs nothing.</Trans>
            </p>
            <ol className={styles.shots}>
              {shots.map((shot) => (
                <ShotRow key={shot.id} shot={shot} />
              ))}
            </ol>
          </Stack>
        </Dialog>
      )}
    </>
  );
}

function Mark({ shot: { status } }: { shot: Shot }): ReactNode {
  const Icon = ICONS[status];
  return <Icon size={18} className={styles.mark} data-status={status} />;
}

function ShotRow({ shot }: { shot: Shot }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const { fish, stake, status, payout = "0" } = shot;
  const paid = money(payout);

  function describe(): string {
    if (isUnanswered(shot)) return t`Checking…`;
    if (status === "notPlaced") return t`Not placed`;
    return pesos(payout) > 0n ? t`Accepted, paid ${paid}` : t`Accepted, no catch`;
  }

  return (
    <li>
      <Mark shot={shot} />
      <span>
        {t(fishNames[fish])} · {money(stake)}
      </span>
      <span data-testid="shot-status">{describe()}</span>
    </li>
  );
}
