import { expect, test } from "vitest";
import { openPhone, visit } from "#test/browser";
import { PASSWORD } from "#test/client";
import { siteForSuite } from "#test/site";

const site = await siteForSuite({ env: { FIREBASE_PROJECT_ID: "test", FIREBASE_API_KEY: "key" } });

/** Like Google's, it opens its challenge at the end of the body, wherever its widget is. */
const RECAPTCHA = `
  let options, answer = "";
  window.grecaptcha = {
    render: (_, given) => ((options = given), 1),
    getResponse: () => answer,
    reset() {},
    execute() {
      const challenge = document.body.appendChild(document.createElement("button"));
      challenge.textContent = "Every bus";
      challenge.style.cssText = "position: fixed; inset: 30%; z-index: 2000000000";
      challenge.onclick = () => (challenge.remove(), options.callback((answer = "solved")));
    },
  };
  window[new URL(document.currentScript.src).searchParams.get("onload")]();`;

const REPLIES = {
  recaptchaParams: { recaptchaSiteKey: "site key" },
  "accounts:sendVerificationCode": { sessionInfo: "sent" },
};

test("reCAPTCHA's challenge can be answered over a sheet, which is modal again afterwards", async () => {
  const { page } = await openPhone(site, { player: await site.newPlayer() });
  await page.route("https://www.google.com/recaptcha/**", (route) =>
    route.fulfill({ contentType: "text/javascript", body: RECAPTCHA }),
  );
  await page.route("https://identitytoolkit.googleapis.com/**", (route) => {
    const json = REPLIES[new URL(route.request().url()).pathname.split("/").at(-1)];
    const refusal = { status: 400, json: { error: { message: "RECAPTCHA_NOT_ENABLED" } } };
    return route.fulfill(json ? { json } : refusal);
  });
  await page.clock.install();
  const button = (name) => page.getByRole("button", { name }).last();
  await visit(page, "/m/myAccount/index");
  await button("Mobile number").click();
  await page.locator("input[name=loginPassword]").fill(PASSWORD);
  await page.locator("button[type=submit]").last().click();
  await page.locator("input[name=mobileNum]").fill("09172220009");
  await button("Send code").click();
  await button(/^\d+ s$/).waitFor();
  await page.clock.fastForward(61_000);
  await button(/through Firebase/).click();

  await page.getByText("Every bus").click({ timeout: 5_000 });

  await expect.poll(() => page.locator("dialog:modal").count()).toBe(1);
  await button(/^\d+ s$/).waitFor();
});
