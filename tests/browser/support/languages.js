// The game's languages, from the list that it is built with.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "./server.js";

export const TAGS = readFileSync(join(ROOT, "assets/locales/languages.txt"), "utf8").match(
  /^\S+/gm,
);
