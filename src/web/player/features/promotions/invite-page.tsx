import { useLingui } from "@lingui/react/macro";
import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { useFormat } from "#player/session/use-format.ts";
import { Card, Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { ApiError } from "#shared/api-error.ts";
import { errorMessage } from "#shared/i18n.ts";
import { Invitation } from "./invitation.tsx";
import { StatusTag } from "./terms.tsx";
import { useReferrals } from "./use-rewards.ts";

export function InvitePage(): ReactNode {
  const { t } = useLingui();
  const { date } = useFormat();
  const query = useReferrals();
  if (query.error instanceof ApiError && query.error.status === 403)
    return <EmptyState icon={<Users />} title={errorMessage(query.error)} />;
  return (
    <Page>
      <Loaded query={query} skeleton={<Skeleton height={460} />}>
        {(referrals) => (
          <>
            <Card featured>
              <Invitation referrals={referrals} />
            </Card>
            <Card title={t`Your friends`}>
              {referrals.friends.length === 0 && (
                <p className="muted">{t`Nobody has joined with your link yet.`}</p>
              )}
              {referrals.friends.length > 0 && (
                <List>
                  {referrals.friends.map(({ maskedName, joinedAt, percent, status }) => (
                    <Row
                      key={maskedName + joinedAt}
                      title={maskedName}
                      detail={date(joinedAt)}
                      end={status ? <StatusTag status={status} /> : `${percent}%`}
                    />
                  ))}
                </List>
              )}
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}
