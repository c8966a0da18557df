export { attachPictures } from "./application-pictures.ts";
export { followBonusBets, loadRunningBonuses, type RunningBonuses } from "./bonus-bets.ts";
export { changeRewards } from "./change-rewards.ts";
export { payReward } from "./claim-reward.ts";
export { rewardsMatchLedger } from "./ledger-checks.ts";
export { mountBonuses } from "./mount.ts";
export { closeReward, expiryOf, grantReward, moveReward, updateRewards } from "./move-reward.ts";
export { REWARD_CENTRE } from "./refusals.ts";
export {
  addRewards,
  CURRENT,
  lockCurrentRewards,
  type NewReward,
  presentReward,
  type StoredReward,
} from "./store.ts";
