import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import {
  brandSchema,
  flagsSchema,
  registerSchema,
  servicesSchema,
  templatesSchema,
} from "./site-settings.ts";

export const readStatus = endpoint({
  route: "GET /wps/system/status",
  summary: "What a page needs to know about the site",
  access: "public",
  alwaysOpen: true,
  reply: z.object({
    mode: z.enum(["demo", "live"]),
    currency: z.enum(["PHP", "USD", "EUR", "THB", "MYR"]),
    timeZone: z.string(),
    minimumAge: z.number(),
    info: z.object({
      brand: brandSchema,
      whitelabel: flagsSchema,
      mobileTemplate: templatesSchema,
      register: registerSchema,
      services: servicesSchema,
    }),
  }),
});

export const readPayloadKey = endpoint({
  route: "GET /wps/session/key",
  summary: "The RSA public key for encrypted payloads, as Base64 SPKI",
  access: "public",
  alwaysOpen: true,
  reply: z.object({ publicKey: z.string() }),
});
