import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { downloadFile } from "#player/session/download-file.ts";
import { Button } from "#player/ui/button.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { searchOf, useFilters } from "./use-filters.ts";
import type { RecordKind } from "./use-records.ts";

export function DownloadButton({ kind }: { kind: RecordKind }): ReactNode {
  const [filters] = useFilters();
  const save = useMutation({
    mutationFn: () =>
      downloadFile(`/wps/member/records/${kind}.csv?${searchOf(filters)}`, `${kind}.csv`),
    onError: (error) => toast.error(error),
  });
  return (
    <Button variant="outline" size="small" busy={save.isPending} onClick={() => save.mutate()}>
      <Download size={16} />
      <Trans>CSV</Trans>
    </Button>
  );
}
