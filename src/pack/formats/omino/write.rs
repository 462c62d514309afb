//! Writes the puzzle file, in the lowest version that can hold the puzzle.

use std::collections::BTreeMap;

use crate::grid::{Colour, Grid, NEUTRAL};
use crate::pack::puzzle::Puzzle;
use crate::text::draw_pieces;
use crate::{Cell, Copies, Drawing, Error, Lattice, Layout, Piece, Result, Size, Supply};

impl Puzzle {
    /// The text of a puzzle file that reads back as this puzzle, with the pieces that lie on it.
    ///
    /// # Errors
    ///
    /// If no such file can show it: say, a piece in several parts lies on the board.
    pub fn to_file(&self, title: Option<&str>) -> Result<String> {
        let (board, marks) = (self.board(), &self.board().marks);
        let entries = self.entries();
        let pieces = || entries.iter().map(|(piece, _)| piece);
        let list = |items: Vec<String>| (!items.is_empty()).then(|| items.join(", "));
        let listed = self.listed(&entries);
        let labelled = pieces().any(Piece::is_labelled);
        let merges = marks.merges_mirror_images;
        let options =
            [(self.allows_gaps(), "gaps"), (labelled, "labelled"), (merges, "merge-mirrors")];
        let options = options.iter().filter(|it| it.0).map(|it| it.1.to_owned()).collect();
        let is_square = board.lattice() == Lattice::Square;
        let is_box = is_square
            && board.open_cells().count() == board.size().volume()
            && marks.optional.is_empty();
        let fits = marks.fits.as_ref().map(|fits| {
            let pairs = fits.iter().map(|(piece, board)| format!("{piece} on {board}"));
            list(pairs.collect()).unwrap_or("none".into())
        });
        let mut captions: BTreeMap<Cell, &str> = board.captions().collect();
        board.blocked().for_each(|cell| _ = captions.remove(&cell));
        let caption = |cell| captions.get(&cell).copied().unwrap_or(".").to_owned();
        let painted = pieces().filter(|it| it.shape().colours().next().is_some()).map(|piece| {
            let colour = |cell| in_words(piece.shape().colour(cell).unwrap_or(NEUTRAL));
            format!("{}:\n{}", piece.name(), table(piece.shape().size(), " ", "--", colour))
        });
        let paragraphs = |all: Vec<String>| (!all.is_empty()).then(|| all.join("\n\n"));

        let settings = [
            ("title", title.map(|it| it.split_whitespace().collect::<Vec<_>>().join(" "))),
            ("board", is_box.then(|| board.size().to_string())),
            ("pieces", listed.clone()),
            ("options", list(options)),
            ("lattice", (!is_square).then(|| board.lattice().to_string())),
            ("max-gaps", marks.max_gaps.map(|most| most.to_string())),
            ("fits", fits),
            ("groups", list(groups(pieces()))),
        ];
        let colour = |cell| in_words(marks.colour(cell));
        let drawn = entries.iter().filter(|_| listed.is_none());
        let sections = [
            ("pieces", paragraphs(drawn.map(|(piece, copies)| piece.drawn(*copies)).collect())),
            ("board", (!is_box).then(|| self.drawn_board())),
            ("captions", (!captions.is_empty()).then(|| table(board.size(), " ", "", caption))),
            ("colours", (!marks.colours.is_empty()).then(|| table(board.size(), " ", "", colour))),
            ("piece-colours", paragraphs(painted.collect())),
        ];
        let is_new = settings[4..].iter().chain(&sections[3..]).any(|(_, text)| text.is_some());
        let version =
            1 + u8::from(is_new || labelled || merges || board.optional_cells().next().is_some());
        let mut text = format!("omino-puzzle {version}\n");
        text.extend(
            settings.into_iter().filter_map(|(name, it)| Some(format!("{name}: {}\n", it?))),
        );
        text.extend(
            sections.into_iter().filter_map(|(name, it)| Some(format!("\n[{name}]\n{}\n", it?))),
        );
        self.check_read_back(&text).map(|()| text)
    }

