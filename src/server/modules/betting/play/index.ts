export { mountPlay } from "./mount.ts";
export {
  lastRoundId,
  ownMoneyOnOpenBets,
  ownMoneyStaked,
  ownMoneyStakedSince,
  type Stretch,
} from "./own-money.ts";
export { netAtRisk } from "./rules.ts";
