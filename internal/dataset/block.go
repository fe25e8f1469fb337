package dataset

import (
	"bytes"
	"encoding/binary"
	"math"

	"golang.org/x/text/unicode/norm"
)

// A cell is a parsed value in eight bytes. A number is its own float64 bits. Everything else lies
// in the range of the NaNs: a kind, and for text an offset into its block's text.
type cell uint64

const (
	missingCell cell = (0xfff0 + iota) << 48
	falseCell
	trueCell
	wordKind         // text
	spelledKind      // a number whose spelling says more than its float64: a long integer, or a key
	offsetMask  cell = 1<<48 - 1
)

func numberCell(value float64) cell { return cell(math.Float64bits(value)) }
func (c cell) isPlain() bool        { return c < missingCell }
func (c cell) plain() float64       { return math.Float64frombits(uint64(c)) }
func (c cell) kind() cell           { return c &^ offsetMask }

// A use tells a reader how much of a column's cells to keep.
type use uint8

const (
	asValue use = iota
	asKey       // numbers keep their spelling
	unused      // every cell is missing
)

// A block is a run of rows from any source. A table's row has a cell for each column. A LIBSVM row
// has its label and then an index and a value for each entry.
type block struct {
	cells  []cell
	ends   []int64 // where each row ends in cells
	lines  []int64
	text   []byte
	marks  []marks // by column; only delimited text has any
	blanks []int64 // the lines of rows of empty cells, which are not among the rows
}

func (b *block) reset() {
	*b = block{cells: b.cells[:0], ends: b.ends[:0], lines: b.lines[:0], text: b.text[:0], marks: b.marks[:0], blanks: b.blanks[:0]}
}

func (b *block) endRow(line int64) {
	b.ends = append(b.ends, int64(len(b.cells)))
	b.lines = append(b.lines, line)
}

func (b *block) row(i int) []cell {
	if i == 0 {
		return b.cells[:b.ends[0]]
	}
	return b.cells[b.ends[i-1]:b.ends[i]]
}

// parse turns trimmed text into a cell of this block.
func (b *block) parse(text []byte, n notation, u use) (cell, marks) {
	if u == unused {
		return missingCell, 0
	}
	if value, seen, ok := n.parse(text); ok {
		if len(text) > exactDigits && isInteger(text) || u == asKey && keepsSpelling(text) {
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
func (b *block) add(text []byte, u use) {
	c, _ := b.parse(bytes.TrimSpace(text), plainNotation, u)
	b.cells = append(b.cells, c)
}

func (b *block) store(kind cell, text []byte) cell {
	c := kind | cell(len(b.text))
	b.text = append(binary.NativeEndian.AppendUint32(b.text, uint32(len(text))), text...)
	return c
}

// stored returns the text of a word or spelled number, and what follows it in the block.
func (b *block) stored(c cell) (text, rest []byte) {
	entry := b.text[c&offsetMask:]
	end := 4 + binary.NativeEndian.Uint32(entry)
	return entry[4:end], entry[end:]
}

// number returns a cell's value as a feature, if it has one.
func (b *block) number(c cell) (float64, bool) {
	switch c.kind() {
	case missingCell, wordKind:
		return 0, false
	case falseCell:
		return 0, true
	case trueCell:
		return 1, true
	case spelledKind:
		_, rest := b.stored(c)
		return cell(binary.NativeEndian.Uint64(rest)).plain(), true
	}
	return c.plain(), true
}

// spell appends a cell's spelling as [Canonical] defines it.
func (b *block) spell(dst []byte, c cell) []byte {
	switch c.kind() {
	case missingCell:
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
	value, _ := b.number(c)
	return appendNumber(dst, value)
}

// spellKey is like spell, but leaves a spelled number as it was written.
func (b *block) spellKey(dst []byte, c cell) []byte {
	if c.kind() == spelledKind {
		text, _ := b.stored(c)
		return append(dst, text...)
	}
	return b.spell(dst, c)
}
