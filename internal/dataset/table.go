package dataset

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"perceptrail/internal/phrase"
)

// A table is an opened source of any format: its columns, and a way to read its rows.
type table struct {
	names     []string // unique, and never empty
	given     []string // as the header has them; "" where it has none
	header    bool
	sparse    bool   // LIBSVM, whose one column is the label
	endsEmpty bool   // the last column may be no more than a trailing delimiter
	unit      string // what messages call a row's position: "line" or "row"
	delimiter string
	notation  notation
	notes     []string
	head      []record // the first data rows of a text file or sheet
	read      reader
}

// A reader passes every row of a table to fn, in order. A block is valid only during the call.
type reader func(ctx context.Context, uses []use, fn func(*block) error) error

// placeholderName matches what pandas and readr call a column that had no name.
var placeholderName = regexp.MustCompile(`^(Unnamed: \d+|__index_level_\d+__|\.\.\.\d+|\?column\?)$`)

func newTable(columns []string, header bool, unit string) *table {
	t := &table{header: header, unit: unit, notation: plainNotation}
	t.names, t.given = make([]string, 0, len(columns)), make([]string, 0, len(columns))
	for j, name := range columns {
		name = cleanName(name)
		if name != "" && placeholderName.MatchString(name) {
			name = ""
		}
		t.given = append(t.given, name)
		if name == "" {
			name = "c" + strconv.Itoa(j+1)
		}
		t.names = append(t.names, name)
	}
	makeUnique(t.names)
	return t
}

func cleanName(name string) string {
	return norm.NFC.String(strings.TrimSpace(strings.ToValidUTF8(strings.ReplaceAll(name, "\x00", ""), "\ufffd")))
}

// makeUnique renames the second x to x_2, the third to x_3, and so on, avoiding names in use.
func makeUnique(names []string) {
	taken := make(map[string]bool, len(names))
	for _, name := range names {
		taken[name] = true
	}
	if len(taken) == len(names) {
		return
	}
	uses := map[string]int{}
	for j, name := range names {
		if uses[name]++; uses[name] == 1 {
			continue
		}
		for taken[name+"_"+strconv.Itoa(uses[name])] {
			uses[name]++
		}
		names[j] = name + "_" + strconv.Itoa(uses[name])
		taken[names[j]] = true
	}
}

// A nameIndex finds columns by exact name or, where that leaves no doubt, in another letter case.
type nameIndex struct{ exact, folded map[string]int }

const absent = -1

func indexNames(names []string) nameIndex {
	index := nameIndex{make(map[string]int, len(names)), make(map[string]int, len(names))}
	for j, name := range names {
		index.exact[name] = j
		lower := strings.ToLower(name)
		if _, clash := index.folded[lower]; clash {
			j = absent
		}
		index.folded[lower] = j
	}
	return index
}

func (x nameIndex) find(name string) int {
	if j, ok := x.exact[name]; ok {
		return j
	}
	if j, ok := x.folded[strings.ToLower(name)]; ok {
		return j
	}
	return absent
}

// resolve returns the columns that a flag gives by name or by number. A name wins over a number.
func resolve(names []string, flag string, values ...string) ([]int, error) {
	if len(values) == 0 {
		return nil, nil
	}
	index := indexNames(names)
	columns := make([]int, len(values))
	for i, value := range values {
		if columns[i] = index.find(cleanName(value)); columns[i] != absent {
			continue
		}
		n, err := strconv.Atoi(value)
		if err != nil || n < 1 || n > len(names) {
			return nil, refuse(fmt.Sprintf("give a number from 1 to %d, or one of %s", len(names), quoteAll(names)),
				"%s %s: there is no such column", flag, quote(value))
		}
		columns[i] = n - 1
	}
	return columns, nil
}

// FindColumn returns the position, from 0, of the column that a flag such as --id means by ref, or
// -1 if there is none. Names are as the source gives them.
func FindColumn(names []string, ref string) int {
	columns, err := resolve(newTable(names, true, "").names, "", ref)
	if err != nil {
		return absent
	}
	return columns[0]
}

// argument spells column j for a flag in a hint: by number where its name would not survive as one.
func (t *table) argument(j int) string {
	number := strconv.Itoa(j + 1)
	awkward := t.given[j] == "" || t.names[j] == noKey || strings.ContainsAny(t.names[j], ",\"\r\n\t\x1b")
	if awkward && !slices.Contains(t.names, number) {
		return number
	}
	return phrase.ShellWord(t.names[j])
}

// place names a cell in a message.
func (t *table) place(line int64, j int) string {
	return fmt.Sprintf("%s %d, column %s", t.unit, line, quote(t.names[j]))
}

// readRows gathers blocks from a source that yields one row at a time. Next appends at most one row
// to the block, or returns io.EOF.
func readRows(ctx context.Context, next, fn func(*block) error) error {
	var b block
	for {
		err := next(&b)
		done := errors.Is(err, io.EOF)
		if err != nil && !done {
			return err
		}
		if !done && 8*len(b.cells)+len(b.text)+8*len(b.blanks) < chunkBytes {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := fn(&b); err != nil || done {
			return err
		}
		b.reset()
	}
}
