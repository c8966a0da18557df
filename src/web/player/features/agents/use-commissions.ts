import { type UseInfiniteQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/commissions";
import { api } from "#shared/api.ts";
import { usePages } from "./agent-queries.ts";
import { CONTRACT_KINDS } from "./names.ts";

export type Side = "own" | "given";

export function useOfferedKinds(): contract.ContractKind[] {
  const { data } = useQuery({
    queryKey: ["agent", "offers"],
    queryFn: () => api<typeof contract.checkContracts>("GET /wps/member/info/funds/consolidated"),
    staleTime: 0,
  });
  const isOffered = {
    daily: data?.dailysalreqtype,
    dividend: data?.divtypecompperiodreq,
    hourly: data?.contracthoursalreq,
  };
  return CONTRACT_KINDS.filter((kind) => isOffered[kind]);
}

export function useContracts(
  kind: contract.ContractKind,
  side: Side,
): UseInfiniteQueryResult<contract.AgentContract[]> {
  return usePages(["contracts", kind, side], (cursor) =>
    api<typeof contract.listContracts>("GET /wps/agent/contracts", {
      query: { kind, side, cursor },
    }),
  );
}

export function useStatements(side: Side): UseInfiniteQueryResult<contract.AgentStatement[]> {
  return usePages(["statements", side], (cursor) =>
    api<typeof contract.listStatements>("GET /wps/agent/statements", { query: { side, cursor } }),
  );
}

export function answerOffer(contractId: string, isAccepted: boolean): Promise<null> {
  const body = { contractId, isAccepted };
  return api<typeof contract.answerOffer>("POST /wps/agent/contracts/answer", { body });
}

export function endContract(contractId: string): Promise<null> {
  return api<typeof contract.endContract>("POST /wps/agent/contracts/end", {
    body: { contractId },
  });
}

export function offerContract(username: string, terms: contract.ContractTerms): Promise<unknown> {
  return api<typeof contract.offerContract>("POST /wps/agent/contracts", {
    body: { username, terms },
  });
}
