//! Drawn pieces and rocks.

use std::str::FromStr;

use rustc_hash::{FxHashMap, FxHashSet};

use super::block::only_block;
use super::cells::{LONGEST_LABEL, is_label};
use super::spec::parse_copies;
use super::{Block, Drawing, Rows, blocks};
use crate::grid::Symmetry;
use crate::{Cell, Copies, Error, Piece, Result, Shape, Supply};

const MOST_PIECES: usize = 10_000;
/// The most cells in the rectangle round one drawing, and the most solid cells in all pieces.
const MOST_CELLS: usize = 1 << 20;

const MEND_TEXT: &str = "write a name as a heading like `Hook:`, with a blank line before it, \
                         and a comment as `// text` above or below a drawing";

/// Reads one drawing: `.` and spaces are empty, and one other character, usually `#`, is solid.
/// Beside `1`, `0` is empty too. A line of dashes starts another layer.
impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        shape_of(only_block(text)?)
    }
}

impl Supply {
    /// Reads drawn pieces with blank lines between them.
    ///
    /// A drawing may follow a heading such as `hook:` or `hook: 2`, which gives its name and its
    /// copies. Otherwise there is one copy, named `A`, `B`, and so on. A drawing in several letters,
    /// such as a solution, gives each of its pieces, named by its letter.
    ///
    /// ```
    /// let supply = omino::Supply::from_drawings("hook: 2\n#.\n##\n\naab\n.bb")?;
    /// let names: Vec<&str> = supply.iter().map(|(piece, _)| piece.name()).collect();
    /// assert_eq!(names, ["hook", "a", "b"]);
    /// # Ok::<(), omino::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no piece, a drawing is empty, broken or too large, or a name is unfit or taken.
    pub fn from_drawings(text: &str) -> Result<Self> {
        drawn_pieces(blocks(text))
    }
}

/// A piece, which may still lack its name.
struct Entry {
    name: Option<String>,
    shape: Shape,
    copies: Copies,
}

pub(crate) fn drawn_pieces<'a>(blocks: impl Iterator<Item = Block<'a>>) -> Result<Supply> {
    let (mut entries, mut names, mut cells) = (Vec::new(), FxHashSet::default(), 0);
    for block in blocks.map(without_comments).filter(|block| !block.text.is_empty()) {
        for entry in entries_of(block)? {
            if let Some(name) = entry.name.as_ref().filter(|&name| !names.insert(name.clone())) {
                return Err(Error::invalid(format!("two pieces are called `{name}`"))
                    .with_help(format!("rename one, or for copies write `{name}: 2`"))
                    .at(block.place()));
            }
            cells += entry.shape.area();
            entries.push(entry);
        }
        if entries.len() > MOST_PIECES || cells > MOST_CELLS {
            let limit = format!("the limit is {MOST_PIECES} pieces with {MOST_CELLS} cells in all");
            return Err(Error::invalid(limit).at(block.place()));
        }
    }
    if entries.is_empty() {
        return Err(Error::invalid("there is no drawing of a piece"));
    }
    let letters = ('A'..='Z').chain('a'..='z').map(String::from);
    let mut spare = letters.chain((53..).map(|rank: u32| rank.to_string()));
    let mut spare = || spare.find(|name| !names.contains(name)).unwrap_or_default();
    let named = |entry: Entry| {
        (Piece::new(entry.name.unwrap_or_else(&mut spare), entry.shape), entry.copies)
    };
    Ok(entries.into_iter().map(named).collect())
}

/// The block without the `// comment` lines at its top and bottom.
fn without_comments(mut block: Block) -> Block {
    let is_comment =
        |line: &str| line.trim_start().starts_with("//") && line.contains(char::is_alphanumeric);
    while is_comment(block.split_first().0) {
        block = block.split_first().1;
    }
    while let Some((rest, _)) =
        block.text.trim_end().rsplit_once('\n').filter(|(_, last)| is_comment(last))
    {
        block.text = rest;
    }
    block
}

fn entries_of(block: Block) -> Result<Vec<Entry>> {
    let (first, rest) = block.split_first();
    let Some((name, count)) = first.split_once(':').filter(|_| !first.contains(['[', '{'])) else {
        let sketch = Sketch::read(block)?;
        return match sketch.is_solution() {
            true => sketch.pieces(),
            false => {
                Ok(vec![Entry { name: None, shape: sketch.shape()?, copies: Copies::exactly(1) }])
            }
        };
    };
    let name = name.trim();
    if name.is_empty() || !is_label(name) || [".", "#", "@", ",", "/"].contains(&name) {
        return Err(Error::invalid(format!("`{name:.80}` cannot name a piece"))
            .with_help(format!(
                "use one character other than . # @ , / or up to {LONGEST_LABEL} letters, \
                 digits, `-` and `_`"
            ))
            .at(block.place_of(name)));
    }
    let copies = match count {
        "" => Copies::exactly(1),
        _ => parse_copies(count).map_err(|error| error.at(block.place_of(count.trim())))?,
    };
    if rest.text.trim().is_empty() {
        return Err(Error::invalid(format!("piece `{name}` has no drawing"))
            .with_help("draw it right under its heading, with no blank line between")
            .at(block.place()));
    }
    Ok(vec![Entry { name: Some(name.into()), shape: shape_of(rest)?, copies }])
}

