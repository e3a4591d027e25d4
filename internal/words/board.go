package words

import "github.com/sudoku-sat/sudoku-sat/sudoku"

// The rules that a board's walls cannot show.
var (
	NoteDiagonal   = Text{"Diagonal: each long diagonal holds every digit once.", "対角線：2本の対角線にも同じ数字は入りません。"}
	NoteWindoku    = Text{"Windoku: each window, as from r2c2, holds every digit once.", "ウィンドウ：r2c2 からの正方形などにも同じ数字は不可。"}
	NoteAntiKnight = Text{"Anti-knight: cells a knight's move apart differ.", "アンチナイト：ナイトの利きに同じ数字は不可。"}
	NoteAntiKing   = Text{"Anti-king: cells that touch at a corner differ.", "アンチキング：斜め隣に同じ数字は不可。"}

	scatteredRegion = Text{"One region: {0}.", "{0} は同じ領域です。"}
	scatteredCage   = Text{"One cage, of sum {1}: {0}.", "{0} は同じケージです（合計 {1}）。"}
)

// NoteScattered lists the cells of a region or cage that lies in several pieces.
func NoteScattered(size int, g sudoku.Group) Text {
	cells := make([]Text, len(g.Cells))
	for i, cell := range g.Cells {
		cells[i] = Cell(size, cell)
	}
	if g.Kind == sudoku.CageGroup {
		return scatteredCage.Fill(List(cells...), Int(g.Sum))
	}
	return scatteredRegion.Fill(List(cells...))
}

// The key to a text board.
var (
	KeyToWalls = Text{
		"Cages end at | and -, boxes or regions at # and =; a cage runs on through : and ~.",
		"| と - はケージの境界、# と = はブロックや領域の境界です（: と ~ ではケージが続きます）。",
	}
	KeyToConflict  = Text{"[ ] a given in the conflict", "[ ] 矛盾しているヒント"}
	KeyToUndecided = Text{"? an undecided cell", "? 決まらないマス"}
	KeyToAdd       = Text{"+ a clue to add", "+ 追加するヒント"}
	KeyToRedundant = Text{"( ) a given that is not needed", "( ) なくてもよいヒント"}
	KeyToRepair    = Text{"* a given to change", "* 修正するヒント"}
)
