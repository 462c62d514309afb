// Playing a board, with keys, swipes or buttons.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { follow } from "../draw/drag";
import { ask } from "../engine/ask";
import { useTask } from "../engine/hooks";
import { Button, Group } from "../ui/controls";
import { useShortcuts } from "../ui/keys";
import { Message, Status, TaskView } from "../ui/messages";
import { counted } from "../ui/words";
import { BoardView } from "./BoardView";
import { Levels } from "./Levels";
import { type Position, playing, searching, type Way } from "./questions";
import { tiltWork } from "./work";

const MOVES = { "<": "left", "^": "up", v: "down", ">": "right" } as const;
const ARROWS: Record<string, string> = { "<": "←", "^": "↑", v: "↓", ">": "→" };
const TONES = { playing: undefined, won: "good", lost: "bad" } as const;
const MILLISECONDS_A_MOVE = 550;
const MOST_MOVES_SHOWN = 40;
const SHORTEST_SWIPE = 24;

const inArrows = (moves: string) => [...moves].map((move) => ARROWS[move]).join("");

export function Play({ position, messages }: { position?: Position; messages: ComponentChildren }) {
  const work = tiltWork.value;
  const { moves, keep, reach } = work;
  const hasGoal = keep !== undefined || reach !== undefined;
  const tilt = useTilting();
  const replay = useReplay();
  const hint = useTask<never, Position>(work);
  const search = useTask<never, Way>(work);
  const game = (hint.reply?.summary ?? position)?.game;
  const way = search.reply?.summary?.moves;
  const askForHint = () => hint.start(playing(work, true));

  const [left, up, down, right] = Object.keys(MOVES).map((move) => () => tilt(move));
  useShortcuts({ arrowleft: left, arrowup: up, arrowdown: down, arrowright: right });
  useShortcuts({ a: left, w: up, s: down, d: right, h: askForHint });

  function swipe(press: PointerEvent) {
    follow(press, undefined, ({ clientX, clientY, type }) => {
      const [dx, dy] = [clientX - press.clientX, clientY - press.clientY];
      if (type !== "pointerup" || Math.hypot(dx, dy) < SHORTEST_SWIPE) return;
      tilt(Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "<" : ">") : dy < 0 ? "^" : "v");
    });
  }

  const played = `${moves.length > MOST_MOVES_SHOWN ? "…" : ""}${inArrows(moves.slice(-MOST_MOVES_SHOWN))}`;
  return (
    <div class="desk">
      <div class="stage">
        <BoardView position={position} onPointerDown={swipe} />
        <div class="row centred arrows">
          {Object.entries(MOVES).map(([move, name]) => (
            <Button
              key={move}
              look="bare"
              icon={name}
              onClick={() => tilt(move)}
            >{`Tilt ${name}`}</Button>
          ))}
          <Button
            look="bare"
            icon="restart"
            disabled={!moves}
            onClick={() => tiltWork.change({ moves: "" })}
          >
            Restart
          </Button>
        </div>
        <p class="faint">
          {moves
            ? `${counted(moves.length, "move")}: ${played}`
            : "Swipe the board, or use the arrow keys."}
        </p>
      </div>
      <div class="panel">
        <Group title="Ask the solver">
          <div class="row fill">
            <Button look="primary" icon="hint" disabled={!hasGoal} onClick={askForHint}>
              Hint
            </Button>
            <Button disabled={!hasGoal} onClick={() => search.start(searching(work))}>
              Shortest way
            </Button>
          </div>
          {!hasGoal && <p class="faint">This board has no goal. Give it one under Edit.</p>}
          <Status reveal>
            {messages}
            {game?.message && <Message tone={TONES[game.status]} title={game.message} />}
            {way && (
              <Message title={`${counted(way.length, "move")} from the start`}>
                <p class="moves">{inArrows(way)}</p>
                <Button icon="play" onClick={() => replay(way)}>
                  Play them
                </Button>
              </Message>
            )}
            <TaskView task={hint} doing="Looking for a hint" />
            <TaskView task={search} doing="Searching" />
          </Status>
        </Group>
        <Levels />
      </div>
    </div>
  );
}

/** Plays moves in the order of their keys. The library says whether each one counts. */
function useTilting() {
  const queue = useRef(Promise.resolve());
  return (move: string) => {
    queue.current = queue.current.then(async () => {
      const before = tiltWork.value;
      const { moves = before.moves } =
        (await ask(playing({ ...before, moves: before.moves + move }))).summary ?? {};
      if (moves !== before.moves && tiltWork.value === before) tiltWork.change({ moves });
    });
  };
}

/** Plays some moves from the start, one by one, as one step to undo. Any other change ends it. */
function useReplay() {
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  return function replay(moves: string, played = 0, gesture = {}) {
    tiltWork.change({ moves: moves.slice(0, played) }, gesture);
    const reached = tiltWork.value;
    const goOn = () => tiltWork.value === reached && replay(moves, played + 1, gesture);
    if (played < moves.length) timer.current = window.setTimeout(goOn, MILLISECONDS_A_MOVE);
  };
}
