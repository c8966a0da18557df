import { Trans, useLingui } from "@lingui/react/macro";
import { Gift } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import type { Reward } from "#contract/promotions";
import { ButtonLink } from "#player/ui/button.tsx";
import { Page } from "#player/ui/layout.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { ClubCard } from "./club-card.tsx";
import { RewardCard } from "./reward-card.tsx";
import { isRunning, useClub, useRewards } from "./use-rewards.ts";

function urgencyOf(reward: Reward): number {
  if (reward.status === "issued") return 2;
  return isRunning(reward) ? 1 : 0;
}

export function RewardsPage(): ReactNode {
  const { t } = useLingui();
  const [query, setQuery] = useSearchParams();
  const show = query.get("show") === "ended" ? "ended" : "current";
  const rewards = useRewards(show);
  const club = useClub();
  // The club's card comes first, and would push the rest down.
  if (club.isLoading)
    return (
      <Page>
        <Skeleton height={420} />
      </Page>
    );
  const browse = (
    <ButtonLink href="/m/promotions" variant="outline">
      <Trans>See promotions</Trans>
    </ButtonLink>
  );
  return (
    <Page>
      <ClubCard />
      <Tabs
        label={t`Rewards`}
        options={[
          { value: "current", label: t`Current` },
          { value: "ended", label: t`Ended` },
        ]}
        value={show}
        onChange={(value) => setQuery({ show: value }, { replace: true })}
      />
      <Loaded query={rewards}>
        {(list) =>
          list.length === 0 ? (
            <EmptyState icon={<Gift />} title={<Trans>No rewards here</Trans>} action={browse} />
          ) : (
            [...list]
              .sort((one, other) => urgencyOf(other) - urgencyOf(one))
              .map((reward) => <RewardCard key={reward.id} reward={reward} />)
          )
        }
      </Loaded>
      <LoadMore query={rewards} />
    </Page>
  );
}
