//! A view of the chamber, as it stands in JSON.

use std::collections::BTreeMap;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::ask::wire::printed;
use crate::drop::View;

/// Some rows of the chamber. In JSON it has its `rows`, and the number of `rows_below`.
#[derive(Clone, Debug)]
pub struct Top {
    /// The rows.
    pub view: View,
    with_rocks: bool,
}

#[derive(Serialize)]
struct Rock {
    #[serde(serialize_with = "printed")]
    rock: u128,
    kind: usize,
    falling: bool,
    cells: Vec<[usize; 2]>,
}

impl Top {
    pub(super) fn new(view: View, with_rocks: bool) -> Self {
        Self { view, with_rocks }
    }

    fn rocks(&self) -> Vec<Rock> {
        let (view, mut rocks) = (&self.view, BTreeMap::new());
        for cell in view.size().cells() {
            if let (Some(rock), Some(kind)) = (view.rock(cell), view.kind(cell)) {
                let falling = view.falling() == Some(rock);
                let entry =
                    rocks.entry(rock).or_insert(Rock { rock, kind, falling, cells: vec![] });
                entry.cells.push([cell.row, cell.column]);
            }
        }
        rocks.into_values().collect()
    }
}

impl Serialize for Top {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(None)?;
        map.serialize_entry("rows", &Vec::from_iter(self.view.drawing().to_string().lines()))?;
        map.serialize_entry("rows_below", &self.view.rows_below().to_string())?;
        if self.with_rocks {
            map.serialize_entry("rocks", &self.rocks())?;
        }
        map.end()
    }
}
