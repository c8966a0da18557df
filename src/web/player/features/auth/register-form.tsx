import { Trans, useLingui } from "@lingui/react/macro";
import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useForm, useFormContext } from "react-hook-form";
import { foldUsername, USERNAME_PATTERN } from "#maths/account-rules";
import { storedInvitationCode } from "#player/session/invitation-code.ts";
import { useStatus } from "#player/session/use-status.ts";
import { Checkbox } from "#player/ui/field.tsx";
import { failureOf, Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { NewPasswordFields } from "#player/ui/forms/password-fields.tsx";
import { CodeField, MobileField } from "#player/ui/forms/sms-fields.tsx";
import { readSmsStep } from "#player/ui/forms/sms-step.ts";
import { useOperatorRule } from "#player/ui/forms/use-operator-rule.ts";
import { SiteLink } from "#player/ui/site-link.tsx";
import { errorMessage } from "#shared/i18n.ts";
import { ProfileFields } from "./profile-fields.tsx";
import { checkUsername, type RegisterMethod, sendRegistration } from "./send-registration.ts";

const TICKED = "yes";

export function RegisterForm({ method }: { method: RegisterMethod }): ReactNode {
  const { t } = useLingui();
  const status = useStatus();
  const { whitelabel, register } = status.info;
  const form = useForm<Values>({
    defaultValues: {
      termsAccepted: TICKED,
      affiliateCode: storedInvitationCode() ?? "",
      ...readSmsStep("register")?.draft,
    },
  });
  const byMobile = method === "mobile";
  const numberRule = register.fields.mobileNum;
  const asksForNumber = byMobile || numberRule.enabled;
  const hasNumber = asksForNumber && Boolean(form.watch("mobileNum")?.trim());
  const asksForPassword = byMobile ? whitelabel.MOBILENUMPASSREG3 : method !== "social";

  return (
    <ValidatedForm
      form={form}
      submit={(values) => sendRegistration(status, method, values)}
      submitLabel={t`Create account`}
      disabled={!form.watch("termsAccepted")}
    >
      {method === "username" && <UsernameField />}
      {asksForNumber && <MobileField required={byMobile || numberRule.required} />}
      {(byMobile || (whitelabel.REGMOBVERF3 && hasNumber)) && <CodeField purpose="register" />}
      {asksForPassword && <NewPasswordFields />}
      <ProfileFields />
      <Input
        name="birthday"
        type="date"
        label={t`Date of birth`}
        autoComplete="bday"
        max="9999-12-31"
        required
        rules={{ required: t`Please enter the correct date of birth.` }}
      />
      <Consents />
    </ValidatedForm>
  );
}

/** Its own component, so that its fields register last and the first mistake on screen gets the focus. */
function Consents(): ReactNode {
  const { t } = useLingui();
  const form = useFormContext<Values>();
  const age = useStatus().minimumAge;
  return (
    <div>
      <Checkbox
        value={TICKED}
        error={form.formState.errors.ageConfirmed?.message}
        {...form.register("ageConfirmed", {
          required: t`Please confirm that you are ${age} or older.`,
        })}
      >
        <Trans>I am {age} or older</Trans>
      </Checkbox>
      <Checkbox value={TICKED} {...form.register("termsAccepted")}>
        <Trans>
          I agree to the{" "}
          <SiteLink href="/m/agreement" target="_blank">
            user agreement
          </SiteLink>{" "}
          and the{" "}
          <SiteLink href="/m/privacy" target="_blank">
            privacy notice
          </SiteLink>
        </Trans>
      </Checkbox>
      <Checkbox value={TICKED} {...form.register("acceptsMarketing")}>
        <Trans>Send me offers and news (optional)</Trans>
      </Checkbox>
    </div>
  );
}

function UsernameField(): ReactNode {
  const { t } = useLingui();
  const form = useFormContext<Values>();
  const judgeByOperator = useOperatorRule("username");
  const isWellFormed = (typed: string): boolean => USERNAME_PATTERN.test(foldUsername(typed));

  function warnIfTaken(): void {
    const username = form.getValues("username");
    if (!isWellFormed(username)) return;
    checkUsername({ username }).catch((error: unknown) => {
      const isCurrent =
        failureOf(error)?.field === "username" && form.getValues("username") === username;
      if (isCurrent) form.setError("username", { message: errorMessage(error) });
    });
  }

  return (
    <Input
      name="username"
      label={t`Username`}
      placeholder={t`4 to 16 letters or digits`}
      autoComplete="username"
      autoCapitalize="none"
      autoCorrect="off"
      maxLength={64}
      required
      leading={<UserRound size={20} />}
      rules={{
        onBlur: warnIfTaken,
        validate: (typed) =>
          isWellFormed(typed)
            ? judgeByOperator(foldUsername(typed))
            : t`A username has 4 to 16 letters, digits or underscores, and starts with a letter.`,
      }}
    />
  );
}
