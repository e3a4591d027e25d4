package outfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func draft(t *testing.T, path, text string) *File {
	t.Helper()
	f, err := Create(path)
	check(t, err)
	_, err = io.WriteString(f, text)
	check(t, err)
	return f
}

func expect(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestWholeOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "out.txt")
	check(t, draft(t, path, "old").Commit())
	draft(t, path, "dropped").Discard()
	f := draft(t, path, "new")
	expect(t, path, "old")
	check(t, f.Commit())
	f.Discard()
	expect(t, path, "new")
	if entries, err := os.ReadDir(dir); err != nil || len(entries) != 1 {
		t.Errorf("drafts were left behind: %v, %v", entries, err)
	}
}

func TestKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has other permissions")
	}
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	check(t, os.Symlink("target", link))
	check(t, draft(t, link, "old").Commit())
	check(t, os.Chmod(target, 0o600))
	check(t, draft(t, link, "new").Commit())
	expect(t, target, "new")
	if info, err := os.Stat(target); err != nil || info.Mode() != 0o600 {
		t.Errorf("the mode changed: %v, %v", info, err)
	}
}

func TestErrorsNameTheUsersPath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "out.txt")
	_, err := Create(path)
	if failure, ok := errors.AsType[*fs.PathError](err); !ok || failure.Path != path || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
