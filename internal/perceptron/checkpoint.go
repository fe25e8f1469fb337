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

// state lists everything that changes as a Trainer advances. The sizes follow
// from the job, so a checkpoint holds none.
func (t *Trainer) state() []any {
	parts := []any{&t.progress}
	add := func(bias *float64, vectors ...[]float64) {
		parts = append(parts, bias)
		for _, vector := range vectors {
			for piece := range slices.Chunk(vector, pieceValues) {
				parts = append(parts, piece)
			}
		}
	}
	for _, l := range t.learners {
		add(&l.bias, l.weights, l.sums)
		for _, p := range []*point{&l.aged, &l.saved, &l.best} {
			add(&p.bias, p.weights)
		}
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
	for _, part := range t.state() {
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
	for _, part := range t.state() {
		data.Reset()
		if _, err := data.ReadFrom(io.LimitReader(r, int64(binary.Size(part)))); err != nil {
			return err
		}
		if _, err := binary.Decode(data.Bytes(), binary.LittleEndian, part); err != nil {
			return ErrBadCheckpoint
		}
		sum = crc32.Update(sum, crc32.IEEETable, data.Bytes())
	}
	const longerThanAnyHash = 1 << 10
	rest, err := io.ReadAll(io.LimitReader(r, longerThanAnyHash))
	if err != nil {
		return err
	}
	end := len(rest) - 4
	if end < 0 || crc32.Update(sum, crc32.IEEETable, rest[:end]) != binary.LittleEndian.Uint32(rest[end:]) {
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
