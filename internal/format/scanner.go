package format

import (
	"strings"
	"unicode"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A scanner is handed the input line by line, and queues each record as soon as
// no later line can change it. It never asks for input, so it never waits.
type scanner struct {
	builder
	records  []Record // found, and not yet taken
	found    bool     // there has been a record
	progress bool     // the current line ended a record, or held a solution
	fatal    *Error   // a limit was passed

	firstOnOneLine bool // the first record stood on a line of its own
	onOneLine      bool // so does the current one
	lineSide       int  // the size of the last puzzle that did
	gridSide       int  // the size of the last puzzle that did not
	fast           fastShape

	title     string     // the text above the next puzzle
	section   section    // the format that has the next line, or nil
	table     *table     // the last header
	cellTable *cellTable // the last header with a column for each cell
	paragraph paragraph  // rows that are not yet a grid
	sukaku    []draft    // lines that may be the rows of a Sukaku
	heading   heading
	wide      wideRows
	list      plainList
}

// A section is a run of lines in a format that announces itself.
type section interface {
	// scan reads a line, and reports whether it belonged to the section.
	scan(l line) bool
	// finish is called when the section, or the input, has ended.
	finish()
}

func (s *scanner) scan(l line) {
	if l.more && !strings.HasSuffix(l.text, ",") && !strings.HasSuffix(l.text, ">") {
		s.fatal = lineTooLong(l) // not even JSON or XML can be cut into pieces
		return
	}
	if s.section != nil {
		if s.section.scan(l) {
			return
		}
		s.endSection()
	}
	if section := s.openSection(l); section != nil {
		s.section = section
		section.scan(l)
		return
	}
	if l.more {
		s.fatal = lineTooLong(l)
		return
	}
	s.scanText(l)
}

func lineTooLong(l line) *Error {
	return &Error{Position{Line: l.number}, words.LongLine.Fill(words.Int(maxLineBytes >> 20))}
}

func recordTooLarge(at Position) *Error {
	return &Error{at, words.LargeRecord.Fill(words.Int(maxRecordBytes>>20), words.Int(maxHeldValues))}
}

// openSection returns the section that a line starts, or nil.
func (s *scanner) openSection(l line) section {
	var opened section
	switch text := strings.TrimSpace(l.text); {
	case text == "" || isComment(text):
		return nil
	case opensCode(l) && s.tableDrafts(l) == nil:
		return &codeSection{scanner: s} // its lists may be rows of the paragraph
	case opensXML(text):
		opened = &xmlSection{scanner: s}
	case opensRuleFile(text):
		opened = &ruleFile{scanner: s}
	case opensPzpr(text):
		opened = &pzprFile{scanner: s}
	case strings.EqualFold(text, "[State]"):
		opened = &savedState{}
	default:
		return nil
	}
	s.flush()
	return opened
}

func (s *scanner) endSection() {
	if s.section != nil {
		s.section.finish()
		s.section = nil
	}
}

// scanText reads a line that belongs to no section.
func (s *scanner) scanText(l line) {
	text := strings.Trim(l.text, " \t")
	switch {
	case text == "" && !s.paragraph.mayBeBlankRow(l):
		s.pause(emptyLineGap)
	case isComment(text):
		s.pause(commentGap)
		if strings.HasPrefix(text, "# ") && s.lineSide == 0 {
			s.setTitle(l.trim(" \t").from(2))
		}
	case isBorder(text) || s.heading.isUnderline(l):
		s.pause(borderGap)
	case s.scanPuzzleLine(l), s.scanCellHeader(l):
	case (text == "{}" || text == "null") && s.onOneLine && len(s.paragraph.rows) == 0: // in JSON Lines
		s.flush()
		s.emit(failed(l.position(), words.NoPuzzleInRecord))
	case mayBeRow(l):
		s.list.noteOther(l, s.found)
		s.flushSukaku()
		s.heading.noteRow(l)
		s.addRow(newRow(l))
	default:
		s.scanProse(l)
	}
}

// isComment leaves out "#12 PUZZLE", where the # starts an id, and a spreadsheet's errors.
func isComment(text string) bool {
	for _, fault := range [...]string{"#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"} {
		if strings.HasPrefix(text, fault) {
			return false
		}
	}
	if len(text) > 1 && text[0] == '#' && digit.has(text[1]) {
		return len(puzzleTokens(line{text: text})) == 0
	}
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")
}

func (s *scanner) scanProse(l line) {
	s.flush()
	if key, _, ok := cutRuleKey(l); ok && key.changesRules() {
		s.emit(failed(l.position(), words.RulesNeedHeader.Fill(words.Plain(ruleFileHeader))))
	} else if variant := notedVariant(l) &^ s.options.Variants; variant != 0 {
		s.emit(failed(l.position(), words.RuleNeedsFlag.Fill(words.Plain(VariantNames(variant)[0]))))
	} else if header := readHeader(l); header != nil {
		s.table, s.title, s.fast.ready = header, "", false
	} else if !strings.HasPrefix(l.text, "```") && !strings.HasPrefix(l.text, "sep=") {
		s.list.noteOther(l, s.found)
		s.heading.line = l.trim(" \t")
		s.setTitle(l.trim(" \t,;\""))
	}
}

// notedVariant returns the variant that a line names, if it is one of the notes
// that this program prints under a board.
func notedVariant(l line) sudoku.Variant {
	text := l.trim(" ").original()
	for _, v := range variantNames {
		if text == v.note.In(words.English) || text == v.note.In(words.Japanese) {
			return v.variant
		}
	}
	return 0
}

func (s *scanner) setTitle(l line) {
	if s.options.KeepLabels {
		s.title = l.original()
	}
}

func (s *scanner) takeTitle() string {
	title := s.title
	s.title = ""
	return title
}

// cleanLabel puts a label on one short line, with nothing that could disturb a terminal.
func cleanLabel(label string) string {
	if len(label) > maxLabelBytes {
		label = strings.ToValidUTF8(label[:maxLabelBytes], "")
	}
	return strings.Join(strings.FieldsFunc(label, func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) }), " ")
}

// emit queues the record of a draft, and reports whether it is a puzzle.
func (s *scanner) emit(d draft) bool {
	if !s.found {
		s.firstOnOneLine = s.onOneLine
	}
	s.found, s.progress = true, true
	record := s.build(d)
	s.records = append(s.records, record)
	return record.Err == nil
}

// flush ends whatever was waiting for more lines of its kind.
func (s *scanner) flush() {
	s.flushRows(len(s.paragraph.rows))
	s.flushSukaku()
}

func (s *scanner) finish() {
	s.endSection()
	s.flush()
}

// A savedState is the [State] section of an .sdk file: the player's work, which is no puzzle.
type savedState struct{ rows int }

func (state *savedState) scan(l line) bool {
	state.rows++
	return state.rows == 1 || state.rows <= 1+classicSide && mayBeRow(l)
}

func (*savedState) finish() {}
