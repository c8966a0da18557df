import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { flagSettings, saveSettings, settingsOf } from "#modules/base/settings";

export const ADULT = { birthday: "1990-05-17", ageConfirmed: true, termsAccepted: true };
export const LOGIN = "POST /wps/session/login";
export const REGISTER = "PUT /wps/member/register";
export const SEND_CODE = "POST /wps/verification/sms/noLogin";

export async function newestCode(site, to: string) {
  const { messages } = await site.visitor.value(`GET /sandbox/sms?to=${to}`);
  return messages[0].text.match(/\d{6}/)[0];
}

export async function askForCode(site, mobileNum: string, purpose: string) {
  const { recipient } = await site.visitor.value(SEND_CODE, { mobileNum, purpose });
  return newestCode(site, recipient);
}

/** Changes settings until the test ends. */
export async function changeSettings(site, changes, section = flagSettings) {
  const before = settingsOf(site.platform, section);
  onTestFinished(async () => void (await saveSettings(site.platform, section, before)));
  return saveSettings(site.platform, section, changes);
}

/** A provider on loopback that records requests. Without an `answer` it never replies. */
export async function fakeProvider() {
  const fake = { url: "", requests: [], answer: undefined };
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    fake.requests.push({
      method: request.method,
      url: request.url,
      headers: request.headers,
      body,
    });
    if (fake.answer) response.writeHead(fake.answer[0]).end(JSON.stringify(fake.answer[1]));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  fake.url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => void server.close().closeAllConnections());
  return fake;
}

export function twilioSettings(url: string, from = "Evenhand") {
  return {
    TWILIO_ACCOUNT_SID: `AC${"a".repeat(32)}`,
    TWILIO_AUTH_TOKEN: "token",
    TWILIO_FROM: from,
    TWILIO_API_URL: url,
  };
}
