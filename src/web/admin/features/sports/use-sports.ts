import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/sports";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import type { ApiRequest } from "#shared/api.ts";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

const REFRESH_PAUSE = 3_000;

export function addFixture(
  body: BodyOf<typeof contract.addFixture>,
): Promise<ReplyOf<typeof contract.addFixture>> {
  return api<typeof contract.addFixture>("POST /admin/api/sports/fixtures", { body });
}

export function changeFixture(
  id: string,
  body: BodyOf<typeof contract.changeFixture>,
): Promise<ReplyOf<typeof contract.changeFixture>> {
  return api<typeof contract.changeFixture>("PUT /admin/api/sports/fixtures/:id", {
    params: { id },
    body,
  });
}

export function useFixture(id: string): UseQueryResult<ReplyOf<typeof contract.readFixture>> {
  return useQuery({
    queryKey: ["sports", "fixture", id],
    queryFn: () =>
      api<typeof contract.readFixture>("GET /admin/api/sports/fixtures/:id", { params: { id } }),
    refetchInterval: REFRESH_PAUSE,
  });
}

export function setLiabilityCap(
  id: string,
  body: BodyOf<typeof contract.setLiabilityCap>,
): Promise<ReplyOf<typeof contract.setLiabilityCap>> {
  return api<typeof contract.setLiabilityCap>("PUT /admin/api/sports/fixtures/:id/cap", {
    params: { id },
    body,
  });
}

export function useFixtureRows(
  query: QueryOf<typeof contract.listFixtureRows>,
): UseInfiniteQueryResult<RowsOf<typeof contract.listFixtureRows>> {
  return usePagedList(["sports", "fixtures", query], (cursor) =>
    api<typeof contract.listFixtureRows>("GET /admin/api/sports/fixtures", {
      query: { ...query, cursor },
    }),
  );
}

export function checkImport(
  request: ApiRequest<typeof contract.checkImport>,
): Promise<ReplyOf<typeof contract.checkImport>> {
  return api<typeof contract.checkImport>("POST /admin/api/sports/import/check", request);
}

export function applyImport(
  body: BodyOf<typeof contract.applyImport>,
  query: QueryOf<typeof contract.applyImport>,
): Promise<ReplyOf<typeof contract.applyImport>> {
  return api<typeof contract.applyImport>("POST /admin/api/sports/import", { body, query });
}

export function setSuspension(
  id: string,
  body: BodyOf<typeof contract.setSuspension>,
): Promise<ReplyOf<typeof contract.setSuspension>> {
  return api<typeof contract.setSuspension>("PUT /admin/api/sports/fixtures/:id/suspension", {
    params: { id },
    body,
  });
}

export function proposeResult(
  id: string,
  body: BodyOf<typeof contract.proposeResult>,
): Promise<ReplyOf<typeof contract.proposeResult>> {
  return api<typeof contract.proposeResult>("POST /admin/api/sports/fixtures/:id/result", {
    params: { id },
    body,
  });
}

export function confirmResult(
  id: string,
  body: BodyOf<typeof contract.confirmResult>,
): Promise<ReplyOf<typeof contract.confirmResult>> {
  return api<typeof contract.confirmResult>("POST /admin/api/sports/fixtures/:id/confirm", {
    params: { id },
    body,
  });
}

export function discardResult(
  id: string,
  body: BodyOf<typeof contract.discardResult>,
): Promise<ReplyOf<typeof contract.discardResult>> {
  return api<typeof contract.discardResult>("POST /admin/api/sports/fixtures/:id/discard", {
    params: { id },
    body,
  });
}

export function answerQuestion(
  id: string,
  body: BodyOf<typeof contract.answerQuestion>,
): Promise<ReplyOf<typeof contract.answerQuestion>> {
  return api<typeof contract.answerQuestion>("POST /admin/api/sports/fixtures/:id/answer", {
    params: { id },
    body,
  });
}
