import { readdirSync, readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import {
  brandSettings,
  domainSettings,
  downloadSettings,
  licenceSettings,
  saveSettings,
} from "#modules/base/settings";
import { siteForSuite, startSite } from "#test/site";
import { newStaff } from "#test/staff";
import { change } from "./support.ts";

const site = await siteForSuite();
const textOf = async (path: string) => (await fetch(site.url + path)).text();

test.each([
  ["/m/home", "Evenhand: online casino in the Philippines"],
  ["/m/slot-games", "Slot games in the Philippines · Evenhand"],
  ["/m/live-casino-games", "Live casino in the Philippines · Evenhand"],
  ["/m/fishing-games", "Fishing games in the Philippines · Evenhand"],
  ["/m/poker-pvp-games", "Poker and card games in the Philippines · Evenhand"],
  ["/m/promotions", "Casino promotions in the Philippines · Evenhand"],
])("%s comes with its own title, a card and visible text", async (path, title) => {
  const [head, body] = (await textOf(path)).split(/<body>|<script id="state"/);

  expect(head).toContain(`<title>${title}</title>`);
  expect(head).toContain(`<meta property="og:image" content="${site.url}/art/share.jpg"/>`);
  expect(body).toContain("cash out to your mobile wallet");
  expect(body).toContain("Credits have no cash value");
});

test("a page with no entry takes the home page's description", async () => {
  const page = await textOf("/m/login");

  expect(page).toContain("<title>Login · Evenhand</title>");
  expect(page).toContain('<meta name="description" content="Evenhand is an online casino');
});

test("a demo asks not to be indexed", async () => {
  expect(await textOf("/robots.txt")).toBe("User-agent: *\nDisallow: /\n");
  expect(await textOf("/m/home")).toContain('<meta name="robots" content="noindex"/>');
});

test("a redirect keeps the invitation code", async () => {
  const { url } = await fetch(`${site.url}/join?affiliateCode=AB12CD&fbclid=x`);

  expect(url).toBe(`${site.url}/m/home?affiliateCode=AB12CD&fbclid=x`);
});

test("the manifest and the web clip follow the brand and the main domain", async () => {
  await change(site, brandSettings, { name: "Tala & <Co>" });
  await change(site, domainSettings, { mainDomain: " Play.Example.com/" });

  const clip = await fetch(`${site.url}/app.mobileconfig?affiliateCode=AB12CD`);
  const profile = await clip.text();

  expect(JSON.parse(await textOf("/manifest.webmanifest")).name).toBe("Tala & <Co>");
  expect(clip.headers.get("content-type")).toBe("application/x-apple-aspen-config");
  expect(profile).toContain("<key>Label</key><string>Tala &amp; &lt;Co&gt;</string>");
  expect(profile).toContain("<string>https://play.example.com/m/home?affiliateCode=AB12CD</");
  expect(profile).toContain("<string>com.example.play.webclip</string>");
});

test("the icons and the share card are made from the logo, on the brand's background", async () => {
  const staff = await newStaff(site);
  const green = sharp({ create: { width: 300, height: 100, channels: 3, background: "#00ff00" } });
  const sent = await staff.fetch("POST /admin/api/uploads/logo", await green.png().toBuffer());
  await change(site, brandSettings, { logoUrl: (await sent.json()).value.url });

  const { icons } = JSON.parse(await textOf("/manifest.webmanifest"));
  const inHead = (await textOf("/m/home")).match(/\/brand\/[^"]+/g);
  const sizes: string[] = [];
  for (const path of [...inHead, ...icons.map(({ src }) => src)]) {
    const picture = sharp(await (await fetch(site.url + path)).arrayBuffer()).removeAlpha();
    const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
    const greenAt = (x: number, y: number) => data[(y * info.width + x) * 3 + 1];
    expect(greenAt(info.width / 2, info.height / 2), path).toBeGreaterThan(240);
    expect(greenAt(0, 0), path).toBeLessThan(16);
    sizes.push(`${info.width}x${info.height}`);
  }
  expect(sizes).toEqual(["1200x630", "96x96", "180x180", "192x192", "512x512", "512x512"]);
});

test("a renamed site with no logo does not share Evenhand's card", async () => {
  await change(site, brandSettings, { name: "Tala", logoUrl: null });
  const [, card] = (await textOf("/m/home")).match(/og:image" content="[^"]*(\/brand\/[^"]+)/);

  expect((await fetch(site.url + card)).headers.get("content-type")).toBe("image/jpeg");
});

test("the foot of a landing page has the responsible-gaming line and a whole licence", async () => {
  const licence = { holder: "Tala Gaming Inc.", regulator: "PAGCOR", number: "EG-24-001" };
  const unfinished = await saveSettings(site.platform, licenceSettings, { number: "EG-24-001" });
  expect(unfinished).toMatchObject({ code: "licence_incomplete", field: "holder" });
  await change(site, licenceSettings, licence);

  for (const path of ["/m/home", "/m/slot-games"]) {
    const [footer] = (await textOf(path)).replaceAll("<!-- -->", "").match(/<footer.*<\/footer>/s);
    expect(footer).toContain("Tala Gaming Inc. is licensed by PAGCOR. Licence no. EG-24-001");
    expect(footer).toContain("For players aged 21 and over.");
  }
});

test("a web clip that is turned off is neither listed nor served", async () => {
  await change(site, downloadSettings, { webClip: false });

  expect((await site.visitor.value("GET /wps/system/status")).info.resources).toEqual([]);
  expect((await fetch(`${site.url}/app.mobileconfig`)).status).toBe(404);
});

test("only the speed test may call the other domains", async () => {
  await change(site, domainSettings, { domains: ["two.example.com"] });
  const policyOf = async (path: string) =>
    (await fetch(site.url + path)).headers.get("content-security-policy");

  expect(await policyOf("/speed.html")).toContain("connect-src 'self' https://two.example.com");
  expect(await policyOf("/m/home")).not.toContain("example.com");
});

test("pages may reach Firebase only when it is configured", async () => {
  const env = {
    FIREBASE_PROJECT_ID: "tala",
    FIREBASE_API_KEY: "public-key",
    FIREBASE_AUTH_DOMAIN: "login.example.com",
  };
  const withFirebase = await startSite({ env });
  onTestFinished(withFirebase.stop);
  const policyOf = async ({ url }) =>
    (await fetch(`${url}/m/login`)).headers.get("content-security-policy");

  expect(await policyOf(withFirebase)).toMatch(
    /script-src [^;]*apis\.google\.com.*identitytoolkit.*frame-src [^;]*login\.example\.com/,
  );
  expect(await policyOf(site)).not.toContain("google");
});

test("the player's scripts call nothing newer than Chrome 87 and iOS 15.4 that has no polyfill", () => {
  const tooNew =
    /structuredClone\(|\.(findLastIndex|toSpliced|randomUUID|withResolvers)\(|(?<!`function`\?URL)\.canParse\(|(?<!using form)\.requestSubmit\(|(Object|Map)\.groupBy|AbortSignal\.(timeout|any)|\(\?<[=!]/;
  const scripts = readdirSync("dist/web/assets").filter((name) => name.endsWith(".js"));

  const found = scripts.flatMap((name) => {
    const [use] = tooNew.exec(readFileSync(`dist/web/assets/${name}`, "utf8")) ?? [];
    return use ? `${name}: ${use}` : [];
  });

  expect(scripts.length).toBeGreaterThan(10);
  expect(found).toEqual([]);
});
