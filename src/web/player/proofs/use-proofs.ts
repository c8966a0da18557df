import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { useEffect } from "react";
import type { CheckedFile, CheckedProof, FileFault } from "#contract/proof-files";
import type {
  proveCrash,
  proveLotteryDraw,
  proveOwnRound,
  proveSharedRound,
} from "#contract/proofs";
import type { RoundProof } from "#maths/proofs/round-proof";
import { api } from "#shared/api.ts";

/** One of the member's own rounds, or a shared one that anyone may check. */
export type ProofName =
  { roundId: string } | { gameId: string; round: string } | { gameId: string; issue: string };

function fetchProof(name: ProofName): Promise<RoundProof> {
  if ("roundId" in name) {
    return api<typeof proveOwnRound>("GET /wps/member/records/bets/:roundId/proof", {
      params: name,
    });
  }
  if ("issue" in name) return api<typeof proveLotteryDraw>("GET /lgw/draws/proof", { query: name });
  if (name.gameId === "crash") {
    return api<typeof proveCrash>("GET /wps/crash/rounds/:round/proof", { params: name });
  }
  return api<typeof proveSharedRound>("GET /wps/tables/:gameId/rounds/:round/proof", {
    params: name,
  });
}

/** The checking is done here, and its code is large, so it loads only when it is needed. */
export function useCheckedProof(name: ProofName): UseQueryResult<CheckedProof> {
  return useQuery({
    queryKey: ["proof", name],
    async queryFn() {
      const [proof, { checkRoundProof }] = await Promise.all([
        fetchProof(name),
        import("#maths/proofs/round-proof"),
      ]);
      return { proof, ...checkRoundProof(proof) };
    },
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
    gcTime: 0,
  });
}

function loadFileChecker() {
  return import("#contract/proof-files");
}

export function useFileCheck(): UseMutationResult<CheckedFile | FileFault, Error, File> {
  // Ahead of time, so that a file can still be checked once the phone is offline.
  useEffect(() => void loadFileChecker().catch(() => undefined), []);
  return useMutation({
    networkMode: "always",
    mutationFn: async (file) => (await loadFileChecker()).checkProofFile(file),
  });
}
