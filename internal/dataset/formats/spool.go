package formats

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"unsafe"
)

// spoolMemoryBytes is how much a spool holds before it moves to a temporary file.
const spoolMemoryBytes = 16 << 20

// A Spool keeps blocks for replay. Only this process reads it, so it is in native byte order.
//
// A cell that is a whole number from 0 to 254 takes one byte, and any other nine. Otherwise pixels
// and counts, two bytes each in a text file, would take four times the file's size.
type Spool struct {
	memory []byte
	file   *os.File
	size   int64
	blocks []spooledBlock
	small  []byte
	wide   []Cell
}

// A spooledBlock holds the lengths of a block's parts.
type spooledBlock struct{ rows, cells, wide, text int }

const wideCell = 255

var smallCells = func() (cells [256]Cell) {
	for i := range cells {
		cells[i] = numberCell(float64(i))
	}
	return cells
}()

func (s *Spool) Add(b *Block) error {
	small, wide, n := resize(s.small, len(b.cells)), resize(s.wide, len(b.cells)), 0
	for i, c := range b.cells {
		// Whatever the conversion gives for a value out of range, the comparison rejects it.
		tag := uint8(int32(c.Plain()))
		if smallCells[tag] != c {
			tag = wideCell
		}
		small[i], wide[n] = tag, c
		n += int(flag(tag == wideCell))
	}
	s.small, s.wide = small, wide
	s.blocks = append(s.blocks, spooledBlock{len(b.Lines), len(b.cells), n, len(b.text)})
	for _, part := range [][]byte{bytesOf(b.ends), bytesOf(b.Lines), b.text, small, bytesOf(wide[:n])} {
		if err := s.write(part); err != nil {
			return tempFileError(err)
		}
	}
	return nil
}

func (s *Spool) write(data []byte) (err error) {
	s.size += int64(len(data))
	if s.size <= spoolMemoryBytes {
		if s.size > chunkBytes && cap(s.memory) < spoolMemoryBytes {
			// Growing step by step would copy five times as much. Unlike slices.Grow, make leaves new pages untouched.
			s.memory = append(make([]byte, 0, spoolMemoryBytes), s.memory...)
		}
		s.memory = append(s.memory, data...)
		return nil
	}
	if s.file == nil {
		if s.file, err = UnlinkedFile(); err != nil {
			return err
		}
		if _, err = s.file.Write(s.memory); err != nil {
			return err
		}
		s.memory = nil
	}
	_, err = s.file.Write(data)
	return err
}

// Each replays the blocks in order. Several replays may run at once.
func (s *Spool) Each(ctx context.Context, fn func(*Block) error) error {
	var r io.Reader = bytes.NewReader(s.memory)
	if s.file != nil {
		r = io.NewSectionReader(s.file, 0, s.size)
	}
	var b Block
	var small []byte
	var wide []Cell
	for _, size := range s.blocks {
		if err := ctx.Err(); err != nil {
			return err
		}
		b.ends, b.Lines, b.text = resize(b.ends, size.rows), resize(b.Lines, size.rows), resize(b.text, size.text)
		b.cells, small, wide = resize(b.cells, size.cells), resize(small, size.cells), resize(wide, size.wide+1)
		for _, part := range [][]byte{bytesOf(b.ends), bytesOf(b.Lines), b.text, small, bytesOf(wide[:size.wide])} {
			if _, err := io.ReadFull(r, part); err != nil {
				return tempFileError(err)
			}
		}
		widen(b.cells, small, wide)
		if err := fn(&b); err != nil {
			return err
		}
	}
	return nil
}

// widen undoes the packing. Wide has one cell to spare, which lets the loop do without a branch.
func widen(cells []Cell, small []byte, wide []Cell) {
	n := 0
	for i, tag := range small {
		c, other := smallCells[tag], wide[n]
		if tag == wideCell {
			c = other
		}
		cells[i] = c
		n += int(flag(tag == wideCell))
	}
}

func (s *Spool) Close() error {
	file := s.file
	s.file, s.memory = nil, nil
	if file == nil {
		return nil
	}
	return file.Close()
}

// UnlinkedFile returns a temporary file with no name, which not even a kill can leave behind.
func UnlinkedFile() (*os.File, error) {
	file, err := os.CreateTemp("", "perceptrail-")
	if err != nil {
		return nil, err
	}
	if err := os.Remove(file.Name()); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

func tempFileError(err error) error {
	return Refuse("set TMPDIR to a writable folder with room for the data", "cannot use a temporary file: %w", err)
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func bytesOf[T Cell | int64](s []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), 8*len(s))
}
