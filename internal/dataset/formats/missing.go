package formats

import (
	"bytes"
	"context"
	"encoding/binary"
	"slices"
	"strings"

	"perceptrail/internal/phrase"
)

// NA lists the marks for a missing cell, by their canonical spelling. Nil stands for the usual
// marks, those of [MissingSpellings]. An empty cell, a question mark and NaN, which is how
// PostgreSQL writes a missing float, are missing under any list.
type NA []string

var alwaysMissing = NA{"", "?", "NaN"}

// SetNA gives the source's marks for a missing cell, in place of the usual ones or a known dataset's.
// Nil changes nothing.
func (s *Source) SetNA(marks []string) { s.na = ParseNA(marks) }

// ParseNA returns the list that the values of --na give, or nil if there are none.
func ParseNA(values []string) NA {
	if values == nil {
		return nil
	}
	na := slices.Clone(alwaysMissing)
	for _, value := range values {
		na = append(na, NA{}.Canonical(value))
	}
	slices.Sort(na)
	return slices.Compact(na)
}

// Canonical is like the function [Canonical], with these marks for a missing cell.
func (na NA) Canonical(text string) string {
	var b Block
	c, _ := b.parse(bytes.TrimSpace([]byte(text)), plainNotation, AsValue)
	return string(b.Spell(nil, na.resolve(&b, c)))
}

// resolve returns Missing if c is one of the marks, and otherwise a cell that is no markKind.
func (na NA) resolve(b *Block, c Cell) Cell {
	if c.kind() == markKind {
		if na == nil {
			return Missing
		}
		c = b.store(wordKind, c.mark())
	}
	var scratch [32]byte
	if na != nil && slices.Contains(na, string(b.Spell(scratch[:0], c))) {
		return Missing
	}
	return c
}

// blankOut turns the marks that are words into question marks, which the layout knows as missing.
func (na NA) blankOut(rows []record) {
	if na == nil {
		return
	}
	for _, r := range rows {
		for j, text := range r.cells {
			if isText(text) && slices.Contains(na, text) {
				r.cells[j] = "?"
			}
		}
	}
}

// markCell returns the cell that holds one of the usual marks, none of which is over four bytes long.
func markCell(text []byte) Cell {
	var packed [4]byte
	copy(packed[:], text)
	return markKind | Cell(binary.LittleEndian.Uint32(packed[:]))
}

func (c Cell) mark() []byte {
	return bytes.TrimRight(binary.LittleEndian.AppendUint32(nil, uint32(c)), "\x00")
}

// Spellings says how the cells of one column were written, where their values do not show it.
type Spellings struct {
	NALine int64 // the first line on which NA, in capitals, was taken for a missing cell; else 0
	Empty  bool  // some cell is empty or null
	Codes  bool  // some number kept its spelling; see [AsLabel]
}

var capitalNA = markCell([]byte("NA"))

// Read passes every row to fn, in order. Uses has an entry for each column, or is nil for LIBSVM. A
// block is valid only during the call.
func (t *Table) Read(ctx context.Context, uses []Use, fn func(*Block) error) error {
	t.Spellings = make([]Spellings, len(t.Names))
	skipNumbers := !slices.ContainsFunc(t.NA, IsNumber)
	return t.read(ctx, uses, func(b *Block) error {
		for i, line := range b.Lines {
			row := b.Row(i)[:len(t.Names)]
			for j, c := range row {
				if !c.IsPlain() || !skipNumbers {
					t.noteSpelling(&t.Spellings[j], c, line)
					row[j] = t.NA.resolve(b, c)
				}
			}
		}
		return fn(b)
	})
}

func (t *Table) noteSpelling(s *Spellings, c Cell, line int64) {
	switch kind := c.kind(); {
	case kind == Missing:
		s.Empty = true
	case kind == spelledKind:
		s.Codes = true
	case kind == markKind && t.NA == nil:
		if c == capitalNA && s.NALine == 0 {
			s.NALine = line
		}
		if !slices.Contains(t.marksRead, c) {
			t.marksRead = append(t.marksRead, c)
		}
	}
}

// NAFlag returns the --na flag that keeps the marks read so far, apart from NA if withoutNA is set,
// and adds the given ones.
func (t *Table) NAFlag(withoutNA bool, more ...string) string {
	marks := slices.Clone(t.NA)
	for _, c := range t.marksRead {
		if c != capitalNA || !withoutNA {
			marks = append(marks, string(c.mark()))
		}
	}
	marks = slices.DeleteFunc(append(marks, more...), func(mark string) bool { return slices.Contains(alwaysMissing, mark) })
	return "--na " + phrase.ShellWord(strings.Join(marks, ","))
}
