package words

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

func TestFill(t *testing.T) {
	entry := Text{"{1} has {0} {0|cell|cells}", "{1}は {0} マス"}
	if got, want := entry.Fill(Int(1), Plain("{0}")), (Text{"{0} has 1 cell", "{0}は 1 マス"}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if got, want := entry.Fill(Int(2), Text{"row", "行"}), (Text{"row has 2 cells", "行は 2 マス"}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestJapaneseQuotesNeedNoSpaces(t *testing.T) {
	if got, want := (Text{"see {0} now", "今 {0} を見る"}).Fill(Quote("a")), (Text{`see "a" now`, "今「a」を見る"}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestQuoteEscapes(t *testing.T) {
	for input, want := range map[string]string{
		"a\x1b[2J\r\n\x00":      `"a\x1b[2J\r\n\x00"`,
		"\u009b\u202e\xff":      `"\u009b\u202e\xff"`,
		"数独　８":                  `"数独　８"`,
		strings.Repeat("あ", 41): `"` + strings.Repeat("あ", 40) + `…"`,
	} {
		if got := Quote(input).In(English); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOf(t *testing.T) {
	_, tooLarge := sudoku.Standard(36)
	for want, err := range map[string]error{
		"解はありません（解なし）。":               fmt.Errorf("wrapped: %w", VerdictNone.Err()),
		"a.txt: ファイルまたはフォルダーが見つかりません": &fs.PathError{Op: "open", Path: "a.txt", Err: fs.ErrNotExist},
		"サイズ 36 には対応していません（4〜25）":     tooLarge,
		`unknown\a`: errors.New("unknown\a"),
	} {
		if got := Of(err).In(Japanese); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRuleErrorsMatchTheLibrary(t *testing.T) {
	for fault := range ruleFaults {
		err := &sudoku.RuleError{Fault: sudoku.RuleFault(fault), Size: 6, Cell: 8, Cage: 2, Found: 7}
		if got := Of(err).In(English); got != err.Error() {
			t.Errorf("the catalogue says %q, the library %q", got, err)
		}
	}
}
