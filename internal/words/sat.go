package words

import "github.com/sudoku-sat/sudoku-sat/decode"

// The SAT backend's processes. {0} is the cause.
var (
	WorkerNotStarted = Text{"cannot start a process for the SAT solver: {0}", "SAT ソルバーのプロセスを起動できません: {0}"}
	WorkerDied       = Text{"the SAT solver's process died ({0})", "SAT ソルバーのプロセスが異常終了しました（{0}）"}
	WorkerFailed     = Text{"the SAT solver failed: {0}", "SAT ソルバーでエラーが起きました: {0}"}
)

// Why a proof is rejected.
var (
	ProofBinary       = Text{"not a text file; cadical writes text proofs with --no-binary", "テキストファイルではありません。cadical では --no-binary を付けるとテキストの証明になります"}
	ProofNotLiteral   = Text{"{0} is not a literal", "{0}はリテラルではありません"}
	ProofNoVariable   = Text{"the formula has no variable {0}", "論理式に変数{0}はありません"}
	ProofCutShort     = Text{"the file is cut short", "ファイルが途中で切れています"}
	ProofNoHeader     = Text{`expected the line "p cnf VARIABLES CLAUSES"`, "「p cnf 変数の数 節の数」の行がありません"}
	ProofOtherVersion = Text{"the formula has version {0}, and this release reads version {1}", "論理式のバージョンが{0}です。このリリースが読めるのはバージョン {1} です"}
	ProofOtherFormula = Text{"this is not the puzzle's formula: the givens, the rules or the encoding differ", "この問題の論理式ではありません。ヒント、ルール、符号化のいずれかが違います"}
	ProofExtraClause  = Text{"this clause is not part of the puzzle's formula", "この節は、この問題の論理式には含まれません"}
	ProofWrongCount   = Text{"the number of clauses is not that of the header", "節の数がヘッダーと一致しません"}
	ProofNotSolution  = Text{"the blocked grid is no solution of this puzzle", "除外されている盤面は、この問題の解ではありません"}
	ProofBadStep      = Text{"this step does not follow by unit propagation", "このステップは単位伝播では導けません"}
	ProofUnfinished   = Text{"the proof ends before the empty clause", "証明が空節に達する前に終わっています"}
)

// What prove and verify say. The arguments of the first two are the formula's
// file, the proof's file and the number of steps.
var (
	ProofWritten        = Text{"Proved in {2} {2|step|steps}, checked, and written to {0} and {1}.", "{2} ステップの証明を作成して検証し、{0} と {1} に書き出しました。"}
	ProofVerified       = Text{"Verified: {1} proves this in {2} {2|step|steps}.", "検証済み: {1} は、これを {2} ステップで証明しています。"}
	ProofRejected       = Text{"The proof is rejected.", "この証明は認められません。"}
	ProofNotWritten     = Text{"No proof was written.", "証明は書き出していません。"}
	ProofFailedOwnCheck = Text{"the proof failed its check, which is a bug in sudoku-sat: {0}", "作成した証明が検証に通りません（sudoku-sat の不具合です）: {0}"}
	ProgressProving     = Text{"proving", "証明中"}
	ProgressVerifying   = Text{"verifying", "検証中"}
)

// What dimacs and decode say.
var (
	NotAFolder           = Text{"is a file, not a folder", "フォルダーではなくファイルです"}
	DimacsWantsFolder    = Text{"a second puzzle starts here, but a formula holds only one; use -o DIR for a file each", "ここから2問目ですが、1つの論理式には1問しか入りません。-o DIR でフォルダーを指定すると1問ずつ書き出します"}
	DimacsNothingToBlock = Text{"the puzzle has no solution, so --unique adds no clause", "解がないため、--unique で加える節はありません"}
	DecodeOneStdin       = Text{"INPUT and MODEL cannot both be standard input", "INPUT と MODEL の両方を標準入力にはできません"}
	DecodeUnsatisfiable  = Text{
		"the solver says unsatisfiable: the puzzle has no solution (or no second one, if the formula was made with --unique)",
		"ソルバーの答えは充足不能です。この問題に解はありません（--unique で作った論理式なら、別解がないという意味です）"}
)

var decodeFaults = [...]Text{
	decode.Malformed:   {"this is not the output of a SAT solver", "SAT ソルバーの出力ではありません"},
	decode.Undecided:   {"undecided: the solver stopped without a verdict", "未決定です。ソルバーは結論を出さずに止まりました"},
	decode.NoModel:     {"the solver says satisfiable, but gives no model; minisat writes it to its second argument", "ソルバーの答えは充足可能ですが、モデルがありません。minisat は2つ目の引数のファイルにモデルを書き出します"},
	decode.CutShort:    {"the model is cut short", "モデルが途中で切れています"},
	decode.OtherPuzzle: {"the model is no solution of this puzzle; it may belong to another puzzle, or to other rules", "このモデルは、この問題の解ではありません。別の問題か、別のルールのものかもしれません"},
}

// DecodeFault says why a solver's output gives no answer.
func DecodeFault(fault decode.Fault) Text { return decodeFaults[fault] }
