import { useLingui } from "@lingui/react/macro";
import { Mail, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import type { Member } from "#player/session/use-member.ts";
import { useStatus } from "#player/session/use-status.ts";
import { ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { PauseNote } from "#player/ui/forms/pause-note.tsx";
import { CodeField, MobileField } from "#player/ui/forms/sms-fields.tsx";
import { channelsOf, endSmsStep, proofOf, readSmsStep } from "#player/ui/forms/sms-step.ts";
import { Tag } from "#player/ui/layout.tsx";
import { Row } from "#player/ui/list.tsx";
import { Sheet, useEditor } from "#player/ui/sheet.tsx";
import styles from "./account.module.css";
import { AskSupport } from "./ask-support.tsx";
import { EmailForm } from "./email-form.tsx";
import { OwnerCheck, type WithGrant } from "./owner-check.tsx";
import { saveMobile } from "./use-account.ts";

export function ContactRows({ member }: { member: Member }): ReactNode {
  const { t } = useLingui();
  const { open } = useEditor();
  const unverified = member.unverifiedMobileNum;
  const tag = (isVerified: boolean): ReactNode =>
    isVerified ? <Tag tone="positive">{t`Verified`}</Tag> : <Tag tone="accent">{t`Verify`}</Tag>;
  return (
    <>
      <Row
        icon={<Smartphone />}
        title={t`Mobile number`}
        detail={member.mobileNum ?? (unverified ? t`${unverified}, not verified` : t`Not set`)}
        end={tag(member.mobileNum !== null)}
        onClick={() => open("mobile")}
      />
      <Row
        icon={<Mail />}
        title={t`E-mail`}
        detail={member.email ?? t`Not set`}
        end={tag(member.emailVerified)}
        onClick={() => open("email")}
      />
    </>
  );
}

export function ContactSheets({ member }: { member: Member }): ReactNode {
  const { t } = useLingui();
  const status = useStatus();
  const firstTitle = member.unverifiedMobileNum ? t`Verify your number` : t`Add a number`;
  return (
    <>
      <Sheet name="mobile" title={member.mobileNum ? t`Change number` : firstTitle}>
        {channelsOf(status).length === 0 ? (
          <AskSupport>{t`This site cannot send SMS codes.`}</AskSupport>
        ) : (
          <OwnerCheck member={member}>
            {(withGrant) => <MobileForm member={member} withGrant={withGrant} />}
          </OwnerCheck>
        )}
      </Sheet>
      <Sheet name="email" title={t`Verify e-mail`}>
        {status.info.services.email === "none" ? (
          <AskSupport>{t`This site cannot send e-mail codes.`}</AskSupport>
        ) : (
          <EmailForm member={member} />
        )}
      </Sheet>
    </>
  );
}

function MobileForm({ member, withGrant }: { member: Member; withGrant: WithGrant }): ReactNode {
  const { t } = useLingui();
  const status = useStatus();
  const { finish } = useEditor();
  const form = useForm<Values>({
    defaultValues: { mobileNum: member.unverifiedMobileNum ?? "", ...readSmsStep("bind")?.draft },
  });

  async function submit(values: Values): Promise<void> {
    const proof = await proofOf(status, "bind", values);
    await withGrant((grant) => saveMobile({ ...proof, grant }));
    endSmsStep("bind");
    finish();
  }

  return (
    <ValidatedForm form={form} submit={submit} submitLabel={t`Save`}>
      <p className={styles.note}>
        {member.mobileNum
          ? t`Enter the new number, and the code that we send to it.`
          : t`Enter your number, and the code that we send to it.`}
      </p>
      <MobileField />
      <CodeField purpose="bind" />
      {member.mobileNum && <PauseNote />}
    </ValidatedForm>
  );
}
