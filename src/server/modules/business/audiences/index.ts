export { addBroadcast } from "./broadcasts.ts";
export { matching } from "./match-players.ts";
export { mountAudiences } from "./mount.ts";
export { filtersReaching, findSavedFilter, saveFilter } from "./saved-filters.ts";
export { addTags, MOST_TAGS, readTags, removeTags } from "./tags.ts";
