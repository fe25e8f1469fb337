package perceptron

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
)

// ErrBadCheckpoint says that a saved state is damaged, or of another job.
var ErrBadCheckpoint = errors.New("the stored checkpoint does not fit this job")

// pieceValues bounds the pieces of a checkpoint, so that it is never in memory a second time.
const pieceValues = 1 << 13

// KeepCheckpointsOf must be called first on a Trainer whose checkpoints are stored, with its job's format.
// Those of format 1 hold a vector for each class.
func (t *Trainer) KeepCheckpointsOf(format int) {
	if format == 1 && t.table != nil {
		t.addLearners(nil)
	}
}

// cellCount opens a checkpoint with a classTable. All other sizes follow from it and from the job.
type cellCount int64

// state lists everything that changes as a Trainer advances.
func (t *Trainer) state() []any {
	parts := []any{&t.progress}
	if t.table != nil {
		parts = appendPieces(appendPieces(parts, t.table.rows), t.table.classes)
	}
	for _, l := range t.learners {
		parts = appendPieces(appendPieces(append(parts, &l.bias), l.weights), l.sums)
		for _, p := range []*point{&l.aged, &l.saved, &l.best} {
			parts = appendPieces(append(parts, &p.bias), p.weights)
		}
	}
	return parts
}

func appendPieces[T any](parts []any, values []T) []any {
	for piece := range slices.Chunk(values, pieceValues) {
		parts = append(parts, piece)
	}
	return parts
}

// CheckpointBytes returns about how long a checkpoint is.
func (t *Trainer) CheckpointBytes() int {
	var size int
	for _, part := range t.state() {
		size += binary.Size(part)
	}
	return size
}

// WriteCheckpoint writes the state of a Trainer that has not stopped.
func (t *Trainer) WriteCheckpoint(w io.Writer) (err error) {
	var data []byte
	var sum uint32
	parts := t.state()
	if t.table != nil {
		parts = slices.Insert(parts, 0, any(cellCount(len(t.table.classes))))
	}
	for _, part := range parts {
		if data, err = binary.Append(data[:0], binary.LittleEndian, part); err != nil {
			return err
		}
		if _, err := w.Write(data); err != nil {
			return err
		}
		sum = crc32.Update(sum, crc32.IEEETable, data)
	}
	if data, err = t.digest.flushed().AppendBinary(data[:0]); err == nil {
		_, err = w.Write(binary.LittleEndian.AppendUint32(data, crc32.Update(sum, crc32.IEEETable, data)))
	}
	return err
}

// Restore moves a new Trainer to a checkpoint of the same job. Its error is
// ErrBadCheckpoint or one of r's, and after either the Trainer is of no more use.
func (t *Trainer) Restore(r io.Reader) error {
	var data bytes.Buffer
	var sum uint32
	read := func(part any) error {
		data.Reset()
		if _, err := data.ReadFrom(io.LimitReader(r, int64(binary.Size(part)))); err != nil {
			return err
		}
		if _, err := binary.Decode(data.Bytes(), binary.LittleEndian, part); err != nil {
			return ErrBadCheckpoint
		}
		sum = crc32.Update(sum, crc32.IEEETable, data.Bytes())
		return nil
	}
	if t.table != nil {
		var cells cellCount
		if err := read(&cells); err != nil {
			return err
		}
		// A table never shrinks, and this one is at the job's start.
		more := int64(cells) - int64(len(t.table.classes))
		if more < 0 || int64(cells) > t.table.mostCells() {
			return ErrBadCheckpoint
		}
		t.table.addCells(int(more))
	}
	for _, part := range t.state() {
		if err := read(part); err != nil {
			return err
		}
	}
	const longerThanAnyHash = 1 << 10
	rest, err := io.ReadAll(io.LimitReader(r, longerThanAnyHash))
	if err != nil {
		return err
	}
	end := len(rest) - 4
	if end < 0 || crc32.Update(sum, crc32.IEEETable, rest[:end]) != binary.LittleEndian.Uint32(rest[end:]) || t.table != nil && !t.table.inBounds() {
		return ErrBadCheckpoint
	}
	if err := t.digest.flushed().UnmarshalBinary(rest[:end]); err != nil {
		return fmt.Errorf("%w: %w", ErrBadCheckpoint, err)
	}
	for _, l := range t.learners {
		l.refresh()
	}
	return nil
}
