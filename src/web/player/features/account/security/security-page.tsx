import { Trans, useLingui } from "@lingui/react/macro";
import {
  CircleHelp,
  History,
  KeyRound,
  LockKeyhole,
  MonitorSmartphone,
  ShieldCheck,
} from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { type Member, useMember } from "#player/session/use-member.ts";
import { Card, Page, Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { Sheet, useEditor } from "#player/ui/sheet.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import styles from "../account.module.css";
import { ContactRows, ContactSheets } from "../contact-rows.tsx";
import { OwnerCheck } from "../owner-check.tsx";
import { type SecurityConfig, useSecurityConfig } from "../use-account.ts";
import { LoginPassword } from "./login-password.tsx";
import { PaymentPassword } from "./payment-password.tsx";
import { QuestionsForm } from "./questions-form.tsx";
import { SignOutEverywhere } from "./sign-out-everywhere.tsx";

export function SecurityPage(): ReactNode {
  const { t } = useLingui();
  const memberQuery = useMember();
  const skeleton = <Skeleton height={410} />;
  return (
    <Page>
      <Loaded query={useSecurityConfig()} skeleton={skeleton}>
        {(config) => (
          <Loaded query={memberQuery} skeleton={skeleton}>
            {(member) => <Protections member={member} config={config} />}
          </Loaded>
        )}
      </Loaded>
      <List>
        <Row icon={<MonitorSmartphone />} title={t`Devices`} href="/m/securityCenter/devices" />
        <Row icon={<History />} title={t`Login history`} href="/m/securityCenter/logins" />
      </List>
      <SignOutEverywhere />
    </Page>
  );
}

function Progress({ config: { questions, ...others } }: { config: SecurityConfig }): ReactNode {
  const steps = [...Object.values(others), questions.length > 0];
  const done = steps.filter(Boolean).length;
  const all = steps.length;
  return (
    <Card featured className={styles.summary}>
      <span className={styles.ring} style={{ "--done": `${done / all}turn` } as CSSProperties}>
        <ShieldCheck size={30} />
      </span>
      <div>
        <h2>
          <Trans>
            {done} of {all} steps done
          </Trans>
        </h2>
        <p>
          <Trans>Our staff never ask for your passwords or codes.</Trans>
        </p>
      </div>
    </Card>
  );
}

function Protections({ member, config }: { member: Member; config: SecurityConfig }): ReactNode {
  const { t } = useLingui();
  const { open } = useEditor();
  const tag = (isSet: boolean): ReactNode =>
    isSet ? <Tag tone="positive">{t`On`}</Tag> : <Tag tone="accent">{t`Set up`}</Tag>;
  return (
    <>
      <Progress config={config} />
      <List>
        <Row
          icon={<LockKeyhole />}
          title={t`Login password`}
          end={tag(config.hasPassword)}
          onClick={() => open("password")}
        />
        <Row
          icon={<KeyRound />}
          title={t`Payment password`}
          end={tag(config.hasPaymentPassword)}
          onClick={() => open("payment")}
        />
        <ContactRows member={member} />
        <Row
          icon={<CircleHelp />}
          title={t`Security questions`}
          end={tag(config.questions.length > 0)}
          onClick={() => open("questions")}
        />
      </List>
      <Sheet name="password" title={t`Login password`}>
        <LoginPassword member={member} />
      </Sheet>
      <Sheet name="payment" title={t`Payment password`}>
        <PaymentPassword member={member} isSet={config.hasPaymentPassword} />
      </Sheet>
      <Sheet name="questions" title={t`Security questions`}>
        <OwnerCheck member={member}>
          {(withGrant) => <QuestionsForm chosen={config.questions} withGrant={withGrant} />}
        </OwnerCheck>
      </Sheet>
      <ContactSheets member={member} />
    </>
  );
}
