package dataset

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	lihang     = "x1,x2,y\n3,3,1\n4,3,1\n1,1,-1\n"
	lihangRows = "1 [3 3]; 1 [4 3]; -1 [1 1]"
)

// flags holds the options of one import.
type flags struct {
	ReadOptions
	Options
}

// parseFlags reads options as ctl spells them. Other words are ignored, so it reads a hint too.
func parseFlags(line string) (f flags) {
	single := map[string]*string{
		"--label": &f.Label, "--id": &f.ID, "--positive": &f.Positive, "--missing": &f.Missing,
		"--delimiter": &f.Delimiter, "--decimal": &f.Decimal, "--encoding": &f.Encoding, "--sheet": &f.Sheet,
	}
	repeated := map[string]*[]string{"--drop": &f.Drop, "--categorical": &f.Categorical, "--map-label": &f.MapLabel}
	words := append(strings.Fields(line), "")
	for i, word := range words[:len(words)-1] {
		value := strings.Trim(words[i+1], "';")
		switch {
		case single[word] != nil && *single[word] == "":
			*single[word] = value
		case repeated[word] != nil:
			*repeated[word] = append(*repeated[word], value)
		case word == "--skip":
			f.Skip = new(int(value[0] - '0'))
		case strings.HasPrefix(word, "--header") && f.Header == nil:
			f.Header = new(word == "--header")
		}
	}
	return f
}

// open opens a path, or the content as standard input if the path is "-".
func open(t testing.TB, path, content string, o ReadOptions) (*Source, error) {
	t.Helper()
	src, err := Open(path, strings.NewReader(content), o)
	if err == nil {
		t.Cleanup(func() { check(t, src.Close()) })
	}
	return src, err
}

func prepare(t testing.TB, path, content string, f flags) (*Draft, error) {
	t.Helper()
	src, err := open(t, path, content, f.ReadOptions)
	if err != nil {
		return nil, err
	}
	d, err := Prepare(t.Context(), src, f.Options)
	if err == nil {
		t.Cleanup(func() { check(t, d.Close()) })
	}
	return d, err
}

func mustPrepare(t testing.TB, content, options string) *Draft {
	t.Helper()
	d, err := prepare(t, "-", content, parseFlags(options))
	check(t, err)
	return d
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(explain(err))
	}
}

func equal(t testing.TB, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func explain(err error) string {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return r.Error() + "\nhint: " + r.Hint()
	}
	return fmt.Sprint(err)
}

// contains checks for each of the parts, which " … " separates.
func contains(t testing.TB, text, parts string) {
	t.Helper()
	for part := range strings.SplitSeq(parts, " … ") {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

func refused(t testing.TB, err error, parts string) {
	t.Helper()
	if _, ok := errors.AsType[*Refusal](err); !ok {
		t.Fatalf("got %v, want a refusal with %q", err, parts)
	}
	contains(t, explain(err), parts)
}

// A listing collects samples as "#key label [values]", with "@[indices]" if they are sparse.
type listing []string

func (l *listing) add(s *Sample) error {
	text := strings.TrimSpace(fmt.Sprint(s.Label, " ", s.Values))
	if s.HasKey {
		text = "#" + s.Key + " " + text
	}
	if s.Indices != nil {
		text += fmt.Sprint("@", s.Indices)
	}
	*l = append(*l, text)
	return nil
}

func samplesOf(t testing.TB, d *Draft) string {
	t.Helper()
	var l listing
	check(t, d.Each(t.Context(), l.add))
	return strings.Join(l, "; ")
}

// An importCase expects the samples in want, or else a refusal. Says is looked for in the refusal
// or in the report.
type importCase struct{ name, file, flags, want, says string }

func runImports(t *testing.T, cases []importCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			d, err := prepare(t, "-", c.file, parseFlags(c.flags))
			if c.want == "" {
				refused(t, err, c.says)
				return
			}
			check(t, err)
			equal(t, "samples", samplesOf(t, d), c.want)
			contains(t, strings.Join(d.Report, "\n"), c.says)
		})
	}
}

// generate joins n rows below a header, which may be empty.
func generate(header string, n int, row func(i int) string) string {
	var b strings.Builder
	b.WriteString(header + "\n")
	for i := range n {
		b.WriteString(row(i) + "\n")
	}
	return b.String()
}
