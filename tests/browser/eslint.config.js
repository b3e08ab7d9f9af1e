// Run from the project's root, so that it reaches assets/web too.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["assets/web/setup-page/vendor"] },
  js.configs.recommended,
  { files: ["assets/web/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["assets/web/game/browser-check.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 5 },
  },
  {
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
