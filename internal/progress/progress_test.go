package progress

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestLineAppearsLateAndMakesWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		line := Start(&terminal, func() string { return "busy" })
		for _, pause := range []time.Duration{delay - refresh/2, refresh} {
			time.Sleep(pause)
			if _, err := io.WriteString(line.Above(&terminal), "answer\n"); err != nil {
				t.Fatal(err)
			}
		}
		time.Sleep(refresh)
		line.Stop()
		time.Sleep(time.Minute)
		if want := "answer\n" + erase + "busy" + erase + "answer\n" + erase + "busy" + erase; terminal.String() != want {
			t.Errorf("got %q, want %q", &terminal, want)
		}
	})
}
