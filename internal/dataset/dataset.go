// Package dataset turns files into feature vectors. It holds the readers (delimited text, LIBSVM,
// xlsx, Parquet and rows handed in by the caller), the rules that choose the label and the key, the
// encoding of columns as features, and the dataset digest. It holds no SQL.
//
// Every reader produces blocks of cells. [Prepare] surveys and spools them, settles an [Encoding],
// and replays them through the same encoder that [Encoding.Apply] runs on new rows.
package dataset

import "math"

// Limits on a source. Input past one is refused with a message that names it.
const (
	// MaxSamples is what a stored sample number can hold.
	MaxSamples = math.MaxInt32
	// MaxFeatures keeps one weight vector within 256 MiB.
	MaxFeatures = 1 << 25
	// MaxColumns bounds the width of a table.
	MaxColumns = 1 << 20
	// MaxClasses is what a stored class index can hold.
	MaxClasses = math.MaxInt16
	// MaxCategories bounds the distinct values of one categorical column.
	MaxCategories = 100_000
	// MaxLineBytes bounds one row of text, quoted line breaks included.
	MaxLineBytes = 64 << 20
	// MaxUnpackedBytes bounds what a gzip or zstd stream may unpack to.
	MaxUnpackedBytes = 64 << 30
	// MaxUnpackRatio bounds unpacked bytes per packed byte, once a stream has unpacked to 1 GiB.
	MaxUnpackRatio = 1000
	// MaxWorkbookBytes bounds what an xlsx file may unpack to.
	MaxWorkbookBytes = 2 << 30
)

// A Sample is one encoded row. Its values are finite, and none is −0.
type Sample struct {
	Class   int    // index into Draft.Classes; -1 from Encoding.Apply
	Label   string // the class's name
	Key     string
	HasKey  bool
	Line    int64 // where the row starts in a text file or sheet; otherwise its number, from 1
	Values  []float64
	Indices []int32 // 0-based and ascending, with zeros left out; nil if and only if dense
}
