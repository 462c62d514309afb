import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { goTo } from "../keep/address";
import { puzzleIn } from "../pack/files";
import { type Pack, packWork } from "../pack/work";
import { useFiles } from "../ui/Screen";
import { type Entry, SHELVES, TODAY } from "./entries";
import { usePreviews } from "./preview";
import { DropSketch, LabelSketch, TiltSketch } from "./sketches";

const BLANK: Pack = {
  title: "My puzzle",
  puzzle: { board: "8x8", pieces: "pentominoes" },
  placed: [],
  editing: true,
};

const linkOf = ({ title, puzzle }: Entry) => packWork.linkTo({ title, puzzle, placed: [] });

export function Gallery() {
  const previews = usePreviews([TODAY, ...Object.values(SHELVES).flat()]);
  useEffect(() => {
    document.title = "omino";
  }, []);
  useFiles(async ([file]) => {
    const work = file && (await puzzleIn(file));
    if (work) goTo("pack", () => packWork.open(work));
  });

  return (
    <div class="gallery">
      <section class="hero">
        <div>
          <h1>
            Draw a puzzle,
            <br /> play it, solve it.
          </h1>
          <p>
            Get a hint when you are stuck, count every solution, or see why there is none. It all
            runs on your own device.
          </p>
          <div class="row">
            <a class="button primary" href={linkOf(TODAY)}>
              Today's calendar
            </a>
            <a class="button" href={packWork.linkTo(BLANK)}>
              Draw your own
            </a>
            {packWork.isBegun && (
              <a class="button" href="#pack">{`Go on with ${packWork.value.title.slice(0, 30)}`}</a>
            )}
          </div>
        </div>
        <Card {...TODAY} href={linkOf(TODAY)}>
          {previews.get(TODAY)}
        </Card>
      </section>
      {Object.entries(SHELVES).map(([name, entries]) => (
        <Shelf key={name} name={name}>
          {entries.map((entry) => (
            <Card key={entry.title} {...entry} href={linkOf(entry)}>
              {previews.get(entry)}
            </Card>
          ))}
        </Shelf>
      ))}
      <Shelf name="More to do">
        <Card title="Tilt" about="Tilt the board to slide its tokens" href="#tilt">
          <TiltSketch />
        </Card>
        <Card title="Drop" about="How tall do the rocks pile up?" href="#drop">
          <DropSketch />
        </Card>
        <Card title="Label" about="Check and number your solutions" href="#label">
          <LabelSketch />
        </Card>
      </Shelf>
    </div>
  );
}

function Shelf({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <section>
      <h2>{name}</h2>
      <div class="shelf">{children}</div>
    </section>
  );
}

function Card(props: { title: string; about: string; href: string; children: ComponentChildren }) {
  return (
    <a class="card" href={props.href}>
      <div class="preview">{props.children}</div>
      <strong>{props.title}</strong>
      <span class="faint">{props.about}</span>
    </a>
  );
}
