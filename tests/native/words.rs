//! The typed forms of what the coach and the readers say, and the English that is derived from them.

use connect_n::{
    coach::{Report, finish},
    notation::{Fallback, Link, Parsed, ReadError, read},
    play::Request,
    rules::{MatrixError, MoveError, Rules, RulesError},
};
use serde_json::{Value, json};

use crate::support::*;

fn link(rules_text: &str, moves: &str) -> String {
    Link::to(game(rules_text, moves)).to_string()
}

fn last_answer(request: Request) -> Value {
    let mut last = Value::Null;
    finish(coach().ask(request, |answer| last = json!(answer)));
    last
}

fn last_report(request: Request) -> Value {
    let mut last = Value::Null;
    finish(coach().answer(request, |report| last = json!(report)));
    last
}

/// `answer` with the English of `report` in place of each remark.
fn worded(answer: &Value, report: &Value) -> Value {
    match answer {
        Value::Object(fields) if fields.contains_key("key") && report.is_string() => report.clone(),
        Value::Object(fields) => fields.iter().map(|(name, field)| (name, worded(field, &report[name]))).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| worded(item, &report[index])).collect(),
        other => other.clone(),
    }
}

#[test]
fn a_hint_names_cells_with_or_without_gravity() {
    for (rules_text, moves, idea) in [
        ("7x6/4+gravity", "21324", json!({"key": "hintBlock", "cell": "e1"})),
        ("7x6/4+gravity", "3344", json!({"key": "hintFork"})),
        ("3x3/3", "a1", json!({"key": "hintHoldDraw", "region": "middle"})),
    ] {
        assert_eq!(last_answer(Request::Hint { game: link(rules_text, moves) })["hint"]["idea"], idea);
    }
    let hint = &last_answer(Request::Hint { game: "121212".into() })["hint"];
    assert_eq!(hint["advice"], json!({"key": "adviceWins", "cell": "a4", "moves": 1, "exact": true}));
    assert_eq!(hint["rating"]["text"], json!({"key": "ratingWins", "moves": 1, "exact": true}));
    assert_eq!(hint["rating"]["short"], json!({"key": "ratingShortWins", "moves": 1, "exact": true}));
}

#[test]
fn only_a_review_in_english_needs_names() {
    let request = |names: &[&str]| Request::Review {
        game: link("4x4/4+gravity", "1122334"),
        names: names.iter().map(|&name| name.into()).collect(),
    };
    let last = |review: Value, list| review["review"][list].as_array().unwrap().last().unwrap().clone();
    let finding = last(last_answer(request(&[])), "findings");
    assert_eq!(finding["point"]["why"], json!({"key": "whyMissedBlock", "cell": "d1"}));
    assert_eq!(
        last(last_report(request(&["Ann", "Bo"])), "mistakes")["why"],
        "Ann threatened to win in column 4, and this does not block it."
    );
    assert_eq!(last_report(request(&[])), json!(Report::Failure { message: "A review needs two names.".into() }));
}

#[test]
fn an_answer_has_the_shape_of_its_report() {
    let game = || link("3x3/3", "a1 a2 b1");
    for request in [
        Request::Move { game: game(), strength: "Club".into(), millis: 50, seed: 1 },
        Request::Hint { game: game() },
        Request::Defence { game: game(), moves: 2 },
        Request::Puzzle { rules: "3x3/3".into(), moves: 2, seed: 1 },
    ] {
        let report = last_report(request.clone());
        assert_ne!(report["kind"], "failure");
        assert_eq!(worded(&last_answer(request), &report), report);
    }
}

#[test]
fn a_failure_says_why_in_both_forms() {
    for (request, remark, english) in [
        (Request::Hint { game: "1212121".into() }, json!({"key": "failGameOver"}), "The game is over."),
        (
            Request::Review { game: "".into(), names: Vec::new() },
            json!({"key": "failUnreadable", "cause": {"key": "readEmpty"}}),
            "the input is empty",
        ),
        (
            Request::Move { game: "4".into(), strength: "Odd".into(), millis: 1, seed: 1 },
            json!({"key": "failNoStrength", "text": "Odd"}),
            "There is no strength called \"Odd\".",
        ),
        (
            Request::Puzzle { rules: "3x1/2+exact".into(), moves: 2, seed: 1 },
            json!({"key": "failNoPuzzle", "width": 3, "height": 1, "n": 2, "exact": true}),
            "The search found no puzzle for Exactly 2 in a row, 3 × 1. Try other rules.",
        ),
    ] {
        assert_eq!(last_answer(request.clone()), json!({"kind": "failure", "message": remark}));
        assert_eq!(last_report(request)["message"], english);
    }
}

#[test]
fn a_refusal_carries_its_arguments_and_its_cause() {
    let at_move = |number: usize, cause| json!({"key": "readMove", "number": number, "cause": cause});
    for (input, problem) in [
        ("a1 a1", at_move(2, json!({"key": "readTaken", "cell": "a1"}))),
        ("1111111", at_move(7, json!({"key": "readColumnFull", "column": 1}))),
        ("a1 ?", at_move(2, json!({"key": "readNotAMove", "text": "?"}))),
        ("(;GM[4];B[aa];B[bb])", at_move(2, json!({"key": "readSgfSameColour"}))),
        ("\nhello there", json!({"key": "readLineUnknown", "number": 2, "text": "hello there"})),
        ("3x3/9 a1", json!({"key": "readLength", "n": 9, "longest": 3})),
        ("[[0,0],[0],[0,0]]", json!({"key": "readMatrixRagged", "row": 2, "found": 1, "expected": 2})),
        ("[[1,0,0,0],[0,0,0,0]]", json!({"key": "readMatrix", "cause": {"key": "readFloats", "cell": "a2"}})),
        ("#cn1.AAAA.000000", json!({"key": "readLinkDamaged"})),
    ] {
        let result = Parsed::of(input.as_bytes(), Fallback::Customary).result;
        assert_eq!(json!(result.unwrap_err()), problem, "{input}");
    }
}

#[test]
fn a_read_error_keeps_the_variant_of_its_source() {
    let floats = MoveError::Floats(cell("a2"));
    for (input, error) in [
        ("a2", ReadError::Move { number: 1, cause: floats.to_string() }),
        ("Connect-n 1\nrules 7x6/4+gravity\nfirst a2", ReadError::Setup(floats.into())),
        ("[[1,0,0,0],[0,0,0,0]]", MatrixError::Setup(floats.into()).into()),
        (&"0,0,0\n".repeat(21), MatrixError::Size(RulesError::Height(21)).into()),
        ("3x21/3 a1", RulesError::Height(21).into()),
    ] {
        assert_eq!(read(input.as_bytes(), Fallback::Given(Rules::FOUR_IN_A_ROW)), Err(error), "{input}");
    }
}
