// Takes the pictures in docs/images or, given a folder, every scene at every size into it. After
// the folder, arguments like 390x664:dark:won:de choose the pictures. The language is optional.

import { join } from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions } from "./support/chromium.js";
import { Game, LONGEST_GAME } from "./support/game.js";
import { ROOT, serve } from "./support/server.js";
import { linkTo } from "./support/shops.js";

const tally = (rules, opponent) => [{ rules, opponent, player_1: 3, ties: 5, player_2: 2 }];
const tea = (seconds) => ({ tea: "oolong", ready_at_ms: Date.now() + 1000 * seconds });

const ULTIMATE =
  "41 13 39 96 66 67 77 74 47 79 97 75 57 72 24 44 42 21 17 71 19 95 56 65 59 93 36 63 32 28 85"
    .split(" ")
    .map(Number);

const LOSS =
  "92 28 83 35 58 86 64 41 15 56 63 39 91 19 93 31 13 17 77 72 25 54 48 84 42 27 76 66 67 78 85 55 65 75"
    .split(" ")
    .map(Number);

const TEA_HOUSE = {
  name: "Juniper Tea Room",
  teas: [
    { name: "Da Hong Pao", time: "15, 20, 25, 30, 45, 60 s", note: "95 °C" },
    { name: "Aged white peony from Fuding, 2016 cake", time: "4:00", note: "85 °C, no milk" },
    ...["Gyokuro", "Sencha", "Yin Zhen", "Tie Guan Yin", "Assam", "Darjeeling", "Rooibos"].flatMap(
      (name) => [
        { name, time: "2:30" },
        { name: `${name} reserve`, time: "1:00, 0:30", note: "70 °C" },
      ],
    ),
  ],
};
const openTeaHouse = (game) => game.open(linkTo(host, TEA_HOUSE));
const FIRST_INFUSION = { name: "Da Hong Pao", seconds: 15, later: [20, 25, 30, 45, 60], colour: 0 };

const SCENES = {
  start: async () => {},
  playing: (game) =>
    game.load({
      round: { opponent: "medium", moves: [5, 1, 9, 3] },
      scores: tally("classic", "medium"),
      advice: "hint",
      tea_timers: [tea(135)],
    }),
  won: async (game) => {
    await game.load({ round: { moves: [1, 2, 5, 4] }, settings: { reduce_motion: false } });
    await game.click(9);
    await game.page.waitForTimeout(700);
  },
  "cut-short": async (game) => {
    await game.load({ round: { moves: [5, 1, 9, 3] } });
    await game.click("Restart");
  },
  "tea-ready": (game) => game.load({ round: { moves: [5, 1] }, tea_timers: [tea(-130)] }),
  "tea-menu": (game) => game.click("Tea timer"),
  "long-menu": async (game) => (await openTeaHouse(game)).click("Tea timer"),
  infusion: async (game) => {
    await openTeaHouse(game);
    await game.load({ tea_timers: [{ own: FIRST_INFUSION, ready_at_ms: Date.now() - 5000 }] });
  },
  "take-it": async (game) => {
    await game.load({ round: { rules: "ultimate", moves: LONGEST_GAME.slice(0, -1) } });
    await game.click("Take it with you");
  },
  "bad-link": (game) => game.open(`${host.url}?game=classic.friend.5.1.5`),
  names: async (game) => {
    const teas = ["کشمیری چائے", "תה ירוק חם", "Genmai\u0308cha", "Қара шай", "Tiě Guān Yīn"];
    const shop = { name: "چایخانه گلستان", teas: teas.map((name) => ({ name, time: "3 min" })) };
    await game.open(linkTo(host, shop));
    await game.click("Tea timer");
  },
  sheet: async (game) => {
    await game.load({ round: { rules: "ultimate", opponent: "expert" } });
    const sheet = game.control("More games, or the computer");
    if (await sheet.count()) await sheet.click();
  },
  "face-to-face": (game) =>
    game.load({
      round: { rules: "three_marks", moves: [2, 5, 9, 1, 7, 8, 6] },
      scores: tally("three_marks", "friend"),
      settings: { face_to_face: true },
    }),
  review: async (game) => {
    await game.load({ round: { opponent: "perfect", moves: [1, 5, 2, 3, 4, 7] } });
    await game.click("Review");
  },
  chart: async (game) => {
    await game.load({ round: { rules: "ultimate", opponent: "hard", moves: LOSS } });
    await game.click("Review");
    await game.control("Try again").waitFor();
  },
  equals: async (game) => {
    await game.load({ round: { rules: "ultimate", moves: [55] }, advice: "hint" });
    await game.text("as good").waitFor();
  },
  notice: (game) => game.load("{"),
  ultimate: (game) =>
    game.load({
      round: { rules: "ultimate", moves: ULTIMATE },
      scores: tally("ultimate", "friend"),
    }),
  "earlier-games": async (game) => {
    await game.load({
      round: { rules: "ultimate", opponent: "easy", moves: ULTIMATE.slice(0, 24) },
    });
    await game.choose("Classic", "Two players");
    await game.click(1, 4, 2, 5, 3, "Restart", 5, 1, 9, 3, "Restart");
    await game.click("Earlier games");
  },
  puzzle: (game) => game.choose("Daily puzzle"),
  "ultimate-puzzle": (game) => game.open(`${host.url}?puzzle=2026-12-30.ultimate`),
  "ultimate-wrong-move": async (game) => (await SCENES["ultimate-puzzle"](game)).click(51),
  "wrong-move": async (game) => {
    await game.open(`${host.url}?puzzle=2026-12-30`);
    await game.click(8);
  },
  arabic: (game) => game.load({ round: { moves: [5, 1, 3] }, advice: "hint", language: "ar" }),
  settings: (game) => game.click("Settings"),
};
const SIZES = [
  "1024x768",
  "768x1024",
  "1280x800",
  "800x1280",
  "1920x1080",
  "390x664",
  "844x390",
  "360x600",
];

const [folder, ...wanted] = process.argv.slice(2);
const everything = SIZES.flatMap((size) =>
  ["light", "dark"].flatMap((theme) => Object.keys(SCENES).map((scene) => [size, theme, scene])),
);
const forDocs = [
  ["1024x768", "light", "playing"],
  ["1024x768", "light", "ultimate"],
  ["1024x768", "light", "chart"],
  ["1024x768", "light", "arabic"],
  ["768x1024", "dark", "face-to-face"],
  ["390x664", "light", "won"],
];

const inFolder = wanted.length ? wanted.map((shot) => shot.split(":")) : everything;

const host = await serve();
const browser = await chromium.launch(launchOptions);
for (const [size, colorScheme, scene, language] of folder ? inFolder : forDocs) {
  const [width, height] = size.split("x").map(Number);
  const deviceScaleFactor = folder ? 1 : 1.5;
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor,
    colorScheme,
    reducedMotion: "reduce",
  });
  const game = await new Game(page).open(host.url);
  await SCENES[scene](game);
  if (language) {
    await game.open(`${page.url()}${page.url().includes("?") ? "&" : "?"}lang=${language}`);
    // Advice is worked out again.
    await page.waitForTimeout(1500);
  }
  await page.mouse.move(1, 1);
  await page.waitForTimeout(200);
  const path = folder
    ? join(folder, `${[size, colorScheme, scene, language ?? "en"].join("-")}.png`)
    : join(ROOT, `docs/images/${scene}.png`);
  await page.screenshot({ path });
  console.log(path);
  await page.close();
}
await browser.close();
await host.stop();
