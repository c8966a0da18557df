import { SimpleGrid } from "@mantine/core";
import type { AddressQuota } from "#contract/endpoint";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { defineSection } from "./section-form.tsx";

const quotas: Record<AddressQuota, { label: string; description: string }> = {
  requests: {
    label: "Visitors' requests a minute",
    description: "Members and staff are counted one by one.",
  },
  failedLogins: {
    label: "Failed logins in 10 minutes",
    description: "Past this, every login from there takes a captcha.",
  },
  signUps: { label: "Sign-ups in 10 minutes", description: "Free trials included." },
  codes: { label: "SMS codes an hour", description: "One number gets at most 10." },
  recoveries: {
    label: "Account recoveries an hour",
    description: "Each opens a case for support.",
  },
  checks: {
    label: "Other checks in 10 minutes",
    description: "Captchas, free usernames and opening a game.",
  },
};

export const quotaSection = defineSection<Record<AddressQuota, number>>({
  name: "addressQuotas",
  title: "Limits for one address",
  help: "A mobile carrier puts thousands of players behind one address, so keep these high. No limit stops a time-out, an exclusion or a player's own limits.",
  Fields: ({ form }) => (
    <SimpleGrid cols={2}>
      {Object.entries(quotas).map(([name, words]) => (
        <TypedNumberInput key={name} {...words} {...form.getInputProps(name)} />
      ))}
    </SimpleGrid>
  ),
});
