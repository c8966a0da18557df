export { buyIn } from "./buy-in.ts";
export { changeSeat } from "./change-seat.ts";
export { listDeskTables } from "./desk.ts";
export { addTable } from "./edit-table.ts";
export { seatsMatchLedger } from "./ledger-checks.ts";
export { makeMove } from "./make-move.ts";
export { mountPoker } from "./mount.ts";
export { viewTable } from "./view-table.ts";
