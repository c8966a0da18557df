import { Trans, useLingui } from "@lingui/react/macro";
import type { CSSProperties, ReactNode } from "react";
import { type CascadeMaths, cascades, pathCountOf, rowsOf } from "#maths/games/slots/slot-maths";
import { useFormat } from "#player/session/use-format.ts";
import { classNames } from "#shared/class-names.ts";
import type { Machine } from "./machine.ts";
import { Reels } from "./reels.tsx";
import type { SlotScene } from "./scene.ts";
import styles from "./slot.module.css";

interface CabinetProps {
  machine: Machine;
  scene: SlotScene;
}

/** The reels in their frame, and the plate beneath them. */
export function Cabinet({ machine, scene }: CabinetProps): ReactNode {
  const { maths } = machine;
  const shape = { "--reels": maths.reels.length, "--rows": rowsOf(maths) };
  const look = classNames(
    styles.cabinet,
    maths.mechanic === "classic" && styles.threeReels,
    rowsOf(maths) === 4 && styles.fourRows,
    scene.freeSpin && styles.inFreeSpins,
  );
  return (
    <>
      <div className={look} style={shape as CSSProperties}>
        <Reels machine={machine} scene={scene} />
        <Announcement machine={machine} scene={scene} />
      </div>
      <p className={styles.plate}>
        <Plate machine={machine} scene={scene} />
      </p>
    </>
  );
}

function freeSpinMultiplierOf({ maths }: Machine): number {
  return "freeSpins" in maths ? maths.freeSpinMultiplier : 1;
}

function Announcement({ machine, scene }: CabinetProps): ReactNode {
  const { money } = useFormat();
  if (scene.jackpot) {
    const withheld = scene.withheld && money(scene.withheld);
    return (
      <p className={styles.announcement} role="status">
        <strong>
          <Trans>Jackpot</Trans>
        </strong>{" "}
        {money(scene.jackpot)}{" "}
        {withheld && (
          <small>
            <Trans>Less {withheld} of tax withheld</Trans>
          </small>
        )}
      </p>
    );
  }
  if (scene.freeSpin?.number !== 0) return null;
  const { count } = scene.freeSpin;
  const multiplier = freeSpinMultiplierOf(machine);
  return (
    <p className={styles.announcement} role="status">
      <Trans>
        <strong>{count} free spins</strong> Wins pay ×{multiplier}
      </Trans>
    </p>
  );
}

function Plate({ machine, scene }: CabinetProps): ReactNode {
  const { t } = useLingui();
  const { maths, gameReturn } = machine;
  const paths = pathCountOf(maths);
  if (cascades(maths)) return <Ladder machine={machine} scene={scene} maths={maths} />;
  if (scene.freeSpin?.number) {
    const { number, count } = scene.freeSpin;
    const multiplier = freeSpinMultiplierOf(machine);
    return t`Free spin ${number} of ${count} · wins ×${multiplier}`;
  }
  if (maths.mechanic === "ways") return t`${paths} ways · return ${gameReturn}`;
  return paths === 1 ? t`1 line · return ${gameReturn}` : t`${paths} lines · return ${gameReturn}`;
}

function Ladder({ machine, scene, maths }: CabinetProps & { maths: CascadeMaths }): ReactNode {
  const { t } = useLingui();
  const { gameReturn } = machine;
  const { number, count } = scene.freeSpin ?? {};
  const factor = number ? freeSpinMultiplierOf(machine) : 1;
  const reached = Math.min(scene.cascade?.number ?? 0, maths.multipliers.length - 1);
  return (
    <>
      {maths.multipliers.map((multiplier, rung) => (
        <span key={multiplier} className={styles.rung} aria-current={rung === reached}>
          ×{multiplier * factor}
        </span>
      ))}
      {number ? t`· free spin ${number} of ${count}` : t`· return ${gameReturn}`}
    </>
  );
}
