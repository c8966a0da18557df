import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Gift } from "lucide-react";
import type { ReactNode } from "react";
import type { Content } from "#contract/content";
import { useSession } from "#player/session/session-store.ts";
import { contentQuery } from "#player/session/use-content.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { ContentPicture } from "#player/ui/content-picture.tsx";
import { Card, Page } from "#player/ui/layout.tsx";
import { Prose } from "#player/ui/prose.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { useHydrated } from "#player/ui/use-hydrated.ts";
import { CodeForm } from "./code-form.tsx";
import { OfferCards } from "./offer-cards.tsx";
import { RewardCard } from "./reward-card.tsx";
import { isRunning, useOffers, useRewards } from "./use-rewards.ts";

export function PromotionsPage(): ReactNode {
  const content = useQuery(contentQuery({ types: "PR" }));
  const isMember = useSession() !== null;
  const isHydrated = useHydrated();
  // The page comes with what a visitor sees, which a member on a break must not.
  const cards =
    isMember && content.isStale && !content.isFetchedAfterMount ? undefined : content.data;
  const bonus = useRewards("current").data?.find(isRunning);
  return (
    <Page className={isHydrated ? undefined : "visitors-only"}>
      {bonus && <RewardCard reward={bonus} />}
      <Loaded query={useOffers()} skeleton={<Skeleton height={320} />}>
        {(offers) =>
          offers.length === 0 && cards?.length === 0 ? (
            <EmptyState icon={<Gift />} title={<Trans>No promotions right now</Trans>} />
          ) : (
            <OfferCards offers={offers} />
          )
        }
      </Loaded>
      <CodeForm />
      <ButtonLink href="/m/rewardCenter" access="real-member" variant="outline">
        <Trans>My rewards</Trans>
      </ButtonLink>
      {cards?.map((promotion) => (
        <PromotionCard key={promotion.id} promotion={promotion} />
      ))}
    </Page>
  );
}

function PromotionCard({ promotion }: { promotion: Content }): ReactNode {
  return (
    <Card>
      <ContentPicture url={promotion.url} />
      <h2>{promotion.title}</h2>
      <Prose html={promotion.html} />
      {promotion.linkUrl && (
        <ButtonLink href={promotion.linkUrl} variant="outline">
          {promotion.linkLabel ?? <Trans>Open</Trans>}
        </ButtonLink>
      )}
    </Card>
  );
}
