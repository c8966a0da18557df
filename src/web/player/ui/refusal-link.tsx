import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { ApiError } from "#shared/api-error.ts";
import { errorMessage } from "#shared/i18n.ts";
import { ButtonLink } from "./button.tsx";
import { FieldError } from "./field.tsx";

/** The page where what a call was refused for can be put right, unless it is the one that is open. */
function fixOf(error: unknown): string | undefined {
  if (!(error instanceof ApiError)) return undefined;
  const { errorCode, data } = error.failure;
  const link = data?.link ?? (errorCode === "insufficient_balance" && "/m/voucherCenter");
  const isElsewhere = typeof link === "string" && link !== location.pathname + location.search;
  return isElsewhere && link.startsWith("/m/") ? link : undefined;
}

export function RefusalLink({ error }: { error: unknown }): ReactNode {
  const { t } = useLingui();
  const href = fixOf(error);
  if (!href) return null;
  const labels: Record<string, string> = {
    "/m/identity": t`Identity check`,
    "/m/agreement": t`User agreement`,
    "/m/privacy": t`Privacy notice`,
    "/m/saferPlay": t`Safer play`,
    "/m/voucherCenter": t`Deposit`,
    "/m/withdraw": t`Withdraw`,
    "/m/service": t`Customer service`,
    "/m/securityCenter": t`Security centre`,
    "/m/home": t`Choose a game`,
  };
  return (
    <ButtonLink href={href} variant="outline" size="small">
      {labels[href.replace(/\?.*/, "")] ?? t`Put this right`}
    </ButtonLink>
  );
}

/** Why a call failed, with a link to the place that fixes it. */
export function RefusalNote({ error }: { error: unknown }): ReactNode {
  if (!error) return null;
  return (
    <>
      <FieldError>{errorMessage(error)}</FieldError>
      <RefusalLink error={error} />
    </>
  );
}
