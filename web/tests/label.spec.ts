import { readFileSync } from "node:fs";
import { choose, expect, openFile, saved, status, test } from "./helpers";

test("the example shows a repeat, and an error marked in place", async ({ page }) => {
  await page.goto("#label");
  await expect(status(page)).toContainText("2 valid solutions (1 repeat) and 1 error");
  await expect(page.getByText("Repeats line 2")).toBeVisible();
  await expect(page.locator("mark").first()).toBeVisible();
});

test("a file's solutions are numbered, and the missing ones found", async ({ page }) => {
  await page.goto("#label");
  await openFile(page, "found.txt", readFileSync("../examples/data/label-found.txt"));
  await expect(page.locator(".sheet strong")).toHaveText(["No. 1411", "No. 1776", "No. 1411"]);
  expect(`${await saved(page, "The solutions (.txt)")}`).toMatch(/^OWSSQQQQPP\n/);
  await choose(page, "Missing");
  await expect(status(page)).toContainText("2,337 missing solutions");
});

test("solutions of hexagons are read and drawn as such", async ({ page }) => {
  await page.goto("#label");
  await page.getByLabel("Paste them here").fill("a a b\n c c b\n");
  await page.getByText("Pieces, lattice, letters and holes").click();
  await page.getByLabel("Pieces", { exact: true }).fill("dihexes:any");
  await page.getByLabel("Lattice").selectOption("hex");
  await expect(page.locator(".sheet strong")).toHaveText(["No. 1"]);
  await expect(page.locator(".sheet .body")).toHaveCount(3);
  // As squares, the six columns of text would be three times as wide as the two rows.
  const { width = 0, height = 1 } = (await page.locator(".sheet svg").boundingBox()) ?? {};
  expect(width / height).toBeLessThan(2);
});
