import { createRemoteJWKSet, type JWTVerifyGetKey, jwtVerify } from "jose";
import { z } from "zod";
import type { OutsideServices } from "#contract/site-settings";
import type { IdentityVerifier } from "#modules/base/codes";
import { MINUTE, SECOND } from "#platform/clock";
import { type Environment, readEnvironment } from "#platform/config";

const GOOGLE_KEYS =
  "https://www.googleapis.com/service_accounts/v1/jwk/securetoken@system.gserviceaccount.com";
const OLDEST_SIGN_IN = 10 * MINUTE;

const settings = z.object({
  FIREBASE_PROJECT_ID: z.string(),
  FIREBASE_API_KEY: z.string("is required"),
  FIREBASE_AUTH_DOMAIN: z.string().optional(),
  FIREBASE_KEYS_URL: z.url("must be a URL").default(GOOGLE_KEYS),
});

const claims = z.object({
  sub: z.string().min(1).max(128),
  auth_time: z.number(),
  phone_number: z.string().default(""),
  firebase: z.object({ sign_in_provider: z.enum(["google.com", "facebook.com", "phone"]) }),
});

export function issuerOf(projectId: string): string {
  return `https://securetoken.google.com/${projectId}`;
}

export function firebaseVerifier(projectId: string, keys: JWTVerifyGetKey): IdentityVerifier {
  return async (idToken, now) => {
    const { payload } = await jwtVerify(idToken, keys, {
      algorithms: ["RS256"],
      issuer: issuerOf(projectId),
      audience: projectId,
      requiredClaims: ["exp"],
      currentDate: now,
    });
    const { sub, auth_time, phone_number, firebase } = claims.parse(payload);
    if (now.getTime() - auth_time * SECOND > OLDEST_SIGN_IN) {
      throw new Error("The sign-in is too old");
    }
    if (firebase.sign_in_provider === "phone") {
      return { provider: "phone", mobileNum: phone_number };
    }
    return {
      provider: firebase.sign_in_provider === "google.com" ? "google" : "facebook",
      subject: sub,
    };
  };
}

export function firebaseProject(
  environment: Environment,
  timeLimit: number,
): { verify: IdentityVerifier; browserConfig: OutsideServices["firebase"] } | undefined {
  if (!environment.FIREBASE_PROJECT_ID) return undefined;
  const values = readEnvironment(settings, environment);
  const projectId = values.FIREBASE_PROJECT_ID;
  const keys = createRemoteJWKSet(new URL(values.FIREBASE_KEYS_URL), {
    timeoutDuration: timeLimit,
  });
  const authDomain = values.FIREBASE_AUTH_DOMAIN ?? `${projectId}.firebaseapp.com`;
  return {
    verify: firebaseVerifier(projectId, keys),
    browserConfig: { projectId, apiKey: values.FIREBASE_API_KEY, authDomain },
  };
}
