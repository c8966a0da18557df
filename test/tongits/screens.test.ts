import { expect, onTestFinished, test } from "vitest";
import { botMove } from "#maths/games/tongits/bot";
import { cardsOf } from "#maths/games/tongits/moves";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { startServer } from "../../scripts/built-command.ts";
import { arrangeDeck } from "../poker/support.ts";
import { DEALERS_DECK, newTongitsTable } from "./support.ts";

const site = await siteForSuite();

async function startProcess(port = "0") {
  const flags = ["--database-url", site.environment.DATABASE_URL, "--no-rate-limits"];
  const server = await startServer([...flags, "--port", port]);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

async function openTable(server, table) {
  const player = await site.newPlayer({ deposit: "1000" });
  await table.buyIn(player, "300");
  await table.setSeat(player, "sittingOut");
  const phone = await openPhone(server, { player, width: 320, height: 640, reducedMotion: "reduce" });
  const { page } = phone;
  await visit(page, `/m/play/tongits?table=${table.tableId}`);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  // A card's middle may lie under its neighbour.
  const tap = (card) => page.locator(`[data-card="${card}"]`).click({ position: { x: 12, y: 14 } });
  return { ...phone, player, press, tap };
}