    /// Each name of the supply once, with all its copies.
    fn entries(&self) -> Vec<(Piece, Copies)> {
        let mut firsts = BTreeMap::new();
        self.supply().iter().for_each(|(it, _)| _ = firsts.entry(it.name()).or_insert(it));
        self.spares().map(|spare| (firsts[spare.name].clone(), spare.copies)).collect()
    }

    /// The pieces by their names alone, if those say it all.
    fn listed(&self, entries: &[(Piece, Copies)]) -> Option<String> {
        if *self.supply() == Supply::pentominoes() && self.board().lattice() == Lattice::Square {
            return Some("pentominoes".into());
        } else if entries.is_empty() {
            return Some("I1:0".into());
        }
        let entry = |(piece, copies): &(Piece, Copies)| match *copies == Copies::exactly(1) {
            true => piece.name().to_owned(),
            false => format!("{}:{}", piece.name(), copies.in_words()),
        };
        let list = entries.iter().map(entry).collect::<Vec<_>>().join(", ");
        (Supply::in_lattice(self.board().lattice(), &list).ok()?
            == entries.iter().cloned().collect())
        .then_some(list)
    }

    fn drawn_board(&self) -> String {
        let ground = self.board().ground(false);
        let mut grid: Grid<u32> = ground.grid().clone();
        self.board().optional_cells().for_each(|cell| grid[cell] = ground.labels().len() as u32);
        let ground =
            Drawing::new(grid, [ground.labels(), &["+".to_owned()]].concat()).on(ground.lattice());
        let names: Vec<&str> = self.spares().map(|spare| spare.name).collect();
        let placed = self.placed().iter().map(|piece| (piece.name(), piece.cells()));
        draw_pieces(&ground, placed, &names, false).to_text(Layout::Compact)
    }

    /// A cell that is left open, as for a date, is one to fill in the file.
    fn check_read_back(&self, text: &str) -> Result<()> {
        let (read, board) = (text.parse::<Self>().ok(), self.board());
        let mut cells: Vec<Cell> = board.open_cells().chain(board.left_open()).collect();
        cells.sort_unstable();
        let is_same = |read: Self| {
            read.placed() == self.placed()
                && read.board().open_cells().eq(cells)
                && read.board().optional_cells().eq(board.optional_cells())
                && read
                    .spares()
                    .map(|it| it.orientations)
                    .eq(self.spares().map(|it| it.orientations))
        };
        match read.is_some_and(is_same) {
            true => Ok(()),
            false => Err(Error::invalid("a puzzle file cannot show this puzzle as it stands")
                .with_help("take the pieces off its board, and name each with letters and digits")),
        }
    }
}

impl Piece {
    /// The piece under its heading, as a file of pieces has it.
    pub(crate) fn drawn(&self, copies: Copies) -> String {
        let flips = if self.flips() { "" } else { ", no-flip" };
        let turns = if self.rotates() { "" } else { ", no-rotate" };
        let sign = |cell| if self.shape().colour(cell).is_some() { "#" } else { "." }.to_owned();
        let drawing = table(self.shape().size(), "", "--", sign);
        format!("{}: {}{flips}{turns}\n{drawing}", self.name(), copies.in_words())
    }
}

fn groups<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Vec<String> {
    let mut groups = BTreeMap::<usize, Vec<String>>::new();
    for piece in pieces {
        for membership in piece.groups() {
            let copies = membership.copies.map(|it| format!(":{it}")).unwrap_or_default();
            groups.entry(membership.group).or_default().push(format!("{}{copies}", piece.name()));
        }
    }
    groups.into_values().map(|members| members.join(" ")).collect()
}

fn in_words(colour: Colour) -> String {
    if colour == NEUTRAL { ".".into() } else { colour.to_string() }
}

/// A word for each cell of a box, with a `space` between cells and a `rule` between layers.
fn table(size: Size, space: &str, rule: &str, word: impl Fn(Cell) -> String) -> String {
    let words: Vec<String> = size.cells().map(word).collect();
    let rows: Vec<String> = words.chunks(size.columns).map(|row| row.join(space)).collect();
    let layers: Vec<String> = rows.chunks(size.rows).map(|layer| layer.join("\n")).collect();
    layers.join(&format!("\n{rule}\n"))
}
