//! Lists of sets and pieces, such as `pentominoes,O4:2`.

use std::ops::Range;
use std::str::FromStr;

use super::parse_number;
use crate::grid::{named, set_names};
use crate::{Copies, Error, Place, Result, Supply};

const MOST_PIECES: usize = 10_000;
const MOST_COPIES: u128 = 1_000_000_000;

impl FromStr for Supply {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse_supply(1, text, 0..text.len())
    }
}

/// Reads the list that stands in the bytes `span` of line `number`.
pub(crate) fn parse_supply(number: usize, line: &str, span: Range<usize>) -> Result<Supply> {
    let mut entries = Vec::new();
    let mut start = span.start;
    for item in line[span].split(',') {
        let place =
            |error: Error| error.at(Place::in_line(number, line, start..start + item.len()));
        let (name, count) = item.split_once(':').unwrap_or((item, "1"));
        let pieces = named(name.trim()).ok_or_else(|| place(unknown_name(name.trim())))?;
        let copies = parse_copies(count).map_err(place)?;
        entries.extend(pieces.into_iter().map(|piece| (piece, copies)));
        if entries.len() > MOST_PIECES {
            return Err(place(Error::invalid(format!(
                "the limit is {MOST_PIECES} kinds of piece"
            ))));
        }
        start += item.len() + 1;
    }
    Ok(entries.into_iter().collect())
}

fn unknown_name(name: &str) -> Error {
    if name.starts_with(|first: char| first.is_ascii_digit()) {
        return Error::invalid(format!("`{name}` is not a piece: commas separate a list"))
            .with_help("a count follows its piece, like Y:3 or I2:1_000");
    }
    let sets = set_names().collect::<Vec<_>>().join(", ");
    Error::invalid(format!("no piece or set is called `{name}`")).with_help(format!(
        "pieces: F I L N P T U V W X Y Z, O Q R S, I1 I2 I3 V3 I4 L4 O4 S4 T4\n\
         sets: {sets}, one-sided-pentominoes and its like"
    ))
}

/// Reads `2`, `0-1`, `1-any` or `any`.
pub(super) fn parse_copies(text: &str) -> Result<Copies> {
    let bound = |bound: &str| match parse_number(bound) {
        Ok(copies) if copies <= MOST_COPIES => Ok(copies as usize),
        Ok(_) => {
            Err(Error::invalid("the limit is 10^9 copies").with_help("for no limit, write `any`"))
        }
        Err(_) => Err(Error::invalid(format!("`{}` is not a number of copies", text.trim()))
            .with_help("write it like 2, 0-1, 1-any or any")),
    };
    let is_any = |bound: &str| bound.trim().eq_ignore_ascii_case("any");
    match text.split_once('-') {
        None if is_any(text) => Ok(Copies::ANY),
        None => Ok(Copies::exactly(bound(text)?)),
        Some((least, most)) if is_any(most) => Ok(Copies::at_least(bound(least)?)),
        Some((least, most)) => match (bound(least)?, bound(most)?) {
            (least, most) if least <= most => Ok(Copies::between(least, most)),
            (least, most) => {
                Err(Error::invalid(format!("the range {least}-{most} runs backwards"))
                    .with_help(format!("write {most}-{least}")))
            }
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_apply_to_each_piece_of_a_set() {
        let supply: Supply = "trominoes:2, Y:any,R:0-1,X:1-any".parse().unwrap();
        let entries: Vec<_> = supply.iter().map(|(p, c)| (p.name(), c.least(), c.most())).collect();
        let two = Some(2);
        let expected =
            [("I3", 2, two), ("V3", 2, two), ("Y", 0, None), ("R", 0, Some(1)), ("X", 1, None)];
        assert_eq!(entries, expected);
    }

    #[test]
    fn a_bad_item_is_pointed_at() {
        for (text, column) in [("L,K", 3), ("L,,N", 3), ("X,Y:3-1", 3), ("Y:x", 1), ("I2:1,000", 6)]
        {
            assert_eq!(
                text.parse::<Supply>().unwrap_err().place().unwrap().column(),
                column,
                "{text}"
            );
        }
    }
}
