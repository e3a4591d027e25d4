package words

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
