import * as contract from "#contract/profile";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { readIdentityDetails } from "./identity-details.ts";
import {
  avatarOf,
  presetAvatar,
  saveDetails,
  saveLegalName,
  saveNickname,
  savePhoto,
  updateMember,
} from "./profile.ts";
import { readMember } from "./store.ts";
import { confirmEmail } from "./verify-email.ts";

export function mountProfileRoutes(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(contract.readProfile, async ({ caller }) => {
    const { payeeName, birthday, identityLocked } = await readMember(db, caller.id);
    return {
      ...(await readIdentityDetails(platform, db, caller.id)),
      payeeName,
      birthday,
      identityLocked,
    };
  });
  router.route(contract.saveDetails, ({ caller, body }) => saveDetails(platform, caller.id, body));
  router.route(contract.saveEmail, ({ caller, body }) => confirmEmail(platform, caller.id, body));
  router.route(contract.saveNickname, ({ caller, body }) =>
    saveNickname(platform, caller.id, body.nickname),
  );
  router.route(contract.savePayeeName, ({ caller, body }) =>
    saveLegalName(platform, caller.id, body.payeeName),
  );

  router.route(contract.readAvatar, async ({ caller }) => ({
    avatarUrl: avatarOf(await readMember(db, caller.id)),
  }));
  router.route(contract.pickAvatar, async ({ caller, body }) => {
    const avatarUrl = presetAvatar(body.icon);
    await updateMember(platform, db, caller.id, { avatarUrl });
    return { avatarUrl };
  });
  router.route(contract.uploadAvatar, ({ caller, body }) => savePhoto(platform, caller.id, body));
}
