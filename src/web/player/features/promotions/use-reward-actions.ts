import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import type * as contract from "#contract/promotions";
import { shrinkPhoto } from "#player/ui/shrink-photo.ts";
import { api } from "#shared/api.ts";
import { sendMoneyCall } from "#shared/money-call.ts";

export interface Application {
  comment: string;
  /** Each keeps its id once it is sent, so that another try does not send it again. */
  pictures: { file: File; id?: string }[];
}

type RewardAction = UseMutationResult<contract.Reward, Error, void>;

function useRewardAction<Choice = void>(
  send: (choice: Choice) => Promise<contract.Reward>,
): UseMutationResult<contract.Reward, Error, Choice> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: send,
    onSettled() {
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
): UseMutationResult<contract.Reward, Error, { switches: boolean }> {
  return useRewardAction(async ({ switches }) => {
    const pictureIds = await sendPictures(application);
    const body = { promotionId, version, code, comment: application.comment, pictureIds, switches };
    return sendMoneyCall<typeof contract.joinPromotion>(
      "POST /wps/relay/promotions/join",
      { body },
      { intent: `join ${promotionId}` },
    );
  });
}

export function useClaim(rewardId: string): RewardAction {
  return useRewardAction(() =>
    sendMoneyCall<typeof contract.claimReward>(
      "POST /wps/relay/rewards/claim",
      { body: { rewardId } },
      { intent: `claim ${rewardId}` },
    ),
  );
}

export function useClaimRebate(): RewardAction {
  return useRewardAction(() =>
    sendMoneyCall<typeof contract.claimRebate>("POST /wps/member/vip/rebate", {}),
  );
}

export function useForfeit(rewardId: string): RewardAction {
  return useRewardAction(() =>
    sendMoneyCall<typeof contract.forfeitReward>(
      "POST /wps/relay/rewards/forfeit",
      { body: { rewardId } },
      { intent: `forfeit ${rewardId}` },
    ),
  );
}
