// Package dataset turns the rows that package formats reads into feature vectors. It holds the rules
// that choose the label and the key, the encoding of columns as features, and the dataset digest.
// It runs no SQL, but each kind of column writes its own part of an exported SQL expression.
//
// [Prepare] surveys and spools the rows, settles an [Encoding], and replays them through the same
// encoder that [Encoding.Apply] runs on new rows.
package dataset

import "math"

// Limits on a source. Input past one is refused with a message that names it.
const (
	// MaxSamples is what a stored sample number can hold.
	MaxSamples = math.MaxInt32
	// MaxFeatures keeps one weight vector within 256 MiB.
	MaxFeatures = 1 << 25
	// MaxClasses is what a stored class index can hold.
	MaxClasses = math.MaxInt16
	// MaxCategories bounds the distinct values of one categorical column.
	MaxCategories = 100_000
	// MaxArrayLength is above the 16,000 elements that pgvector allows.
	MaxArrayLength = 1 << 14
)

// A Sample is one encoded row. Its values are finite, and none is −0.
type Sample struct {
	Class    int    // index into Draft.Classes; -1 from Encoding.Apply
	Label    string // the class's name
	Key      string
	HasKey   bool
	Group    string // the value of the group column
	HasGroup bool
	By       string            // the cell in the column Encoding.By; "" if it is missing
	Line     int64             // where the row starts in a text file or sheet; otherwise its number, from 1
	Cells    map[string]string // by input column, without the missing ones; nil unless Encoding.KeepCells is set
	Values   []float64
	Indices  []int32 // 0-based and ascending, with zeros left out; nil if and only if dense
}
