package format

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// mostMembers is how many members an object may have before it is taken for a
// collection of puzzles, which are then read as they come.
const mostMembers = 256

// settle deals with a value that has just ended. Its puzzles are reported at
// once, unless later members of its object may add rules to them. Only what may
// yet be part of a puzzle is kept, so memory does not grow with the input.
func (c *codeSection) settle(v *value) {
	var parent *value
	if len(c.open) > 0 {
		parent = c.open[len(c.open)-1]
	}
	switch {
	case v.ignored:
		c.progress = c.progress || len(v.text) >= smallCells || len(v.items) > 0
		c.release(v)
	case v.part && parent != nil:
		c.hold(parent, v)
	case v.object:
		if c.readObject(v); !v.yielded {
			c.reportMissing(v, parent)
		}
		c.release(v)
	case parent != nil && parent.object:
		if c.hold(parent, v); len(parent.items) > mostMembers {
			c.readObject(parent)
			c.release(parent)
		}
	default:
		c.settleItem(v, parent)
	}
	if parent != nil {
		parent.yielded = parent.yielded || v.yielded
	}
}

// settleItem deals with a value that is in a list, or in nothing.
func (c *codeSection) settleItem(v, list *value) {
	mayBeRow := v.mayBeRow()
	if !mayBeRow || repeatsSymbol(v.rowCells()) && v.row().isSmallPuzzle() {
		drafts := c.draftsIn(v)
		if v.yielded = v.yielded || len(drafts) > 0; v.yielded && list != nil {
			// The items before it were no rows, then.
			for _, item := range list.items {
				c.readAmongPuzzles(item)
			}
			c.release(list)
		}
		for _, d := range drafts {
			c.reportItem(d, list)
		}
	}
	switch {
	case v.yielded:
		c.release(v)
	case list != nil && !list.yielded:
		c.hold(list, v)
	case list != nil:
		c.readAmongPuzzles(v)
		c.release(v)
	case mayBeRow && v.container:
		c.addRow(v.row())
		c.release(v)
	default:
		c.release(v)
	}
}

// readAmongPuzzles deals with a short item of a list that holds whole puzzles.
func (c *codeSection) readAmongPuzzles(v *value) {
	if !v.mayBeRow() {
		return
	}
	cells := v.rowCells()
	isCutShort := len(cells) >= classicSide && countLetters(cells) == 0 && (v.container || strings.Count(v.text, ".") > 2)
	if isCutShort || v.row().isSmallPuzzle() {
		c.report(c.wholeDraft(v.position(), cells, !v.container))
	}
}

func (c *codeSection) hold(parent, v *value) {
	parent.items = append(parent.items, v)
	if c.held++; c.held > maxHeldValues {
		c.fatal = recordTooLarge(parent.position())
	}
}

func (c *codeSection) release(v *value) {
	for _, item := range v.items {
		c.held--
		c.release(item)
	}
	v.items = nil
}

// reportItem reports a grid in a list, unless it is the solution of its neighbour.
// So a full grid waits for the next item.
func (c *codeSection) reportItem(d draft, list *value) {
	paired := list != nil && list == c.last.list
	switch {
	case paired && d.solves(c.last.draft):
		c.last, c.progress = listedDraft{}, true
	case paired && c.last.solves(d):
		c.last = listedDraft{}
		c.report(d)
	case list != nil && d.isFull():
		c.endPair()
		c.last = listedDraft{d, list}
	default:
		c.report(d)
		if list != nil {
			c.last = listedDraft{d, list}
		}
	}
}

// A listedDraft is a grid and the list that it is an item of.
type listedDraft struct {
	draft
	list *value
}

// endPair reports a full grid that has waited for its puzzle in vain.
func (c *codeSection) endPair() {
	last := c.last
	if c.last = (listedDraft{}); last.isFull() {
		c.report(last.draft)
	}
}

func (c *codeSection) report(d draft) {
	c.endPair()
	onOneLine := c.onOneLine
	c.flush()
	if d.label == "" {
		d.label = c.takeTitle()
	}
	c.onOneLine = onOneLine && d.packed
	c.emit(d)
}

func (v *value) isScalar() bool { return !v.container }

// mayBeRow reports whether v is a short list of cells, or a string of them.
func (v *value) mayBeRow() bool {
	if v.isScalar() {
		// A short word or number is likelier a name, such as r4c7.
		plausible := len(v.text) >= classicSide || v.quoted && len(v.text) >= sudoku.MinSize && (digit.all(v.text) || blankMark.any(v.text))
		return plausible && len(v.rowCells()) < longToken && mayBeRow(v.line)
	}
	return sudoku.MinSize <= len(v.items) && len(v.items) < longToken && v.isCellList()
}

func (v *value) isCellList() bool {
	return every(v.items, (*value).isScalar) && most(v.items, func(item *value) bool { return isCell(item.text) })
}

func (v *value) rowCells() []cell {
	if v.isScalar() {
		return packedCells(v.tokens(betweenCells)...)
	}
	cells := make([]cell, len(v.items))
	for i, item := range v.items {
		cells[i] = item.trim(" ").cell()
	}
	return cells
}

func (v *value) row() row {
	if v.isScalar() {
		return newRow(v.line)
	}
	return row{line: v.line, cells: v.rowCells(), listed: true}
}

