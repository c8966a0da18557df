import { describe, expect, onTestFinished, test } from "vitest";
import { winnerOf } from "#maths/games/baccarat/baccarat";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { newTable } from "../poker/support.ts";
import { startRound } from "../tables/support.ts";

const site = await siteForSuite();
const { DATABASE_URL } = site.environment;
const other = await siteForSuite({ env: { DATABASE_URL }, clock: site.clock });
const staff = await newStaff(site);

/** Opens a stream on the second process. Gives the function that lists its events of one kind. */
async function watch(player, channel: string) {
  const { ticket } = await player.value("POST /wps/live/ticket");
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const address = `${other.url}/wps/live?ticket=${ticket}&watch=${channel}`;
  const { body } = await fetch(address, { signal: leaving.signal });
  const pieces: string[] = [];
  const collect = new WritableStream({ write: (more) => void pieces.push(more) });
  body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(collect)
    .catch(() => undefined);

  return (kind: "topic" | "shared" | "own") =>
    [...pieces.join("").matchAll(/(?:event: (\w+)\n)?data: (.*)\n\n/g)]
      .filter(([, name = "topic"]) => name === kind)
      .map(([, name, data]) => (name ? JSON.parse(data) : data));
}

describe("a stream that watches, on another process than the one that was played on", () => {
  test("hears a result at its moment, and only its own member's bets and balance", async () => {
    const [winner, loser] = [
      await site.newPlayer({ deposit: "1000" }),
      await site.newPlayer({ deposit: "500" }),
    ];
    const table = startRound(site, "baccarat");
    const [won, lost] = [
      await watch(winner, "table:baccarat"),
      await watch(loser, "table:baccarat"),
    ];
    const latest = () => lost("shared").at(-1)?.current;
    await table.look(winner);
    await table.bet(winner, "banker 100");
    await table.bet(loser, "player 20");
    await table.arrange((coup) => winnerOf(coup) === "banker");

    table.goTo("drawsAt", -1);
    await other.platform.background.runNow("tell table watchers");
    await expect
      .poll(() => winner.value(`GET /wps/tables/baccarat/rounds/${table.round}`))
      .toMatchObject({ state: "open", outcome: null });
    expect(lost("shared").filter(({ current }) => current.outcome !== null)).toEqual([]);

    table.goTo("drawsAt");
    await expect.poll(latest).toMatchObject({ state: "drawn", serverSeed: null });
    expect([winnerOf(latest().outcome), won("own"), lost("own")]).toEqual(["banker", [], []]);

    table.goTo("paysAt");
    await expect
      .poll(() => [...won("own"), ...lost("own")])
      .toMatchObject([
        {
          bets: [{ payout: "195.00" }],
          wallet: { sumBalance: "1095.00" },
          sitting: { net: "95.00" },
        },
        {
          bets: [{ status: "settled" }],
          wallet: { sumBalance: "480.00" },
          sitting: { net: "-20.00" },
        },
      ]);
    expect([...won("topic"), ...lost("topic")]).not.toContain("wallet");
  });

  test.each(["logout", "lock"])("hears only the topic after a %s", async (ending) => {
    const player = await site.newPlayer({ deposit: "1000" });
    const table = startRound(site, "baccarat");
    const heard = await watch(player, "table:baccarat");
    await table.look(player);
    await table.bet(player, "banker 100");

    const members = site.db.updateTable("members").where("username", "=", player.username);
    if (ending === "logout") await player.value("DELETE /wps/session/logout");
    else await members.set({ status: "locked" }).execute();
    table.goTo("paysAt");

    await expect.poll(() => heard("topic")).toContain("wallet");
    expect(heard("own")).toEqual([]);
  });

  test("is shown its member's own cards at a card table, and nobody else's", async () => {
    const table = await newTable(site, staff);
    const players = [
      await site.newPlayer({ deposit: "500" }),
      await site.newPlayer({ deposit: "500" }),
    ];
    const streams = [];
    for (const player of players) {
      streams.push(await watch(player, `cards:${table.tableId}`));
      await table.buyIn(player, "200");
    }
    site.clock.set((await table.look(players[0])).dueAt);
    await table.look(players[0]);

    const cardsIn = (heard) =>
      heard("own")
        .at(-1)
        ?.hand?.players.flatMap(({ cards }) => cards ?? []);
    await expect
      .poll(() => streams.map(cardsIn))
      .toEqual([
        ["AS", "AH"],
        ["KS", "KH"],
      ]);
  });

  test("is refused if what it names cannot be watched", async () => {
    const { ticket } = await (await site.newPlayer()).value("POST /wps/live/ticket");

    const reply = await site.visitor.call(`GET /wps/live?ticket=${ticket}&watch=member:1`);

    expect([reply.status, reply.message]).toEqual([400, "watch has the wrong form."]);
  });
});

test("a game that staff withdraw leaves the lists of this process at once, and of the other soon", async () => {
  const isListed = async ({ visitor }) =>
    (await visitor.value("GET /wps/relay/games?gameName=moon+wolf")).games.some(
      ({ gameId }) => gameId === "moon-wolf",
    );
  expect([await isListed(site), await isListed(other)]).toEqual([true, true]);
  const games = site.db.selectFrom("games").select(["id", "version"]);
  const { id, version } = await games.where("gameId", "=", "moon-wolf").executeTakeFirstOrThrow();

  await staff.value(`PATCH /admin/api/games/${id}`, { version, enabled: false });

  expect(await isListed(site)).toBe(false);
  await expect.poll(() => isListed(other)).toBe(false);
});
