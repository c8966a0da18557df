import { createTransport } from "nodemailer";
import { z } from "zod";
import type { EmailSender } from "#modules/base/codes";
import { type Environment, readEnvironment } from "#platform/config";

const settings = z.object({
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: "must look like smtps://user:password@host:465" }),
  SMTP_FROM: z.string("is required"),
});

export function smtpSender(environment: Environment, timeLimit: number): EmailSender | undefined {
  if (!environment.SMTP_URL) return undefined;
  const { SMTP_URL, SMTP_FROM } = readEnvironment(settings, environment);
  const url = new URL(SMTP_URL);
  for (const name of ["connectionTimeout", "greetingTimeout", "socketTimeout"]) {
    url.searchParams.set(name, String(timeLimit));
  }
  const transport = createTransport(url.href);
  return async (message) => {
    await transport.sendMail({ ...message, from: SMTP_FROM });
  };
}
