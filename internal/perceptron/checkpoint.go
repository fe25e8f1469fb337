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

// stateOf returns the biases and vectors of a learner that change as it trains, in the order of a checkpoint.
func stateOf(l *learner) []any {
	return []any{&l.bias, &l.weights, &l.sums, &l.aged.bias, &l.aged.weights, &l.saved.bias, &l.saved.weights, &l.best.bias, &l.best.weights}
}

// eachPart calls visit with everything that changes as a Trainer advances. If restoring, visit may change
// it. The sizes follow from the job, so a checkpoint holds none. It has a classTable's cells by class and slot.
func (t *Trainer) eachPart(restoring bool, visit func(part any) error) error {
	err := visit(&t.progress)
	visitPieces := func(vector []float64) {
		for piece := range slices.Chunk(vector, pieceValues) {
			if err == nil {
				err = visit(piece)
			}
		}
	}
	var column []float64
	if t.table != nil {
		column = make([]float64, t.samples.width())
	}
	for _, l := range t.learners {
		for n, part := range stateOf(l) {
			switch vector, isVector := part.(*[]float64); {
			case err != nil:
				return err
			case !isVector:
				err = visit(part)
			case t.table == nil || *vector == nil:
				visitPieces(*vector)
			case restoring:
				visitPieces(column)
				cells := stateOf(t.learners[0])[n].(*[]float64)
				t.table.clearColumn(*cells, l.class)
				t.table.set(cells, l.class, Vector{Values: column}.withoutZeros())
			default:
				t.table.column(column, *stateOf(t.learners[0])[n].(*[]float64), l.class)
				visitPieces(column)
			}
		}
	}
	return err
}

// CheckpointBytes returns about how long a checkpoint is.
func (t *Trainer) CheckpointBytes() int {
	var values int
	for _, part := range stateOf(t.learners[0]) {
		switch vector, isVector := part.(*[]float64); {
		case !isVector:
			values++
		case t.table != nil && *vector != nil:
			values += t.samples.width()
		default:
			values += len(*vector)
		}
	}
	return binary.Size(&t.progress) + 8*values*len(t.learners)
}

// WriteCheckpoint writes the state of a Trainer that has not stopped.
func (t *Trainer) WriteCheckpoint(w io.Writer) (err error) {
	var data []byte
	var sum uint32
	err = t.eachPart(false, func(part any) error {
		if data, err = binary.Append(data[:0], binary.LittleEndian, part); err == nil {
			sum = crc32.Update(sum, crc32.IEEETable, data)
			_, err = w.Write(data)
		}
		return err
	})
	if err != nil {
		return err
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
	err := t.eachPart(true, func(part any) error {
		data.Reset()
		if _, err := data.ReadFrom(io.LimitReader(r, int64(binary.Size(part)))); err != nil {
			return err
		}
		if _, err := binary.Decode(data.Bytes(), binary.LittleEndian, part); err != nil {
			return ErrBadCheckpoint
		}
		sum = crc32.Update(sum, crc32.IEEETable, data.Bytes())
		return nil
	})
	if err != nil {
		return err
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
