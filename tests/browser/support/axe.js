import { expect } from "@playwright/test";
import axe from "axe-core";

/** Of WCAG 2.2, levels A and AA. */
export async function expectNoViolations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations, passes } = await page.evaluate(
    (runOnly) => window.axe.run({ runOnly }),
    runOnly,
  );
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
  expect(passes.map(({ id }) => id)).toContain("button-name");
}
