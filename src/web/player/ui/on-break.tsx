import { Trans, useLingui } from "@lingui/react/macro";
import { CirclePause } from "lucide-react";
import type { ReactNode } from "react";
import type { SaferPlay } from "#contract/protection";
import { useFormat } from "#player/session/use-format.ts";
import { ButtonLink } from "./button.tsx";
import { Card } from "./layout.tsx";
import { EmptyState } from "./states.tsx";

export function OnBreak({ kind, until }: NonNullable<SaferPlay["break"]>): ReactNode {
  const { t } = useLingui();
  const end = useFormat().dateTime(until);
  const withdraw = (
    <ButtonLink href="/m/withdraw" variant="outline">
      <Trans>Withdraw</Trans>
    </ButtonLink>
  );
  return (
    <Card featured>
      <EmptyState
        icon={<CirclePause />}
        title={kind === "exclusion" ? t`You are self-excluded` : t`You are on a time-out`}
        action={withdraw}
      >
        <Trans>Play, deposits and offers are stopped until {end}. Your money is still yours.</Trans>
      </EmptyState>
    </Card>
  );
}
