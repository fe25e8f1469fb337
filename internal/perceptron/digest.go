package perceptron

import (
	"crypto/sha256"
	"encoding"
	"encoding/binary"
	"hash"
	"math"
	"reflect"
	"slices"
	"sync"
)

// digest computes a model's digest, whose bytes docs/arithmetic.md defines.
type digest struct {
	updates resumableHash
	buffer  []byte
	hashing sync.WaitGroup
}

type resumableHash interface {
	hash.Hash
	encoding.BinaryAppender
	encoding.BinaryUnmarshaler
}

func newDigest() *digest { return &digest{updates: sha256.New().(resumableHash)} }

// updateBytes is the length of an update in the digest.
const updateBytes = 22

// addUpdates hashes a long batch on another core, as that takes as long as
// training on narrow samples does.
func (d *digest) addUpdates(updates []Update) {
	d.hashing.Wait()
	d.buffer = slices.Grow(d.buffer[:0], updateBytes*len(updates))[:updateBytes*len(updates)]
	for i := range updates {
		u, b := &updates[i], (*[updateBytes]byte)(d.buffer[updateBytes*i:])
		binary.BigEndian.PutUint32(b[0:], uint32(u.Epoch))
		binary.BigEndian.PutUint32(b[4:], uint32(u.Visit))
		binary.BigEndian.PutUint32(b[8:], uint32(u.Sample))
		binary.BigEndian.PutUint16(b[12:], uint16(u.Class))
		binary.BigEndian.PutUint64(b[14:], math.Float64bits(u.Score))
	}
	if len(updates) < 1000 {
		d.updates.Write(d.buffer)
		return
	}
	d.hashing.Go(func() { d.updates.Write(d.buffer) })
}

// flushed returns the hash of all updates added so far.
func (d *digest) flushed() resumableHash {
	d.hashing.Wait()
	return d.updates
}

// Origin is what a digest covers beside the training and the schema.
type Origin struct {
	Format  int
	Dataset string // its digest, in hex
}

// Digest returns the digest of the model in result.
func (t *Trainer) Digest(origin Origin, result *Result) []byte {
	s := &t.settings
	m := message{hash: sha256.New()}
	m.texts("perceptrail model")
	m.integers(int64(origin.Format))
	m.texts(origin.Dataset, s.SampleOrder, s.Mistake, s.Form, s.Kernel, s.Keep, s.Scale, s.ClassWeight)
	var noBias int64
	if s.NoBias {
		noBias = 1
	}
	m.integers(int64(s.MaxEpochs), s.MaxUpdates, s.Seed, noBias, int64(s.Degree))
	m.reals(s.LearningRate, s.Margin, s.Gamma, s.Holdout)
	m.laterSettings(*s)
	scaling := t.setup.Scaling
	if scaling == nil {
		scaling = &Scaling{}
	}
	m.vector(Vector{Indices: scaling.Indices, Values: scaling.Offsets}, 0)
	m.vector(scaling.scales(), 1)
	m.integers(t.Steps)
	m.pending = t.digest.flushed().Sum(m.pending)
	m.texts(result.Kept)
	for k, l := range t.learners {
		for _, plane := range []Plane{{Weights: l.start, Bias: l.startBias}, result.Final[k], result.Planes[k]} {
			m.vector(plane.Weights, 0)
			m.reals(plane.Bias)
		}
	}
	if origin.Format >= 2 {
		m.texts(t.unscaled.schema.Digest)
		m.derived(t.setup.Derived)
		m.decision(result.Decision)
	}
	m.flush()
	return m.hash.Sum(nil)
}

func (m *message) derived(d *Derived) {
	if d == nil {
		d = &Derived{}
	}
	m.integers(int64(len(d.Bins)), int64(len(d.Knots)))
	for _, b := range d.Bins {
		m.integers(int64(b.Feature))
		m.reals(b.Low, b.High, b.Offset, b.Scale)
	}
	for _, k := range d.Knots {
		if m.integers(int64(k.Column), int64(k.Feature)); k.At != nil {
			m.reals(*k.At)
		}
	}
	m.reals(d.PairScale)
}

func (m *message) decision(d Decision) {
	if m.reals(d.Threshold); d.Calibration != nil {
		m.reals(d.Calibration.Slope, d.Calibration.Intercept)
	}
}

// message hashes values, a buffer at a time.
type message struct {
	hash    hash.Hash
	pending []byte
}

// format1Settings is how many fields of Settings have a fixed place in the digest, or count through the start weights.
const format1Settings = 19

// laterSettings adds the name and value of each further field of settings that is in use.
func (m *message) laterSettings(settings any) {
	fields := reflect.ValueOf(settings)
	for i := format1Settings; i < fields.NumField(); i++ {
		tag, value := fields.Type().Field(i).Tag, fields.Field(i)
		if value.IsZero() || value.String() == tag.Get("unused") {
			continue
		}
		m.texts(tag.Get("db"))
		switch value = reflect.Indirect(value); {
		case value.CanFloat():
			m.reals(value.Float())
		case value.CanInt():
			m.integers(value.Int())
		case value.Kind() == reflect.Bool:
			m.integers(1)
		default:
			m.texts(value.Interface().(string))
		}
	}
}

func (m *message) integers(values ...int64) {
	for _, v := range values {
		m.pending = binary.BigEndian.AppendUint64(m.pending, uint64(v))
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
		m.pending = append(m.pending, v...)
	}
}

// vector leaves out the entries that equal usual, so dense and sparse agree.
func (m *message) vector(v Vector, usual float64) {
	for j, x := range v.All() {
		if x != usual {
			m.integers(int64(j)+1, int64(math.Float64bits(unsigned(x))))
		}
		if len(m.pending) > 1<<15 {
			m.flush()
		}
	}
	m.integers(0)
}

func (m *message) flush() {
	m.hash.Write(m.pending)
	m.pending = m.pending[:0]
}
