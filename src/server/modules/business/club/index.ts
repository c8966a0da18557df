export { bringProgress } from "./bring-progress.ts";
export { mountClub } from "./mount.ts";
export { checkCashbackCap, checkRebateCap, offerCapSettings } from "./offer-caps.ts";
export { readClubLabel, readLevel } from "./read-club.ts";
export { type Levels, levelOf, vipSettings } from "./settings.ts";
