package logic

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// drawnPatterns are each drawn on an open 9×9 board. The words of a drawing:
//
//	r1c2=3          the cell is filled
//	r1c2:34         the cell has only these candidates
//	r1c2+5          it has this one again
//	r1:12@35        in row 1, digits 1 and 2 fit only in cells 3 and 5; also c, b and d
//	10:r1c1,r1c2    a cage
//	diagonal, king  a variant
//
// The spoiler, drawn on top, makes a near miss in which nothing may be found.
var drawnPatterns = []struct {
	technique                    Technique
	drawing, spoiler, conclusion string
}{
	{FullHouse, "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r1c7=7 r1c8=8", "r1c8=0", "1.0 r1c9=9"},
	{HiddenSingle, "b1:1@5", "r1c1+1", "1.2 r2c2=1"},
	{HiddenSingle, "c4:1@5", "r1c4+1", "1.5 r5c4=1"},
	{NakedSingle, "r5c5:7", "r5c5+8", "2.3 r5c5=7"},
	{DirectPointing, "b1:1@12 b2:1@19", "r2c4+1", "1.7 r3c6=1"},
	{DirectClaiming, "r1:1@12 r2:1@19", "r1c5+1", "1.9 r2c9=1"},
	{DirectClaiming, "diagonal d1:1@456 d2:1@14", "r5c5+1 r4c6:23", "1.9 r1c9=1"},
	{DirectHiddenPair, "r1:12@15 r1:3@19", "r1c8+3", "2.0 r1c9=3"},
	{DirectHiddenTriplet, "r1:123@147 r1:4@19", "r1c8+1", "2.5 r1c9=4"},
	{Pointing, "b1:1@12 r1:1@1249", "r2c3+1", "2.6 r1c4-1 r1c9-1"},
	{Claiming, "r1:1@12 b1:1@1259", "r1c4+1", "2.8 r2c2-1 r3c3-1"},
	{NakedPair, "r1:12@159 r1c1:12 r1c5:12", "r1c5+3", "3.0 r1c9-1 r1c9-2"},
	{NakedTriplet, "r1:123@1479 r1c1:12 r1c4:23 r1c7:13", "r1c7+4", "3.6 r1c9-1 r1c9-2 r1c9-3"},
	{NakedQuad, "r1:1234@12479 r1c1:12 r1c2:23 r1c4:34 r1c7:14 r1c9:15", "r1c7+6", "5.0 r1c9-1"},
	{HiddenPair, "r1:12@15 r1c1:123 r1c5:124", "r1c9+2", "3.4 r1c1-3 r1c5-4"},
	{HiddenTriplet, "r1:123@147 r1c1:129 r1c4:23 r1c7:13", "r1c9+2", "4.0 r1c1-9"},
	{HiddenQuad, "r1:1234@1247 r1c1:129 r1c2:23 r1c4:34 r1c7:14", "r1c9+2", "5.4 r1c1-9"},
	{XWing, "r1:1@15 r5:1@15 c1:1@159 c5:1@1257", "r1c9+1", "3.2 r2c5-1 r7c5-1 r9c1-1"},
	{Swordfish, "c1:1@1279 c4:1@1249 c7:1@2479 r1:1@14 r4:1@47 r7:1@17", "r1c9+1", "3.8 r2c1-1 r2c4-1 r2c7-1 r9c1-1 r9c4-1 r9c7-1"},
	{Jellyfish, "c1:1@1789 c3:1@1389 c5:1@3589 c7:1@5789 r1:1@13 r3:1@35 r5:1@57 r7:1@17", "r1c9+1",
		"5.2 r8c1-1 r8c3-1 r8c5-1 r8c7-1 r9c1-1 r9c3-1 r9c5-1 r9c7-1"},
	{XYWing, "r1c1:12 r1c5:13 r5c1:23", "r1c1+3", "4.2 r5c5-3"},
	{XYZWing, "r1c1:123 r1c5:13 r2c2:23", "r2c2+1", "4.4 r1c2-3 r1c3-3"},

	{UniqueRectangle1, "r1c1:12 r1c5:12 r2c1:12", "r1c5+3", "4.5 r2c5-1 r2c5-2"},
	// A corner that has lost one of the digits may have lost it to the input.
	{UniqueRectangle1, "r1c1:12 r1c5:12 r2c1:12", "r2c5:134", "4.5 r2c5-1 r2c5-2"},
	{UniqueRectangle1, "r1c1:12 r1c5:12 r2c1:12", "diagonal", "4.5 r2c5-1 r2c5-2"},
	{UniqueRectangle1, "r1c1:12 r1c5:12 r2c1:12", "king", "4.5 r2c5-1 r2c5-2"},
	{UniqueRectangle1, "r1c1:12 r1c5:12 r2c1:12", "9:r1c1,r1c2", "4.5 r2c5-1 r2c5-2"},
	{UniqueRectangle2, "r2:3@159 r1c1:12 r1c5:12 r2c1:123 r2c5:123", "r2c5+4", "4.5 r2c9-3"},
	{UniqueRectangle3, "r2:34@1589 r1c1:12 r1c5:12 r2c1:123 r2c5:124 r2c8:34", "r2c8+5", "4.6 r2c9-3 r2c9-4"},
	{UniqueRectangle3, "r2:12@159 r1c1:12 r1c5:12 r2c9:125", "r2c8+1", "4.5 r2c9-5"},
	{UniqueRectangle4, "r2:1@15 r1c1:12 r1c5:12", "r2c9+1", "4.5 r2c1-2 r2c5-2"},
	{UniqueLoop1, "r1c1:12 r1c4:12 r2c4:12 r2c7:12 r3c7:12 r1:1@1456 r2:1@4789 r3:1@1237", "r2c4+4", "4.6 r3c1-1 r3c1-2"},

	{AlignedPair, "r1c1:123 r1c2:45 r1c5:14 r2c3:15", "r2c3+6", "6.2 r1c1-1"},
	{AlignedTriplet, "r1c1:1789 r1c2:23 r1c3:45 r1c5:124 r1c6:125 r2c1:13", "r2c1+6 r1c6+7", "7.5 r1c1-1"},
	{XCycle, "r1:1@15 r5:1@15 c1:1@159 c5:1@1257", "r1c9+1", "6.5 r2c5-1 r7c5-1 r9c1-1"},
	{TurbotFish, "r1:1@15 c2:1@37", "r1c9+1", "6.6 r7c5-1"},
	{XChain, "r1:1@15 r5:1@59 r9:1@92", "r5c7+1", "6.7 r2c2-1"},
	{ForcingChain, "r1c1:12 r1c5:13 r5c1:23", "r1c1+4", "7.1 r5c5-3"},

	{CageCombination, "4:r1c1,r1c2 r1c1:123 r1c2:13", "r1c1:13", "2.5 r1c1-2"},
	{GeneralizedPointing, "king b1:1@39 r2c3:23 c3:1@137 r2:1@4789", "r1c1+1", "2.9 r2c4-1 r7c3-1"},
	{GeneralizedPointing, "3:r1c1,r2c2 b1:1@159 b1:2@15", "r3c3:3456", "2.9 r3c3-1"},
	{Innies, "10:r1c1,r1c2,r1c3,r1c4 26:r1c5,r1c6,r1c7,r1c8 r1c9:589", "r1c9:9", "3.1 r1c9-5 r1c9-8"},
	{Outies, "10:r1c1,r1c2,r1c3,r1c4 37:r1c5,r1c6,r1c7,r1c8,r1c9,r2c9 r2c9:123", "r2c9:2", "3.1 r2c9-1 r2c9-3"},
}

