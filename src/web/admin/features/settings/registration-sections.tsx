import { Group, NativeSelect, TagsInput, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { z } from "zod";
import type { LegalText, RegisterFieldName, registerSchema } from "#contract/site-settings";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { MarkdownInput } from "../../ui/markdown-input.tsx";
import { optionsOf } from "../../ui/options.ts";
import { TranslationsInput } from "../../ui/translations-input.tsx";
import { Choice, OptionalText } from "./fields.tsx";
import { defineSection, type FieldsProps } from "./section-form.tsx";

type Registration = z.output<typeof registerSchema>;

const fieldNames: Record<RegisterFieldName, string> = {
  mobileNum: "Mobile number",
  email: "E-mail",
  nickname: "Nickname",
  payeeName: "Legal name",
  idNumber: "ID number",
  paymentPassword: "Payment password",
  affiliateCode: "Referral code",
  facebook: "Facebook",
  whatsapp: "WhatsApp",
  line: "LINE",
  wechat: "WeChat",
  zalo: "Zalo",
  qqNum: "QQ",
};

const askOptions = optionsOf({ hidden: "Not asked", optional: "Optional", required: "Required" });

function askOf({ enabled, required }: { enabled: boolean; required: boolean }): string {
  if (!enabled) return "hidden";
  return required ? "required" : "optional";
}

function FieldRules({ form }: FieldsProps<Registration>): ReactNode {
  const { fields } = form.values;
  function ask(name: RegisterFieldName, how: string): void {
    const rule = { ...fields[name], enabled: how !== "hidden", required: how === "required" };
    form.setValues({ fields: { ...fields, [name]: rule } });
  }

  function textColumn(part: "pattern" | "message", title: string): Column<RegisterFieldName> {
    const cell = (name: RegisterFieldName): ReactNode => (
      <OptionalText
        size="xs"
        aria-label={`${fieldNames[name]}: ${title}`}
        maxLength={200}
        disabled={!fields[name].enabled}
        {...form.getInputProps(`fields.${name}.${part}`)}
      />
    );
    return { title, cell };
  }

  const columns: Column<RegisterFieldName>[] = [
    { title: "Field", cell: (name) => fieldNames[name] },
    {
      title: "Asked for",
      cell: (name) => (
        <NativeSelect
          size="xs"
          aria-label={fieldNames[name]}
          data={askOptions}
          value={askOf(fields[name])}
          onChange={({ target }) => ask(name, target.value)}
        />
      ),
    },
    textColumn("pattern", "Pattern"),
    textColumn("message", "Message if it does not match"),
  ];
  const names = Object.keys(fieldNames) as RegisterFieldName[];
  return <DataTable rows={names} columns={columns} keyOf={String} />;
}

interface CredentialRuleProps extends FieldsProps<Registration> {
  name: "usernameRule" | "passwordRule";
  noun: string;
}

function CredentialRule({ form, name, noun }: CredentialRuleProps): ReactNode {
  const rule = form.values[name] ?? { pattern: null, message: null };
  function input(part: keyof typeof rule, label: string, description: string): ReactNode {
    return (
      <OptionalText
        label={`${noun}: ${label}`}
        description={description}
        maxLength={200}
        value={rule[part]}
        error={form.errors[`${name}.${part}`]}
        onChange={(text) => form.setFieldValue(name, { ...rule, [part]: text })}
      />
    );
  }
  return (
    <Group grow align="start">
      {input("pattern", "extra pattern", "On top of the built-in rules.")}
      {input("message", "message", "Shown if the pattern does not match.")}
    </Group>
  );
}

export const registerSection = defineSection<Registration>({
  name: "register",
  title: "Registration form",
  help: "Date of birth, the age confirmation and the terms are always asked for.",
  Fields: ({ form }) => (
    <>
      <Choice
        label="The tab that opens first"
        choices={{ username: "Username", mobile: "Mobile number" }}
        {...form.getInputProps("defaultMethod")}
      />
      <TagsInput
        label="Country calling codes"
        description="Numbers from these countries are accepted. The first is assumed. Press Enter after each."
        maxTags={20}
        {...form.getInputProps("dialingCodes")}
        onChange={(codes) =>
          form.setValues({ dialingCodes: codes.map((code) => code.replace(/^(\+|00)/, "")) })
        }
      />
      <FieldRules form={form} />
      <CredentialRule form={form} name="usernameRule" noun="Usernames" />
      <CredentialRule form={form} name="passwordRule" noun="New passwords" />
      <Text size="xs" c="dimmed">
        A pattern is a regular expression that the whole value must match: \d{"{6}"} is six digits.
      </Text>
    </>
  ),
});

export const ageSection = defineSection<{ minimumAge: number }>({
  name: "eligibility",
  title: "Minimum age",
  help: "Checked against the date of birth at every sign-up. The Philippines requires 21.",
  Fields: ({ form }) => (
    <Choice
      label="Players must be at least"
      choices={{ 18: "18 years old", 21: "21 years old" }}
      value={String(form.values.minimumAge)}
      onChange={(age) => form.setValues({ minimumAge: Number(age) })}
    />
  ),
});

function LegalTextFields({ form }: FieldsProps<LegalText>): ReactNode {
  return (
    <>
      <TextInput
        label="Version"
        description="A changed text needs a new version, such as 2 or 2027-01."
        maxLength={40}
        {...form.getInputProps("version")}
      />
      <MarkdownInput label="Text" rows={20} {...form.getInputProps("text")} />
      <TranslationsInput
        blank={{ text: "" }}
        description="Update these whenever the text above changes. An empty one shows the text above."
        {...form.getInputProps("translations")}
      >
        {(bind, language) => (
          <MarkdownInput label={`Text in ${language}`} rows={20} {...bind("text")} />
        )}
      </TranslationsInput>
    </>
  );
}

export const termsSection = defineSection<LegalText>({
  name: "terms",
  title: "Terms",
  help: "The user agreement. Members must accept a new version before they deposit or bet again.",
  Fields: LegalTextFields,
});

export const privacySection = defineSection<LegalText>({
  name: "privacy",
  title: "Privacy notice",
  help: "Name your company and its data protection officer. Members must accept a new version before they deposit or bet again.",
  Fields: LegalTextFields,
});
