// A program written for the npm package of commit 11e1815. It must run unchanged in every later release, so never edit it.
// Its arguments are the package's folder and tests/samples.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, samples] = process.argv.slice(2);
const { Game, exportGame, initSync, inspect, judge } = await import(pathToFileURL(`${folder}/connect-n.js`));
initSync({ module: readFileSync(`${folder}/connect-n_bg.wasm`) });

const play = (game, moves) => {
  for (const name of moves.split(" ")) assert.equal(game.play(name.charCodeAt(0) - 97, name.slice(1) - 1), undefined);
};
const keys = (value) => Object.keys(value).sort().join(" ");

const game = new Game();
assert.equal(
  keys(game.view()),
  "canHint canRedo canReview canUndo cells clock deal moves offer opener over perfectPlay ply puzzle recent restartLabel " +
    "revision rules seats series settings starter status thinking turn winner winningCells winningRuns",
);
assert.equal(keys(Game.choices()), "colours icons levels series strengths");
assert.equal(Game.notation(7, 6, 4, true, false), "7x6/4+gravity");

play(game, "a1 a2 b1 b2 c1");
assert.equal(game.view().status, "Player 1 wins!");
assert.deepEqual(game.view().cells, [1, 2, 0, 1, 2, 0, 1, 0, 0]);
assert.equal(game.play(2, 2), "the game is over");
assert.ok(game.undo() && game.redo() && !game.redo());
game.goTo(2);
assert.deepEqual([game.view().ply, game.view().moves.length, game.landing(2, 2)], [2, 5, "c3"]);
assert.deepEqual(game.reviewJob().request.names, ["Player 1", "Player 2"]);
game.retryFrom(3);
assert.deepEqual([game.view().seats[0].name, game.view().recent[0].detail], ["Computer", "5 pieces, finished"]);
game.resume(0);
assert.deepEqual([game.view().winner, game.view().settings.opponent], [0, undefined]);

game.setLevel("Four in a row");
game.setLevel("Beginner");
assert.equal(game.view().rules.notation, "3x3/3+gravity");
game.setGravity(false);
game.setCustom(5, 4, 3, true);
assert.equal(game.view().rules.title, "Exactly 3 in a row, 5 × 4");
assert.throws(() => game.setCustom(5, 40, 3, true), { argument: "height" });

game.setRules("3x3/3");
game.setBestOf(3);
game.setClock("3m+2s");
game.setName(0, "Ada");
game.setIcon(0, "star");
game.setColour(1, "blue");
game.setMuted(true);
play(game, "a1 a2 b1 b2 c1");
assert.deepEqual([game.view().status, game.view().restartLabel], ["Ada wins!", "Next round"]);
game.restart();
play(game, "b2");
game.setPaused(true);
const copy = new Game();
copy.load(game.save());
assert.deepEqual({ ...copy.view(), revision: 0, deal: 0 }, { ...game.view(), revision: 0, deal: 0 });
assert.deepEqual([copy.view().series.stage, copy.view().clock], ["Round 2 of 3", "paused"]);

const rival = new Game("7x6/4+gravity");
rival.setOpponent("Club");
rival.setComputerFirst(true);
const job = rival.pendingJob();
assert.deepEqual(
  [job.request.kind, job.request.strength, rival.play(0)],
  ["move", "Club", "it is the computer's turn"],
);
assert.ok(rival.reply(job.revision, "d1") && !rival.reply(job.revision, "d2"));
rival.setAnalysis(true);
assert.deepEqual([rival.pendingJob().request.kind, rival.hintJob().request.kind], ["analysis", "hint"]);
assert.deepEqual([rival.puzzleCourses().length, rival.puzzleJob("7x6/4").request.moves], [3, 2]);
rival.newGame();
assert.equal(rival.view().status, "Computer is thinking…");

const [plain, puzzle] = readFileSync(`${samples}/links-1.txt`, "utf8").split("\n");
const reader = new Game();
reader.openLink(plain);
assert.deepEqual([reader.view().ply, reader.link()], [13, plain]);
reader.startPuzzle(puzzle);
assert.equal(reader.view().puzzle.moves, 3);
const sender = new Game();
play(sender, "b2");
sender.markSent();
reader.openLink(sender.link());
play(reader, "a1 c3");
assert.equal(reader.view().offer.label, "Send your move");

reader.load(readFileSync(`${samples}/save-1.txt`, "utf8"));
assert.deepEqual([reader.view().seats[0].name, reader.view().recent.length], ["Zoë <3", 2]);
reader.setOpponent();
reader.playOnFrom(inspect("121212").link);
reader.play(0);
assert.equal(exportGame(reader.link())[0].text, "Connect-n 1\nrules 7x6/4+gravity\nmoves a1 b1 a2 b2 a3 b3 a4\n");
assert.deepEqual(judge(JSON.parse("[[1, 2], [2, 0]]"), 2), { winner: 2, line: ["a1", "b2"] });
console.log("The released script runs.");
