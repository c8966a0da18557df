import type * as contract from "#contract/admin/players";
import type { BodyOf, QueryOf, ReplyOf } from "#contract/endpoint";
import type { ApiRequest } from "#shared/api.ts";
import { api } from "#shared/api.ts";

export function listPlayerLedger(
  request: ApiRequest<typeof contract.listPlayerLedger>,
): Promise<ReplyOf<typeof contract.listPlayerLedger>> {
  return api<typeof contract.listPlayerLedger>("GET /admin/api/players/:id/ledger", request);
}

export function listPlayerBets(
  id: string,
  query: QueryOf<typeof contract.listPlayerBets>,
): Promise<ReplyOf<typeof contract.listPlayerBets>> {
  return api<typeof contract.listPlayerBets>("GET /admin/api/players/:id/bets", {
    params: { id },
    query,
  });
}

export function listPlayerLogins(
  request: ApiRequest<typeof contract.listPlayerLogins>,
): Promise<ReplyOf<typeof contract.listPlayerLogins>> {
  return api<typeof contract.listPlayerLogins>("GET /admin/api/players/:id/logins", request);
}

export function listPlayerDevices(
  request: ApiRequest<typeof contract.listPlayerDevices>,
): Promise<ReplyOf<typeof contract.listPlayerDevices>> {
  return api<typeof contract.listPlayerDevices>("GET /admin/api/players/:id/devices", request);
}

export function addNote(
  id: string,
  body: BodyOf<typeof contract.addNote>,
): Promise<ReplyOf<typeof contract.addNote>> {
  return api<typeof contract.addNote>("POST /admin/api/players/:id/notes", {
    params: { id },
    body,
  });
}

export function listPlayerNotes(
  request: ApiRequest<typeof contract.listPlayerNotes>,
): Promise<ReplyOf<typeof contract.listPlayerNotes>> {
  return api<typeof contract.listPlayerNotes>("GET /admin/api/players/:id/notes", request);
}
