import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { Plural, Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Reward, Terms } from "#contract/promotions";
import { BONUS_GROUPS } from "#maths/game-groups";
import { followsDeposit, offerKindOf } from "#maths/offers/kinds";
import { isBonus } from "#maths/offers/rewards";
import { useFormat } from "#player/session/use-format.ts";
import { useGame } from "#player/session/use-game.ts";
import { groupNames } from "#player/ui/group-names.ts";
import { Fact, Facts, Tag } from "#player/ui/layout.tsx";

const statusNames: Record<Reward["status"], MessageDescriptor> = {
  joined: msg`Joined`,
  applying: msg`Applying`,
  process: msg`Process`,
  issued: msg`Issued`,
  claimed: msg`Claimed`,
  rejected: msg`Rejected`,
  closed: msg`Closed`,
};

const tones = { issued: "positive", process: "accent", rejected: "negative" } as const;

const howToEarn: Record<Terms["trigger"], MessageDescriptor> = {
  first_deposit: msg`Join, then make your first deposit.`,
  reload: msg`Join, then deposit.`,
  cashback: msg`Join. When the time is up, a share of the cash you lost on bets placed meanwhile comes back.`,
  check_in: msg`Check in once a day.`,
  join: msg`It is yours when you join.`,
  code: msg`It is yours when you use the code.`,
  application: msg`Apply, and our staff decide.`,
};

export function StatusTag({ status }: { status: Reward["status"] }): ReactNode {
  const { t } = useLingui();
  return <Tag tone={tones[status as keyof typeof tones]}>{t(statusNames[status])}</Tag>;
}

/** The reward in a few words. */
export function Headline({ terms }: { terms: Terms }): ReactNode {
  const { percent, spins, reward } = terms;
  const amount = useFormat().money(terms.amount);
  if (reward === "amount") return amount;
  if (reward === "percent")
    return (
      <Trans>
        {percent}% up to {amount}
      </Trans>
    );
  return (
    <Trans>
      {spins} free spins at {amount}
    </Trans>
  );
}

export function TermsList({ terms }: { terms: Terms }): ReactNode {
  const gameName = useGame(terms.gameId ?? "", terms.reward === "spins").data?.gameName;
  const { t } = useLingui();
  const { money } = useFormat();
  const { turnover, weights } = terms;
  const isPlayedWith = isBonus(terms);
  const days = <Plural value={terms.validDays} one="# day" other="# days" />;
  const counted = BONUS_GROUPS.filter((group) => weights[group] > 0);
  return (
    <>
      <p>{t(howToEarn[terms.trigger])}</p>
      <Facts>
        <Fact label={t`Reward`}>
          <Headline terms={terms} />
        </Fact>
        {gameName && <Fact label={t`Game`}>{gameName}</Fact>}
        {followsDeposit(terms) && <Fact label={t`Minimum deposit`}>{money(terms.minDeposit)}</Fact>}
        <Fact label={t`Turnover`}>{turnover > 0 ? t`${turnover} × the bonus` : t`None`}</Fact>
        {turnover > 0 && (
          <Fact label={t`Games that count`}>
            {counted.map((group) => `${t(groupNames[group])} ${weights[group]}%`).join(", ")}
          </Fact>
        )}
        {isPlayedWith && <Fact label={t`Maximum stake`}>{money(terms.maxStake)}</Fact>}
        {isPlayedWith && (
          <Fact label={t`Most that becomes cash`}>{money(terms.maxConversion)}</Fact>
        )}
        {followsDeposit(terms) && <Fact label={t`Time to deposit`}>{days}</Fact>}
        {offerKindOf(terms).waitsFor === "losses" && (
          <Fact label={t`Losses count for`}>{days}</Fact>
        )}
        <Fact label={isPlayedWith ? t`Time to play and claim` : t`Time to claim`}>{days}</Fact>
        <Fact label={t`Times for each player`}>{terms.timesPerMember}</Fact>
      </Facts>
      {isPlayedWith && (
        <p className="muted">
          <Trans>
            Your cash is staked first. Void, pushed and opposing bets, and odds under 1.50, do not
            count. One bonus runs at a time, and you can always give it up and keep your cash.
          </Trans>
        </p>
      )}
    </>
  );
}