// draftsIn returns the puzzles that a string or a list is, sound or not.
func (c *codeSection) draftsIn(v *value) []draft {
	switch {
	case v.isScalar() && len(v.text) >= smallCells:
		// Escaped line ends keep their width, so that columns stay true.
		text := v.line
		text.text = strings.ReplaceAll(strings.ReplaceAll(text.text, `\n`, "  "), `\r`, "  ")
		return c.fieldDrafts(text)
	case v.isScalar() || len(v.items) == 0:
		return nil
	case v.isCellList():
		if len(v.items) < longToken && !v.row().isSmallPuzzle() {
			return nil
		}
		d := c.wholeDraft(v.position(), v.rowCells(), false)
		d.numeric = !v.items[0].quoted
		return []draft{d}
	case most(v.items, (*value).mayBeRow):
		return c.listedRows(v)
	}
	return nil
}

// listedRows reads a list of rows.
func (c *codeSection) listedRows(v *value) []draft {
	var rows []row
	for _, item := range v.items {
		rows = append(rows, item.row())
	}
	c.onOneLine = false
	drafts := c.shortLineDrafts(rows)
	if drafts == nil {
		drafts = c.gridDrafts(rows)
	}
	if len(drafts) == 1 {
		drafts[0].at = v.position()
	}
	return drafts
}

// readObject reports the puzzles among an object's members, with the rules that the others state.
func (c *codeSection) readObject(object *value) {
	members := slices.DeleteFunc(slices.Clone(object.items), func(v *value) bool { return v.part })
	label := findName(members, (*value).name, labelNames[:])
	var drafts []draft
	if i := findName(members, (*value).name, puzzleNames[:]); i >= 0 {
		drafts = c.namedDrafts(members[i], slices.ContainsFunc(object.items, statesRules))
		if len(drafts) > 0 {
			drafts = append(drafts, c.morePuzzles(slices.Concat(members[:i], members[i+1:]))...)
		}
	}
	if drafts == nil {
		drafts = c.draftsAmong(members)
	}
	if drafts == nil && slices.ContainsFunc(object.items, statesRules) {
		if object.yielded {
			c.report(failed(object.position(), words.RulesApart))
		} else if slices.ContainsFunc(object.items, func(v *value) bool { return v.key != string(variantsField) }) {
			drafts = []draft{{at: object.position()}}
		}
	}
	for _, d := range drafts {
		if label >= 0 && (members[label].quoted || !members[label].container && !members[label].isEmpty()) {
			d.label = unescape(members[label].original())
		}
		d.at.Line = object.number
		if d.err == nil {
			d.err = readRuleFields(&d, object)
		}
		c.report(d)
		object.yielded = true
	}
}

// namedDrafts reads a member whose key says that it is a puzzle. It may still be
// a title, unless it is made of cells or has rules beside it.
func (c *codeSection) namedDrafts(v *value, hasRules bool) []draft {
	drafts := c.draftsIn(v)
	isCells := v.quoted && blankMark.count(v.text) > 2 && countPlainCells(v.text) == len(v.text)
	if v.isEmpty() || len(drafts) > 1 || len(drafts) == 1 && drafts[0].err == nil || !hasRules && (drafts != nil || !isCells) {
		return drafts
	}
	var tokens []line
	for _, scalar := range v.scalars() {
		tokens = append(tokens, scalar.tokens(betweenCells)...)
	}
	if !hasRules {
		return []draft{c.wholeDraft(v.position(), packedCells(tokens...), true)}
	}
	return []draft{c.knownGrid(v.position(), tokens)}
}

// morePuzzles returns the puzzles in the members beside the one that is named as
// such. A list whose numbers clash is other data, such as a mask.
func (c *codeSection) morePuzzles(members []*value) (drafts []draft) {
	for _, member := range members {
		for _, d := range c.draftsIn(member) {
			isLabel := slices.Contains(labelNames[:], strings.ToLower(member.key))
			if !isLabel && d.isOpen() && (member.quoted && d.size.Side >= classicSide || c.isSound(d)) {
				drafts = append(drafts, d)
			}
		}
	}
	return drafts
}

// reportMissing reports an object with no puzzle, if it is a record that should
// have one: skipping it would put the answers out of step with the input.
func (c *codeSection) reportMissing(object, parent *value) {
	isRecord := object.key == "" && object.text == "{"
	followsPuzzles := parent == nil && c.found && c.onOneLine || parent != nil && !parent.object && parent.yielded
	status := object.member("status")
	d := failed(object.position(), words.NoPuzzleInRecord)
	if i := findName(object.items, (*value).name, puzzleNames[:]); i >= 0 && object.items[i].isData() && (isRecord || object.items[i].key == "puzzle") {
		member := object.items[i]
		d = failed(member.position(), words.NoPuzzleInMember.Fill(words.Quote(member.original()), words.Quote(member.key)))
	} else if !isRecord || !followsPuzzles && (status == nil || status.text != "error") {
		return
	}
	c.report(d)
	object.yielded = true
}

func (v *value) name() string { return v.key }

// isData reports whether v is a string, a list or null, and not a count or a program's variable.
func (v *value) isData() bool { return v.quoted || v.container || v.isEmpty() }

// draftsAmong returns the puzzles in members whose keys say nothing. Beside a
// puzzle, a full grid is its solution.
func (c *codeSection) draftsAmong(members []*value) []draft {
	var drafts []draft
	for _, member := range members {
		drafts = append(drafts, c.draftsIn(member)...)
	}
	return withoutSolution(drafts)
}

// unescape returns what the text between a string's quotes stands for.
func unescape(text string) string {
	var plain string
	if !strings.Contains(text, `\`) || json.Unmarshal([]byte(`"`+text+`"`), &plain) != nil {
		return text
	}
	return plain
}
