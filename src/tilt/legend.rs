//! Which characters stand for empty cells, walls and holes. Every other label is a token.

use unicode_segmentation::UnicodeSegmentation;

use super::terrain::Ground;
use crate::setting::Setting;
use crate::text::unstyled;
use crate::{Error, Result};

/// For each [`Ground`]: its usual character, its setting, and what it is called.
const USUAL: [(&str, &str, &str); 3] =
    [(".", "empty", "an empty cell"), ("#", "walls", "a wall"), ("@", "holes", "a hole")];

const MOST_SIGNS: usize = 100;

/// The characters of each [`Ground`]. A board is written with the first of each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Legend([Vec<String>; 3]);

impl Legend {
    /// Takes the characters for empty cells, walls and holes, where they are not the usual ones.
    pub fn new(given: [Option<&str>; 3]) -> Result<Self> {
        let legend = Self(std::array::from_fn(|ground| {
            let signs = given[ground].unwrap_or(USUAL[ground].0).graphemes(true);
            signs.filter(|sign| !sign.trim().is_empty()).map(String::from).collect()
        }));
        if legend.0.iter().any(|signs| signs.len() > MOST_SIGNS) {
            let message = format!("the limit is {MOST_SIGNS} characters for each kind of cell");
            return Err(Error::invalid(message));
        } else if legend.0[Ground::Floor as usize].is_empty() {
            return Err(Error::invalid("an empty cell needs a character that can be seen")
                .with_help("if the board has spaces for empty cells, put `.` in their place"));
        }
        for (ground, signs) in legend.0.iter().enumerate() {
            for sign in signs {
                let first = legend.ground(sign).map_or(ground, |first| first as usize);
                if first != ground {
                    let [(_, one, this), (_, other, that)] = [USUAL[first], USUAL[ground]];
                    return Err(Error::invalid(format!("`{sign}` is both {this} and {that}"))
                        .with_help("give each its own characters")
                        .with(Setting::named(one))
                        .with(Setting::named(other)));
                }
            }
        }
        Ok(legend)
    }

    /// What a label stands for, or `None` for a token.
    pub fn ground(&self, label: &str) -> Option<Ground> {
        let label = unstyled(label);
        let has_it = |signs: &[String]| signs.iter().any(|sign| unstyled(sign) == label);
        Ground::ALL.into_iter().find(|&ground| has_it(&self.0[ground as usize]))
    }

    pub fn label(&self, ground: Ground) -> &str {
        self.0[ground as usize].first().map_or("", String::as_str)
    }

    /// The setting that makes these characters stand for `ground` too.
    pub fn adding(&self, ground: Ground, signs: &str) -> Setting {
        Setting::to(USUAL[ground as usize].1, self.0[ground as usize].concat() + signs)
    }
}

impl Default for Legend {
    fn default() -> Self {
        Self(USUAL.map(|(sign, ..)| vec![sign.into()]))
    }
}
