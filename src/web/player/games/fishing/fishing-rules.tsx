import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import {
  catchingRolls,
  type FishingId,
  type FishingMaths,
  MOST_SHOTS_IN_FLIGHT,
  SHOT_ROLLS,
  SHOTS_A_SECOND,
} from "#maths/games/fishing/fishing";
import { showPercent } from "#maths/games/fraction";
import type { Money } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { sheetCell } from "#shared/sheet-cell.ts";
import { fishNames } from "./fish-names.ts";
import styles from "./fishing.module.css";
import { type Species, speciesOf } from "./shoal.ts";

interface RulesProps {
  gameId: FishingId;
  maths: FishingMaths;
  stake: Money;
}

export function FishingRules(props: RulesProps): ReactNode {
  const { t } = useLingui();
  const staked = useFormat().money(props.stake);
  const [rate, waiting] = [SHOTS_A_SECOND, MOST_SHOTS_IN_FLIGHT];
  return (
    <>
      <p>
        <Trans>
          Tap a fish to fire at it, or press Fire. Each shot is one bet, and always reaches the fish
          nearest to your aim. On a keyboard, the left and right arrows choose the fish.
        </Trans>
      </p>
      <p>
        <Trans>
          This is a game of chance. The server decides each shot by itself, from your seeds. Aim,
          timing and the size of the cannon do not change the return, and earlier hits do not weaken
          a fish. A bigger fish pays more and is caught less often.
        </Trans>
      </p>
      <p>
        <Trans>
          One tap fires one shot, at most {rate} a second. On a poor connection up to {waiting}{" "}
          shots wait for their answer. Any more, and any fired while offline, are not placed and
          cost nothing.
        </Trans>
      </p>
      <h3>{t`What a catch pays at a stake of ${staked}`}</h3>
      <ul className={styles.paytable}>
        {speciesOf(props.maths).map((species) => (
          <Prize key={species.kind} {...props} species={species} />
        ))}
      </ul>
    </>
  );
}

function Prize({ gameId, maths, stake, species }: RulesProps & { species: Species }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const { kind, rank, multiplier } = species;
  const kinds = Object.keys(maths.fish).length;
  const chance = showPercent({
    numerator: BigInt(catchingRolls(maths, multiplier)),
    denominator: BigInt(SHOT_ROLLS),
  });
  const picture = sheetCell(`/art/fishing/${gameId}-fish.webp`, rank, kinds);
  return (
    <li>
      <span className={styles.picture} style={picture} />
      <div>
        <strong>{t(fishNames[kind])}</strong>
        <div className="muted">{t`×${multiplier} · ${chance} chance`}</div>
      </div>
      <strong className="accent">{money(stake * BigInt(multiplier))}</strong>
    </li>
  );
}
