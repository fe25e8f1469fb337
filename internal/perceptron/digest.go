package perceptron

import (
	"crypto/sha256"
	"encoding"
	"encoding/binary"
	"hash"
	"math"
)

// digest computes a model's digest, whose bytes docs/arithmetic.md defines.
type digest struct {
	updates resumableHash
	buffer  message
}

type resumableHash interface {
	hash.Hash
	encoding.BinaryAppender
	encoding.BinaryUnmarshaler
}

func newDigest() *digest { return &digest{updates: sha256.New().(resumableHash)} }

func (d *digest) addUpdates(updates []Update) {
	b := d.buffer[:0]
	for i := range updates {
		u := &updates[i]
		b = binary.BigEndian.AppendUint32(b, uint32(u.Epoch))
		b = binary.BigEndian.AppendUint32(b, uint32(u.Visit))
		b = binary.BigEndian.AppendUint32(b, uint32(u.Sample))
		b = binary.BigEndian.AppendUint16(b, uint16(u.Class))
		b = binary.BigEndian.AppendUint64(b, math.Float64bits(u.Score))
	}
	d.updates.Write(b)
	d.buffer = b
}

// Digest returns the digest of the model in result, given that of the dataset.
func (t *Trainer) Digest(datasetDigest string, result *Result) []byte {
	s := &t.settings
	var m message
	m.texts("perceptrail model")
	m.integers(Format)
	m.texts(datasetDigest, s.SampleOrder, s.Mistake, s.Form, s.Kernel, s.Keep, s.Scale, s.ClassWeight)
	var noBias int64
	if s.NoBias {
		noBias = 1
	}
	m.integers(int64(s.MaxEpochs), s.MaxUpdates, s.Seed, noBias, int64(s.Degree))
	m.reals(s.LearningRate, s.Margin, s.Gamma, s.Holdout)
	scaling := t.setup.Scaling
	if scaling == nil {
		scaling = &Scaling{}
	}
	m.vector(Vector{Indices: scaling.Indices, Values: scaling.Offsets}, 0)
	m.vector(scaling.scales(), 1)
	m.integers(t.Steps)
	m = t.digest.updates.Sum(m)
	m.texts(result.Kept)
	for k, l := range t.learners {
		for _, plane := range []Plane{{Weights: l.start, Bias: l.startBias}, result.Final[k], result.Planes[k]} {
			m.vector(plane.Weights, 0)
			m.reals(plane.Bias)
		}
	}
	sum := sha256.Sum256(m)
	return sum[:]
}

// message is bytes to be hashed.
type message []byte

func (m *message) integers(values ...int64) {
	for _, v := range values {
		*m = binary.BigEndian.AppendUint64(*m, uint64(v))
	}
}

func (m *message) reals(values ...float64) {
	for _, v := range values {
		m.integers(int64(math.Float64bits(unsigned(v))))
	}
}

func (m *message) texts(values ...string) {
	for _, v := range values {
		m.integers(int64(len(v)))
		*m = append(*m, v...)
	}
}

// vector leaves out the entries that equal usual, so dense and sparse agree.
func (m *message) vector(v Vector, usual float64) {
	for j, x := range v.All() {
		if x != usual {
			m.integers(int64(j) + 1)
			m.reals(x)
		}
	}
	m.integers(0)
}