func parseCell(name string) int { return int(name[1]-'1')*9 + int(name[3]-'1') }

func parseDigits(text string) (digits sudoku.DigitSet) {
	for _, r := range text {
		digits |= only(int(r - '0'))
	}
	return digits
}

func draw(t *testing.T, drawing string) (*sudoku.Rules, Position) {
	rules := sudoku.Classic()
	p := Position{make(sudoku.Grid, 81), slices.Repeat([]sudoku.DigitSet{1<<9 - 1}, 81)}
	for word := range strings.FieldsSeq(drawing) {
		var err error
		head, tail, _ := strings.Cut(word, ":")
		switch sum, _ := strconv.Atoi(head); {
		case word == "diagonal":
			rules, err = rules.WithVariants(sudoku.Diagonal)
		case word == "king":
			rules, err = rules.WithVariants(sudoku.AntiKing)
		case sum > 0:
			cage := sudoku.Cage{Sum: sum}
			for name := range strings.SplitSeq(tail, ",") {
				cage.Cells = append(cage.Cells, parseCell(name))
			}
			rules, err = rules.WithCages([]sudoku.Cage{cage})
		case len(head) == 2:
			digits, seats, _ := strings.Cut(tail, "@")
			for i, cell := range rules.Groups()[9*strings.IndexByte("rcbd", head[0])+int(head[1]-'1')].Cells {
				if !parseDigits(seats).Has(i + 1) {
					p.Candidates[cell] &^= parseDigits(digits)
				}
			}
		case word[4] == '=':
			p.Grid[parseCell(word)] = word[5] - '0'
		case word[4] == '+':
			p.Candidates[parseCell(word)] |= parseDigits(word[5:])
		default:
			p.Candidates[parseCell(word)] = parseDigits(tail)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return rules, p
}

func TestDrawnPatterns(t *testing.T) {
	for _, c := range drawnPatterns {
		t.Run(c.technique.String(), func(t *testing.T) {
			rules, p := draw(t, c.drawing)
			if step, _ := search(t, c.technique, rules, p); step.Technique != c.technique || conclusionOf(step) != c.conclusion {
				t.Errorf("got %v %s, want %s", step.Technique, conclusionOf(step), c.conclusion)
			}
			rules, p = draw(t, c.drawing+" "+c.spoiler)
			if step, found := search(t, c.technique, rules, p); found {
				t.Errorf("with %s: got %v %s", c.spoiler, step.Technique, conclusionOf(step))
			}
		})
	}
}
