import { useMemo, useState } from "preact/hooks";
import { SQUARES } from "../draw/tiling";
import { useAnswer } from "../engine/hooks";
import type { Remedy } from "../engine/reply";
import { saveFile } from "../keep/files";
import { LatticeField } from "../pack/LatticeField";
import { describing } from "../pack/questions";
import { STARTERS } from "../pack/starters";
import { Button, Choice, Group, TextField } from "../ui/controls";
import { Message, ProblemView, Status, TaskView } from "../ui/messages";
import { PICTURES, Screen } from "../ui/Screen";
import { counted, grouped, listed } from "../ui/words";
import { type Found, labelling, MOST_SOLUTIONS } from "./questions";
import { Sheet } from "./Sheet";
import { labelWork } from "./work";

const VIEWS = { found: "Checked", numbered: "Numbered", missing: "Missing" };
const ASKED = {
  found: { repeats: true },
  numbered: { repeats: true, number: true },
  missing: { missing: true },
};
const SCHEMES = { conway: "Conway's O to Z", golomb: "Golomb's" };
const PIECES = {
  square: "pentominoes",
  hex: "Name a set, like tetrahexes",
  triangle: "Name a set, like hexiamonds",
  balls: "pentominoes",
};
const MOST_FAULTS_SHOWN = 20;

const remedy: Remedy = ([setting]) => {
  const { name = "", value } = setting ?? {};
  if (!["pieces", "holes", "size"].includes(name) || typeof value !== "string") return undefined;
  return { label: `Use ${name}: ${value}`, apply: () => labelWork.change({ [name]: value }) };
};

export function LabelScreen() {
  const work = labelWork.value;
  const [view, setView] = useState<keyof typeof VIEWS>("numbered");
  const task = useAnswer(useMemo(() => labelling(work, ASKED[view]), [work, view]));
  const { items = [], faults = [], done, problem } = task.reply ?? {};
  const { lattice = "square" } = work;
  const described = useAnswer(
    lattice === "square" ? undefined : describing(STARTERS[lattice].puzzle),
  );
  const tiling = lattice === "square" ? SQUARES : described.reply?.summary?.tiling;
  const field = (name: "text" | "pieces" | "holes" | "size") => ({
    value: work[name],
    onChange: (value: string) => labelWork.change({ [name]: value }, name),
  });
  const saveText = (stem: string) =>
    saveFile(`${stem}.txt`, items.map(({ rows }) => `${rows.join("\n")}\n`).join("\n"));

  return (
    <Screen
      work={labelWork}
      title="Label"
      about="Paste solutions in any letters. Each is checked, named and numbered."
      manyFiles
      onFiles={(files) =>
        labelWork.change({
          files: [...work.files, ...files],
          text: labelWork.isBegun ? work.text : "",
        })
      }
      saves={{ "The solutions (.txt)": saveText, ...PICTURES }}
    >
      <div class="desk input-first">
        <div class="panel">
          <Group title="Solutions">
            <TextField
              label="Paste them here, or drop files on the page"
              rows={9}
              {...field("text")}
            />
            <ul class="supply">
              {work.files.map(({ name }, index) => (
                <li key={index}>
                  <span>{name}</span>
                  <Button
                    look="bare"
                    icon="cross"
                    onClick={() => labelWork.change({ files: work.files.toSpliced(index, 1) })}
                  >
                    {`Remove ${name}`}
                  </Button>
                </li>
              ))}
            </ul>
            <details>
              <summary>Pieces, lattice, letters and holes</summary>
              <div class="panel">
                <TextField label="Pieces" placeholder={PIECES[lattice]} {...field("pieces")} />
                <LatticeField
                  value={lattice}
                  onChange={(lattice) => labelWork.change({ lattice })}
                />
                <Choice
                  label="Letters"
                  options={SCHEMES}
                  value={work.scheme}
                  onChange={(scheme) => labelWork.change({ scheme })}
                />
                <div class="row even">
                  <TextField label="Labels of holes" placeholder=".#" {...field("holes")} />
                  <TextField label="Size, if not drawn" placeholder="6x10" {...field("size")} />
                </div>
              </div>
            </details>
          </Group>
        </div>
        <div class="stage">
          <Choice label="Show" options={VIEWS} value={view} onChange={setView} />
          <Status>
            {!task.reply && <Message>There is nothing to label yet.</Message>}
            {done && !problem && <p>{tally(items, faults.length, view === "missing")}</p>}
            <TaskView task={task} doing="Reading" remedy={remedy} />
          </Status>
          {tiling && <Sheet key={view} solutions={items} tiling={tiling} />}
          {faults.slice(0, MOST_FAULTS_SHOWN).map((fault, index) => (
            <ProblemView key={index} problem={fault} remedy={remedy} />
          ))}
          {faults.length > MOST_FAULTS_SHOWN && (
            <p class="faint">{`The first ${MOST_FAULTS_SHOWN} errors are shown.`}</p>
          )}
        </div>
      </div>
    </Screen>
  );
}

function tally(items: Found[], faults: number, areMissing: boolean): string {
  const repeats = items.filter((found) => found.repeats !== undefined).length;
  const parts = [
    counted(items.length, areMissing ? "missing solution" : "valid solution") +
      (repeats ? ` (${counted(repeats, "repeat")})` : ""),
    ...(faults ? [counted(faults, "error")] : []),
  ];
  const isCut = items.length >= MOST_SOLUTIONS;
  return `${listed(parts)}.${isCut ? ` The page stops at ${grouped(MOST_SOLUTIONS)}, so there may be more.` : ""}`;
}
