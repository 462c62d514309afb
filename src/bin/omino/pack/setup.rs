//! The flags that say which puzzle is meant.

use std::path::{Path, PathBuf};

use omino::ask::pack::{Setup, Source};

use crate::Outcome;
use crate::common::{SchemeFlag, number};
use crate::input::input;
use crate::pieces::PieceFlags;

#[derive(clap::Args)]
#[group(skip)]
pub struct SetupFlags {
    /// A size (6x10, 3x4x5), a preset (calendar, kanoodle, soma: `omino pieces` lists all), or a
    /// drawing in a text file, an .omino or an .xmpuzzle file [default: standard input]
    board: Option<PathBuf>,
    /// Which problem of an .xmpuzzle file, from 1 [default: 1]
    #[arg(long, value_name = "N", value_parser = number::<usize>)]
    problem: Option<usize>,
    #[command(flatten)]
    pieces: PieceFlags,
    /// Cells may stay empty
    #[arg(long)]
    gaps: bool,
    /// The characters that mark the cells to fill in a drawing [default: .]
    #[arg(long, value_name = "CHARS")]
    cells: Option<String>,
    /// The drawing holds the pieces too: its largest connected part is the board
    #[arg(long)]
    pieces_in_board: bool,
    /// The date that a calendar leaves open: MM-DD or YYYY-MM-DD, or `all` with --count [default: today]
    #[arg(long, value_name = "DATE")]
    date: Option<String>,
    /// Block these cells, like A1,C4: the letter is the row and the number the column
    #[arg(long, value_name = "CELLS")]
    block: Option<String>,
    /// Start from the position drawn in FILE, with . for an empty cell and any letter for each piece
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The letters to print for the pieces [default: as they were given]
    #[arg(long)]
    scheme: Option<SchemeFlag>,
}

impl SetupFlags {
    pub fn request(self) -> Outcome<Setup> {
        let mut setup = Setup::default();
        setup.board = Some(source(self.board.as_deref())?);
        setup.problem = self.problem;
        setup.pieces = self.pieces.request()?;
        (setup.gaps, setup.cells) = (self.gaps, self.cells);
        setup.pieces_in_board = self.pieces_in_board;
        (setup.date, setup.block) = (self.date, self.block);
        setup.from = self.from.map(|path| input(Some(&path))).transpose()?;
        setup.scheme = self.scheme.map(Into::into);
        Ok(setup)
    }
}

fn source(path: Option<&Path>) -> Outcome<Source> {
    let file = input(path)?;
    Ok(match path.filter(|&path| path != "-") {
        Some(path) => Source::Word(path.display().to_string(), path.exists().then_some(file)),
        None => Source::File(file),
    })
}
