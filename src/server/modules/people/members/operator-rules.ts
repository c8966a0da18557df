import { findFieldProblem } from "#maths/account-rules";
import { registerSettings, settingsOf } from "#modules/base/settings";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";

const refuse = defineRefusals({
  username_format: { status: 400, message: "The account format is incorrect." },
  password_format: { status: 400, message: "The password format is incorrect." },
  credential_rule: { status: 400, message: "{message}" },
});

/** The operator's own pattern for a new username or password, on top of the fixed rules. */
export function checkOperatorRule(
  platform: Platform,
  name: "username" | "password",
  value: string,
): Refusal | undefined {
  const rule = settingsOf(platform, registerSettings)[`${name}Rule`];
  if (!rule || !findFieldProblem({ ...rule, required: false }, value)) return undefined;
  const { message } = rule;
  return (message ? refuse("credential_rule", { message }) : refuse(`${name}_format`)).at(name);
}
