// npm runs this after an install from source and before packing.
import { buildIfNeeded, canBuild, recordInstall } from "./keep-current.js";

if (canBuild()) {
  if (["ci", "install"].includes(process.env.npm_command ?? "")) recordInstall();
  buildIfNeeded();
}
