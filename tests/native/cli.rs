use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use connect_n::solver::Book;
use serde_json::{Value, json};

use crate::support::game;

const CONNECTN: &str = env!("CARGO_BIN_EXE_connectn");

/// The exit code, standard output and standard error.
fn run(program: &Path, args: &str, input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(program);
    command.args(args.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn connectn(args: &str, input: &str) -> (i32, String, String) {
    run(Path::new(CONNECTN), args, input.as_bytes())
}

fn json_of(args: &str, input: &str) -> Value {
    serde_json::from_str(&connectn(args, input).1).unwrap()
}

fn scratch(name: &str) -> std::path::PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_file(&path);
    path
}

#[test]
fn judge_prints_json_or_a_board() {
    assert_eq!(
        json_of("judge --json -", "2334544546565"),
        json!({"status": "won", "winner": 1, "line": ["b1", "c2", "d3", "e4"]})
    );
    assert_eq!(json_of("judge --json --rules 3x3/3 -", "-"), json!({"status": "playing", "winner": null, "line": []}));
    assert_eq!(
        connectn("judge --rules 2x2/2 -", "a1 b1 b2").1,
        " 2  . [X]\n 1 [X] O \n    a  b\nPlayer 1 wins: a1 b2 (2x2/2)\n"
    );
}

#[test]
fn bad_input_fails_with_its_cause() {
    for (args, input, cause) in [
        ("judge -", "1111111", "move 7"),
        ("judge missing.txt", "", "missing.txt"),
        ("judge --rules 3x3/9 -", "", "n must"),
        ("review -", "\0\0\0", "not a text file"),
        ("arena club nobody", "", "neither"),
    ] {
        let (code, output, message) = connectn(args, input);
        assert!(matches!(code, 1 | 2) && output.is_empty() && message.contains(cause), "{args}: {message}");
    }
}

#[test]
fn solve_answers_the_good_lines_and_fails_for_the_bad() {
    let (code, output, message) = connectn("solve", "-\r\n448\n\n121212 anything\n1212121\n");
    assert_eq!((code, output.as_str()), (1, "- 1\n121212 18\n"));
    assert!(message.contains("line 2: move 3") && message.contains("line 5: the game is over"));
    assert!(connectn("solve --no-book --time 1", "-").1.contains(".."));
    assert_eq!(connectn("solve --rules 4x3/3 --outcome", "-").1, "- 1\n");
}

#[test]
fn best_and_review_answer() {
    assert_eq!(connectn("best", "-\n12121\n").1, "- d1\n12121 a4\n");
    let mistake = &json_of("review --json --rules 3x3/3 -", "a1 b2 b1 a3 c1")["mistakes"][0];
    assert_eq!((&mistake["move"], &mistake["proven"], &mistake["better"]), (&json!(4), &json!(true), &json!("c1")));
    assert!(connectn("review --rules 3x3/3 -", "a1 b2 b1 a3 c1").1.contains("does not block it"));
}

#[cfg(unix)]
#[test]
fn a_pbrain_speaks_gomocup_and_can_enter_the_arena_which_resumes() {
    let (brain, games) = (scratch("pbrain-test"), scratch("games.txt"));
    std::os::unix::fs::symlink(CONNECTN, &brain).unwrap();
    assert_eq!(run(&brain, "", b"START 20\r\n\xff\r\nEND\r\nSTART 20\r\n").1, "OK\nUNKNOWN command\n");
    for count in [2, 4] {
        let output = connectn(&format!("arena ./pbrain-test novice --time 30 --games {count} --save games.txt"), "").1;
        assert!(output.contains("Elo") && output.contains("ms a move") && output.contains("0 forfeited"), "{output}");
        assert_eq!(fs::read_to_string(&games).unwrap().lines().count(), count + 1);
    }
}

#[cfg(unix)]
#[test]
fn bench_gives_a_peer_with_the_same_scores_the_same_signature() {
    use std::os::unix::fs::PermissionsExt;
    fs::write(scratch("set.txt"), "121212 18\n").unwrap();
    let peer = scratch("peer.sh");
    fs::write(&peer, "#!/bin/sh\nwhile read -r moves; do echo \"$moves 18\"; done\n").unwrap();
    fs::set_permissions(&peer, fs::Permissions::from_mode(0o755)).unwrap();
    let output = connectn("bench --peer ./peer.sh set.txt", "").1;
    let signatures: Vec<&str> = output.lines().filter_map(|line| Some(line.split_once("signature ")?.1)).collect();
    assert!(signatures.len() == 2 && signatures[0] == signatures[1], "{output}");
}

#[test]
fn book_puts_back_a_likely_position_and_one_that_perfect_play_meets() {
    let whole = Book::built_in();
    for (moves, options) in [("-", "--positions 800 --perfect-to 0"), ("444", "--positions 0 --perfect-to 2")] {
        let (book, _) = (scratch("book.bin"), scratch("book.bin.journal"));
        let missing = Book::key(game("7x6/4+gravity", moves).position());
        assert!(whole.entries().any(|entry| Some(entry.0) == missing));
        fs::write(&book, Book::new(whole.entries().filter(|entry| Some(entry.0) != missing)).to_bytes()).unwrap();
        assert_eq!(connectn(&format!("book --games 0 {options} --memory 16 book.bin"), "").0, 0);
        assert!(fs::read(book).unwrap() == whole.to_bytes(), "{options}");
    }
}

#[test]
fn tune_writes_weights() {
    let weights = scratch("weights.txt");
    assert!(
        connectn("tune --rules 5x5/4+gravity --rounds 1 --games 20 --nodes 200 weights.txt", "")
            .1
            .contains("value loss")
    );
    assert!(fs::read_to_string(weights).unwrap().parse::<connect_n::engine::Weights>().is_ok());
}
