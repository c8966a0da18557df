export { noSuchAlert, noteAlert } from "./note-alert.ts";
export { hasOpenAlert, type NewAlert, raiseAlert } from "./store.ts";
