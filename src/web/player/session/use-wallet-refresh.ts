import { useQueryClient } from "@tanstack/react-query";

/** Waits for a call that moves money, then shows how the wallet stands, whether it worked or not. */
export function useWalletRefresh(): <Reply>(call: Promise<Reply>) => Promise<Reply> {
  const queryClient = useQueryClient();
  return (call) => call.finally(() => void queryClient.invalidateQueries({ queryKey: ["wallet"] }));
}
