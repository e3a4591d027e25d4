package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

var (
	placeholder = regexp.MustCompile(`\{(\d+)(\|[^}]*)?\}`)
	englishWord = regexp.MustCompile(`(^|[ (])[A-Za-z][a-z]+`)
)

// translationFault says what is wrong with an entry, if anything.
func translationFault(en, ja string) string {
	arguments := func(s string) map[string]bool {
		used := map[string]bool{}
		for _, match := range placeholder.FindAllStringSubmatch(s, -1) {
			used[match[1]] = true
		}
		return used
	}
	isJapanese := func(r rune) bool { return unicode.In(r, unicode.Hiragana, unicode.Katakana, unicode.Han) }
	prose := len(englishWord.FindAllString(placeholder.ReplaceAllString(ja, ""), -1)) > 1
	switch {
	case (strings.TrimSpace(en) == "") != (strings.TrimSpace(ja) == "") && englishWord.MatchString(en+ja):
		return "one language is missing"
	case prose && !strings.ContainsFunc(ja, isJapanese):
		return "the Japanese is English"
	case strings.ContainsFunc(en, isJapanese):
		return "the English is Japanese"
	case !maps.Equal(arguments(en), arguments(ja)):
		return "the languages use different arguments"
	}
	return ""
}

func TestTranslationFaults(t *testing.T) {
	for _, bad := range []Text{{"no solution", ""}, {"no solution", "no solution"}, {"解なし", "解なし"}, {"{0} of {1}", "{0} 個"}} {
		if translationFault(bad.en, bad.ja) == "" {
			t.Errorf("%q passed", bad)
		}
	}
}

// TestEveryEntryIsTranslated reads the catalogue's source, so that no entry can be left off a list.
func TestEveryEntryIsTranslated(t *testing.T) {
	paths, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	files, entries := token.NewFileSet(), 0
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			literal, ok := node.(*ast.CompositeLit)
			if !ok || len(literal.Elts) == 0 {
				continue
			}
			if _, keyed := literal.Elts[0].(*ast.KeyValueExpr); keyed && isNamed(literal.Type, "Text") {
				t.Errorf("%s: keys would let a language be left out", files.Position(literal.Pos()))
			}
			if en, ja, ok := entry(literal); ok {
				entries++
				if fault := translationFault(en, ja); fault != "" {
					t.Errorf("%s: %s", files.Position(literal.Pos()), fault)
				}
			}
		}
	}
	if entries < 100 {
		t.Errorf("found only %d entries", entries)
	}
}

func isNamed(expr ast.Expr, name string) bool {
	ident, ok := expr.(*ast.Ident)
	return ok && ident.Name == name
}

// entry returns the two strings of a Text literal, whose type a list may imply.
func entry(literal *ast.CompositeLit) (en, ja string, ok bool) {
	if len(literal.Elts) != 2 || literal.Type != nil && !isNamed(literal.Type, "Text") {
		return "", "", false
	}
	en, hasEnglish := constant(literal.Elts[0])
	ja, hasJapanese := constant(literal.Elts[1])
	return en, ja, hasEnglish && hasJapanese
}

func constant(expr ast.Expr) (string, bool) {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		s, err := strconv.Unquote(expr.Value)
		return s, err == nil
	case *ast.BinaryExpr:
		left, leftOK := constant(expr.X)
		right, rightOK := constant(expr.Y)
		return left + right, leftOK || rightOK
	}
	return "", false
}
