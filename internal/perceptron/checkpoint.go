package perceptron

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

// ErrBadCheckpoint says that a saved state is damaged, or of another job.
var ErrBadCheckpoint = errors.New("the stored checkpoint does not fit this job")

// state lists everything that changes as a Trainer advances. The sizes follow
// from the job, so a checkpoint holds none.
func (t *Trainer) state() []any {
	parts := []any{&t.progress}
	for _, l := range t.learners {
		parts = append(parts, &l.bias, l.weights, l.sums)
		for _, p := range []*point{&l.aged, &l.saved, &l.best} {
			parts = append(parts, &p.bias, p.weights)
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

// Checkpoint returns the state of a Trainer that has not stopped.
func (t *Trainer) Checkpoint() ([]byte, error) {
	data := make([]byte, 0, t.CheckpointBytes()+256)
	var err error
	for _, part := range t.state() {
		if data, err = binary.Append(data, binary.LittleEndian, part); err != nil {
			return nil, err
		}
	}
	if data, err = t.digest.flushed().AppendBinary(data); err != nil {
		return nil, err
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

// Restore moves a new Trainer to a checkpoint of the same job.
func (t *Trainer) Restore(checkpoint []byte) error {
	end := len(checkpoint) - 4
	if end < 0 || crc32.ChecksumIEEE(checkpoint[:end]) != binary.LittleEndian.Uint32(checkpoint[end:]) {
		return ErrBadCheckpoint
	}
	data := checkpoint[:end]
	for _, part := range t.state() {
		n, err := binary.Decode(data, binary.LittleEndian, part)
		if err != nil {
			return fmt.Errorf("%w: %w", ErrBadCheckpoint, err)
		}
		data = data[n:]
	}
	if err := t.digest.flushed().UnmarshalBinary(data); err != nil {
		return fmt.Errorf("%w: %w", ErrBadCheckpoint, err)
	}
	for _, l := range t.learners {
		l.refresh()
	}
	return nil
}
