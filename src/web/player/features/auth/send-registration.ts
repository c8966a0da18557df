import { msg } from "@lingui/core/macro";
import { navigate } from "wouter/use-browser-location";
import type { QueryOf, ReplyOf } from "#contract/endpoint";
import type { SessionInfo } from "#contract/session";
import type * as contract from "#contract/signup";
import { setSession } from "#player/session/session-store.ts";
import { surroundings } from "#player/session/surroundings.ts";
import type { Status } from "#player/session/use-status.ts";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { failureOf, type Values } from "#player/ui/forms/form.tsx";
import { channelsOf, endSmsStep, proofOf } from "#player/ui/forms/sms-step.ts";
import { api } from "#shared/api.ts";
import { i18n } from "#shared/i18n.ts";
import { useSocialApplicant } from "./use-social-applicant.ts";

export type RegisterMethod = "username" | "mobile" | "social" | "activation";

/** The account that an agent created, if the page was opened through its link. */
export function readActivation(
  search: string,
): { username: string; activation: string } | undefined {
  const { username, activation } = Object.fromEntries(new URLSearchParams(search));
  // Some apps append "?fbclid=…" to a link that already has a query.
  return username && activation
    ? { username, activation: activation.replace(/\?.*/, "") }
    : undefined;
}

export async function sendRegistration(
  status: Status,
  method: RegisterMethod,
  values: Values,
): Promise<void> {
  const code = status.info.register.fields.affiliateCode.enabled && values.affiliateCode?.trim();
  if (code)
    await api<typeof contract.checkAffiliateCode>("GET /wps/agent/affiliate/check", {
      query: { code },
    });
  const application: contract.Application = {
    ...values,
    ...(await proofOf(status, "register", values)),
    birthday: values.birthday ?? "",
    ageConfirmed: Boolean(values.ageConfirmed),
    termsAccepted: Boolean(values.termsAccepted),
    acceptsMarketing: Boolean(values.acceptsMarketing),
    registerMethod: whereRegistered(),
  };
  const session = await send(method, application, values);
  endSmsStep("register");
  setSession(session);
  useSocialApplicant.setState({ idToken: undefined });
  const isUnverified = values.mobileNum?.trim() && !values.verificationCode;
  if (isUnverified && channelsOf(status).length > 0) void offerVerification();
}

async function offerVerification(): Promise<void> {
  const wantsTo = await confirmDialog({
    title: i18n._(msg`Verify your number?`),
    message: i18n._(msg`Until you do, it cannot log you in or reset your password.`),
    confirmLabel: i18n._(msg`Verify now`),
  });
  if (wantsTo) navigate("/m/securityCenter?edit=mobile");
}

async function send(
  method: RegisterMethod,
  application: contract.Application,
  { username = "", password = "", confirmPassword = "" }: Values,
): Promise<SessionInfo> {
  const body = { ...application, username, password, confirmPassword };
  const link = readActivation(location.search);
  if (method === "activation" && link)
    return api<typeof contract.activateAccount>("PUT /wps/member/register/activate", {
      body: { ...body, ...link },
      encrypted: true,
    });
  if (method === "username")
    return api<typeof contract.registerByUsername>("PUT /wps/member/register", {
      body,
      encrypted: true,
    });
  if (method === "mobile")
    return api<typeof contract.registerByMobile>("PUT /wps/member/register/mobile", {
      body,
      encrypted: true,
    });

  const socialIdToken = useSocialApplicant.getState().idToken ?? "";
  return api<typeof contract.registerBySocial>("PUT /wps/member/register/social", {
    body: { ...application, socialIdToken },
    encrypted: true,
  }).catch((error: unknown) => {
    // The sign-in has lapsed, so the buttons that renew it must come back.
    if (failureOf(error)?.errorCode === "identity_refused")
      useSocialApplicant.setState({ idToken: undefined });
    throw error;
  });
}

function whereRegistered(): contract.Application["registerMethod"] {
  if (surroundings.isApp()) return "APP";
  if (!surroundings.isStandalone()) return "H5";
  return surroundings.isIos() ? "WEBCLIP" : "PWA";
}

export function checkUsername(
  query: QueryOf<typeof contract.checkUsername>,
): Promise<ReplyOf<typeof contract.checkUsername>> {
  return api<typeof contract.checkUsername>("GET /wps/member/register/username", { query });
}
