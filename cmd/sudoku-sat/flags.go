package main

import (
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
)

// A flagDoc is all that help and completion know about a flag.
type flagDoc struct {
	name, short string
	value       string // what to call the value, as in N; empty for a toggle or a choice
	help        words.Text
	choices     []string // values to offer
}

// pathValue names a value that the shell should complete as a file.
const pathValue = "PATH"

func (d flagDoc) takesValue() bool { return d.value != "" || d.choices != nil }

// A flagSet is pflag's, with documentation in every language.
type flagSet struct {
	*pflag.FlagSet
	docs []flagDoc
}

func newFlagSet() *flagSet {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Usage = func() {}
	return &flagSet{FlagSet: flags, docs: make([]flagDoc, 0, 24)}
}

// toggle declares a flag that needs no value.
func (f *flagSet) toggle(doc flagDoc, on *bool) {
	f.docs = append(f.docs, doc)
	f.BoolVarP(on, doc.name, doc.short, *on, "")
}

// parsed declares a flag whose value goes to parse. The error says what was expected.
func (f *flagSet) parsed(doc flagDoc, parse func(string) error) {
	f.docs = append(f.docs, doc)
	f.FuncP(doc.name, doc.short, "", parse)
}

// choice declares a flag that takes one of doc.choices, and passes on its index.
func (f *flagSet) choice(doc flagDoc, choose func(i int)) {
	f.parsed(doc, func(value string) error {
		i := slices.Index(doc.choices, strings.ToLower(value))
		if i < 0 {
			return words.WantChoice.Fill(plainList(doc.choices)).Err()
		}
		choose(i)
		return nil
	})
}

// number declares a flag that takes a whole number from least to most.
func (f *flagSet) number(doc flagDoc, least, most int64, set func(int64)) {
	f.parsed(doc, func(value string) error {
		n, err := strconv.ParseInt(value, 10, 64)
		switch {
		case err == nil && least <= n && n <= most:
			set(n)
			return nil
		case most == math.MaxInt64:
			return words.WantPositive.Fill(words.Int(least)).Err()
		}
		return words.WantNumber.Fill(words.Int(least), words.Int(most)).Err()
	})
}

// path declares a flag that takes the name of a file or folder.
func (f *flagSet) path(doc flagDoc, path *string) {
	doc.value = pathValue
	f.parsed(doc, func(value string) error {
		if value == "" {
			return words.WantPath.Err()
		}
		*path = value
		return nil
	})
}

func plainList[S ~string](names []S) words.Text {
	items := make([]words.Text, len(names))
	for i, name := range names {
		items[i] = words.Plain(string(name))
	}
	return words.List(items...)
}

// explainFlagError rewords one of pflag's errors.
func (a *app) explainFlagError(err error) words.Text {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return a.explainUnknownFlag(unknown.GetSpecifiedName(), unknown.GetSpecifiedShortnames())
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return words.FlagNeedsValue.Fill(words.Plain("--" + missing.GetFlag().Name))
	}
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		expected := words.Of(bad.Unwrap())
		if bad.GetFlag().Value.Type() == "bool" {
			expected = words.WantChoice.Fill(plainList([]string{"true", "false"}))
		}
		return words.BadFlagValue.Fill(words.Plain("--"+bad.GetFlag().Name), words.Quote(bad.GetValue()), expected)
	}
	if syntax, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return words.UnknownFlag.Fill(words.Quote(syntax.GetSpecifiedFlag()))
	}
	return words.Of(err)
}

// explainUnknownFlag takes the flag's name and, for a short one, the letters typed from it on.
func (a *app) explainUnknownFlag(name, letters string) words.Text {
	typed := "--" + name
	if letters != "" {
		typed = "-" + letters
	}
	var owners []string
	for _, c := range commands() {
		if slices.ContainsFunc(c.flags().docs, func(d flagDoc) bool { return typed == "--"+d.name || typed == "-"+d.short }) {
			owners = append(owners, c.name)
		}
	}
	if owners != nil {
		return words.ForeignFlag.Fill(words.Plain(typed), words.Plain(a.command.name), plainList(owners))
	}
	var names []string
	for _, doc := range a.flags.docs {
		names = append(names, doc.name)
	}
	problem := words.UnknownFlag.Fill(words.Quote(typed))
	if match, ok := nearest(strings.TrimLeft(typed, "-"), names); ok {
		return words.DidYouMean.Fill(problem, words.Plain("--"+match))
	}
	return problem
}
