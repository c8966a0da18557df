import { createHash } from "node:crypto";
import {
  brandSettings,
  domainSettings,
  downloadSettings,
  settingsOf,
} from "#modules/base/settings";
import type { RawReply } from "#platform/http/call";
import { refuse } from "#platform/http/refusals";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { brandPictureOf } from "./draw-brand.ts";

type Value = string | number | boolean | Buffer | Value[] | { [key: string]: Value };

const PROLOGUE = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">`;

/** The clip has storage of its own, so an invitation code travels in its address. */
export async function webClipOf(
  platform: Platform,
  siteUrl: string,
  affiliateCode?: string,
): Promise<RawReply | Refusal> {
  if (!settingsOf(platform, downloadSettings).webClip) return refuse("not_found");
  const { name } = settingsOf(platform, brandSettings);
  const origin = settingsOf(platform, domainSettings).mainDomain ?? siteUrl;
  const identifier = origin
    .replace(/^\w+:\/\/|:\d+$/g, "")
    .split(".")
    .reverse()
    .join(".");
  const query = affiliateCode ? `?${new URLSearchParams({ affiliateCode })}` : "";

  const clip = {
    ...payload("com.apple.webClip.managed", `${identifier}.webclip`, name),
    URL: `${origin}/m/home${query}`,
    Label: name,
    Icon: await brandPictureOf(platform, "apple-touch-icon.png"),
    FullScreen: true,
    IsRemovable: true,
    Precomposed: true,
  };
  const profile = { ...payload("Configuration", identifier, name), PayloadContent: [clip] };
  return { body: `${PROLOGUE}\n<plist version="1.0">${toXml(profile)}</plist>\n` };
}

function payload(type: string, identifier: string, name: string): Record<string, Value> {
  // Derived from the identifier, so that installing again replaces the profile.
  const uuid = createHash("sha256")
    .update(identifier)
    .digest("hex")
    .replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
  return {
    PayloadType: type,
    PayloadVersion: 1,
    PayloadIdentifier: identifier,
    PayloadUUID: uuid.toUpperCase(),
    PayloadDisplayName: name,
  };
}

function toXml(value: Value): string {
  if (typeof value === "boolean") return `<${value}/>`;
  if (typeof value === "number") return `<integer>${value}</integer>`;
  if (typeof value === "string") return `<string>${escapeXml(value)}</string>`;
  if (Buffer.isBuffer(value)) return `<data>${value.toString("base64")}</data>`;
  if (Array.isArray(value)) return `<array>${value.map(toXml).join("")}</array>`;
  const entries = Object.entries(value).map(([key, item]) => `<key>${key}</key>${toXml(item)}`);
  return `<dict>\n${entries.join("\n")}\n</dict>`;
}

function escapeXml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
