import * as staff from "#contract/admin/poker";
import * as contract from "#contract/poker";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { buyIn } from "./buy-in.ts";
import { changeSeat } from "./change-seat.ts";
import { listDeskHands, listDeskTables, readDeskHand } from "./desk.ts";
import { addTable, editTable } from "./edit-table.ts";
import { listTables, openPractice } from "./lobby.ts";
import { makeHoldemMove, makeMove } from "./make-move.ts";
import { listOwnHands, readOwnHand } from "./own-hands.ts";
import { giveSeed, pledgeSeed } from "./take-seeds.ts";
import { viewTable } from "./view-table.ts";

export function routePoker(router: Router, platform: Platform): void {
  routeTable(router, platform);
  routeDesk(router, platform);

  router.route(contract.listPokerTables, ({ caller, query }) =>
    listTables(platform, caller.id, query.kind),
  );
  router.route(contract.openPractice, ({ caller, query }) =>
    openPractice(platform, caller.id, query.kind),
  );
  router.route(
    contract.pledgeSeed,
    async ({ caller, body }) => (await pledgeSeed(platform, caller.id, body)) ?? null,
  );
  router.route(
    contract.giveSeed,
    async ({ caller, body }) => (await giveSeed(platform, caller.id, body)) ?? null,
  );
  router.route(contract.listOwnHands, ({ caller, query }) =>
    listOwnHands(platform, caller.id, query),
  );
  router.route(contract.readOwnHand, ({ caller, query }) =>
    readOwnHand(platform, caller.id, BigInt(query.handId)),
  );
}

/** Each change is answered with the table as it then stands. */
function routeTable(router: Router, platform: Platform): void {
  router.route(contract.viewPokerTable, ({ caller, query }) =>
    viewTable(platform, caller.id, query.tableId),
  );
  router.route(contract.buyIn, async ({ caller, body, retryKey }) => {
    const refusal = await buyIn(platform, caller, body, retryKey);
    return refusal ?? viewTable(platform, caller.id, body.tableId);
  });
  router.route(contract.makePokerMove, async ({ caller, body }) => {
    const refusal = await makeHoldemMove(platform, caller, body);
    return refusal ?? viewTable(platform, caller.id, body.tableId);
  });
  router.route(contract.makeTongitsMove, async ({ caller, body }) => {
    const refusal = await makeMove(platform, caller, { ...body, handKind: "tongits" });
    return refusal ?? viewTable(platform, caller.id, body.tableId);
  });
  router.route(contract.changeSeat, async ({ caller, body }) => {
    const refusal = await changeSeat(platform, caller, body);
    return refusal ?? viewTable(platform, caller.id, body.tableId);
  });
}

function routeDesk(router: Router, platform: Platform): void {
  router.route(staff.listDeskTables, () => listDeskTables(platform.db));
  router.route(staff.addPokerTable, ({ caller, body }) => addTable(platform, caller, body));
  router.route(
    staff.changePokerTable,
    async ({ caller, params, body }) =>
      (await editTable(platform, caller, BigInt(params.id), body)) ?? null,
  );
  router.route(staff.listDeskHands, ({ query }) => listDeskHands(platform.db, query));
  router.route(staff.readDeskHand, ({ params }) => readDeskHand(platform, BigInt(params.id)));
}
