import { useLingui } from "@lingui/react/macro";
import { findFieldProblem } from "#maths/account-rules";
import { useStatus } from "#player/session/use-status.ts";

/** Judges a new username or password by the operator's own pattern, if there is one. */
export function useOperatorRule(name: "username" | "password"): (value: string) => string | true {
  const { t } = useLingui();
  const rule = useStatus().info.register[`${name}Rule`];
  const standard =
    name === "username"
      ? t`The account format is incorrect.`
      : t`The password format is incorrect.`;
  return (value) =>
    rule && findFieldProblem({ ...rule, required: false }, value)
      ? (rule.message ?? standard)
      : true;
}
