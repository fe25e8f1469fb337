package dataset

import (
	"crypto/sha256"
	"encoding/binary"
	"hash"
	"math"
	"slices"
	"strconv"
	"sync"
)

const digestPreamble = "perceptrail dataset 1"

// flushBytes is how much a Hasher gathers before it hashes that.
const flushBytes = 1 << 20

// A Hasher computes a dataset's digest, whose bytes docs/data.md specifies. The digest covers the
// feature names, the classes in order, and each sample's label, key, group and non-zero values, so
// dense and sparse storage give the same one.
type Hasher struct {
	hash    hash.Hash
	pending []byte
	hashing []byte // in the background, while the caller prepares the next samples
	busy    sync.WaitGroup
}

// NewHasher starts a digest. For LIBSVM, featureNames is nil and indexBase names the features.
func NewHasher(features, indexBase int, featureNames, classes []string) *Hasher {
	h := &Hasher{hash: sha256.New()}
	h.text(digestPreamble)
	h.number(features)
	if len(featureNames) == 0 {
		featureNames = []string{strconv.Itoa(indexBase)}
	}
	for _, names := range [][]string{featureNames, classes} {
		h.number(len(names))
		for _, name := range names {
			if h.text(name); len(h.pending) >= flushBytes {
				h.flush()
			}
		}
	}
	return h
}

// Add takes in the next sample. It ignores Class and Line.
func (h *Hasher) Add(s *Sample) {
	h.text(s.Label)
	present := len(h.pending)
	if h.pending = append(h.pending, 0); s.HasKey {
		h.pending[present] |= 1
		h.text(s.Key)
	}
	if s.HasGroup {
		h.pending[present] |= 2
		h.text(s.Group)
	}
	const entryBytes = 12
	start := len(h.pending)
	h.pending = slices.Grow(h.pending, 4+entryBytes*len(s.Values))
	entries, n := h.pending[start+4:cap(h.pending)], 0
	for j, value := range s.Values {
		if s.Indices != nil {
			j = int(s.Indices[j])
		}
		// A zero is written too, and then written over, which costs less than a branch.
		entry := entries[entryBytes*n:][:entryBytes]
		binary.BigEndian.PutUint32(entry, uint32(j+1))
		binary.BigEndian.PutUint64(entry[4:], math.Float64bits(value))
		if value != 0 {
			n++
		}
	}
	h.number(n)
	if h.pending = h.pending[:start+4+entryBytes*n]; len(h.pending) >= flushBytes {
		h.flush()
	}
}

// Sum returns the SHA-256 digest of everything added so far.
func (h *Hasher) Sum() []byte {
	h.flush()
	h.busy.Wait()
	return h.hash.Sum(nil)
}

func (h *Hasher) flush() {
	h.busy.Wait()
	h.pending, h.hashing = h.hashing[:0], h.pending
	h.busy.Go(func() { h.hash.Write(h.hashing) })
}

func (h *Hasher) number(n int) { h.pending = binary.BigEndian.AppendUint32(h.pending, uint32(n)) }

func (h *Hasher) text(s string) {
	h.number(len(s))
	h.pending = append(h.pending, s...)
}
