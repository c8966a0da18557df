import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { twilioSender } from "../../src/server/adapters/twilio.ts";
import { fakeProvider, twilioSettings } from "./support.ts";

const specification = JSON.parse(
  readFileSync(join(process.env.FIXTURES_DIR, "twilio-messages-openapi.json"), "utf8"),
);
const [[path, { post }]] = Object.entries(specification.paths);

test.each([
  ["From", "Evenhand"],
  ["MessagingServiceSid", `MG${"b".repeat(32)}`],
])("a request sent with %s fits Twilio's OpenAPI file", async (senderField, sender) => {
  const fake = await fakeProvider();
  fake.answer = [201, { sid: "SM1", status: "queued" }];
  await twilioSender(
    twilioSettings(fake.url, sender),
    10_000,
  )({ to: "+639171234567", text: "012345" });
  const [{ method, url, headers, body }] = fake.requests;
  const account = `AC${"a".repeat(32)}`;
  expect([method, url]).toEqual(["POST", path.replace("{AccountSid}", account)]);
  expect(headers.authorization).toBe(`Basic ${btoa(`${account}:token`)}`);

  const { schema } = post.requestBody.content[headers["content-type"].split(";")[0]];
  const ajv = new Ajv({ strict: false, coerceTypes: true, validateFormats: false });
  const fields = Object.fromEntries(new URLSearchParams(body));
  ajv.validate(
    { ...schema, additionalProperties: false, components: specification.components },
    fields,
  );
  expect(ajv.errors).toBeNull();
  expect(fields).toEqual({
    To: "+639171234567",
    Body: "012345",
    [senderField]: sender,
    ValidityPeriod: 300,
  });
});