pub(crate) fn shape_of(block: Block) -> Result<Shape> {
    Sketch::read(without_comments(block))?.shape()
}

/// A drawing of pieces, with its layers one under another.
struct Sketch<'a> {
    block: Block<'a>,
    drawing: Drawing,
    /// The rows that were lines of dashes.
    breaks: Vec<usize>,
}

impl<'a> Sketch<'a> {
    fn read(block: Block<'a>) -> Result<Self> {
        let too_large = || {
            Error::invalid(format!("this drawing is past the limit of {MOST_CELLS} cells"))
                .at(block.place())
        };
        // A cell takes far fewer bytes than this in any form.
        if block.text.len() > 16 * MOST_CELLS {
            return Err(too_large());
        }
        let is_break = |line: &str| line.trim().bytes().all(|byte| byte == b'-');
        let breaks = block.text.lines().enumerate().filter(|(_, line)| is_break(line));
        let breaks = breaks.map(|(row, _)| row).collect();
        let lines = block.text.lines().map(|line| if is_break(line) { "" } else { line });
        let text = lines.collect::<Vec<_>>().join("\n");
        let drawing = Block { text: &text, ..block }.drawing(Rows::Piece)?;
        if drawing.size().volume() > MOST_CELLS {
            return Err(too_large());
        }
        Ok(Self { block, drawing, breaks })
    }

    fn is_solid(&self, label: &str) -> bool {
        let labels = self.drawing.labels();
        let is_bit = |label: &String| ["0", "1", " "].contains(&label.as_str());
        let is_zero = label == "0" && labels.len() <= 3 && labels.iter().all(is_bit);
        !(is_zero || matches!(label, "." | " " | "·"))
    }

    fn is_piece(&self, label: &str) -> bool {
        label != "#" && self.is_solid(label)
    }

    /// Whether several pieces are drawn together, so that `#` is a hole.
    fn is_solution(&self) -> bool {
        let pieces = self.drawing.labels().iter().filter(|label| self.is_piece(label));
        self.breaks.is_empty() && pieces.count() > 1
    }

    fn shape(&self) -> Result<Shape> {
        let (mut cells, mut ink) = (Vec::new(), None);
        for (cell, &index) in self.drawing.grid().iter() {
            let label = &self.drawing.labels()[index as usize];
            if !self.is_solid(label) {
                continue;
            }
            let ink = ink.get_or_insert(label);
            if *ink != label {
                return Err(Error::invalid(format!(
                    "this drawing has two kinds of solid cell, `{ink}` and `{label}`"
                ))
                .with_help(format!("draw with `#` and `.`; {MEND_TEXT}"))
                .at(self.drawing.place(&[cell])));
            }
            let layer = self.breaks.partition_point(|&row| row < cell.row);
            let top = self.breaks[..layer].last().map_or(0, |row| row + 1);
            cells.push(Cell { layer, row: cell.row - top, ..cell });
        }
        Shape::new(cells).ok_or_else(|| {
            Error::invalid("this drawing has no solid cell")
                .with_help("draw solid cells with `#`")
                .at(self.block.place())
        })
    }

    /// A cell of a line that may be text. Letters of a word are pieces of one cell, so such pieces
    /// are believed only if they are few, in a full rectangle, and in rows that other pieces cross.
    fn text_cell(&self, regions: &[Vec<Cell>]) -> Option<Cell> {
        let lone = || regions.iter().filter(|cells| cells.len() == 1).map(|cells| cells[0]);
        let mut is_crossed = vec![false; self.drawing.size().rows];
        for cells in regions.iter().filter(|cells| cells.iter().any(|c| c.row != cells[0].row)) {
            cells.iter().for_each(|cell| is_crossed[cell.row] = true);
        }
        let is_doubtful = 5 * lone().count() > regions.iter().map(Vec::len).sum()
            || self.drawing.labels().iter().any(|label| label == " ");
        lone().find(|cell| !is_crossed[cell.row]).or_else(|| lone().find(|_| is_doubtful))
    }

