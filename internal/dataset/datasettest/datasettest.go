// Package datasettest imports and encodes files in tests, with options spelled as ctl spells them.
package datasettest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/formats"
)

const (
	Lihang     = "x1,x2,y\n3,3,1\n4,3,1\n1,1,-1\n"
	LihangRows = "1 [3 3]; 1 [4 3]; -1 [1 1]"
)

// Flags holds the options of one import.
type Flags struct {
	formats.ReadOptions
	dataset.Options
	DateOrder string
	NA        []string
}

// ParseFlags reads options as ctl spells them. Other words are ignored, so it reads a hint too.
func ParseFlags(line string) (f Flags) {
	single := map[string]*string{
		"--label": &f.Label, "--id": &f.ID, "--group": &f.Group, "--positive": &f.Positive, "--missing": &f.Missing,
		"--delimiter": &f.Delimiter, "--decimal": &f.Decimal, "--encoding": &f.Encoding, "--sheet": &f.Sheet, "--date-order": &f.DateOrder,
	}
	repeated := map[string]*[]string{"--drop": &f.Drop, "--categorical": &f.Categorical, "--text": &f.Text, "--map-label": &f.MapLabel}
	words := append(strings.Fields(line), "")
	for i, word := range words[:len(words)-1] {
		value := strings.Trim(words[i+1], "';")
		switch {
		case single[word] != nil && *single[word] == "":
			*single[word] = value
		case repeated[word] != nil:
			*repeated[word] = append(*repeated[word], value)
		case word == "--na" && f.NA == nil:
			f.NA = strings.Split(value, ",")
		case word == "--skip":
			f.Skip = new(int(value[0] - '0'))
		case strings.HasPrefix(word, "--header") && f.Header == nil:
			f.Header = new(word == "--header")
		case strings.HasPrefix(word, "--quotes") && f.Quotes == nil:
			f.Quotes = new(word == "--quotes")
		}
	}
	return f
}

// Open opens a path, or the content as standard input if the path is "-".
func Open(t testing.TB, path, content string, o formats.ReadOptions) (*formats.Source, error) {
	t.Helper()
	src, err := formats.Open(path, strings.NewReader(content), o)
	if err == nil {
		t.Cleanup(func() { Check(t, src.Close()) })
	}
	return src, err
}

func Prepare(t testing.TB, path, content string, f Flags) (*dataset.Draft, error) {
	t.Helper()
	src, err := Open(t, path, content, f.ReadOptions)
	if err != nil {
		return nil, err
	}
	src.SetNA(f.NA)
	if err := src.SetDateOrder(f.DateOrder); err != nil {
		return nil, err
	}
	d, err := dataset.Prepare(t.Context(), src, f.Options)
	if err == nil {
		t.Cleanup(func() { Check(t, d.Close()) })
	}
	return d, err
}

func MustPrepare(t testing.TB, content, options string) *dataset.Draft {
	t.Helper()
	d, err := Prepare(t, "-", content, ParseFlags(options))
	Check(t, err)
	return d
}

func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(explain(err))
	}
}

