package words

import (
	"errors"
	"io/fs"
	"syscall"

	"github.com/sudoku-sat/sudoku-sat/sudoku"
)

// A Worded error can speak every language.
type Worded interface {
	error
	Words() Text
}

type textError struct{ text Text }

func (e textError) Error() string { return e.text.en }
func (e textError) Words() Text   { return e.text }

// Err returns the message as an error, which [Of] turns back.
func (t Text) Err() error { return textError{t} }

// Of puts an error into words. One that the catalogue does not know stays in English.
func Of(err error) Text {
	if worded, ok := errors.AsType[Worded](err); ok {
		return worded.Words()
	}
	if rule, ok := errors.AsType[*sudoku.RuleError](err); ok {
		return ruleError(rule)
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return Located.Fill(Plain(path.Path), Of(path.Err))
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return noSuchFile
	case errors.Is(err, fs.ErrPermission):
		return noPermission
	case errors.Is(err, syscall.EISDIR):
		return isFolder
	case errors.Is(err, syscall.ENOSPC):
		return diskFull
	case errors.Is(err, syscall.EBADF):
		return notWritable
	}
	return Plain(err.Error())
}

// Located puts a place, {0}, before a message, {1}.
var Located = Text{"{0}: {1}", "{0}: {1}"}

var (
	noSuchFile   = Text{"no such file or folder", "ファイルまたはフォルダーが見つかりません"}
	noPermission = Text{"permission denied", "アクセス権がありません"}
	isFolder     = Text{"is a folder, not a file", "ファイルではなくフォルダーです"}
	notWritable  = Text{"closed, or not open for writing", "閉じられているか、書き込み用に開かれていません"}
	diskFull     = Text{"no space left on the disk", "ディスクに空きがありません"}
)
