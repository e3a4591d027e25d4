package sudoku_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func TestStandardBoxes(t *testing.T) {
	want := map[int][2]int{
		4: {2, 2}, 6: {2, 3}, 8: {2, 4}, 9: {3, 3}, 10: {2, 5}, 12: {3, 4}, 14: {2, 7}, 15: {3, 5},
		16: {4, 4}, 18: {3, 6}, 20: {4, 5}, 21: {3, 7}, 22: {2, 11}, 24: {4, 6}, 25: {5, 5},
	}
	for size := -1; size <= 36; size++ {
		var got [2]int
		if rules, err := sudoku.Standard(size); err == nil {
			got[0], got[1] = rules.Box()
		}
		if got != want[size] {
			t.Errorf("size %d has boxes of %v, want %v", size, got, want[size])
		}
	}
}

func groupsOf(rules *sudoku.Rules, kind sudoku.GroupKind) [][]int {
	var cells [][]int
	for _, group := range rules.Groups() {
		if group.Kind == kind {
			cells = append(cells, group.Cells)
		}
	}
	return cells
}

func TestVariantGroups(t *testing.T) {
	rules, err := sudoku.Classic().WithVariants(sudoku.Windoku | sudoku.AntiKnight | sudoku.AntiKing)
	if err != nil {
		t.Fatal(err)
	}
	windows := groupsOf(rules, sudoku.WindowGroup)
	if len(windows) != 4 || !slices.Equal(windows[1], []int{14, 15, 16, 23, 24, 25, 32, 33, 34}) {
		t.Errorf("windows: %v", windows)
	}
	// An n×n knight's graph has 4(n-1)(n-2) edges; each of the 8×8 inner corners joins two pairs.
	if knights, kings := groupsOf(rules, sudoku.KnightGroup), groupsOf(rules, sudoku.KingGroup); len(knights) != 224 || len(kings) != 128 {
		t.Errorf("%d knight's moves and %d king's moves, want 224 and 128", len(knights), len(kings))
	}
	if rules.IsClassic() || !sudoku.Classic().IsClassic() {
		t.Error("adding variants must make new rules, and leave the old ones")
	}
}

func TestWideBoxes(t *testing.T) {
	rules, err := sudoku.Boxes(2, 3)
	if err != nil {
		t.Fatal(err)
	}
	if box := groupsOf(rules, sudoku.BoxGroup)[3]; !slices.Equal(box, []int{15, 16, 17, 21, 22, 23}) {
		t.Errorf("box 4: %v", box)
	}
}

func TestGroupsAreACopy(t *testing.T) {
	sudoku.Classic().Groups()[0].Cells[0] = 80
	if first := sudoku.Classic().Groups()[0].Cells[0]; first != 0 {
		t.Errorf("a caller changed the rules: row 1 starts at cell %d", first)
	}
}

func TestBadRules(t *testing.T) {
	six, err := sudoku.Standard(6)
	if err != nil {
		t.Fatal(err)
	}
	failure := func(_ *sudoku.Rules, err error) error { return err }
	cages := func(cages ...sudoku.Cage) error { return failure(six.WithCages(cages)) }
	for want, err := range map[string]error{
		"size 36 is not between 4 and 25":                       failure(sudoku.Boxes(6, 6)),
		"size 7 needs boxes of at least 2×2, or jigsaw regions": failure(sudoku.Standard(7)),
		"size 9 needs boxes of at least 2×2, or jigsaw regions": failure(sudoku.Boxes(-3, -3)),
		"15 cells make no square grid":                          failure(sudoku.Jigsaw(make([]int, 15))),
		"the region of r1c3 has 5 cells, not 4":                 failure(sudoku.Jigsaw([]int{7, 7, 1, 1, 7, 7, 1, 1, 2, 2, 1, 3, 2, 2, 3, 3})),
		"windoku needs size 4, 9, 16 or 25, not 6":              failure(six.WithVariants(sudoku.Windoku)),
		"unknown variant":                                       failure(six.WithVariants(1 << 15)),
		"cage 1 has a cell outside the grid":                    cages(sudoku.Cage{Sum: 3, Cells: []int{35, 36}}),
		"r1c2 is already in a cage":                             cages(sudoku.Cage{Sum: 3, Cells: []int{0, 1}}, sudoku.Cage{Sum: 3, Cells: []int{1, 2}}),
		"cage 1 has 0 cells, not 1 to 6":                        cages(sudoku.Cage{}),
		"cage 1 has 7 cells, not 1 to 6":                        cages(sudoku.Cage{Sum: 28, Cells: []int{0, 1, 2, 3, 4, 5, 6}}),
		"the cage at r1c1 cannot add up to 2":                   cages(sudoku.Cage{Sum: 2, Cells: []int{0, 1}}),
		"the cage at r1c1 cannot add up to 12":                  cages(sudoku.Cage{Sum: 12, Cells: []int{0, 1}}),
	} {
		if rule, ok := errors.AsType[*sudoku.RuleError](err); !ok || rule.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := cages(sudoku.Cage{Sum: 3, Cells: []int{0, 1}}, sudoku.Cage{Sum: 11, Cells: []int{2, 3}}); err != nil {
		t.Errorf("the least and the greatest sum were refused: %v", err)
	}
}
