import { useLingui } from "@lingui/react/macro";
import { Gauge } from "lucide-react";
import type { ReactNode } from "react";
import { useStatus } from "#player/session/use-status.ts";
import { Row } from "#player/ui/list.tsx";

export function SpeedRow(): ReactNode {
  const { t } = useLingui();
  const { speedTest } = useStatus().info;
  return speedTest && <Row icon={<Gauge />} title={t`Speed test`} href="/speed.html" />;
}
