export interface SqlName {
  name: string;
  isWrite: boolean;
}

const TOKEN = /--.*|\/\*[\s\S]*?\*\/|'(?:[^']|'')*'|"[^"]*"|[\w$]+|\S/g;
const OPENS_TABLE_LIST = ["from", "join", "using", "truncate"];
const ENDS_TABLE_LIST =
  /^(select|where|group|having|window|order|limit|for|set|values|returning|;)$/;
const BEFORE_A_TABLE = [...OPENS_TABLE_LIST, "into", "update", "table"];
const BEFORE_A_WRITE = /(\binto|\bupdate|\btruncate( table)?|\bdelete from)$/;
const IGNORED = /^(--|\/\*|only$|public$|\.$)/;

/**
 * The words that stand where SQL takes a table. A template is often a fragment, which no SQL
 * parser accepts, so this goes by the words before each.
 */
export function findTableNames(text: string): SqlName[] {
  const words = (text.toLowerCase().match(TOKEN) ?? [])
    .filter((word) => !IGNORED.test(word))
    .map((word) => word.replaceAll('"', ""));
  /** For each open bracket, whether a comma there is followed by a table. */
  const isListing = [false];
  const names: SqlName[] = [];

  for (const [place, word] of words.entries()) {
    const [earlier = "", previous = ""] = [words[place - 2], words[place - 1]];
    const continuesList = isListing.at(-1) && [",", "("].includes(previous);
    const takesTable = BEFORE_A_TABLE.includes(previous) || continuesList === true;
    if (takesTable)
      names.push({ name: word, isWrite: BEFORE_A_WRITE.test(`${earlier} ${previous}`) });
    followLists(isListing, word, takesTable && previous !== "using");
  }
  return names;
}

function followLists(isListing: boolean[], word: string, standsForTable: boolean): void {
  if (word === "(") isListing.push(standsForTable);
  else if (word === ")") isListing.pop();
  else if (OPENS_TABLE_LIST.includes(word)) isListing.splice(-1, 1, true);
  else if (ENDS_TABLE_LIST.test(word)) isListing.splice(-1, 1, false);
}
