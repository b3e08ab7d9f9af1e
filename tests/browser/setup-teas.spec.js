// The set-up page's list of teas.

import { expect } from "./support/fixtures.js";
import { test } from "./support/setup.js";

const SENCHA = { name: "Sencha 2024", time: "1:00", note: "70 °C" };
const ROU_GUI = { name: "Rou Gui", time: "0:20, 0:30, 0:45", note: "95 °C" };

test("a menu is the same however it is pasted", async ({ setup }) => {
  for (const pasted of [
    "Sencha 2024\t1 min\t70 °C\r\nRou Gui\t20 s, 30 s, 45 s\t95 °C\r\n\t\t\r\n",
    "Tea\tWater (°C)\tTime (s)\nSencha 2024\t70\t60\nRou Gui\t95\t20, 30, 45 s",
    "Our teas\t\t\nNo.\tTea\tWater °C\t1st\t2nd\t3rd\n1\tSencha 2024\t70\t1:00\t\t\n2\tRou Gui\t95\t0:20\t0:30\t0:45",
    '"Sencha\n2024"\t1:00\t70 °C\nRou Gui\t"20 s\n30 s\n45 s"\t95 °C',
    "Thé;Temps;Eau\nSencha 2024;1 minute;70 °C\nRou Gui;20 secondes, 30 s, 45 s;95 °C",
    'Sencha 2024,1 min,70 °C\nRou Gui,"20 s, 30 s, 45 s",95 °C',
    "Sencha 2024, 1 min, 70 °C\n\nRou Gui, 20 s, 30 s, 45 s, 95 °C",
    "1. Sencha 2024: 70 °C, 1 min.\n2. Rou Gui: 95 °C, 20, 30, 45 s",
    "• Sencha 2024 – 1:00 (70 °C)\n•\tRou Gui – 20 s; 30 s; 45 s – 95 °C",
    "Water (°C)\tTea\tSeconds\n70\tSencha 2024\t60\n95\tRou Gui\t20, 30, 45",
    "Sencha 2024 1 min 70 °C\nRou Gui 20s,30s,45s 95 °C",
    "Sencha 2024，1分，70 °C\nRou Gui：20秒、30秒、45秒，95 °C",
  ]) {
    await setup.reopenFile("{}");
    await setup.paste(pasted);
    expect((await setup.shop()).teas, pasted).toEqual([SENCHA, ROU_GUI]);
  }
});

test("the name and the time are told from prices, weights, kinds and codes", async ({ setup }) => {
  for (const pasted of [
    "Tea\tPrice\tMinutes\nSencha\t4.5\t1,5\nAssam\t3\t4",
    "Tea\tMin\tSec\nSencha\t1\t30\nAssam\t4\t0",
    "SKU\tKind\tName\tTime\nGT-01\tLoose\tSencha\t90 s\nBT-02\tLoose\tAssam\t4 min",
    "Sencha\t1.5\t70\nAssam\t4\t95",
    "Sencha 1 min 30 s, 4.5\nAssam 4 min 30 °C",
    "Sencha：1分30秒（70℃）\nAssam 4",
  ]) {
    await setup.reopenFile("{}");
    await setup.paste(pasted);
    const teas = (await setup.shop()).teas?.map(({ name, time }) => `${name} ${time}`);
    expect(teas, pasted).toEqual(["Sencha 1:30", "Assam 4:00"]);
  }
  await setup.paste("Thé\tInfusions\tTemps\nRou Gui\t6\t1");
  await expect(setup.page.getByText("Several columns could be the time")).toBeVisible();
});

test("a pasted row with no usable time is kept, to be mended", async ({ setup }) => {
  for (const [pasted, name] of [
    ["Matcha\t\nAssam\t4 min", "Matcha"],
    ["Tea\tTime\nSencha\t1:30:00\nAssam\t4 min", "Sencha"],
    ["Oolong 3 ou 4 min", "Oolong"],
    ["Cold brew 1 h 30 min", "Cold brew"],
    ["Shou 10s 15s 20s", "Shou"],
    ["Blend No. 5", "Blend No. 5"],
  ]) {
    await setup.reopenFile("{}");
    await setup.paste(pasted);
    await expect(setup.field("Tea 1 name")).toHaveValue(name);
    await expect(setup.field("Tea 1 time")).toHaveAttribute("aria-invalid", "true");
  }
});

test("a pasted time that is unclear is kept as it was, and marked", async ({ setup, page }) => {
  for (const pasted of [
    "Assam\t3-4 min\nSencha\t30\nCeylon\t3 min\nMint\t\nKeemun\t4 min",
    "Assam 3-4 min\nSencha 30\nCeylon 3 min\nMint\nKeemun 4 min",
  ]) {
    await setup.reopenFile("{}");
    await setup.paste(pasted);
    await expect(setup.invalidFields).toHaveCount(3);
    await expect(setup.field("Tea 1 time")).toHaveValue("3-4 min");
    await expect(setup.field("Tea 2 time")).toHaveAccessibleDescription(/read as 30:00.*unit/);
    const understood = ["", "Steeps for 30:00", "Steeps for 3:00", "", "Steeps for 4:00"];
    await expect(page.locator(".understood")).toHaveText(understood);
  }
  await setup.paste("Tea, 3 min\n".repeat(61));
  await expect(page.getByText("too long for a menu")).toBeVisible();
});

test("rows pasted into a name join the menu, and lose nothing of the owner's", async ({
  setup,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await setup.field("Tea 2 time").fill("90 s");
  await setup.paste("Assam, 4 min, With milk\nSencha, 1 min");
  await page.evaluate(() => navigator.clipboard.writeText("Assam\t5 min\t#112233\nMint\t6 min"));
  await setup.press("Add a tea");
  await page.keyboard.press("ControlOrMeta+V");
  await expect
    .poll(async () => (await setup.shop()).teas)
    .toEqual([
      { name: "Oolong", time: "1:30", colour: "#c98a2e" },
      { name: "Assam", time: "5:00", note: "With milk", colour: "#112233" },
      { name: "Sencha", time: "1:00" },
      { name: "Mint", time: "6:00" },
    ]);
});

test("teas are reordered, and the button stays under the finger and in focus", async ({
  setup,
  page,
}) => {
  await setup.field("Move tea 4 up").scrollIntoViewIfNeeded();
  const { x, y } = await setup.field("Move tea 4 up").boundingBox();
  for (let taps = 0; taps < 4; taps++) await page.mouse.click(x + 20, y + 20);
  await expect(setup.field("Move tea 1 up")).toBeFocused();
  await setup.press("Move tea 2 down");
  const names = (await setup.shop()).teas.map(({ name }) => name);
  expect(names).toEqual(["Herbal", "Oolong", "Green", "Black"]);
});

test("a tea with no colour of its own shows the one that guests get", async ({ setup, page }) => {
  await setup.press("Add a tea");
  await setup.field("Tea 5 name").fill("Assam");
  await setup.field("Tea 5 time").fill("4 min");
  const shown = await setup.field("Tea 5 colour").inputValue();
  expect((await setup.shop()).teas[4]).toEqual({ name: "Assam", time: "4:00" });

  const game = await setup.openLink(page);
  await game.click("Tea timer", "Assam, 4 minutes");
  const [{ own }] = JSON.parse(await game.saved()).tea_timers;
  expect(`#${own.colour.toString(16)}`).toBe(shown);
});
