import { Trans, useLingui } from "@lingui/react/macro";
import { Cake, Camera } from "lucide-react";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { type Member, useMember } from "#player/session/use-member.ts";
import { useShowDay } from "#player/session/use-show-day.ts";
import { Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { Card, Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { Sheet, useEditor } from "#player/ui/sheet.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import styles from "../account.module.css";
import { AskSupport } from "../ask-support.tsx";
import { ContactRows, ContactSheets } from "../contact-rows.tsx";
import { type Profile, useProfile } from "../use-account.ts";
import { AvatarPicker } from "./avatar-picker.tsx";
import { type Detail, nicknameDetail, personalDetails, saveDetail } from "./details.ts";

interface DetailProps {
  detail: Detail;
  value: string | null | undefined;
}

export function ProfilePage(): ReactNode {
  return (
    <Page>
      <Loaded query={useMember()} skeleton={<Skeleton height={290} />}>
        {(member) => <Basics member={member} />}
      </Loaded>
      <h2 className={styles.heading}>
        <Trans>Personal details</Trans>
      </h2>
      <Loaded query={useProfile()} skeleton={<Skeleton height={350} />}>
        {(profile) => <Personal profile={profile} />}
      </Loaded>
    </Page>
  );
}

function Basics({ member }: { member: Member }): ReactNode {
  const { t } = useLingui();
  const { open } = useEditor();
  const { account, nickname, avatarUrl } = member;
  return (
    <>
      <Card featured className={styles.summary}>
        <button
          type="button"
          className={styles.portrait}
          aria-label={t`Change avatar`}
          onClick={() => open("avatar")}
        >
          <img src={avatarUrl} alt="" width={72} height={72} />
          <Camera size={26} />
        </button>
        <div>
          <h2>{nickname ?? account}</h2>
          <p>
            <Trans>Username: {account}</Trans>
          </p>
        </div>
      </Card>
      <List>
        <DetailRow detail={nicknameDetail} value={nickname} />
        <ContactRows member={member} />
      </List>
      <Sheet name="avatar" title={t`Change avatar`}>
        <AvatarPicker current={avatarUrl} />
      </Sheet>
      <Sheet name="nickname" title={t(nicknameDetail.label)}>
        <DetailForm detail={nicknameDetail} value={nickname} />
      </Sheet>
      <ContactSheets member={member} />
    </>
  );
}

function Personal({ profile }: { profile: Profile }): ReactNode {
  const { t } = useLingui();
  const { open } = useEditor();
  const showDay = useShowDay();
  const savedValue = ({ name }: Detail): DetailProps["value"] =>
    name === "nickname" ? null : profile[name];
  return (
    <>
      <List>
        {personalDetails.map((detail) => (
          <DetailRow key={detail.name} detail={detail} value={savedValue(detail)} />
        ))}
        <Row
          icon={<Cake />}
          title={t`Date of birth`}
          detail={profile.birthday ? showDay(profile.birthday) : t`Not set`}
          onClick={() => open("birthday")}
        />
      </List>
      {personalDetails.map((detail) => (
        <Sheet key={detail.name} name={detail.name} title={t(detail.label)}>
          {detail.name === "payeeName" && profile.identityLocked ? (
            <AskSupport>{t`Your legal name is the one on your ID. If it has changed, ask customer service for a new identity check.`}</AskSupport>
          ) : (
            <DetailForm detail={detail} value={savedValue(detail)} />
          )}
        </Sheet>
      ))}
      <Sheet name="birthday" title={t`Date of birth`}>
        <AskSupport>{t`Only customer service can correct your date of birth.`}</AskSupport>
      </Sheet>
    </>
  );
}

function DetailRow({ detail: { name, label, icon: Icon }, value }: DetailProps): ReactNode {
  const { t } = useLingui();
  const { open } = useEditor();
  return (
    <Row icon={<Icon />} title={t(label)} detail={value ?? t`Not set`} onClick={() => open(name)} />
  );
}

function DetailForm({ detail, value }: DetailProps): ReactNode {
  const { t } = useLingui();
  const { finish } = useEditor();
  const { name, label, hint, autoComplete, maxLength } = detail;
  const form = useForm<Values>({ defaultValues: { [name]: value ?? "" } });
  const submit = (values: Values): Promise<void> =>
    saveDetail(name, values[name] ?? "").then(finish);
  return (
    <ValidatedForm form={form} submit={submit} submitLabel={t`Save`}>
      <Input
        name={name}
        label={t(label)}
        hint={hint && t(hint)}
        autoComplete={autoComplete}
        maxLength={maxLength}
      />
    </ValidatedForm>
  );
}
