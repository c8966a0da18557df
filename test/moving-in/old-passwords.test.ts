import { createHash, pbkdf2Sync } from "node:crypto";
import { hash } from "@node-rs/argon2";
import { expect, test } from "vitest";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { check, fileOf, importFile, tryLogin } from "./support.ts";

const site = await siteForSuite();
const staff = [await newStaff(site), await newStaff(site)];
const hex = (algorithm: string, text: string) => createHash(algorithm).update(text).digest("hex");
const springSalt = "0011223344556677";
const springKey = pbkdf2Sync("secret", Buffer.from(springSalt, "hex"), 185_000, 32, "sha1");

// The first seven are the published examples of PHP, phpass, Django and ASP.NET.
const hashes = [
  ["rasmuslerdorf", "$2y$07$BCryptRequires22Chrcte/VlQH0piJtjXl.0t1XkA8pw9dMXTpOq"],
  ["test12345", "$P$9IQRaTwmfeRo7ud9Fh4E2PdI0S3r.L0"],
  ["lètmein", "pbkdf2_sha256$390000$seasalt$8xBlGd3jVgvJ+92hWPxi5ww0uuAuAnKgC45eudxro7c="],
  ["lètmein", "sha1$seasalt$cff36ea83f5706ce9aa7454e63e431fc726b2dc8"],
  ["lètmein", "md5$seasalt$3f86d0d3d465b7b458c231bf3555c0e3"],
  ["my password", "AAABAgMEBQYHCAkKCwwNDg+ukCEMDf0yyQ29NYubggHIVY0sdEUfdyeM+E1LtH1uJg=="],
  [
    "my password",
    "AQAAAAEAACcQAAAAEAABAgMEBQYHCAkKCwwNDg+yWU7rLgUwPZb1Itsmra7cbxw2EFpwpVFIEtP+JIuUEw==",
  ],
  ["rasmuslerdorf", "{bcrypt}$2a$07$BCryptRequires22Chrcte/VlQH0piJtjXl.0t1XkA8pw9dMXTpOq"],
  ["secret", `{pbkdf2}${springSalt}${springKey.toString("hex")}`],
  ["1234", await hash("1234", { memoryCost: 64, timeCost: 3 })],
  [
    "1234",
    hex("md5", `${hex("md5", "1234")}(x)`).toUpperCase(),
    "md5(md5($password) . $salt)",
    "(x)",
  ],
];

const storedHashOf = async (username: string) =>
  (await site.db.selectFrom("members").selectAll().where("username", "=", username).execute())[0]
    .passwordHash;

test("every known hash logs in, is never stored as it came, and ends as Argon2id", async () => {
  const rows = ["early", "late"].flatMap((turn) =>
    hashes.map(([, given, recipe = "", Salt = ""], place) => {
      return { Username: `${turn}${place}`, "Password hash": given, "Hash recipe": recipe, Salt };
    }),
  );
  async function logInEach(turn: string, stage: RegExp) {
    for (const [place, [password, given]] of hashes.entries()) {
      const username = `${turn}${place}`;
      const stored = await storedHashOf(username);
      expect(stored, given).toMatch(stage);
      expect(stored.toLowerCase()).not.toContain(given.slice(-20).toLowerCase());
      expect((await tryLogin(site, username, `${password}x`)).errorCode).toBe("wrong_credentials");
      expect((await tryLogin(site, username, password)).success, given).toBe(true);
      expect(await storedHashOf(username)).toMatch(/^\$argon2id\$v=19\$m=19456,/);
    }
  }

  await site.platform.background.withoutRepeats(async () => {
    await importFile(site, staff, fileOf(rows));
    await logInEach("early", /^\$keyed\$/);
  });
  for (const _turn of [1, 2]) await site.platform.background.runNow("wrap old hashes");
  await logInEach("late", /^\$wrapped\$.*\$argon2id\$/);
  expect((await tryLogin(site, "late0", "rasmuslerdorf")).success).toBe(true);
});

test("a hash that is unknown, bare, cut short or too costly is a problem, and is not repeated", async () => {
  const bad = [
    ["hunter2", "is of an unknown kind"],
    [hex("md5", "x"), "is a bare digest; give its Hash recipe"],
    ["pbkdf2_sha256$1000$salt$AAAA", "is cut short"],
    ["$2y$31$BCryptRequires22Chrcte/VlQH0piJtjXl.0t1XkA8pw9dMXTpOq", "takes too long to check"],
    [hex("sha1", "x"), "is not as long as md5(password) makes it", "md5(password)"],
    [hex("md5", "x"), "needs its Salt", "md5(salt+password)"],
  ];
  const rows = bad.map(([given, , recipe = ""], place) => {
    return { Username: `bad${place}`, "Password hash": given, "Hash recipe": recipe };
  });

  const { problems } = (await check(staff[0], fileOf(rows))).value;

  expect(problems.map(({ message }) => message)).toEqual(
    bad.map(([, problem]) => expect.stringContaining(`Password hash ${problem}`)),
  );
});
