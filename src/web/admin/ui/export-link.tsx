import { Button } from "@mantine/core";
import { Download } from "lucide-react";
import type { ReactNode } from "react";

interface ExportLinkProps {
  /** Below /admin/api, without the extension. */
  path: string;
  query?: Record<string, string>;
  label?: string;
  disabled?: boolean;
}

export function ExportLink({
  path,
  query,
  label = "Export CSV",
  disabled,
}: ExportLinkProps): ReactNode {
  const search = query ? `?${new URLSearchParams(query)}` : "";
  return (
    <Button
      component="a"
      href={disabled ? undefined : `/admin/api/${path}.csv${search}`}
      download
      disabled={disabled}
      variant="default"
      leftSection={<Download size={16} />}
    >
      {label}
    </Button>
  );
}
