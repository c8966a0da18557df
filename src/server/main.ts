#!/usr/bin/env node
import { Command } from "commander";
import { OperatorError } from "#platform/operator-error";
import { packageVersion } from "#platform/package-files";
import { withDatabaseFlags } from "./commands/flags.ts";

const program = new Command("evenhand")
  .description("An open, self-hosted online gaming platform")
  .version(packageVersion);

// Each command loads its own code, so that one which needs no server starts at once.
withDatabaseFlags(program.command("start"))
  .description("run the site")
  .option("--port <port>", "the port to listen on (PORT, default 3000)")
  .option("--host <host>", "the address to listen on (HOST, default 127.0.0.1)")
  .option("--workers <count>", "how many processes to run; needs PostgreSQL (WORKERS, default 1)")
  .option("--no-rate-limits", "demo mode only: turn off quotas, captcha and the bot check")
  .action(async (flags) => (await import("./commands/start.ts")).start(flags));

withDatabaseFlags(program.command("ledger").description("check the books").command("verify"))
  .description("recompute every balance from its entries")
  .action(async (flags) => (await import("./commands/verify-ledger.ts")).verifyBooks(flags));

withDatabaseFlags(program.command("staff").description("manage staff accounts").command("add"))
  .description("add a staff account; its password is STAFF_PASSWORD, or generated")
  .argument("[username]", "the account's username")
  .option("--username <name>", "the same, as a flag")
  .option("--role <role>", "its role", "owner")
  .action(async (name, flags) =>
    (await import("./commands/add-staff.ts")).addStaffAccount(name, flags),
  );

withDatabaseFlags(program.command("import").description("move in").command("players"))
  .description("bring another platform's players, with their balances, from a CSV or .xlsx file")
  .argument("<file>", "the file; docs/moving-in.md lists its columns")
  .option("--dry-run", "list every problem, and import nothing")
  .option("--hash-recipe <formula>", "how bare digests were made, such as md5(salt+password)")
  .option("--date-order <order>", "day-first or month-first, where the file does not show it")
  .option("--encoding <name>", "utf-8 (the default), windows-1252 or macintosh")
  .option("--sheet <name>", "which sheet of a workbook to read")
  .action(async (file, flags) =>
    (await import("./commands/import-players.ts")).importPlayers(file, flags),
  );

withDatabaseFlags(program.command("backup"))
  .description("save the whole site, uploads included, to one file")
  .argument("[file]", "where to save it (default: a dated name in this folder)")
  .option("--overwrite", "replace the file if it exists")
  .action(async (file, flags) => (await import("./commands/back-up.ts")).backUp(file, flags));

withDatabaseFlags(program.command("restore"))
  .description("put a backup into an empty database")
  .argument("<file>", "the backup")
  .option("--overwrite", "replace the site that the database holds")
  .action(async (file, flags) => (await import("./commands/restore.ts")).restore(file, flags));

withDatabaseFlags(program.command("secrets").description("manage the keys").command("rotate"))
  .description(
    "encrypt everything with the first of SECRET_KEYS, and replace stored keys and seeds",
  )
  .action(async (flags) => (await import("./commands/rotate-secrets.ts")).rotateSecrets(flags));

withDatabaseFlags(program.command("seeds").description("manage game seeds").command("renew"))
  .description("replace every seed and deck that may have become known")
  .action(async (flags) => (await import("./commands/renew-seeds.ts")).renewSeeds(flags));

withDatabaseFlags(program.command("doctor"))
  .description("check the settings, database, keys, books and queues, and change nothing")
  .action(async (flags) => (await import("./commands/doctor.ts")).examine(flags));

program
  .command("verify-round")
  .description("check a proof file, or recompute an outcome from its seeds; needs no database")
  .argument("[file]", "a proof file, as the site downloads it")
  .option("--game <id>", "the game's id, such as dice")
  .option("--server-seed <text>", "the revealed server seed")
  .option("--client-seed <text>", "the client seed")
  .option("--nonce <number>", "the round's nonce")
  .option("--maths-version <number>", "the round's maths version (default: the newest)")
  .action(async (file, flags) =>
    (await import("./commands/verify-round.ts")).verifyRound(file, flags),
  );

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
