package formats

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

// A Table is an opened source of any format: its columns, and a way to read its rows.
type Table struct {
	Names       []string // unique, and never empty
	Given       []string // as the header has them; "" where it has none
	Header      bool
	Sparse      bool   // LIBSVM, whose one column is the label
	EndsEmpty   bool   // the last column may be no more than a trailing delimiter
	Unit        string // what messages call a row's position: "line" or "row"
	Delimiter   string
	notation    notation
	FastText    bool
	Nominal     []int       // the columns that the file declares to be categories
	Spellings   []Spellings // by column, of the rows that Read has passed on
	NA          NA          // the marks for a missing cell that Read applies
	DateOrder   string      // see [Source.SetDateOrder]
	MoneyScales map[int]int // see [Source.SetMoney]
	Notes       []string
	head        []record // the first data rows of a text file or sheet
	read        reader
	known       bool   // it is read for an existing dataset
	marksRead   []Cell // the usual marks for a missing cell that Read has met
}

// A reader passes every row of a table to fn, in order. A block is valid only during the call.
type reader func(ctx context.Context, uses []Use, fn func(*Block) error) error

// placeholderName matches what pandas and readr call a column that had no name.
var placeholderName = regexp.MustCompile(`^(Unnamed: \d+|__index_level_\d+__|\.\.\.\d+|\?column\?)$`)

func newTable(columns []string, header bool, unit string) *Table {
	t := &Table{Header: header, Unit: unit, notation: plainNotation}
	t.Names, t.Given = make([]string, 0, len(columns)), make([]string, 0, len(columns))
	for j, name := range columns {
		name = cleanName(name)
		if name != "" && placeholderName.MatchString(name) {
			name = ""
		}
		t.Given = append(t.Given, name)
		if name == "" {
			name = "c" + strconv.Itoa(j+1)
		}
		t.Names = append(t.Names, name)
	}
	MakeUnique(t.Names)
	return t
}

func checkWidth(columns int) error {
	if columns > MaxColumns {
		return Refuse("save wide data as LIBSVM", "has more than the limit of %s", phrase.Count(MaxColumns, "column"))
	}
	return nil
}

func cleanName(name string) string {
	return norm.NFC.String(strings.TrimSpace(strings.ToValidUTF8(strings.ReplaceAll(name, "\x00", ""), "\ufffd")))
}

// MakeUnique renames the second x to x_2, the third to x_3, and so on, avoiding names in use.
func MakeUnique(names []string) {
	// A vocabulary's many names ascend, and are so spared the map.
	ascending := 1
	for ascending < len(names) && names[ascending-1] < names[ascending] {
		ascending++
	}
	if ascending >= len(names) {
		return
	}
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

// A NameIndex finds columns by exact name. Where that leaves no doubt, it also finds them in another
// letter case, and failing that with other spaces and underscores.
type NameIndex [len(nameForms)]map[string]int

var nameForms = [...]func(string) string{func(name string) string { return name }, FoldCase, foldName}

const absent = -1

func IndexNames(names []string) (index NameIndex) {
	for k, form := range nameForms {
		index[k] = make(map[string]int, len(names))
		for j, name := range names {
			name = form(name)
			if _, clash := index[k][name]; clash {
				j = absent
			}
			index[k][name] = j
		}
	}
	return index
}

func (x NameIndex) Find(name string) int {
	for k, form := range nameForms {
		if j, ok := x[k][form(name)]; ok {
			return j
		}
	}
	return absent
}

// Resolve returns the columns that a flag gives by name or by number. A name wins over a number.
func Resolve(names []string, flag string, values ...string) ([]int, error) {
	if len(values) == 0 {
		return nil, nil
	}
	index := IndexNames(names)
	columns := make([]int, len(values))
	for i, value := range values {
		if columns[i] = index.Find(cleanName(value)); columns[i] != absent {
			continue
		}
		n, err := strconv.Atoi(value)
		if err != nil || n < 1 || n > len(names) {
			return nil, Refuse(fmt.Sprintf("give a number from 1 to %d, or one of %s", len(names), phrase.QuoteAll(names)),
				"%s %s: there is no such column", flag, phrase.Quote(value))
		}
		columns[i] = n - 1
	}
	return columns, nil
}

// FindColumn returns the position, from 0, of the column that a flag such as --id means by ref, or
// -1 if there is none. Names are as the source gives them.
func FindColumn(names []string, ref string) int {
	columns, err := Resolve(newTable(names, true, "").Names, "", ref)
	if err != nil {
		return absent
	}
	return columns[0]
}

// NoKey is the value of --id that turns the search for a key off.
const NoKey = "none"

// IsLabelName reports whether a column of this name is taken for the label.
func IsLabelName(name string) bool {
	return slices.Contains([]string{"label", "class", "target", "outcome", "y"}, strings.ToLower(name))
}

// Argument spells column j for a flag in a hint: by number where its name would not survive as one.
func (t *Table) Argument(j int) string {
	number := strconv.Itoa(j + 1)
	awkward := t.Given[j] == "" || t.Names[j] == NoKey || strings.ContainsAny(t.Names[j], ",\"\r\n\t\x1b")
	if awkward && !slices.Contains(t.Names, number) {
		return number
	}
	return phrase.ShellWord(t.Names[j])
}

// Place names a cell in a message.
func (t *Table) Place(line int64, j int) string {
	return fmt.Sprintf("%s %d, column %s", t.Unit, line, phrase.Quote(t.Names[j]))
}

// FirstCells returns the canonical spellings in column j of the first rows of a text file or sheet.
func (t *Table) FirstCells(j int) []string {
	var b Block
	words := make([]string, len(t.head))
	for i, r := range t.head {
		c, _ := b.parse([]byte(r.cell(j)), t.notation, AsValue)
		words[i] = string(b.Spell(nil, t.NA.resolve(&b, c)))
	}
	return words
}

// readRows gathers blocks from a source that yields one row at a time. Next appends at most one row
// to the block, or returns io.EOF.
func readRows(ctx context.Context, next, fn func(*Block) error) error {
	var b Block
	for {
		err := next(&b)
		done := errors.Is(err, io.EOF)
		if err != nil && !done {
			return err
		}
		if !done && 8*len(b.cells)+len(b.text)+8*len(b.Blanks) < chunkBytes {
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
