package words

// Mistakes on the command line, and what the program says as it runs.
var (
	ProgramError   = Text{"sudoku-sat: {0}", "sudoku-sat: {0}"}
	SeeHelp        = Text{"{0}\nRun 'sudoku-sat {1}--help' for usage.", "{0}\n使い方は 'sudoku-sat {1}--help' で表示できます。"}
	DidYouMean     = Text{"{0}; did you mean {1}?", "{0}。もしかして {1} ですか？"}
	UnknownFlag    = Text{"unknown flag {0}", "不明なオプション {0}"}
	ForeignFlag    = Text{"{0} does not apply to {1}; it is a flag of {2}", "{0} は {1} では使えません（{2} のオプションです）"}
	UnknownCommand = Text{"{0} is no command, and there is no such file", "{0} というコマンドもファイルも見つかりません"}
	CommandTooLate = Text{"{0}; the command goes before the inputs", "{0}。コマンドは入力より前に書いてください"}
	FlagNeedsValue = Text{"{0} needs a value", "{0} には値が必要です"}
	BadFlagValue   = Text{"{0} {1}: {2}", "{0} {1}: {2}"}
	FlagsClash     = Text{"{0} and {1} cannot be used together", "{0} と {1} は同時に指定できません"}
	WantChoice     = Text{"expected one of {0}", "次のいずれかを指定してください: {0}"}
	WantNumber     = Text{"expected a whole number from {0} to {1}", "{0} から {1} までの整数を指定してください"}
	WantPositive   = Text{"expected a whole number, {0} or more", "{0} 以上の整数を指定してください"}
	WantDuration   = Text{"expected a time with a unit, such as 2s or 500ms", "2s や 500ms のように、単位を付けて時間を指定してください"}
	WantPath       = Text{"expected a path", "パスを指定してください"}
	WrongExtension = Text{"{0} cannot write {1}; name another file, or choose --format from {2}", "{0} は {1} 形式を出力できません。別のファイル名にするか、--format で選んでください: {2}"}
	WantOperands   = Text{"expected: sudoku-sat {0} {1}", "次の形で指定してください: sudoku-sat {0} {1}"}
	WantOnePuzzle  = Text{"a second puzzle starts here, but {0} takes only one", "ここから2問目ですが、{0} が扱えるのは1問だけです"}
	OutputKept     = Text{"{0} was not written, as part of the input got no answer", "処理できなかった入力があるため、{0} には書き込んでいません"}

	ProgressPuzzles   = Text{"{0} {0|puzzle|puzzles} done", "{0} 問完了"}
	ProgressSolutions = Text{"{0} {0|solution|solutions} so far", "ここまでの解: {0} 個"}
	StatsTotals       = Text{"{0} {0|puzzle|puzzles} in {1} s, {2} a second", "{0} 問、{1} 秒、毎秒 {2} 問"}
	StatsByStatus     = Text{"{0}: {1}", "{0}: {1}"}
)
