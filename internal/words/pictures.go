package words

// What pictures say. PDF sheets set the English in Helvetica, so it is ASCII.
var (
	SheetTitle    = Text{"Sudoku", "ナンプレ"}
	PictureOfSize = Text{"{0}×{0} Sudoku", "{0}×{0} のナンプレ"}
	PuzzleTitle   = Text{"Puzzle {0}", "問題 {0}"}
	AnswerTitle   = Text{"Answer {0}", "解答 {0}"}

	symbolsNote = Text{"Use {0}.", "{0} を使います。"}
	symbolRun   = Text{"{0} to {1}", "{0}～{1}"}
	symbolsAnd  = Text{" and ", " と "}
)

// NoteSymbols says which symbols a large grid takes, given the two ends of each run of them.
func NoteSymbols(runs [][2]string) Text {
	spelt := make([]Text, len(runs))
	for i, run := range runs {
		if spelt[i] = Plain(run[0]); run[0] != run[1] {
			spelt[i] = symbolRun.Fill(spelt[i], Plain(run[1]))
		}
	}
	return symbolsNote.Fill(Join(symbolsAnd, spelt...))
}

// Why a picture cannot be made.
var (
	PDFTooLarge = Text{"a PDF file cannot pass 10 GB; split the input", "PDF ファイルは 10 GB を超えられません。入力を分割してください"}
)
