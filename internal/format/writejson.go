package format

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// AppendJSON appends a puzzle as one line of JSON Lines.
func AppendJSON(dst []byte, index int64, r Record) []byte {
	dst = strconv.AppendInt(append(dst, `{"index":`...), index, 10)
	dst = append(r.Symbols.AppendLine(append(dst, `,"puzzle":"`...), r.Puzzle.Givens()), '"')
	dst = AppendRuleFields(dst, r)
	if r.Label != "" {
		quoted, _ := json.Marshal(r.Label) // a string always has an encoding
		dst = append(append(dst, `,"label":`...), quoted...)
	}
	return append(dst, "}\n"...)
}

// AppendRuleFields appends to an open JSON object, each after a comma, the fields
// that say what its "puzzle" does not. A plain 9×9 puzzle has none.
func AppendRuleFields(dst []byte, r Record) []byte {
	rules := r.Puzzle.Rules()
	if name := symbolsName(rules, r.Symbols); name != "" {
		dst = fmt.Appendf(dst, `,%q:%q`, symbolsField, name)
	}
	if rows, _ := rules.Box(); rows == 0 {
		dst = fmt.Appendf(dst, `,%q:%q`, regionsField, regionLabels(rules))
	} else if !HasUsualBoxes(rules) {
		dst = fmt.Appendf(dst, `,%q:%q`, boxField, boxShape(rules))
	}
	if names := VariantNames(rules.Variants()); names != nil {
		dst = fmt.Appendf(dst, `,%q:["%s"]`, variantsField, strings.Join(names, `","`))
	}
	var cages []string
	for _, cage := range cagesOf(rules) {
		cages = append(cages, fmt.Sprintf(`{"sum":%d,"cells":["%s"]}`, cage.Sum, strings.Join(cellNames(rules, cage.Cells), `","`)))
	}
	if cages != nil {
		dst = fmt.Appendf(dst, `,%q:[%s]`, cagesField, strings.Join(cages, ","))
	}
	if r.Puzzle.HasCandidates() {
		dst = fmt.Appendf(dst, `,%q:[%s]`, candidatesField, strings.Join(candidateLists(r.Puzzle), ","))
	}
	return dst
}

func candidateLists(p sudoku.Puzzle) []string {
	side := p.Rules().Size()
	lists := make([]string, side*side)
	for cell := range lists {
		var digits []string
		for digit := 1; digit <= side; digit++ {
			if p.Candidates(cell).Has(digit) {
				digits = append(digits, strconv.Itoa(digit))
			}
		}
		lists[cell] = "[" + strings.Join(digits, ",") + "]"
	}
	return lists
}
