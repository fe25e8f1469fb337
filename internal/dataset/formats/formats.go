// Package formats reads files, and rows handed in by a caller, as blocks of cells. It tells the
// format from the content, unpacks it, and finds the delimiter and the header. What the columns
// mean is left to package dataset.
//
// [Open] or [FromRows] gives a [Source], [Source.Table] finds its columns, and [Table.Read] passes
// on its rows. Input that cannot be read gives a [*Refusal].
package formats

// Limits on a source. Input past one is refused with a message that names it.
const (
	// MaxColumns bounds the width of a table.
	MaxColumns = 1 << 20
	// MaxLineBytes bounds one row of text, quoted line breaks included.
	MaxLineBytes = 64 << 20
	// MaxNestedNameBytes bounds the keys, joined by dots, that lead to a nested JSON object.
	MaxNestedNameBytes = 1000
	// MaxUnpackedBytes bounds what a gzip, zstd or zip stream may unpack to.
	MaxUnpackedBytes = 64 << 30
	// MaxUnpackRatio bounds unpacked bytes per packed byte, once a stream has unpacked to 1 GiB.
	MaxUnpackRatio = 1000
	// MaxWorkbookBytes bounds what an xlsx file may unpack to.
	MaxWorkbookBytes = 2 << 30
)
