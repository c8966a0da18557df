import { randomUUID } from "node:crypto";
import { USUAL_TERMS } from "#maths/offers/usual-terms";

export const ON_DICE = { ...USUAL_TERMS.weights, arcade: 100 };

export function draft(terms = {}, changes = {}) {
  const details = { title: "Offer", description: "", imageUrl: null, code: "", version: 0 };
  const schedule = { enabled: true, startsAt: null, endsAt: null };
  return { ...details, ...schedule, ...changes, terms: { ...USUAL_TERMS, ...terms } };
}

export async function publish(staff, terms = {}, changes = {}) {
  return (await staff.value("PUT /admin/api/promotions", draft(terms, changes))).id;
}

export function join(player, promotionId: string, rest = {}, key: string = randomUUID()) {
  const body = { promotionId, version: 1, ...rest };
  return player.call("POST /wps/relay/promotions/join", body, { "idempotency-key": key });
}

export async function rewardsOf(site, player, show = "current") {
  await site.platform.outbox.drain();
  return (await player.value(`GET /wps/relay/rewards?show=${show}`)).list;
}

export const act = (player, action: string, { id }) =>
  player.call(`POST /wps/relay/rewards/${action}`, { rewardId: id });

export const walletOf = (player) => player.value("GET /wps/wallets/gcs");
