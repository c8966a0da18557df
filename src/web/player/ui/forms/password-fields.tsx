import { useLingui } from "@lingui/react/macro";
import { LockKeyhole } from "lucide-react";
import type { ReactNode } from "react";
import { useFormContext } from "react-hook-form";
import { findPasswordProblem, foldUsername, PASSWORD_LENGTH } from "#maths/account-rules";
import { Input, type Values } from "./form.tsx";
import { useOperatorRule } from "./use-operator-rule.ts";

export function NewPasswordFields({ replacing }: { replacing?: boolean }): ReactNode {
  const { t } = useLingui();
  const form = useFormContext<Values>();
  const judgeByOperator = useOperatorRule("password");
  const name = replacing ? "newPassword" : "password";
  const confirmName = replacing ? "confirmNewPassword" : "confirmPassword";
  const shared = {
    secret: true,
    required: true,
    autoComplete: "new-password",
    maxLength: PASSWORD_LENGTH.longest,
    leading: <LockKeyhole size={20} />,
  };

  function judge(password: string, { username = "", oldPassword }: Values): string | true {
    const problem = findPasswordProblem(password, foldUsername(username));
    if (problem === "too_short") return t`A password needs at least 8 characters.`;
    if (problem) return t`This password is too easy to guess. Choose another.`;
    if (password === oldPassword) return t`The new password cannot be the same as the old one.`;
    return judgeByOperator(password);
  }

  function recheckConfirmation(): void {
    if (form.getValues(confirmName)) void form.trigger(confirmName);
  }

  return (
    <>
      <Input
        {...shared}
        name={name}
        label={replacing ? t`New password` : t`Password`}
        placeholder={t`At least 8 characters`}
        rules={{ validate: judge, onChange: recheckConfirmation }}
      />
      <Input
        {...shared}
        name={confirmName}
        label={replacing ? t`Confirm new password` : t`Confirm password`}
        rules={{
          required: t`Please enter the password again.`,
          validate: (typed, values) => typed === values[name] || t`The two passwords do not match.`,
        }}
      />
    </>
  );
}

export function OldPasswordField(): ReactNode {
  const { t } = useLingui();
  return (
    <Input
      secret
      required
      name="oldPassword"
      leading={<LockKeyhole size={20} />}
      label={t`Old password`}
      autoComplete="current-password"
      maxLength={PASSWORD_LENGTH.longest}
      rules={{ required: t`Please enter your password.` }}
    />
  );
}
