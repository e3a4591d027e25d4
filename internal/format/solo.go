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
	if id.seeded && !digit.all(id.parts[0]) || !id.seeded && !strings.ContainsAny(text[cut+1:], soloAlphabet[len(decimalDigits):]) {
		return id, false // a title, such as "4x4:12"
	}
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

// draft returns the puzzle of an ID that stands at a position.
func (id soloID) draft(at Position) draft {
	d := draft{at: at, size: Size{Side: id.size()}}
	if err := id.fill(&d); err != nil {
		return failed(at, words.Of(err))
	}
	return d
}

func (id soloID) fill(d *draft) error {
	parts := 1
	if id.jigsaw {
		parts++
	}
	if id.killer {
		parts += 2
	}
	switch {
	case id.seeded:
		return words.SoloSeed.Err()
	case !validSide(id.size()):
		return badSide(id.size()).Err()
	case len(id.parts) != parts:
		return words.SoloParts.Fill(words.Int(len(id.parts)), words.Int(parts)).Err()
	}
	if id.diagonal {
		d.variants = sudoku.Diagonal
	}
	givens, err := soloNumbers(id.parts[0], id.size())
	if err == nil {
		err = d.setGivens(givens)
	}
	if err == nil {
		err = id.fillHouses(d)
	}
	if err == nil && id.killer {
		d.cages, err = id.cages(d.at)
	}
	return err
}

func (id soloID) fillHouses(d *draft) error {
	if !id.jigsaw {
		d.size.BoxRows, d.size.BoxCols = id.boxRows, id.boxCols
		return nil
	}
	regions, err := soloPartition(id.parts[1], id.size())
	for _, region := range regions {
		d.regions = append(d.regions, cell{text: strconv.Itoa(region), line: d.at.Line})
	}
	return err
}

func (id soloID) cages(at Position) ([]cageDraft, error) {
	last := len(id.parts) - 1
	labels, err := soloPartition(id.parts[last-1], id.size())
	if err != nil {
		return nil, err
	}
	sums, err := soloNumbers(id.parts[last], id.size())
	if err != nil {
		return nil, err
	}
	var cages []cageDraft
	for cell, label := range labels {
		if label == len(cages) {
			cages = append(cages, cageDraft{at: at})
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
	for text != "" && len(numbers) <= size*size {
		switch c := text[0]; {
		case c == '_':
			text = text[1:]
		case lower.has(c):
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
		if lower.has(c) {
			gaps = min(int(c-'a')+1, 25)
		}
		if c != '_' && !lower.has(c) || place+gaps > places {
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
