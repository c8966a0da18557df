import { Button } from "@mantine/core";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { saveFile } from "#shared/save-file.ts";
import { useAction } from "./use-action.ts";

interface ExportLinkProps {
  /** Below /admin/api, without the extension. */
  path: string;
  extension?: "csv" | "json";
  query?: Record<string, string>;
  label?: string;
  disabled?: boolean;
}

export function ExportLink({
  path,
  extension = "csv",
  query,
  label = "Export CSV",
  disabled,
}: ExportLinkProps): ReactNode {
  const search = query ? `?${new URLSearchParams(query)}` : "";
  const download = useAction(() => saveFile(`/admin/api/${path}.${extension}${search}`));
  return (
    <Button
      onClick={() => download.mutate()}
      loading={download.isPending}
      disabled={disabled}
      variant="default"
      leftSection={<Download size={16} />}
    >
      {label}
    </Button>
  );
}
