export { isSafeLink, isSitePath } from "#maths/safe-link";
