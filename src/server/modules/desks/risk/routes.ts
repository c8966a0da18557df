import * as contract from "#contract/admin/risk";
import { noSuchPlayer } from "#modules/business/corrections";
import { findMemberByPublicId } from "#modules/people/members";
import { readStakeFactor, setStakeFactor } from "#modules/products/sports";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { closeItem, listItems, readItem } from "./work-on-items.ts";

export function routeRisk(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(contract.listItems, ({ query }) => listItems(db, query));
  router.route(contract.readItem, ({ params }) => readItem(db, BigInt(params.id)));
  router.route(contract.closeItem, ({ caller, params, body }) =>
    closeItem(db, caller, BigInt(params.id), body),
  );

  router.route(contract.readStakeFactor, async ({ params }) => {
    const member = await findMemberByPublicId(db, params.id);
    return member ? { percent: await readStakeFactor(db, member.id) } : noSuchPlayer();
  });
  router.route(contract.setStakeFactor, async ({ caller, params, body }) => {
    const member = await findMemberByPublicId(db, params.id);
    return member ? setStakeFactor(platform, caller, member, body) : noSuchPlayer();
  });
}
