import { barDetails } from "#modules/people/members";
import { SECOND } from "#platform/clock";
import { column, type Tx } from "#platform/database/sql";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { readBreak } from "./read-stop.ts";
import { prepareEntries } from "./restricted/prepare-entries.ts";
import { mountRestrictedList } from "./restricted/routes.ts";
import { screenMembers } from "./restricted/screen-members.ts";

export function mountProtection(router: Router, platform: Platform): void {
  platform.outbox.consume("member.identified", (tx, events) =>
    checkNewDetails(platform, tx, column(events, "memberId").map(BigInt)),
  );
  platform.background.repeat("prepare restricted persons", 5 * SECOND, () =>
    prepareEntries(platform),
  );
  mountRestrictedList(router, platform);
}

async function checkNewDetails(platform: Platform, tx: Tx, memberIds: bigint[]): Promise<void> {
  await screenMembers(platform, tx, memberIds);
  // An ID or a number that is given during a break, as for a withdrawal, is barred too.
  for (const memberId of memberIds) {
    const running = await readBreak(tx, memberId, platform.clock.now());
    if (running) await barDetails(tx, memberId, running.until);
  }
}
