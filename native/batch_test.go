package native_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/internal/shuffle"
	"github.com/sudoku-sat/sudoku-sat/internal/sudokutest"
	"github.com/sudoku-sat/sudoku-sat/native"
	"github.com/sudoku-sat/sudoku-sat/satsolve"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// solveBatch returns a batch's answers, having checked each solution against the rules.
func solveBatch(t *testing.T, batch *native.Batch, puzzles []sudoku.Puzzle, limit int64) ([][81]uint8, []int64) {
	t.Helper()
	stale := [81]uint8(slices.Repeat([]uint8{7}, 81))
	solutions, counts := slices.Repeat([][81]uint8{stale}, len(puzzles)), slices.Repeat([]int64{7}, len(puzzles))
	if err := batch.Solve(t.Context(), givensOf(puzzles), limit, solutions, counts); err != nil {
		t.Fatal(err)
	}
	for i, p := range puzzles {
		if counts[i] > 0 {
			checkSolution(t, p, solutions[i][:])
		} else if solutions[i] != [81]uint8{} {
			t.Fatalf("%v has no solution, but got %v", p, solutions[i])
		}
	}
	return solutions, counts
}

// checkCounts holds a batch, with and without solutions, and Solve to the same counts.
func checkCounts(t *testing.T, puzzles []sudoku.Puzzle, limit int64, want []int64) {
	t.Helper()
	var batch native.Batch
	_, counts := solveBatch(t, &batch, puzzles, limit)
	countsOnly := make([]int64, len(puzzles))
	if err := batch.Solve(t.Context(), givensOf(puzzles), limit, nil, countsOnly); err != nil {
		t.Fatal(err)
	}
	for i, p := range puzzles {
		alone, err := native.Solve(t.Context(), p, limit)
		if err != nil || counts[i] != want[i] || countsOnly[i] != want[i] || alone.Count != want[i] {
			t.Fatalf("%v up to %d: got %d in a batch, %d without solutions and %d alone (%v); want %d",
				p, limit, counts[i], countsOnly[i], alone.Count, err, want[i])
		}
		if alone.Count > 0 {
			checkSolution(t, p, alone.Solution)
		}
	}
}

func randomPuzzles(rng *rand.Rand, n int, random func(*rand.Rand) sudoku.Puzzle) []sudoku.Puzzle {
	puzzles := make([]sudoku.Puzzle, n)
	for i := range puzzles {
		puzzles[i] = random(rng)
	}
	return puzzles
}

// sparseGivens returns 8 to 25 random givens, no two of which clash.
func sparseGivens(rng *rand.Rand) (givens [81]uint8) {
	var rows, columns, boxes [9]uint16
	for left := 8 + rng.IntN(18); left > 0; {
		cell, digit := rng.IntN(81), 1+rng.IntN(9)
		row, column, box := &rows[cell/9], &columns[cell%9], &boxes[cell/27*3+cell%9/3]
		if bit := uint16(1) << digit; givens[cell] == 0 && (*row|*column|*box)&bit == 0 {
			givens[cell], *row, *column, *box = uint8(digit), *row|bit, *column|bit, *box|bit
			left--
		}
	}
	return givens
}

func sparsePuzzle(rng *rand.Rand) sudoku.Puzzle {
	givens := sparseGivens(rng)
	p, _ := sudoku.New(sudoku.Classic(), givens[:])
	return p
}

func TestEnginesMatchTheReference(t *testing.T) {
	puzzles := randomPuzzles(sudokutest.Rand(2), sample(500), sudokutest.RandomClassic)
	for _, limit := range []int64{1, 2, 40} {
		var want []int64
		for _, p := range puzzles {
			want = append(want, int64(len(sudokutest.Solutions(p, int(limit)))))
		}
		checkCounts(t, puzzles, limit, want)
	}
}

func TestEnginesMatchSAT(t *testing.T) {
	const limit = 5
	rng := sudokutest.Rand(3)
	puzzles := append(randomPuzzles(rng, sample(60), sudokutest.RandomClassic), randomPuzzles(rng, sample(60), sparsePuzzle)...)
	var want []int64
	for _, p := range puzzles {
		result, err := satsolve.Solve(t.Context(), p, limit)
		if err != nil {
			t.Fatal(err)
		}
		want = append(want, result.Count)
	}
	checkCounts(t, puzzles, limit, want)
}

func TestEnginesAgreeOnSparseGrids(t *testing.T) {
	puzzles := randomPuzzles(sudokutest.Rand(4), sample(20_000), sparsePuzzle)
	_, counts := solveBatch(t, new(native.Batch), puzzles, 3)
	checkCounts(t, puzzles, 3, counts)
}

// shuffledCases returns each known case as it is and in several disguises.
func shuffledCases(t *testing.T, limit int64) (puzzles []sudoku.Puzzle, counts []int64) {
	rng := sudokutest.Rand(6)
	for _, c := range sudokutest.Cases(t) {
		line := c.Puzzle
		for range sample(30) {
			puzzles, counts = append(puzzles, sudokutest.Parse(t, line)), append(counts, min(c.Count, limit))
			line = shuffle.Line(rng, line)
		}
	}
	return puzzles, counts
}

func TestCases(t *testing.T) {
	for _, limit := range []int64{1, 2, 1000} {
		puzzles, want := shuffledCases(t, limit)
		checkCounts(t, puzzles, limit, want)
	}
}

