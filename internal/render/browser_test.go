package render

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

// A browser is a headless Chromium, driven through the DevTools protocol over
// two pipes, so that clicks and keys arrive as a user's do.
type browser struct {
	t        *testing.T
	commands *os.File
	replies  *bufio.Reader
	sent     int
	session  string
}

func startBrowser(t *testing.T) *browser {
	program, err := exec.LookPath("chromium")
	if err != nil || runtime.GOOS == "windows" {
		t.Skip("no chromium on PATH, or no way to hand it pipes")
	}
	profile, err := os.MkdirTemp("", "chromium") // not t.TempDir: Chromium's children may write to it late
	if err != nil {
		t.Fatal(err)
	}
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--remote-debugging-pipe", "--user-data-dir=" + profile,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium refuses to start as root without it
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	command := exec.CommandContext(ctx, program, args...)
	itsInput, commands := pipe(t)
	replies, itsOutput := pipe(t)
	command.ExtraFiles = []*os.File{itsInput, itsOutput}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	itsOutput.Close() // so that a crash ends a read
	t.Cleanup(func() {
		commands.Close() // Chromium quits when its pipe closes
		command.Wait()
		cancel()
		os.RemoveAll(profile)
	})
	b := &browser{t: t, commands: commands, replies: bufio.NewReader(replies)}
	target := b.call("Target.createTarget", `{"url":"about:blank"}`).TargetID
	b.session = b.call("Target.attachToTarget", `{"targetId":%q,"flatten":true}`, target).SessionID
	b.call("Page.enable", `{}`)
	return b
}

func pipe(t *testing.T) (r, w *os.File) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { r.Close(); w.Close() })
	return r, w
}

// A result holds the fields of every reply that the tests read.
type result struct {
	TargetID, SessionID string
	Result              struct{ Value string }
	ExceptionDetails    json.RawMessage
}

type message struct {
	ID     int
	Method string
	Result result
	Error  json.RawMessage
}

func (b *browser) send(method, params string, args ...any) {
	b.sent++
	session := ""
	if b.session != "" {
		session = fmt.Sprintf(`"sessionId":%q,`, b.session)
	}
	fmt.Fprintf(b.commands, `{"id":%d,%s"method":%q,"params":%s}`+"\x00", b.sent, session, method, fmt.Sprintf(params, args...))
}

func (b *browser) await(wanted func(message) bool) result {
	b.t.Helper()
	for {
		text, err := b.replies.ReadBytes(0)
		var m message
		if err == nil {
			err = json.Unmarshal(text[:len(text)-1], &m)
		}
		if err != nil || m.Error != nil || m.Result.ExceptionDetails != nil {
			b.t.Fatalf("chromium: %v %s", err, text)
		}
		if wanted(m) {
			return m.Result
		}
	}
}

func (b *browser) call(method, params string, args ...any) result {
	b.t.Helper()
	b.send(method, params, args...)
	return b.await(func(m message) bool { return m.ID == b.sent })
}

// open shows a page on the screen of a small phone.
func (b *browser) open(page []byte) {
	path := filepath.Join(b.t.TempDir(), "page.html")
	if err := os.WriteFile(path, page, 0o644); err != nil {
		b.t.Fatal(err)
	}
	b.call("Emulation.setDeviceMetricsOverride", `{"width":320,"height":568,"deviceScaleFactor":1,"mobile":true}`)
	b.send("Page.navigate", `{"url":%q}`, (&url.URL{Scheme: "file", Path: path}).String())
	b.await(func(m message) bool { return m.Method == "Page.loadEventFired" })
}

// eval returns the value of some JavaScript, as text.
func (b *browser) eval(expression string) string {
	b.t.Helper()
	return b.call("Runtime.evaluate", `{"expression":%q}`, "String("+expression+")").Result.Value
}

func (b *browser) expect(expression, want string) {
	b.t.Helper()
	if got := b.eval(expression); got != want {
		b.t.Errorf("%s\n got %q\nwant %q", expression, got, want)
	}
}

func (b *browser) click(selector string) {
	b.t.Helper()
	middle := b.eval(fmt.Sprintf("(e => { e.scrollIntoView({block: 'nearest'}); const r = e.getBoundingClientRect(); "+
		"return `\"x\":${r.x + r.width/2},\"y\":${r.y + r.height/2}` })(document.querySelector(%q))", selector))
	for _, event := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", `{"type":%q,%s,"button":"left","clickCount":1}`, event, middle)
	}
}

func (b *browser) press(key string) {
	b.t.Helper()
	for _, event := range []string{"rawKeyDown", "keyUp"} {
		b.call("Input.dispatchKeyEvent", `{"type":%q,"key":%q}`, event, key)
	}
}
