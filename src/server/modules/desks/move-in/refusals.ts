import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  import_not_found: {
    status: 404,
    message: "There is no such import. A checked file is kept for a day; check it again.",
  },
  import_moved_on: { status: 409, message: "This import is {state}, so that cannot be done." },
  players_have_problems: {
    status: 422,
    message: "Rows to correct before anything is imported: {count}. Check the file again.",
  },
  import_empty: {
    status: 422,
    field: "file",
    message: "The file has no players below its titles.",
  },
  import_other_unit: {
    status: 422,
    field: "file",
    message: "The column “{title}” seems not to be in whole {currency}. Convert it, and rename it.",
  },
  import_after_opening: {
    status: 409,
    message: "The site has opened, so an import can no longer be undone.",
  },
  import_has_later: { status: 409, message: "Undo the later import first." },
  import_in_use: {
    status: 409,
    message: "This import cannot be undone yet: {username} {obstacle}.",
  },
});
