import { useLingui } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import type { listRewards, Reward, Terms } from "#contract/promotions";
import { followsDeposit } from "#maths/offers/kinds";
import { valueOfReward, weighDeposit } from "#maths/offers/rewards";
import { useFormat } from "#player/session/use-format.ts";
import { api } from "#shared/api.ts";

type Joined = Reward & { terms: Terms };

/** The offers that wait for the next deposit, oldest first. */
function useJoinedOffers(): Joined[] {
  const { data = [] } = useQuery({
    queryKey: ["rewards", "joined"],
    queryFn: async () =>
      (await api<typeof listRewards>("GET /wps/relay/rewards", { query: {} })).list,
    staleTime: 0,
  });
  return data
    .filter(
      (reward): reward is Joined =>
        reward.status === "joined" && reward.terms !== null && followsDeposit(reward.terms),
    )
    .reverse();
}

/** What a deposit would earn and lose, in words. Without an amount, what it takes to earn something. */
export function useOfferEffect(amount: bigint | undefined): { notes: string[]; loss?: string } {
  const { t } = useLingui();
  const { money } = useFormat();
  const joined = useJoinedOffers();
  const { earned, lost } =
    amount === undefined ? { earned: undefined, lost: [] } : weighDeposit(joined, amount);

  function describe(offer: Joined): string[] {
    const { title, terms } = offer;
    const minimum = money(terms.minDeposit);
    if (offer === earned) {
      const { spins } = terms;
      const worth = money(valueOfReward(terms, amount ?? 0n));
      return [
        terms.reward === "spins"
          ? t`This deposit earns ${spins} free spins from ${title}.`
          : t`This deposit earns ${worth} from ${title}.`,
      ];
    }
    if (!lost.includes(offer))
      return earned ? [] : [t`${title} needs a deposit of ${minimum} or more.`];
    return [
      earned
        ? t`You would lose ${title}: a first deposit earns one offer.`
        : t`You would lose ${title}: it needs a first deposit of ${minimum} or more.`,
    ];
  }

  return { notes: joined.flatMap(describe), loss: lost.flatMap(describe).join(" ") || undefined };
}
