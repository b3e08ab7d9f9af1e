// The page's reader of addresses needs no browser.

import { readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

// Node would take the file itself for CommonJS, since no package.json above it says otherwise.
const source = readFileSync(new URL("../../assets/web/game/query.js", import.meta.url), "base64");
const { isOn, parseQuery } = await import(`data:text/javascript;base64,${source}`);

test("punctuation after a link is no part of it", () => {
  for (const end of [".", '"),', ">_*", "。»…"]) {
    expect(parseQuery(`?shop=e-_30${end}`).get("shop")).toBe("e-_30");
  }
  expect(parseQuery('?shop={"name":"Tea!"}.').get("shop")).toBe('{"name":"Tea!"}');
  expect(parseQuery("?lang=fr!").get("lang")).toBe("fr");
  expect(parseQuery("?kiosk).").has("kiosk")).toBe(true);
});

test("a switch is on if it is named, unless with a word for off", () => {
  const isKiosk = (search) => isOn(parseQuery(search), "kiosk");
  for (const search of ["", "?kiosk=false", "?kiosk=0", "?kiosk=no", "?kiosk=Off."]) {
    expect(isKiosk(search), search).toBe(false);
  }
  for (const search of ["?kiosk", "?kiosk=", "?kiosk=1", "?kiosk=true"]) {
    expect(isKiosk(search), search).toBe(true);
  }
});
