import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";
import { AuthSlot } from "./auth-slot.tsx";

const entrance = { chrome: "header", back: "home" } as const;

export default {
  routes: [
    {
      paths: ["/m/login"],
      title: msg`Login`,
      ...entrance,
      alwaysOpen: true,
      page: lazyPart(() => import("./login-page.tsx"), "LoginPage"),
    },
    {
      paths: ["/m/register", "/m/register.html"],
      title: msg`Sign up`,
      ...entrance,
      page: lazyPart(() => import("./register-page.tsx"), "RegisterPage"),
    },
    {
      paths: ["/m/forget"],
      title: msg`Forgot password`,
      ...entrance,
      alwaysOpen: true,
      page: lazyPart(() => import("./forget-page.tsx"), "ForgetPage"),
    },
    {
      paths: ["/m/changePsw"],
      title: msg`Your own password`,
      chrome: "header",
      back: "none",
      access: "real-member",
      visitorsGoTo: "/m/home",
      alwaysOpen: true,
      headerActions: ["service", "logout"],
      page: lazyPart(() => import("./change-password-page.tsx"), "ChangePasswordPage"),
    },
    {
      paths: ["/m/trail", "/m/trial"],
      title: msg`Free trial`,
      back: "home",
      page: lazyPart(() => import("./trial-page.tsx"), "TrialPage"),
    },
  ],
  slots: { overlay: AuthSlot },
} satisfies Feature;
