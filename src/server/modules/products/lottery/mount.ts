import { scheduleForgetting } from "#modules/betting/wagers";
import { SECOND } from "#platform/clock";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { routeLotteryDesk } from "./admin-routes.ts";
import { addLineUp } from "./line-up.ts";
import { deleteUnsoldDraws, openDraws } from "./open-draws.ts";
import { routeLottery } from "./routes.ts";
import { settleDraws } from "./settle-tickets.ts";

export async function mountLottery(router: Router, platform: Platform): Promise<void> {
  await addLineUp(platform.db);
  // Apart, so that sales go on while a large draw settles.
  platform.background.repeat("open lottery draws", SECOND, () => openDraws(platform));
  platform.background.repeat("settle lottery draws", SECOND, () => settleDraws(platform));
  scheduleForgetting(platform, "draws", deleteUnsoldDraws);
  routeLottery(router, platform);
  routeLotteryDesk(router, platform);
}
