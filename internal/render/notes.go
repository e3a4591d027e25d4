package render

import (
	"maps"
	"slices"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// Notes returns the lines to print under a text board: the rules that its walls
// cannot show, and the key to its marks. A plain board has none.
func Notes(b Board) []words.Text {
	rules := b.Puzzle.Rules()
	notes := ruleNotes(rules)
	if len(groupsOf(rules, sudoku.CageGroup)) > 0 {
		notes = append(notes, words.KeyToWalls)
	}
	marks := slices.Compact(slices.Sorted(maps.Values(b.Marks)))
	for _, mark := range marks {
		if mark != 0 {
			notes = append(notes, *markKeys[mark])
		}
	}
	return notes
}

var markKeys = [...]*words.Text{
	Conflict:  &words.KeyToConflict,
	Undecided: &words.KeyToUndecided,
	Add:       &words.KeyToAdd,
	Redundant: &words.KeyToRedundant,
	Repair:    &words.KeyToRepair,
}

var variantNotes = [...]struct {
	variant sudoku.Variant
	note    *words.Text
}{
	{sudoku.Diagonal, &words.NoteDiagonal},
	{sudoku.Windoku, &words.NoteWindoku},
	{sudoku.AntiKnight, &words.NoteAntiKnight},
	{sudoku.AntiKing, &words.NoteAntiKing},
}

// ruleNotes states the variants, and lists each region or cage that lies in pieces.
func ruleNotes(rules *sudoku.Rules) []words.Text {
	var notes []words.Text
	for _, v := range variantNotes {
		if rules.Variants()&v.variant != 0 {
			notes = append(notes, *v.note)
		}
	}
	for _, kind := range []sudoku.GroupKind{sudoku.RegionGroup, sudoku.CageGroup} {
		groups := groupsOf(rules, kind)
		parts := partitionOf(rules.Size(), groups)
		for _, group := range groups {
			if parts.isScattered(group.Cells) {
				notes = append(notes, words.NoteScattered(rules.Size(), group))
			}
		}
	}
	return notes
}
