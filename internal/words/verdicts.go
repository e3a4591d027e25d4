package words

// What solve, check and count say about a puzzle.
var (
	PuzzleHeading    = Text{"Puzzle {0} ({1})", "問題 {0}（{1}）"}
	OnlySolution     = Text{"Solution", "解答"}
	NumberedSolution = Text{"Solution {0}", "解答 {0}"}

	VerdictUnique      = Text{"The solution is unique.", "解はただ1つです（唯一解）。"}
	VerdictExactly     = Text{"There are exactly {0} solutions.", "解はちょうど {0} 個あります（複数解）。"}
	VerdictAtLeast     = Text{"There are at least {0} solutions.", "解は {0} 個以上あります（複数解）。"}
	VerdictMoreThan    = Text{"There {0|is|are} more than {0} {0|solution|solutions}. Use --all to see every one.", "解は {0} 個より多くあります（複数解）。すべて表示するには --all を付けてください。"}
	VerdictSolved      = Text{"Solved. No second solution was sought.", "解が見つかりました。別解があるかは調べていません。"}
	VerdictNone        = Text{"There is no solution.", "解はありません（解なし）。"}
	VerdictInvalid     = Text{"Invalid: the givens break a rule, so there is no solution.", "ヒントの数字がルールに反しているため、解はありません。"}
	VerdictTimedOut    = Text{"Time ran out, with {0} {0|solution|solutions} found so far.", "時間切れです。ここまでに見つかった解は {0} 個です。"}
	VerdictInterrupted = Text{"Interrupted, with {0} {0|solution|solutions} found so far.", "中断しました。ここまでに見つかった解は {0} 個です。"}
	VerdictUndecided   = Text{"Time ran out.", "時間切れです。"}
	VerdictFailed      = Text{"No answer: an internal check failed.", "内部チェックに失敗したため、結果は出せません。"}
	VerdictUnreadable  = Text{"This record could not be read.", "この問題は読み取れませんでした。"}

	TryDiagnoseForTypo  = Text{"To find the clue at fault, run: sudoku-sat diagnose", "間違っているヒントは sudoku-sat diagnose で調べられます。"}
	TryDiagnoseForClues = Text{"To find clues that would make it unique, run: sudoku-sat diagnose", "唯一解にするためのヒントは sudoku-sat diagnose で調べられます。"}

	CrossChecked    = Text{"Cross-checked: the native and SAT backends agree.", "クロスチェック済み: native と SAT の結果は一致しました。"}
	NotCrossChecked = Text{"This result was not cross-checked: the comparison did not finish in time.", "この結果はクロスチェックされていません。照合が時間内に終わりませんでした。"}
	Disagreement    = Text{"the backends disagree, which is a bug in sudoku-sat", "バックエンドの結果が一致しません（sudoku-sat の不具合です）"}
	DisputedPuzzle  = Text{"  puzzle: {0}", "  問題: {0}"}
	DisputedAnswer  = Text{"  {0}: {1}", "  {0}: {1}"}
	NotASolution    = Text{"{0} is not a solution", "{0} は解ではありません"}
)
