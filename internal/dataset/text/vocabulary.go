package text

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math"
	"slices"
	"sync"
)

// A Vocabulary lists the terms of a text column, each of which is a feature. It must not be changed
// once it is in use.
type Vocabulary struct {
	Terms []string  `json:"terms"` // in ascending order of their bytes, which is feature order
	IDF   []float64 `json:"idf"`   // each term's inverse document frequency

	indexOnce sync.Once
	index     map[string]int32
}

// Digest returns the SHA-256, in hex, of each term's length, bytes and idf.
func (v *Vocabulary) Digest() string {
	hash := sha256.New()
	var entry []byte
	for i, term := range v.Terms {
		entry = append(binary.BigEndian.AppendUint32(entry[:0], uint32(len(term))), term...)
		entry = binary.BigEndian.AppendUint64(entry, math.Float64bits(v.IDF[i]))
		hash.Write(entry)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// Extended returns a vocabulary with the terms of both. Those of v keep their idf, but not their
// positions, so weights must be carried over by name.
func (v *Vocabulary) Extended(more *Vocabulary) *Vocabulary {
	both := &Vocabulary{Terms: slices.Compact(slices.Sorted(slices.Values(slices.Concat(v.Terms, more.Terms))))}
	both.IDF = make([]float64, len(both.Terms))
	for _, source := range []*Vocabulary{more, v} {
		at := 0
		for i, term := range source.Terms {
			for both.Terms[at] != term {
				at++
			}
			both.IDF[at] = source.IDF[i]
		}
	}
	return both
}

func (v *Vocabulary) positions() map[string]int32 {
	v.indexOnce.Do(func() {
		v.index = make(map[string]int32, len(v.Terms))
		for i, term := range v.Terms {
			v.index[term] = int32(i)
		}
	})
	return v.index
}

// An Encoder turns texts into feature values. It serves one goroutine at a time.
type Encoder struct {
	vocabulary       *Vocabulary
	unseenIDF        float64
	splitter         Splitter
	found, positions []int32
	values           []float64
}

// NewEncoder returns an encoder that counts each term outside the vocabulary with unseenIDF.
func NewEncoder(v *Vocabulary, unseenIDF float64) *Encoder {
	return &Encoder{vocabulary: v, unseenIDF: unseenIDF}
}

// Encode returns the ascending positions of the vocabulary's terms in text, and their values. Both
// are valid until the next call.
//
// The values are scaled so that the text has length 1, its unseen terms included. A held-out sample
// has terms that no training sample has, and they take their share of its length. A new text is
// treated alike, so that held-out figures hold for it.
func (e *Encoder) Encode(text []byte) (positions []int32, values []float64) {
	index, found, unseen := e.vocabulary.positions(), e.found[:0], 0
	e.splitter.Terms(text, func(term []byte) {
		if i, ok := index[string(term)]; ok {
			found = append(found, i)
		} else {
			unseen++
		}
	})
	slices.Sort(found)
	e.found = found
	return e.EncodeTerms(found, unseen)
}

// EncodeTerms is Encode for a text that has been split. found holds the position of each occurrence of a
// term in the vocabulary, in ascending order, and unseen counts the other occurrences.
func (e *Encoder) EncodeTerms(found []int32, unseen int) (positions []int32, values []float64) {
	positions, values = e.positions[:0], e.values[:0]
	var squares float64
	for start, end := 0, 0; start < len(found); start = end {
		for end < len(found) && found[end] == found[start] {
			end++
		}
		value := math.Sqrt(float64(end-start)) * e.vocabulary.IDF[found[start]]
		positions, values = append(positions, found[start]), append(values, value)
		squares += float64(value * value)
	}
	length := math.Sqrt(squares + float64(float64(unseen)*float64(e.unseenIDF*e.unseenIDF)))
	for i := range values {
		values[i] /= length
	}
	e.positions, e.values = positions, values
	return positions, values
}
