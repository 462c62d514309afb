//! Bytes to grids and back. Every command reads its files through this module.

mod block;
mod cells;
mod decode;
mod drawing;
mod form;
mod list;
mod naming;
mod number;
mod pieces;
mod source;
mod spec;

pub(crate) use block::{Block, Rows, blocks};
pub(crate) use cells::{
    Separator, Token, cells_in_words, counts_up, is_label, is_rule, is_single, span,
};
pub(crate) use decode::Decoder;
pub use decode::read_text;
pub use drawing::{Drawing, Layout};
pub(crate) use form::is_numbered;
pub(crate) use list::{Lexeme, lexemes};
pub(crate) use naming::draw_pieces;
pub use number::parse_number;
pub(crate) use pieces::{drawn_pieces, shape_of};
pub(crate) use spec::parse_supply;
