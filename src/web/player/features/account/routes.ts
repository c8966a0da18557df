import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

const security = { access: "real-member", alwaysOpen: true } as const;

export default {
  routes: [
    {
      paths: ["/m/myAccount/index"],
      title: msg`My account`,
      access: "real-member",
      page: lazyPart(() => import("./profile/profile-page.tsx"), "ProfilePage"),
    },
    {
      paths: ["/m/securityCenter"],
      title: msg`Security centre`,
      ...security,
      page: lazyPart(() => import("./security/security-page.tsx"), "SecurityPage"),
    },
    {
      paths: ["/m/securityCenter/devices"],
      title: msg`Devices`,
      ...security,
      page: lazyPart(() => import("./security/devices-page.tsx"), "DevicesPage"),
    },
    {
      paths: ["/m/securityCenter/logins"],
      title: msg`Login history`,
      ...security,
      page: lazyPart(() => import("./security/logins-page.tsx"), "LoginsPage"),
    },
  ],
} satisfies Feature;
