// The questions that pack answers, against known answers.

import { button, expect, laid, openCard, openPuzzle, press, status, test } from "./helpers";

test("the gallery opens today's calendar, and hints finish it", async ({ page }) => {
  await page.clock.setFixedTime("2021-10-06T12:00:00");
  await page.goto("");
  await page.getByRole("link", { name: "Today's calendar" }).click();
  await expect(page.locator(".open text")).toHaveText(["Oct", "6"]);
  await press(page, "Count");
  await expect(status(page)).toContainText("7 solutions");
  for (let pieces = 1; pieces <= 8; pieces++) {
    await press(page, "Hint");
    await expect(laid(page)).toHaveCount(pieces);
  }
  await expect(status(page)).toContainText("Solved!");
});

test("every card of the gallery gets its picture", async ({ page }) => {
  await page.goto("");
  await expect(page.locator(".card").first()).toBeVisible();
  await expect(page.locator(".card:not(:has(svg))")).toHaveCount(0);
});

test("solutions are counted and browsed, and a kept one has its catalogue number", async ({
  page,
}) => {
  await openPuzzle(page, { board: "3x20" });
  await press(page, "Count");
  await expect(status(page)).toContainText(/8 solutions.*2 distinct/);
  const numbers = [];
  for (const index of [1, 2]) {
    await press(page, "Browse all");
    await expect(status(page).getByText("Solution 1 of 2", { exact: true })).toBeVisible();
    if (index === 2) await press(page, "Next");
    await press(page, "Keep");
    numbers.push((await page.getByText("in the catalogue").innerText()).match(/number (\d+)/)?.[1]);
    await press(page, "Undo");
  }
  expect(numbers.sort()).toEqual(["1", "2"]);
});

test("a dead position shows what to take back", async ({ page }) => {
  const cross = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, 2],
    [2, 1],
  ];
  await openPuzzle(page, { board: "6x10" }, [{ name: "X", cells: cross }]);
  await press(page, "Hint");
  await expect(status(page)).toContainText("This cannot be finished");
  await expect(page.locator(".blamed").first()).toBeVisible();
  await press(page, "Take back X");
  await expect(laid(page)).toHaveCount(0);
});

test("a proof is drawn on the board", async ({ page }) => {
  await openCard(page, "Mutilated chessboard");
  await press(page, "Solve");
  await expect(status(page)).toContainText("There is no solution");
  await expect(page.locator(".weight")).toHaveCount(62);
  await press(page, "Best fit");
  await expect(status(page)).toContainText(/60 cells covered.*No packing covers more/);
});

test("a remedy is one click away", async ({ page }) => {
  await openPuzzle(page, { board: "8x8" });
  await press(page, "Solve");
  await press(page, "Let cells stay empty");
  await expect(page.getByText("Fit the pieces into the board")).toBeVisible();
  await press(page, "Solve");
  await expect(laid(page)).toHaveCount(12);
});

test("a challenge has exactly one way to finish", async ({ page }) => {
  await openCard(page, "Kanoodle");
  await press(page, "New card");
  await expect(page.locator(".pin").first()).toBeVisible();
  await press(page, "Count");
  await expect(page.locator(".figure")).toHaveText("1 solution");
});

test("long work stops when asked, and its answer never lands on another puzzle", async ({
  page,
}) => {
  await openPuzzle(page, { board: "3x3x10", pieces: "one-sided-pentominoes" });
  await press(page, "Count");
  await press(page, "Stop");
  await expect(status(page)).toContainText("the answer is unknown");

  await openPuzzle(page, { board: "3x4x5" });
  await expect(button(page, "Piece f")).toHaveCount(0);
  await press(page, "Count");
  await openPuzzle(page, { board: "2x3", pieces: "I2:any" });
  await expect(button(page, "Piece F")).toHaveCount(0);
  await expect(status(page)).toBeEmpty();
  await press(page, "Count");
  await expect(page.locator(".figure")).toHaveText("3 solutions");
  // Of all the workers that were started, only idle ones are left.
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(3);
});
