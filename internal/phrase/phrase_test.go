package phrase

import "testing"

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Count(1, "class"), "1 class"},
		{Count(0, "class"), "0 classes"},
		{Count(1200, "epoch"), "1,200 epochs"},
		{Count(2, "missing category"), "2 missing categories"},
		{Count(2, "key"), "2 keys"},
		{ShellWord("iris.csv@2"), "iris.csv@2"},
		{ShellWord("it's $HOME"), `'it'\''s $HOME'`},
		{Escape("a\x1b\u009b\u202e宽\xff", `\u%04x`, Steers), `a\u001b\u009b\u202e宽` + "\uFFFD"},
		{Escape("\x9b", `\u%04x`, Steers), "\uFFFD"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
