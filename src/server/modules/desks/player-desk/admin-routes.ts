import * as contract from "#contract/admin/players";
import type { Member } from "#modules/people/members";
import type { Paging } from "#platform/database/pages";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { addNote, messagePlayer, setTag } from "./annotate-player.ts";
import { findLinkedAccounts } from "./linked-accounts.ts";
import * as history from "./player-history.ts";
import { readPlayer, revealPlayer } from "./read-player.ts";
import { changeBirthday, freezePlayers, restrictPlayer } from "./restrict-player.ts";
import { searchPlayers } from "./search-players.ts";
import { findPlayer } from "./store.ts";

export function mountPlayerDesk(router: Router, platform: Platform): void {
  const { db } = platform;

  async function withPlayer<Value>(
    { id }: { id: string },
    handle: (member: Member) => Promise<Value>,
  ): Promise<Value | Refusal> {
    const member = await findPlayer(db, id);
    return isRefusal(member) ? member : handle(member);
  }

  function listing<Page>(list: (request: history.HistoryRequest) => Promise<Page>) {
    return ({ params, query }: { params: { id: string }; query: Paging }) =>
      withPlayer(params, ({ id }) => list({ db, memberId: id, ...query }));
  }

  router.route(contract.searchPlayers, ({ caller, query }) =>
    searchPlayers(platform, caller, query),
  );
  router.route(contract.readPlayer, ({ params }) =>
    withPlayer(params, (member) => readPlayer(platform, member)),
  );
  router.route(contract.revealPlayer, ({ caller, params }) =>
    withPlayer(params, (member) => revealPlayer(platform, caller, member)),
  );
  router.route(contract.listLinkedAccounts, ({ params }) =>
    withPlayer(params, (member) => findLinkedAccounts(platform, member)),
  );

  router.route(contract.listPlayerLedger, listing(history.listLedger));
  router.route(contract.listPlayerBets, listing(history.listBets));
  router.route(contract.listPlayerLogins, listing(history.listLogins));
  router.route(contract.listPlayerDevices, listing(history.listDevices));
  router.route(contract.listPlayerNotes, listing(history.listNotes));

  router.route(contract.addNote, ({ caller, params, body }) =>
    withPlayer(params, (member) => addNote(platform, caller, member, body.text)),
  );
  router.route(contract.setTag, ({ caller, params, body }) =>
    withPlayer(params, (member) => setTag(platform, caller, member, body)),
  );
  router.route(contract.messagePlayer, ({ caller, params, body }) =>
    withPlayer(params, (member) => messagePlayer(platform, caller, member, body)),
  );
  router.route(contract.restrictPlayer, ({ caller, params, body }) =>
    withPlayer(params, (member) => restrictPlayer(platform, caller, member, body)),
  );
  router.route(contract.correctPlayerBirthday, ({ caller, params, body }) =>
    withPlayer(params, (member) => changeBirthday(platform, caller, member, body)),
  );
  router.route(contract.setFreezes, ({ caller, body }) => freezePlayers(platform, caller, body));
}
