import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { Fragment, type ReactNode } from "react";
import { useForm } from "react-hook-form";
import type { SecurityQuestion } from "#contract/security";
import { SelectField } from "#player/ui/field.tsx";
import { Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { useEditor } from "#player/ui/sheet.tsx";
import styles from "../account.module.css";
import type { WithGrant } from "../owner-check.tsx";
import { saveSecurityAnswers } from "./use-security.ts";

const NUMBERS = [1, 2];

const WORDING: Record<SecurityQuestion, MessageDescriptor> = {
  pet: msg`What was your first pet called?`,
  street: msg`Which street did you grow up on?`,
  school: msg`What was your first school?`,
  nickname: msg`What was your childhood nickname?`,
  job: msg`Where was your first job?`,
  friend: msg`Who was your childhood best friend?`,
};

export function QuestionsForm({
  chosen: [question1 = "pet", question2 = "street"],
  withGrant,
}: {
  chosen: SecurityQuestion[];
  withGrant: WithGrant;
}): ReactNode {
  const { t } = useLingui();
  const { finish } = useEditor();
  const form = useForm<Values>({ defaultValues: { question1, question2 } });

  async function submit(values: Values): Promise<void> {
    const answers = NUMBERS.map((number) => ({
      question: values[`question${number}`] as SecurityQuestion,
      answer: values[`answer${number}`] ?? "",
    }));
    await withGrant((grant) => saveSecurityAnswers({ grant, answers }));
    finish();
  }

  return (
    <ValidatedForm form={form} submit={submit} submitLabel={t`Save`}>
      <p className={styles.note}>
        <Trans>Customer service asks these as one part of checking who you are.</Trans>
      </p>
      {NUMBERS.map((number) => (
        <Fragment key={number}>
          <SelectField label={t`Question ${number}`} {...form.register(`question${number}`)}>
            {Object.entries(WORDING).map(([question, wording]) => (
              <option key={question} value={question}>
                {t(wording)}
              </option>
            ))}
          </SelectField>
          <Input
            required
            name={`answer${number}`}
            label={t`Answer ${number}`}
            autoComplete="off"
            maxLength={100}
            rules={{ required: t`Please enter an answer.` }}
          />
        </Fragment>
      ))}
    </ValidatedForm>
  );
}
