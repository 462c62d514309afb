// What the page asks of tilt, and the JSON that comes back.

import type { Cell } from "../draw/cell";
import type { Question } from "../engine/ask";
import type { TextFile } from "../keep/files";
import { type Tilt, textOf } from "./work";

export interface Game {
  rows: number;
  columns: number;
  walls: Cell[];
  holes: Cell[];
  /** Always in one order. One that has fallen has the cells where it fell. */
  pieces: { label: string; cells: Cell[]; fell: string | null }[];
  status: "playing" | "won" | "lost";
  message: string;
  moves_in_file: string | null;
}

export interface Position {
  /** Those that count: a move that changes nothing is left out. */
  moves: string;
  board: string[];
  game: Game;
}

export interface Way {
  moves: string | null;
}

export interface Level {
  board?: string[];
}

function boardOf({ rows, closed, rigid, keep, reach }: Tilt) {
  const target = reach === undefined ? undefined : { name: "the goal", text: reach };
  return { board: { name: "the board", text: textOf(rows) }, closed, rigid, keep, reach: target };
}

export function playing(work: Tilt, hint = false): Question<never, Position> {
  return { job: "tilt", request: { ...boardOf(work), play: true, moves: work.moves, hint } };
}

export function searching(work: Tilt): Question<never, Way> {
  return { job: "tilt", request: boardOf(work) };
}

export function reading(board: TextFile, settings: object): Question<never, Position> {
  return { job: "tilt", request: { ...settings, board, play: true, moves: "" } };
}

export function making(moves: number, side: number, seed: number): Question<never, Level> {
  return { job: "levels", request: { moves, size: `${side}x${side}`, seed } };
}
