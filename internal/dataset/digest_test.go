package dataset_test

import (
	"encoding/hex"
	"math"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
)

// Stored datasets are checked against this value, so it can never change.
func TestDigestIsPinned(t *testing.T) {
	const want = "25c70bba84e170f9810204260e5870ceb50a3598bf5952bd0b0b4847822aea5a"
	datasettest.Equal(t, "imported", hex.EncodeToString(datasettest.MustPrepare(t, "id,a,b,y\nk,0,1.5,yes\n,-2,0,no\n", "").Digest), want)

	h := dataset.NewHasher(2, 0, []string{"a", "b"}, []string{"no", "yes"})
	h.Add(&dataset.Sample{Label: "yes", Key: "k", HasKey: true, Values: []float64{1.5}, Indices: []int32{1}})
	h.Add(&dataset.Sample{Label: "no", Values: []float64{-2, math.Copysign(0, -1)}, Class: 9, Line: 9})
	datasettest.Equal(t, "from sparse and dense samples", hex.EncodeToString(h.Sum()), want)
}
