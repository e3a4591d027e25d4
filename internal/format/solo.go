package format

import (
	"strconv"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A game ID of Simon Tatham's Solo is PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS].
type soloID struct {
	boxRows, boxCols         int
	jigsaw, killer, diagonal bool
	seeded                   bool // the ID holds a random seed, not a puzzle
	parts                    []string
}

const (
	decimalDigits = "0123456789"
	soloAlphabet  = decimalDigits + "abcdefghijklmnopqrstuvwxyz_,"
)

// splitSoloID reports whether text has the shape of a game ID.
func splitSoloID(text string) (id soloID, ok bool) {
	cut := strings.IndexAny(text, ":#")
	if cut < 0 || cut == len(text)-1 || strings.Trim(text[cut+1:], soloAlphabet) != "" {
		return id, false
	}
	id.seeded, id.parts = text[cut] == '#', strings.Split(text[cut+1:], ",")
	var flags string
	if id.boxRows, flags, ok = cutNumber(text[:cut]); !ok {
		return id, false
	}
	cols, rest, boxed := cutNumber(strings.TrimPrefix(flags, "x"))
	if id.boxCols = id.boxRows; boxed {
		id.boxCols, flags = cols, rest
	}
	// What follows the rules is the generator's symmetry and difficulty.
	settings := strings.TrimLeft(flags, "jkx")
	flags = flags[:len(flags)-len(settings)]
	id.jigsaw, id.killer, id.diagonal = strings.Contains(flags, "j"), strings.Contains(flags, "k"), strings.Contains(flags, "x")
	if id.jigsaw && !boxed {
		id.boxCols = 1
	}
	id.jigsaw = id.jigsaw || id.boxCols == 1
	return id, (boxed || id.jigsaw) && strings.Trim(settings, "abdeimrtu248") == ""
}

// cutNumber splits off the number that text starts with.
func cutNumber(text string) (number int, rest string, ok bool) {
	rest = strings.TrimLeft(text, decimalDigits)
	n, err := strconv.ParseUint(text[:len(text)-len(rest)], 10, 15)
	return int(n), rest, err == nil
}

func (id soloID) size() int { return id.boxRows * id.boxCols }

func (id soloID) puzzle() (sudoku.Puzzle, error) {
	parts := 1
	if id.jigsaw {
		parts++
	}
	if id.killer {
		parts += 2
	}
	switch size := id.size(); {
	case id.seeded:
		return sudoku.Puzzle{}, words.SoloSeed.Err()
	case size < sudoku.MinSize || size > sudoku.MaxSize:
		return sudoku.Puzzle{}, &sudoku.RuleError{Fault: sudoku.BadSize, Size: size}
	case len(id.parts) != parts:
		return sudoku.Puzzle{}, words.SoloParts.Fill(words.Int(len(id.parts)), words.Int(parts)).Err()
	}
	rules, err := id.rules()
	if err != nil {
		return sudoku.Puzzle{}, err
	}
	numbers, err := soloNumbers(id.parts[0], id.size())
	if err != nil {
		return sudoku.Puzzle{}, err
	}
	givens := make(sudoku.Grid, len(numbers))
	for cell, number := range numbers {
		if number > id.size() {
			found := words.Quote(strconv.Itoa(number))
			return sudoku.Puzzle{}, words.BadCell.Fill(words.Cell(id.size(), cell), found, words.Plain("1-"+strconv.Itoa(id.size()))).Err()
		}
		givens[cell] = uint8(number)
	}
	return sudoku.New(rules, givens)
}

func (id soloID) rules() (*sudoku.Rules, error) {
	rules, err := id.houses()
	if err == nil && id.diagonal {
		rules, err = rules.WithVariants(sudoku.Diagonal)
	}
	if err != nil || !id.killer {
		return rules, err
	}
	cages, err := id.cages()
	if err != nil {
		return nil, err
	}
	return rules.WithCages(cages)
}

func (id soloID) houses() (*sudoku.Rules, error) {
	if !id.jigsaw {
		return sudoku.Boxes(id.boxRows, id.boxCols)
	}
	regions, err := soloPartition(id.parts[1], id.size())
	if err != nil {
		return nil, err
	}
	return sudoku.Jigsaw(regions)
}

func (id soloID) cages() ([]sudoku.Cage, error) {
	last := len(id.parts) - 1
	labels, err := soloPartition(id.parts[last-1], id.size())
	if err != nil {
		return nil, err
	}
	sums, err := soloNumbers(id.parts[last], id.size())
	if err != nil {
		return nil, err
	}
	var cages []sudoku.Cage
	for cell, label := range labels {
		if label == len(cages) {
			cages = append(cages, sudoku.Cage{})
		}
		cage := &cages[label]
		cage.Cells = append(cage.Cells, cell)
		if sums[cell] != 0 && cage.Sum != 0 {
			return nil, words.SecondSum.Fill(words.Cell(id.size(), cage.Cells[0])).Err()
		}
		cage.Sum += sums[cell]
	}
	return cages, nil
}

// soloNumbers reads a number for each cell. The letters stand for runs of 1 to
// 26 blanks, and '_' parts two numbers.
func soloNumbers(text string, size int) ([]int, error) {
	var numbers []int
	for text != "" {
		switch c := text[0]; {
		case c == '_':
			text = text[1:]
		case isLower(c):
			numbers, text = append(numbers, make([]int, c-'a'+1)...), text[1:]
		default:
			number, rest, ok := cutNumber(text)
			if !ok {
				return nil, words.SoloSyntax.Fill(words.Quote(text)).Err()
			}
			numbers, text = append(numbers, number), rest
		}
	}
	if len(numbers) != size*size {
		return nil, words.CellCount.Fill(words.Int(len(numbers)), words.Int(size*size)).Err()
	}
	return numbers, nil
}

// soloPartition reads the walls between cells, and numbers the areas that they
// enclose in the order of their first cells. The places for a wall run along each
// row, then down each column, and a last wall ends the list. '_' is a wall, 'a' to
// 'y' are 1 to 25 gaps and then a wall, and 'z' is 25 gaps.
func soloPartition(text string, size int) ([]int, error) {
	places := 2 * size * (size - 1)
	neighbours := make([][]int, size*size)
	place := 0
	for _, c := range []byte(text) {
		gaps := 0
		if isLower(c) {
			gaps = min(int(c-'a')+1, 25)
		}
		if isDigit(c) || place+gaps > places {
			return nil, words.SoloSyntax.Fill(words.Quote(text)).Err()
		}
		for range gaps {
			line, offset := place/(size-1), place%(size-1)
			cell, step := line*size+offset, 1
			if line >= size {
				cell, step = offset*size+line-size, size
			}
			neighbours[cell] = append(neighbours[cell], cell+step)
			neighbours[cell+step] = append(neighbours[cell+step], cell)
			place++
		}
		if c != 'z' {
			place++
		}
	}
	if place != places+1 {
		return nil, words.SoloSyntax.Fill(words.Quote(text)).Err()
	}
	return components(neighbours), nil
}

// components numbers the connected parts of a graph, in the order of their first nodes.
func components(neighbours [][]int) []int {
	labels, seen := make([]int, len(neighbours)), make([]bool, len(neighbours))
	count := 0
	var flood func(node int)
	flood = func(node int) {
		if !seen[node] {
			seen[node], labels[node] = true, count
			for _, next := range neighbours[node] {
				flood(next)
			}
		}
	}
	for node := range neighbours {
		if !seen[node] {
			flood(node)
			count++
		}
	}
	return labels
}
