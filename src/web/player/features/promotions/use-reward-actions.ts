import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import type * as contract from "#contract/promotions";
import { shrinkPhoto } from "#player/ui/shrink-photo.ts";
import { ApiError, api } from "#shared/api.ts";
import { newRetryKey } from "#shared/retry-key.ts";

export interface Application {
  comment: string;
  /** Each keeps its id once it is sent, so that another try does not send it again. */
  pictures: { file: File; id?: string }[];
}

type RewardAction = UseMutationResult<contract.Reward, Error, void>;

/** A call that changes a reward. Its retry key stays the same until the server has answered. */
function useRewardAction(send: (retryKey: string) => Promise<contract.Reward>): RewardAction {
  const queryClient = useQueryClient();
  const retryKey = useRef<string>(undefined);
  return useMutation({
    mutationFn() {
      retryKey.current ??= newRetryKey();
      return send(retryKey.current);
    },
    onSettled(_, error) {
      if (!(error instanceof ApiError && error.isUncertain)) retryKey.current = undefined;
      void queryClient.invalidateQueries({ queryKey: ["wallet"] });
      void queryClient.invalidateQueries({ queryKey: ["rewards"] });
    },
  });
}

async function sendPictures({ pictures }: Application): Promise<string[]> {
  for (const picture of pictures.filter(({ id }) => !id)) {
    const { file: body } = await shrinkPhoto(picture.file);
    const sent = await api<typeof contract.uploadApplicationPicture>(
      "POST /wps/relay/promotions/pictures",
      {
        body,
      },
    );
    picture.id = sent.pictureId;
  }
  return pictures.flatMap(({ id }) => id ?? []);
}

export function useJoin(
  { id: promotionId, version }: contract.Offer,
  application: Application,
  code?: string,
): RewardAction {
  return useRewardAction(async (retryKey) => {
    const pictureIds = await sendPictures(application);
    const body = { promotionId, version, code, comment: application.comment, pictureIds };
    return api<typeof contract.joinPromotion>("POST /wps/relay/promotions/join", {
      body,
      retryKey,
    });
  });
}

export function useClaim(rewardId: string): RewardAction {
  return useRewardAction((retryKey) =>
    api<typeof contract.claimReward>("POST /wps/relay/rewards/claim", {
      body: { rewardId },
      retryKey,
    }),
  );
}

export function useClaimRebate(): RewardAction {
  return useRewardAction((retryKey) =>
    api<typeof contract.claimRebate>("POST /wps/member/vip/rebate", { retryKey }),
  );
}

export function useForfeit(rewardId: string): RewardAction {
  return useRewardAction((retryKey) =>
    api<typeof contract.forfeitReward>("POST /wps/relay/rewards/forfeit", {
      body: { rewardId },
      retryKey,
    }),
  );
}