    fn pieces(&self) -> Result<Vec<Entry>> {
        let (grid, labels) = (self.drawing.grid(), self.drawing.labels());
        let (mut entries, mut ranks) = (Vec::<Entry>::new(), FxHashMap::default());
        let regions = grid.regions(|&index| self.is_piece(&labels[index as usize]));
        if let Some(cell) = self.text_cell(&regions) {
            return Err(Error::invalid("this line may be text, or a row of several pieces")
                .with_help(format!("{MEND_TEXT}; draw a piece of one cell by itself"))
                .at(self.drawing.place(&[cell])));
        }
        for cells in regions {
            let name = &labels[grid[cells[0]] as usize];
            let shape = Shape::normalised(cells.clone());
            let rank = *ranks.entry(name).or_insert(entries.len());
            match entries.get_mut(rank) {
                None => entries.push(Entry {
                    name: Some(name.clone()),
                    shape,
                    copies: Copies::exactly(1),
                }),
                Some(entry) if shape.images(Symmetry::FLAT).contains(&entry.shape) => {
                    entry.copies = entry.copies.plus(Copies::exactly(1));
                }
                Some(_) => {
                    return Err(Error::invalid(format!("`{name}` labels two different shapes"))
                        .with_help("give each shape its own letter; a title goes in a heading like `hook:`")
                        .at(self.drawing.place(&cells)));
                }
            }
        }
        Ok(entries)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(text: &str) -> String {
        let entry = |(piece, copies): (&Piece, Copies)| {
            format!("{}:{}x{}", piece.name(), piece.shape().area(), copies.least())
        };
        match Supply::from_drawings(text) {
            Ok(supply) => supply.iter().map(entry).collect::<Vec<_>>().join(" "),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn a_shape_may_be_drawn_in_many_ways() {
        let shape: Shape = "#.#\n###".parse().unwrap();
        for text in
            ["  # #\n  ###", "x . x\nx x x", "#   #\n# # #", "[[1,0,1],[1,1,1]]", "#,,#\n#,#,#"]
        {
            assert_eq!(text.parse::<Shape>().unwrap(), shape, "{text}");
        }
        let standing: Shape = "# #\n---\n###".parse().unwrap();
        assert_eq!((standing.size().to_string(), standing.area()), ("2x1x3".into(), 5));
    }

    #[test]
    fn names_are_given_taken_from_a_solution_or_made_up() {
        assert_eq!(summary("##\n\nA: 2\n###\n\nhook:\n#.\n##"), "B:2x1 A:3x2 hook:3x1");
        for solution in ["aab\nbab\nbb#", "a a b\nb a b\nb b #", "aab bab bb#"] {
            assert!(summary(solution).contains("`b` labels two different shapes"));
        }
        assert_eq!(summary("I2 I2 V3\n# V3 V3\nI2 I2 ."), "I2:2x2 V3:3x1");
    }

    #[test]
    fn text_is_never_taken_for_pieces() {
        for (text, line) in [
            ("Hook\n##\n#.", 1),
            ("Tee\n###\n.#.", 1),
            ("Hook\n.o.\nooo", 1),
            ("# hook\n##\n#.", 1),
            ("My pieces\n\n##", 1),
            ("Good food\n\n##", 1),
            ("##\n##\noptions: gaps", 3),
            ("##\n##\nB:\n##\n##", 3),
            ("##\n// next\n##", 2),
        ] {
            let found = summary(text);
            assert!(found.starts_with(&format!("line {line},")), "{text}: {found}");
            assert!(found.contains("may be text"), "{text}: {found}");
        }
        assert_eq!(summary("aab\nacb\nddb"), "a:3x1 b:3x1 c:1x1 d:2x1");
    }

    #[test]
    fn comments_are_skipped() {
        let text = "// mine\n\n// see: this\nhook:\n// bent\n##\n#.\n// end\n\n//\n//";
        assert_eq!(summary(text), "hook:3x1 A:4x1");
    }

    #[test]
    fn a_fault_has_its_place() {
        for (text, error) in [
            ("a:\n#\n\na:\n##", "line 4, column 1: two pieces are called `a`"),
            ("my hook:\n#", "line 1, column 1: `my hook` cannot name a piece"),
            ("a: x\n#", "line 1, column 4: `x` is not a number of copies"),
            ("a:\n\n#", "line 1, column 1: piece `a` has no drawing"),
            ("#\n\n..", "line 3, column 1: this drawing has no solid cell"),
            ("##\n#o", "line 2, column 2: this drawing has two kinds of solid cell, `#` and `o`"),
        ] {
            assert_eq!(summary(text), error);
        }
        assert!(summary(&"#\n\n".repeat(MOST_PIECES + 1)).contains("the limit"));
        assert!(summary(&"#".repeat(MOST_CELLS + 1)).contains("the limit"));
    }
}
