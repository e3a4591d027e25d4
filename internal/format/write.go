package format

import (
	"bytes"
	"slices"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// CSVHeader goes before the rows that [AppendCSV] writes.
const CSVHeader = "puzzle,label\n"

// AppendLine appends a puzzle as one line, or as a Sukaku if it has candidates.
// It refuses a puzzle that would not read back with the given options.
func AppendLine(dst []byte, r Record, options Options) ([]byte, error) {
	text, err := lineOf(r, options)
	if err != nil {
		return dst, err
	}
	return append(append(dst, text...), '\n'), nil
}

// AppendClassic appends plain 9×9 puzzles as lines.
func AppendClassic(dst []byte, puzzles [][81]uint8) []byte {
	for i := range puzzles {
		dst = append(DigitsThenLetters.AppendLine(dst, puzzles[i][:]), '\n')
	}
	return dst
}

// AppendCSV appends a puzzle and its label as a row. It refuses what [AppendLine] refuses.
func AppendCSV(dst []byte, r Record, options Options) ([]byte, error) {
	text, err := lineOf(r, options)
	if err != nil {
		return dst, err
	}
	dst = append(appendCSVField(dst, string(text)), ',')
	return append(appendCSVField(dst, guardCSV(cleanLabel(r.Label))), '\n'), nil
}

func lineOf(r Record, options Options) ([]byte, error) {
	rules := r.Puzzle.Rules()
	if lost := lostOnLine(r.Puzzle, options); len(lost) > 0 {
		return nil, words.CannotHold.Fill(words.List(lost...)).Err()
	}
	if r.Puzzle.HasCandidates() {
		return sukakuOf(r.Puzzle), nil
	}
	text := r.Symbols.AppendLine(nil, r.Puzzle.Givens())
	if rules.IsClassic() && r.Symbols == DigitsThenLetters || readsBack(text, r.Puzzle, options) {
		return text, nil
	}
	// The symbols that are given do not show what they stand for.
	for _, symbols := range []Symbols{DigitsThenLetters, Numbers} {
		if text = symbols.AppendLine(text[:0], r.Puzzle.Givens()); readsBack(text, r.Puzzle, options) {
			return text, nil
		}
	}
	return nil, words.CannotHold.Fill(words.HeldSymbols).Err()
}

// lostOnLine names what neither a line nor the options can tell about a puzzle.
func lostOnLine(p sudoku.Puzzle, options Options) []words.Text {
	var lost []words.Text
	rules := p.Rules()
	switch rows, _ := rules.Box(); {
	case rows == 0:
		lost = append(lost, words.HeldRegions)
	case !HasUsualBoxes(rules) && rows != options.Size.BoxRows:
		lost = append(lost, words.HeldBoxes.Fill(words.Plain(boxShape(rules))))
	}
	if len(cagesOf(rules)) > 0 {
		lost = append(lost, words.HeldCages)
	}
	for _, name := range VariantNames(rules.Variants() &^ options.Variants) {
		lost = append(lost, words.HeldVariant.Fill(words.Plain(name)))
	}
	if p.HasCandidates() && rules.Size() != classicSide {
		lost = append(lost, words.HeldCandidates)
	}
	return lost
}

func sukakuOf(p sudoku.Puzzle) []byte {
	text := bytes.Repeat([]byte("."), sukakuCells)
	for i := range text {
		if digit := i%classicSide + 1; p.Candidates(i / classicSide).Has(digit) {
			text[i] = decimalDigits[digit]
		}
	}
	return text
}

// readsBack reports whether text reads as one puzzle with the size, boxes and candidates of p.
func readsBack(text []byte, p sudoku.Puzzle, options Options) bool {
	options.Variants = 0
	var b Block
	if NewReader(bytes.NewReader(text), "", options).Read(&b, 2) != nil || b.Len() != 1 || b.Record(0).Err != nil {
		return false
	}
	read := b.Record(0).Puzzle
	if boxShape(read.Rules()) != boxShape(p.Rules()) {
		return false
	}
	for cell := range p.Rules().Size() * p.Rules().Size() {
		if read.Candidates(cell) != p.Candidates(cell) {
			return false
		}
	}
	return true
}

// HasUsualBoxes reports whether the boxes are those that the size alone implies.
func HasUsualBoxes(rules *sudoku.Rules) bool {
	rows, cols := rules.Box()
	for squarer := rows + 1; squarer*squarer <= rules.Size(); squarer++ {
		if rules.Size()%squarer == 0 {
			return false
		}
	}
	return rows <= cols
}

func cagesOf(rules *sudoku.Rules) []sudoku.Group {
	if rules.IsClassic() {
		return nil
	}
	return slices.DeleteFunc(rules.Groups(), func(g sudoku.Group) bool { return g.Kind != sudoku.CageGroup })
}

func appendCSVField(dst []byte, text string) []byte {
	if !strings.ContainsAny(newLine(text, 0).text, `,;"`) {
		return append(dst, text...)
	}
	return append(dst, `"`+strings.ReplaceAll(text, `"`, `""`)+`"`...)
}

// formulaStarts are what a spreadsheet takes for the start of a formula.
const formulaStarts = "=+-@＝＋－＠"

// guardCSV puts an apostrophe before whatever could start a formula. That is so
// after a comma or semicolon too, as a spreadsheet may cut at the other one.
func guardCSV(text string) string {
	var guarded strings.Builder
	startsField := true
	for _, r := range text {
		if startsField && strings.ContainsRune(formulaStarts+"'", r) {
			guarded.WriteByte('\'')
		}
		guarded.WriteRune(r)
		startsField = staysAtFieldStart(startsField, r)
	}
	return guarded.String()
}

func unguardCSV(text string) string {
	var plain strings.Builder
	startsField := true
	for i, r := range text {
		rest := text[i+1:]
		if !startsField || r != '\'' || strings.IndexAny(rest, formulaStarts+"'") != 0 {
			plain.WriteRune(r)
		}
		startsField = staysAtFieldStart(startsField, r)
	}
	return plain.String()
}

func staysAtFieldStart(was bool, r rune) bool {
	return r == ',' || r == ';' || was && (r == ' ' || r == '"' || r == '\u3000')
}
