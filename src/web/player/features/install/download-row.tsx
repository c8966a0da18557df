import { useLingui } from "@lingui/react/macro";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { surroundings } from "#player/session/surroundings.ts";
import { Row } from "#player/ui/list.tsx";
import { showPopup } from "./install-store.ts";

export function DownloadRow(): ReactNode {
  const { t } = useLingui();
  if (surroundings.isInstalled()) return null;
  return <Row icon={<Download />} title={t`Download app`} onClick={() => showPopup("download")} />;
}
