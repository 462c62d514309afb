//! A game as a page plays it: in JSON, with all the moves so far.

use std::sync::Arc;

use serde_json::{Value, json};

use super::Request;
use crate::ask::{Context, Host, Note, Setting, write_json};
use crate::{Control, Error};

struct Silent;

impl Host for Silent {
    fn seconds(&self) -> f64 {
        0.0
    }

    fn today(&self) -> (i16, i8, i8) {
        (2000, 1, 1)
    }

    fn spell(&self, setting: &Setting) -> String {
        setting.name.into()
    }

    fn note(&self, _: Note) {}

    fn fault(&self, _: Error) {}
}

fn play(moves: &str, hint: bool) -> Value {
    let board = "g.#\n.@.\nb..";
    let request = json!({"board": board, "closed": true, "keep": "b", "play": true, "moves": moves, "hint": hint});
    let request: Request = serde_json::from_value(request).unwrap();
    let (mut context, mut out) = (Context::new(Control::new(), Arc::new(Silent)), Vec::new());
    write_json(&request, &mut context, &mut out).unwrap().unwrap();
    serde_json::from_slice(&out).unwrap()
}

#[test]
fn a_hint_gives_the_next_move() {
    let game = &play("", true)["game"];
    assert_eq!(
        json!([game["status"], game["hint"], game["moves_left"]]),
        json!(["playing", ">", 2])
    );
    assert_eq!(json!([game["walls"], game["holes"]]), json!([[[0, 2]], [[1, 1]]]));
}

#[test]
fn idle_moves_and_those_after_a_win_do_not_count() {
    let answer = play("<>>v^", false);
    assert_eq!(json!([answer["moves"], answer["game"]["status"]]), json!([">v", "won"]));
    let pieces = json!([
        {"label": "g", "cells": [[1, 1]], "distance": 1, "fell": "hole"},
        {"label": "b", "cells": [[2, 2]], "distance": 0, "fell": null},
    ]);
    assert_eq!(answer["game"]["pieces"], pieces);
    assert_eq!(play("<", false)["game"]["message"], "Nothing moves that way.");
}

#[test]
fn a_game_is_lost_when_a_needed_token_falls() {
    let game = &play("^>", false)["game"];
    assert_eq!(json!([game["status"], game["pieces"][1]["fell"]]), json!(["lost", "hole"]));
}
