package formats

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"

	"golang.org/x/text/unicode/norm"
)

// A Cell is a parsed value in eight bytes. A number is its own float64 bits. Everything else lies
// in the range of the NaNs: a kind, and for text an offset into its block's text.
type Cell uint64

const (
	Missing Cell = (0xfff0 + iota) << 48
	falseCell
	trueCell
	wordKind         // text
	spelledKind      // a number whose spelling says more than its float64: a long integer, or a key
	markKind         // one of the usual marks for a missing cell, until Table.Read resolves it
	offsetMask  Cell = 1<<48 - 1
)

func numberCell(value float64) Cell { return Cell(math.Float64bits(value)) }

// IsPlain reports whether c is a number that Plain returns, with no need of its block.
func (c Cell) IsPlain() bool  { return c < Missing }
func (c Cell) Plain() float64 { return math.Float64frombits(uint64(c)) }
func (c Cell) kind() Cell     { return c &^ offsetMask }

// A Use tells a reader how much of a column's cells to keep.
type Use uint8

const (
	AsValue Use = iota
	AsKey       // numbers keep their spelling
	AsLabel     // numbers that may be codes, such as 1.10 and 01, keep their spelling
	Unused      // every cell is missing
)

// A Block is a run of rows from any source. A table's row has a cell for each column. A LIBSVM row
// has its label and then an index and a value for each entry.
type Block struct {
	cells  []Cell
	ends   []int64 // where each row ends in cells
	Lines  []int64
	text   []byte
	marks  []marks // by column; only delimited text has any
	Blanks []int64 // the lines of rows of empty cells, which are not among the rows
}

func (b *Block) reset() {
	*b = Block{cells: b.cells[:0], ends: b.ends[:0], Lines: b.Lines[:0], text: b.text[:0], marks: b.marks[:0], Blanks: b.Blanks[:0]}
}

func (b *Block) endRow(line int64) {
	b.ends = append(b.ends, int64(len(b.cells)))
	b.Lines = append(b.Lines, line)
}

// Row returns the cells of row i.
func (b *Block) Row(i int) []Cell {
	if i == 0 {
		return b.cells[:b.ends[0]]
	}
	return b.cells[b.ends[i-1]:b.ends[i]]
}

// Clone returns a copy that outlasts b.
func (b *Block) Clone() *Block {
	return &Block{slices.Clone(b.cells), slices.Clone(b.ends), slices.Clone(b.Lines), slices.Clone(b.text), slices.Clone(b.marks), slices.Clone(b.Blanks)}
}

// KeepLastRow makes b a copy of the last row of other, unless that has no rows.
func (b *Block) KeepLastRow(other *Block) {
	if n := len(other.Lines); n > 0 {
		b.reset()
		b.cells, b.text = append(b.cells, other.Row(n-1)...), append(b.text, other.text...)
		b.endRow(other.Lines[n-1])
	}
}

// parse turns trimmed text into a cell of this block.
func (b *Block) parse(text []byte, n notation, u Use) (Cell, marks) {
	if u == Unused {
		return Missing, 0
	}
	if value, seen, ok := n.parse(text); ok {
		if len(text) > exactDigits && isInteger(text) || u == AsKey && keepsSpelling(text) || u == AsLabel && IsCode(text) {
			c := b.store(spelledKind, text)
			b.text = binary.NativeEndian.AppendUint64(b.text, math.Float64bits(value))
			return c, seen
		}
		return numberCell(value), seen
	}
	if c, ok := keyword(text); ok {
		return c, 0
	}
	if norm.NFC.QuickSpan(text) < len(text) {
		text = norm.NFC.Bytes(text)
	}
	return b.store(wordKind, text), 0
}

// add appends a cell given as text in plain notation.
func (b *Block) add(text []byte, u Use) {
	c, _ := b.parse(bytes.TrimSpace(text), plainNotation, u)
	b.cells = append(b.cells, c)
}

func (b *Block) store(kind Cell, text []byte) Cell {
	c := kind | Cell(len(b.text))
	b.text = append(binary.NativeEndian.AppendUint32(b.text, uint32(len(text))), text...)
	return c
}

// stored returns the text of a word or spelled number, and what follows it in the block.
func (b *Block) stored(c Cell) (text, rest []byte) {
	entry := b.text[c&offsetMask:]
	end := 4 + binary.NativeEndian.Uint32(entry)
	return entry[4:end], entry[end:]
}

// Number returns a cell's value as a feature, if it has one.
func (b *Block) Number(c Cell) (float64, bool) {
	switch c.kind() {
	case Missing, markKind, wordKind:
		return 0, false
	case falseCell:
		return 0, true
	case trueCell:
		return 1, true
	case spelledKind:
		_, rest := b.stored(c)
		return Cell(binary.NativeEndian.Uint64(rest)).Plain(), true
	}
	return c.Plain(), true
}

// Spell appends a cell's spelling as [Canonical] defines it.
func (b *Block) Spell(dst []byte, c Cell) []byte {
	switch c.kind() {
	case Missing, markKind:
		return dst
	case falseCell:
		return append(dst, "false"...)
	case trueCell:
		return append(dst, "true"...)
	case wordKind:
		text, _ := b.stored(c)
		return append(dst, text...)
	case spelledKind:
		if text, _ := b.stored(c); isInteger(text) {
			return appendInteger(dst, text)
		}
	}
	value, _ := b.Number(c)
	return appendNumber(dst, value)
}

// SpellKey is like Spell, but leaves a spelled number as it was written.
func (b *Block) SpellKey(dst []byte, c Cell) []byte {
	if c.kind() == spelledKind {
		text, _ := b.stored(c)
		return append(dst, text...)
	}
	return b.Spell(dst, c)
}
