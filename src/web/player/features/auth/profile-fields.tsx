import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import type { ComponentProps, ReactNode } from "react";
import type { RegisterFieldName } from "#contract/site-settings";
import { findFieldProblem, tidyField } from "#maths/account-rules";
import { useStatus } from "#player/session/use-status.ts";
import { Input } from "#player/ui/forms/form.tsx";

type ProfileField = Exclude<RegisterFieldName, "mobileNum">;

interface Look {
  label: MessageDescriptor;
  /** Shown when the operator has written no message. */
  message?: MessageDescriptor;
  input?: Partial<ComponentProps<typeof Input>>;
}

const LOOKS: Record<ProfileField, Look> = {
  payeeName: {
    label: msg`Full name`,
    message: msg`The name format is not valid.`,
    input: { autoComplete: "name" },
  },
  nickname: { label: msg`Nickname`, input: { autoComplete: "nickname" } },
  email: {
    label: msg`E-mail`,
    message: msg`The e-mail format is incorrect.`,
    input: { type: "email", autoComplete: "email" },
  },
  idNumber: { label: msg`ID number` },
  paymentPassword: {
    label: msg`Payment password`,
    message: msg`A payment password has 6 digits.`,
    input: { secret: true, autoComplete: "off" },
  },
  facebook: { label: msg`Facebook` },
  whatsapp: { label: msg`WhatsApp` },
  line: { label: msg`LINE` },
  wechat: { label: msg`WeChat` },
  zalo: { label: msg`Zalo` },
  qqNum: { label: msg`QQ number` },
  affiliateCode: {
    label: msg`Invitation code`,
    message: msg`Invalid invitation code.`,
    input: { autoCapitalize: "characters", autoComplete: "off" },
  },
};

/** The fields that the operator has enabled, under the operator's rules. */
export function ProfileFields(): ReactNode {
  const { t, i18n } = useLingui();
  const { fields } = useStatus().info.register;
  const names = (Object.keys(LOOKS) as ProfileField[]).filter((name) => fields[name].enabled);

  return names.map((name) => {
    const rule = fields[name];
    const { message = msg`This is not in the right format.`, input } = LOOKS[name];
    const label = i18n._(LOOKS[name].label);
    const validate = (typed = ""): string | true => {
      const problem = findFieldProblem(rule, tidyField(name, typed));
      if (problem === "required") return t`${label} is required.`;
      return problem ? (rule.message ?? i18n._(message)) : true;
    };
    return (
      <Input
        key={name}
        {...input}
        name={name}
        label={label}
        maxLength={254}
        required={rule.required}
        rules={{ validate }}
      />
    );
  });
}
