// Package shuffle disguises classic puzzles without changing their number of solutions.
package shuffle

import "math/rand/v2"

// Line permutes the digits, lines, bands and stacks of a puzzle of 81
// characters, and transposes it half of the time. Blanks become '.'.
func Line(rng *rand.Rand, line string) string {
	digits, rows, cols := rng.Perm(9), lineOrder(rng), lineOrder(rng)
	down, across := 9, 1
	if rng.IntN(2) == 0 {
		down, across = across, down
	}
	shuffled := make([]byte, 81)
	for cell := range shuffled {
		shuffled[cell] = '.'
		if symbol := line[rows[cell/9]*down+cols[cell%9]*across]; '1' <= symbol && symbol <= '9' {
			shuffled[cell] = '1' + byte(digits[symbol-'1'])
		}
	}
	return string(shuffled)
}

// lineOrder permutes nine lines, keeping each band together.
func lineOrder(rng *rand.Rand) []int {
	order := make([]int, 0, 9)
	for _, band := range rng.Perm(3) {
		for _, line := range rng.Perm(3) {
			order = append(order, band*3+line)
		}
	}
	return order
}
