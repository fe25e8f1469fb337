package dataset

import "perceptrail/internal/dataset/formats"

// These names are those of package formats.
type (
	Source      = formats.Source
	ReadOptions = formats.ReadOptions
)

// NoKey is that of package formats.
const NoKey = formats.NoKey

// These functions are those of package formats.
var (
	Open, FromRows, NameOf, FindColumn = formats.Open, formats.FromRows, formats.NameOf, formats.FindColumn
	Canonical, MissingSpellings        = formats.Canonical, formats.MissingSpellings
)