func Equal(t testing.TB, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func explain(err error) string {
	if r, ok := errors.AsType[*formats.Refusal](err); ok {
		return r.Error() + "\nhint: " + r.Hint()
	}
	return fmt.Sprint(err)
}

// Contains checks for each of the parts, which " … " separates.
func Contains(t testing.TB, text, parts string) {
	t.Helper()
	for part := range strings.SplitSeq(parts, " … ") {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

func Refused(t testing.TB, err error, parts string) {
	t.Helper()
	if _, ok := errors.AsType[*formats.Refusal](err); !ok {
		t.Fatalf("got %v, want a refusal with %q", err, parts)
	}
	Contains(t, explain(err), parts)
}

// A Listing collects samples as "#key label [values]", with "@[indices]" if they are sparse.
type Listing []string

func (l *Listing) add(s *dataset.Sample) error {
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

func SamplesOf(t testing.TB, d *dataset.Draft) string {
	t.Helper()
	var l Listing
	Check(t, d.Each(t.Context(), l.add))
	return strings.Join(l, "; ")
}

// An ImportCase expects the samples in want, or else a refusal. Says is looked for in the refusal
// or in the report.
type ImportCase = struct{ Name, File, Options, Want, Says string }

func RunImports(t *testing.T, cases []ImportCase) {
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			d, err := Prepare(t, "-", c.File, ParseFlags(c.Options))
			if c.Want == "" {
				Refused(t, err, c.Says)
				return
			}
			Check(t, err)
			Equal(t, "samples", SamplesOf(t, d), c.Want)
			Contains(t, strings.Join(d.Report, "\n"), c.Says)
		})
	}
}

// Generate joins n rows below a header, which may be empty.
func Generate(header string, n int, row func(i int) string) string {
	var b strings.Builder
	b.WriteString(header + "\n")
	for i := range n {
		b.WriteString(row(i) + "\n")
	}
	return b.String()
}

// Stored returns the encoding as it comes back from the database.
func Stored(t testing.TB, d *dataset.Draft) *dataset.Encoding {
	t.Helper()
	text, err := json.Marshal(d.Encoding)
	Check(t, err)
	var e dataset.Encoding
	Check(t, json.Unmarshal(text, &e))
	for j, c := range d.Encoding.Columns {
		e.Columns[j].Vocabulary = c.Vocabulary
	}
	return &e
}

func Apply(t testing.TB, e *dataset.Encoding, path, content string, needLabel bool) (l Listing, notes string, err error) {
	t.Helper()
	src, err := Open(t, path, content, formats.ReadOptions{})
	Check(t, err)
	lines, err := e.Apply(t.Context(), src, needLabel, l.add)
	return l, strings.Join(lines, "\n"), err
}

func ReadFile(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	Check(t, err)
	return string(content)
}

func Corpus(t *testing.T, name string) string {
	t.Helper()
	folder := os.Getenv("PERCEPTRAIL_CORPUS")
	if folder == "" {
		t.Skip("PERCEPTRAIL_CORPUS is not set")
	}
	return filepath.Join(folder, name)
}

// FuzzImport checks that any input is either refused with a hint or gives a sound dataset.
func FuzzImport(f *testing.F, seeds ...string) {
	options := []string{"", "--missing mean", "--missing drop --label 1", "--decimal , --header", "--categorical 2 --id 1 --header=false", "--positive 1 --skip 1", "--na 0,- --map-label 1.10=1.10"}
	for i := range options {
		for _, seed := range seeds {
			f.Add(seed, uint8(i))
		}
	}
	f.Fuzz(func(t *testing.T, content string, choice uint8) {
		d, err := Prepare(t, "-", content, ParseFlags(options[int(choice)%len(options)]))
		if err == nil {
			checkDraft(t, d)
			_, _, err = Apply(t, Stored(t, d), "-", content, true)
		}
		if r, ok := errors.AsType[*formats.Refusal](err); err != nil && (!ok || r.Hint() == "") {
			t.Fatalf("%v has no hint", err)
		}
	})
}

func checkDraft(t *testing.T, d *dataset.Draft) {
	h, values := dataset.NewHasher(d.Features, d.Encoding.IndexBase, d.FeatureNames, d.Classes), int64(0)
	Check(t, d.Each(t.Context(), func(s *dataset.Sample) error {
		h.Add(s)
		values += int64(len(s.Values))
		unsound := func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) || v == 0 && math.Signbit(v) }
		outside := func(j int32) bool { return j < 0 || int(j) >= d.Features }
		if d.Classes[s.Class] != s.Label || slices.ContainsFunc(s.Values, unsound) || !slices.IsSorted(s.Indices) || slices.ContainsFunc(s.Indices, outside) {
			return fmt.Errorf("unsound sample %+v", s)
		}
		return nil
	}))
	Equal(t, "digest and values", []any{h.Sum(), values}, []any{d.Digest, d.Values})
}
