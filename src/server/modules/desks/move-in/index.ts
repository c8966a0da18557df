export { advanceImport } from "./advance-import.ts";
export { checkFile, discardCheck } from "./check-file.ts";
export { mountMoveIn } from "./mount.ts";
export { moveImport, startAtOnce } from "./move-import.ts";
export { everyProblem, readImport } from "./read-imports.ts";
