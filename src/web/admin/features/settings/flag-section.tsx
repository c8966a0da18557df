import { Fieldset, Stack, Switch } from "@mantine/core";
import type { Flags } from "#contract/site-settings";
import { defineSection } from "./section-form.tsx";

const GROUPS = ["Registration", "Login", "Features"] as const;

const flags: Record<keyof Flags, [group: (typeof GROUPS)[number], label: string, help: string]> = {
  USERNAMEREG3: ["Registration", "Register by username", "With a username and a password."],
  MOBILENUMREG3: [
    "Registration",
    "Register by mobile number",
    "With a number and an SMS code. Needs an SMS provider.",
  ],
  REGMOBVERF3: [
    "Registration",
    "Check the number given with a username",
    "An SMS code proves the number. Needs an SMS provider.",
  ],
  MOBILENUMPASSREG3: [
    "Registration",
    "Ask for a password with a mobile number",
    "When off, those members log in by SMS code, which must then be on.",
  ],
  MOBILELOGIN3: ["Login", "Log in by SMS code", "No password is needed. Needs an SMS provider."],
  FACEBOOKLOGIN3: ["Login", "Facebook", "Register and log in with Facebook. Needs Firebase."],
  GOOGLELOGIN3: ["Login", "Google", "Register and log in with Google. Needs Firebase."],
  FIREBASESMS3: [
    "Login",
    "Send SMS codes through Firebase",
    "In place of your own SMS provider. Needs Firebase.",
  ],
  FREEPLAY3: ["Features", "Free trial", "Visitors play with credits that have no cash value."],
  CBS3: ["Features", "Live chat", "Members write to your support desk from the site."],
  LIVEMODEL3: [
    "Features",
    "Live models",
    "Shows the live banners and streams, once a stream is listed under Live models.",
  ],
  COCKFIGHT3: [
    "Features",
    "Cockfight",
    "Shows the category. Online cockfighting is suspended in the Philippines (Executive Order 9, 2022).",
  ],
};

export const flagSection = defineSection<Flags>({
  name: "flags",
  title: "Features",
  help: "What the site offers. The server refuses whatever is off.",
  Fields: ({ form }) =>
    GROUPS.map((legend) => (
      <Fieldset key={legend} legend={legend}>
        <Stack gap="sm">
          {Object.entries(flags)
            .filter(([, [group]]) => group === legend)
            .map(([flag, [, label, help]]) => (
              <Switch
                key={flag}
                label={label}
                description={`${help} (${flag})`}
                {...form.getInputProps(flag, { type: "checkbox" })}
              />
            ))}
        </Stack>
      </Fieldset>
    )),
});
