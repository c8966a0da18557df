import type { GameEdit } from "#contract/admin/catalog";
import type { Money } from "#maths/money";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { readAmount } from "#modules/base/ledger";
import { announceSiteChange } from "#modules/base/settings";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import {
  changedFields,
  type Editable,
  findGameProblem,
  lockCatalog,
  showFields,
} from "./game-rules.ts";
import { changeCatalog } from "./kept-lists.ts";
import { gameUnavailable } from "./stake-limits.ts";

const refuse = defineRefusals({ game_edit_invalid: { status: 422, message: "{problem}" } });

export function changeGame(
  platform: Platform,
  author: Author,
  id: bigint,
  { version, ...edit }: GameEdit,
): Promise<Refusal | null> {
  return changeCatalog(platform, platform.db, async (tx) => {
    await lockCatalog(tx);
    const game = await tx.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst();
    if (!game) return gameUnavailable();
    const changes = checkVersion(game.version, version) ?? readEdit(platform, game, edit);
    if (isRefusal(changes)) return changes;
    const edited = { ...game, ...changes };
    const problem = findGameProblem(edited);
    if (problem) return refuse("game_edit_invalid", { problem });

    await tx
      .updateTable("games")
      .set({ ...changes, version: version + 1 })
      .where("id", "=", id)
      .execute();
    const fields = changedFields(game, edited);
    await recordChange(tx, author, {
      action: "game.change",
      subject: `game:${game.gameId}`,
      before: showFields(game, fields),
      after: showFields(edited, fields),
    });
    await announceSiteChange(platform, tx);
    return null;
  });
}

function readEdit(
  platform: Platform,
  game: Editable,
  edit: Omit<GameEdit, "version">,
): Partial<Editable> | Refusal {
  function readStake(field: "minStake" | "maxStake"): Money | Refusal {
    const typed = edit[field];
    return typed === undefined ? game[field] : readAmount(platform, typed, field);
  }
  const minStake = readStake("minStake");
  if (isRefusal(minStake)) return minStake;
  const maxStake = readStake("maxStake");
  return isRefusal(maxStake) ? maxStake : { ...edit, minStake, maxStake };
}
