//! Standard output, which holds the answer alone.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use omino::{Cell, Drawing, Layout};
use serde::Serialize;

use crate::Outcome;
use crate::supervisor::Supervisor;

/// Buffered standard output.
pub struct Output {
    writer: BufWriter<Stdout>,
    on_terminal: bool,
    untouched: bool,
    grids: u64,
    supervisor: Supervisor,
}

impl Output {
    pub fn new(supervisor: Supervisor) -> Self {
        Self {
            writer: BufWriter::with_capacity(1 << 16, io::stdout()),
            on_terminal: io::stdout().is_terminal(),
            untouched: true,
            grids: 0,
            supervisor,
        }
    }

    /// Prints a grid, after a blank line if it follows another.
    pub fn grid(&mut self, drawing: &Drawing, layout: Layout) -> Outcome<()> {
        if self.grids > 0 && layout != Layout::OneLine {
            writeln!(self)?;
        }
        self.grids += 1;
        Ok(writeln!(self, "{}", drawing.to_text(layout))?)
    }

    /// Prints a whole JSON document.
    pub fn json(&mut self, document: &impl Serialize) -> Outcome<()> {
        serde_json::to_writer(&mut *self, document).map_err(io::Error::from)?;
        Ok(writeln!(self)?)
    }

    pub fn is_untouched(&self) -> bool {
        self.untouched
    }

    pub fn finish(&mut self) -> Outcome<()> {
        Ok(self.flush()?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.on_terminal && self.untouched {
            self.supervisor.hide_progress();
        }
        self.untouched = false;
        let written = self.writer.write(bytes)?;
        if self.on_terminal {
            self.writer.flush()?;
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// A cell in JSON: `[row, column]`, or `[layer, row, column]` in a solid.
pub fn json_cell(cell: Cell, solid: bool) -> Vec<usize> {
    [cell.layer, cell.row, cell.column][usize::from(!solid)..].to_vec()
}