func TestPublishedCounts(t *testing.T) {
	var puzzles []sudoku.Puzzle
	var want []int64
	for _, line := range sudokutest.Data(t, "counts.txt") {
		fields := strings.Split(line, ":")
		count, err := strconv.ParseInt(fields[1], 10, 64)
		if err != nil {
			t.Fatal(err)
		}
		p := sudokutest.Parse(t, fields[0])
		if got, err := native.Count(t.Context(), p, native.CountOptions{}); err != nil || got.Count != count || !got.Complete {
			t.Errorf("%v: got %+v, %v; want exactly %d", p, got, err, count)
		}
		puzzles, want = append(puzzles, p), append(want, count)
	}
	checkCounts(t, puzzles, 0, want)
}

func TestPublicSets(t *testing.T) {
	for _, name := range sets {
		want := int64(1)
		if name == "multi" {
			want = 2
		}
		puzzles := shuffledSet(t, name, sample(2000))
		checkCounts(t, puzzles, 2, slices.Repeat([]int64{want}, len(puzzles)))
	}
}

func TestAnswersDoNotDependOnNeighbours(t *testing.T) {
	rng := sudokutest.Rand(7)
	puzzles, _ := shuffledCases(t, 1)
	puzzles = slices.Concat(puzzles, randomPuzzles(rng, sample(1000), sparsePuzzle), randomPuzzles(rng, sample(300), sudokutest.RandomClassic))
	rng.Shuffle(len(puzzles), func(i, j int) { puzzles[i], puzzles[j] = puzzles[j], puzzles[i] })
	var batch native.Batch
	want, _ := solveBatch(t, &batch, puzzles, 1)
	for _, length := range []int{1, 3, 16, 17, 100} {
		var got [][81]uint8
		for part := range slices.Chunk(puzzles, length) {
			solutions, _ := solveBatch(t, &batch, part, 1+rng.Int64N(3))
			got = append(got, solutions...)
		}
		for i, p := range puzzles {
			if got[i] != want[i] {
				t.Fatalf("%v in batches of %d: got %v, want %v", p, length, got[i], want[i])
			}
		}
	}
}

// Idle lanes run too, and must not disturb the busy ones, even on first use.
func TestShortFirstBatches(t *testing.T) {
	p := sudokutest.Parse(t, ".1..35.47..3..68......9....6...234..9...7.2......1...5.25..1...3.....58......7...")
	for length := 1; length <= 17; length++ {
		checkCounts(t, slices.Repeat([]sudoku.Puzzle{p}, length), 2, slices.Repeat([]int64{1}, length))
	}
}

func TestClashingGivens(t *testing.T) {
	var puzzles []sudoku.Puzzle
	for a := range 81 {
		for b := range a {
			swapped, pair := []byte(sudokutest.SampleSolution), []byte(strings.Repeat(".", 81))
			swapped[a], swapped[b], pair[a], pair[b] = swapped[b], swapped[a], swapped[a], swapped[a]
			for _, line := range [][]byte{swapped, pair} {
				if p := sudokutest.Parse(t, string(line)); p.Validate() != nil {
					puzzles = append(puzzles, p)
				}
			}
		}
	}
	var latin []byte // right in every row and column, wrong in every box
	for cell := range 81 {
		latin = append(latin, '1'+byte((cell/9+cell)%9))
	}
	puzzles = append(puzzles, sudokutest.Parse(t, string(latin)), sudokutest.Parse(t, strings.Repeat("9", 81)))
	checkCounts(t, puzzles, 2, make([]int64, len(puzzles)))
}

func TestBatchRejectsBadDigits(t *testing.T) {
	var batch native.Batch
	good := sudokutest.Parse(t, sudokutest.Sample)
	for cell := range 81 {
		for _, digit := range []uint8{10, 16, '1', 128, 255} {
			puzzles := givensOf(slices.Repeat([]sudoku.Puzzle{good}, 20))
			puzzles[cell%20][cell] = digit
			err := batch.Solve(t.Context(), puzzles, 2, nil, make([]int64, 20))
			if err == nil || !strings.Contains(err.Error(), good.Rules().CellName(cell)) {
				t.Fatalf("%d in cell %d: got %v", digit, cell, err)
			}
		}
	}
	if _, counts := solveBatch(t, &batch, []sudoku.Puzzle{good}, 2); counts[0] != 1 {
		t.Errorf("after an error, got %d solutions", counts[0])
	}
}

func TestBatchKeepsWithinItsBuffers(t *testing.T) {
	var batch native.Batch
	puzzles := make([][81]uint8, 2)
	if batch.Solve(t.Context(), puzzles, 1, nil, make([]int64, 1, 2)) == nil {
		t.Error("too few counts were accepted")
	}
	if batch.Solve(t.Context(), puzzles, 1, make([][81]uint8, 1, 2), make([]int64, 2)) == nil {
		t.Error("too few solutions were accepted")
	}
	if err := batch.Solve(t.Context(), nil, 1, [][81]uint8{}, nil); err != nil {
		t.Errorf("no puzzles: %v", err)
	}
	solutions, counts := [][81]uint8{2: {5}}, []int64{2: 5}
	if err := batch.Solve(t.Context(), puzzles, 1, solutions, counts); err != nil || solutions[2] != [81]uint8{5} || counts[2] != 5 {
		t.Errorf("spare room holds %v and %d (%v)", solutions[2], counts[2], err)
	}
}

func TestBatchEndsWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	var batch native.Batch
	if err := batch.Solve(ctx, make([][81]uint8, 3), 0, nil, make([]int64, 3)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestBatchDoesNotAllocate(t *testing.T) {
	cases, _ := shuffledCases(t, 2)
	puzzles := givensOf(cases)
	solutions, counts := make([][81]uint8, len(puzzles)), make([]int64, len(puzzles))
	var batch native.Batch
	if allocations := testing.AllocsPerRun(2, func() {
		if err := batch.Solve(t.Context(), puzzles, 2, solutions, counts); err != nil {
			t.Fatal(err)
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
