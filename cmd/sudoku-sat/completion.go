package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
)

func setupCompletion(a *app) action {
	return func(_ context.Context, operands []string) error {
		scripts := map[string]func(words.Lang) string{"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}
		if len(operands) != 1 || scripts[operands[0]] == nil {
			return a.operandsError()
		}
		return a.print(scripts[operands[0]](a.printer.Lang))
	}
}

// spellings returns the ways to write a flag.
func (d flagDoc) spellings() []string {
	if d.short == "" {
		return []string{"--" + d.name}
	}
	return []string{"--" + d.name, "-" + d.short}
}

// operandChoices returns the words that a command takes in place of files, if any.
func (c command) operandChoices() string {
	if !strings.Contains(c.operands, "|") {
		return ""
	}
	return strings.ReplaceAll(c.operands, "|", " ")
}

const bashTemplate = `_sudoku_sat() {
  local cur=${COMP_WORDS[COMP_CWORD]} prev=${COMP_WORDS[COMP_CWORD-1]} command= flags= words= word
  # Bash splits --flag=value at the sign.
  if [[ $cur == = ]]; then cur=; elif [[ $prev == = ]]; then prev=${COMP_WORDS[COMP_CWORD-2]}; fi
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in %s) command=$word; break ;; esac
  done
  [[ -n $command ]] || { command=solve; words='%s'; }
  case $command in
%s  esac
  [[ $cur != -* ]] || words=$flags
  COMPREPLY=($(compgen -W "$words" -- "$cur"))
}
complete -o default -F _sudoku_sat sudoku-sat
`

func bashCompletion(words.Lang) string {
	var cases strings.Builder
	for _, c := range commands() {
		var names []string
		fmt.Fprintf(&cases, "  %s)\n    case $prev in\n", c.name)
		for _, doc := range c.flags().docs {
			names = append(names, "--"+doc.name)
			if doc.takesValue() {
				fmt.Fprintf(&cases, "    %s) COMPREPLY=($(compgen -W '%s' -- \"$cur\")); return ;;\n",
					strings.Join(doc.spellings(), "|"), strings.Join(doc.choices, " "))
			}
		}
		fmt.Fprintf(&cases, "    esac\n    flags='%s' words+=' %s' ;;\n", strings.Join(names, " "), c.operandChoices())
	}
	names := commandNames()
	return fmt.Sprintf(bashTemplate, strings.Join(names, "|"), strings.Join(names, " "), &cases)
}

const zshTemplate = `#compdef sudoku-sat
_sudoku_sat() {
  local -a subcommands=(
%s  )
  local -i at=${words[(i)(%s)]}
  local command=solve
  if (( at < CURRENT )); then
    command=$words[at]
    words[at]=()
    (( CURRENT-- ))
  elif (( CURRENT == 2 )) && [[ $PREFIX != -* ]]; then
    _describe command subcommands
  fi
  case $command in
%s  esac
}
if [[ $funcstack[1] == _sudoku-sat ]]; then _sudoku_sat "$@"; else compdef _sudoku_sat sudoku-sat; fi
`

func zshCompletion(lang words.Lang) string {
	quote := func(s string) string { return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'" }
	escape := strings.NewReplacer("[", `\[`, "]", `\]`, ":", `\:`).Replace
	var summaries, cases strings.Builder
	for _, c := range commands() {
		fmt.Fprintf(&summaries, "    %s\n", quote(c.name+":"+c.help.Summary.In(lang)))
		fmt.Fprintf(&cases, "  %s) _arguments -s \\\n", c.name)
		for _, doc := range c.flags().docs {
			for i, spec := range doc.spellings() {
				value := ""
				switch {
				case doc.choices != nil:
					value = ":" + doc.name + ":(" + strings.Join(doc.choices, " ") + ")"
				case doc.value == pathValue:
					value = ":" + doc.name + ":_files"
				case doc.value != "":
					value = ":" + doc.name + ": "
				}
				if doc.takesValue() {
					spec += []string{"=", "+"}[i]
				}
				fmt.Fprintf(&cases, "    %s \\\n", quote(spec+"["+escape(doc.help.In(lang))+"]"+value))
			}
		}
		operands := "_files"
		if choices := c.operandChoices(); choices != "" {
			operands = "(" + choices + ")"
		}
		fmt.Fprintf(&cases, "    '*:input:%s' ;;\n", operands)
	}
	return fmt.Sprintf(zshTemplate, &summaries, strings.Join(commandNames(), "|"), &cases)
}

func fishCompletion(lang words.Lang) string {
	quote := func(t words.Text) string { return "'" + strings.ReplaceAll(t.In(lang), "'", `\'`) + "'" }
	names := commandNames()
	var script strings.Builder
	for i, c := range commands() {
		fmt.Fprintf(&script, "complete -c sudoku-sat -n 'not __fish_seen_subcommand_from %s' -a %s -d %s\n",
			strings.Join(names, " "), c.name, quote(c.help.Summary))
		when := "__fish_seen_subcommand_from " + c.name
		if i == 0 {
			when = "not __fish_seen_subcommand_from " + strings.Join(names[1:], " ")
		}
		if choices := c.operandChoices(); choices != "" {
			fmt.Fprintf(&script, "complete -c sudoku-sat -n '%s' -f -a '%s'\n", when, choices)
		}
		for _, doc := range c.flags().docs {
			fmt.Fprintf(&script, "complete -c sudoku-sat -n '%s' -l %s -d %s", when, doc.name, quote(doc.help))
			if doc.short != "" {
				script.WriteString(" -s " + doc.short)
			}
			if doc.value == pathValue {
				script.WriteString(" -r")
			} else if doc.takesValue() {
				fmt.Fprintf(&script, " -x -a '%s'", strings.Join(doc.choices, " "))
			}
			script.WriteByte('\n')
		}
	}
	return script.String()
}
