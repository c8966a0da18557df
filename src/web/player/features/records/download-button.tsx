import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { currentSession } from "#player/session/session-store.ts";
import { Button } from "#player/ui/button.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { ApiError } from "#shared/api.ts";
import { type Filters, searchOf, useFilters } from "./use-filters.ts";
import type { RecordKind } from "./use-records.ts";

// Safari reads the file only after its own prompt is answered.
const KEEP_FILE_FOR = 60_000;

function noReply(): never {
  throw new ApiError(0, { errorCode: "no_reply", message: "No reply" });
}

/** A plain link cannot carry the token's header, so the file is fetched and then handed over. */
async function download(kind: RecordKind, filters: Filters): Promise<void> {
  const headers = { authorization: `Bearer ${currentSession()?.token}` };
  const url = `/wps/member/records/${kind}.csv?${searchOf(filters)}`;
  const response = await fetch(url, { headers }).catch(noReply);
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(noReply));

  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob().catch(noReply));
  link.download = `${kind}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_FOR);
}

export function DownloadButton({ kind }: { kind: RecordKind }): ReactNode {
  const [filters] = useFilters();
  const save = useMutation({
    mutationFn: () => download(kind, filters),
    onError: (error) => toast.error(error),
  });
  return (
    <Button variant="outline" size="small" busy={save.isPending} onClick={() => save.mutate()}>
      <Download size={16} />
      <Trans>CSV</Trans>
    </Button>
  );
}
