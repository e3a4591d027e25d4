package main

import "strings"

// nearest returns the name that typed most likely stands for, if one is close.
func nearest(typed string, names []string) (string, bool) {
	const shortestPrefix = 3
	typed = strings.ToLower(typed)
	best, fewest := "", (len(typed)+1)/3+1
	for _, name := range names {
		edits := editDistance(typed, name)
		if len(typed) >= shortestPrefix && strings.HasPrefix(name, typed) {
			edits = min(edits, 1)
		}
		if edits < fewest {
			best, fewest = name, edits
		}
	}
	return best, best != ""
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	twoUp, up, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		twoUp, up, row = up, row, twoUp
		row[0] = i + 1
		for j := range len(b) {
			row[j+1] = min(up[j], up[j+1], row[j]) + 1
			switch {
			case a[i] == b[j]:
				row[j+1] = up[j]
			case i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j]:
				row[j+1] = min(row[j+1], twoUp[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
