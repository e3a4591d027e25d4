package format

import (
	"slices"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
)

// The names of columns, JSON fields and XML elements, the likeliest first.
var (
	puzzleNames = [...]string{
		"puzzle", "puzzles", "quiz", "quizzes", "question", "questions", "problem", "mission",
		"sudoku", "grid", "board", "問題", "盤面", "ナンプレ", "数独",
	}
	labelNames    = [...]string{"label", "title", "name", "id", "note", "タイトル", "名前", "番号"}
	solutionWords = [...]string{"solution", "solved", "answer", "解", "答"}
)

func namesSolution(name string) bool {
	name = strings.ToLower(name)
	return !strings.Contains(name, "unsolved") &&
		slices.ContainsFunc(solutionWords[:], func(word string) bool { return strings.Contains(name, word) })
}

// findName returns the index of the item that has the likeliest of the names, or -1.
func findName[T any](items []T, nameOf func(T) string, names []string) int {
	for _, name := range names {
		if i := slices.IndexFunc(items, func(item T) bool { return strings.EqualFold(nameOf(item), name) }); i >= 0 {
			return i
		}
	}
	return -1
}

// A table is a header that names a column of puzzles.
type table struct {
	delimiter     byte
	names         []line
	others        []int // further columns of puzzles
	puzzle, label int   // label is -1 if there is none
	confirmed     bool  // a puzzle has stood in the column, so the header was no title
}

// readHeader returns the table that a line of prose heads, or nil.
func readHeader(l line) *table {
	delimiter := l.delimiter(2)
	if delimiter == 0 {
		return nil
	}
	names := l.fields(delimiter)
	puzzle := findName(names, line.original, puzzleNames[:])
	if puzzle < 0 {
		return nil
	}
	return &table{delimiter: delimiter, names: names, puzzle: puzzle, label: findName(names, line.original, labelNames[:])}
}

// dropTitleAsTable forgets a header if what follows it is no table.
func (s *scanner) dropTitleAsTable() {
	if s.table != nil && !s.table.confirmed {
		s.table = nil
	}
}

// tableDrafts reads a line as a row of the table, or returns nil if it is none.
func (s *scanner) tableDrafts(l line) []draft {
	t := s.table
	if t == nil {
		return nil
	}
	fields := l.fields(t.delimiter)
	if len(fields) <= t.puzzle {
		return nil
	}
	drafts := s.fieldDrafts(fields[t.puzzle])
	if drafts == nil {
		if len(fields) != len(t.names) || !t.lacksPuzzle(l) {
			return nil
		}
		field := fields[t.puzzle]
		drafts = []draft{failed(field.position(), words.NoPuzzleInField.Fill(words.Quote(field.original())))}
	}
	if !t.confirmed {
		t.confirmed, t.others = true, s.otherPuzzleColumns(fields)
	}
	for _, column := range t.others {
		if column < len(fields) {
			drafts = append(drafts, slices.DeleteFunc(s.fieldDrafts(fields[column]), draft.isFull)...)
		}
	}
	if s.options.KeepLabels && 0 <= t.label && t.label < len(fields) {
		for i := range drafts {
			drafts[i].label = unguardCSV(csvField(l, fields[t.label], t.delimiter))
		}
	}
	return drafts
}

// otherPuzzleColumns returns the columns, beside the table's own, that are named
// as in "puzzle2", or that hold a puzzle in the first row.
func (s *scanner) otherPuzzleColumns(first []line) (columns []int) {
	for i, header := range s.table.names {
		name := header.original()
		stem := strings.ToLower(strings.TrimRight(name, decimalDigits+" _-."))
		holdsOne := i < len(first) && slices.ContainsFunc(s.fieldDrafts(first[i]), draft.isOpen)
		if i != s.table.puzzle && i != s.table.label && !namesSolution(name) && (holdsOne || slices.Contains(puzzleNames[:], stem)) {
			columns = append(columns, i)
		}
	}
	return columns
}

// fieldDrafts reads text that is known to be a whole puzzle or none, and never a row.
func (s *scanner) fieldDrafts(field line) []draft {
	if drafts := s.lineDrafts(field); drafts != nil {
		return drafts
	}
	cells := packedCells(field.tokens(betweenFields)...)
	isRule := blankMark.all(field.text) && !strings.HasPrefix(field.text, ".")
	if len(cells) == smallCells && areSmall(cells) && !isRule {
		return []draft{s.wholeDraft(field.position(), cells, true)}
	}
	return nil
}

// lacksPuzzle reports whether a line, whose puzzle column holds none, is a row
// of the table all the same.
func (t *table) lacksPuzzle(l line) bool {
	if tokens := puzzleTokens(l); len(tokens) > 0 {
		return !hasBlanks(tokens[0].text) // else the column holds the puzzle's number
	}
	return t.confirmed && (digit | letter).any(l.text) && readHeader(l) == nil
}

// csvField returns the text of a field of l as CSV means it, with the quotes
// that [line.fields] took off where they belong to it.
func csvField(l, field line, delimiter byte) string {
	start := field.offset - l.offset
	end := start + len(field.text)
	opened := strings.LastIndexByte(l.text[:start], delimiter) + 1
	closed := len(l.text)
	if i := strings.IndexByte(l.text[end:], delimiter); i >= 0 {
		closed = end + i
	}
	text := l.part(span{opened, closed}).trim(" ").original()
	if len(text) >= 2 && text[0] == '"' && text[len(text)-1] == '"' {
		return strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
	}
	return text
}
