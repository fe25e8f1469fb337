package dataset

import (
	"context"
	"slices"
	"strconv"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/dataset/text"
)

// Values of Encoding.Format.
const (
	FormatTable  = "table"
	FormatLIBSVM = "libsvm"
)

// Values of Column.Kind for columns that give no features. The others are in kinds.
const (
	KindLabel   = "label"
	KindKey     = "key"
	KindGroup   = "group"
	KindDropped = "dropped"
)

// Values of Options.Missing and Encoding.Missing.
const (
	MissingMean = "mean"
	MissingZero = "zero"
	MissingDrop = "drop"
)

// An Encoding is the rule that turns a raw row into a sample. It is stored with the dataset as
// JSON, which SQL functions read too.
type Encoding struct {
	Format    string            `json:"format"`
	IndexBase int               `json:"index_base"` // LIBSVM: the index of the first feature, 0 or 1
	Features  int               `json:"features"`
	Columns   []Column          `json:"columns"` // every source column in order; empty for LIBSVM
	Positive  string            `json:"positive,omitempty"`
	LabelMap  map[string]string `json:"label_map,omitempty"` // between canonical spellings
	Missing   string            `json:"missing,omitempty"`
	Labels    []string          `json:"labels,omitempty"` // those seen, after LabelMap and before Positive
	Sparse    bool              `json:"sparse,omitempty"`
	Header    bool              `json:"header,omitempty"`
	Delimiter string            `json:"delimiter,omitempty"`
	Decimal   string            `json:"decimal,omitempty"`  // holds for new files with the same Delimiter
	NA        formats.NA        `json:"na,omitempty"`       // the marks for a missing cell, unless they are the usual ones
	FastText  bool              `json:"fasttext,omitempty"` // the source was fastText's lines, so new lines need no header

	// DescribedClass, if it is set, is the class that metrics describe. A batch has it from the model that it extends.
	DescribedClass string `json:"described_class,omitempty"`

	// partial lets a source lack some columns, whose cells then count as missing.
	partial bool

	// ID is not stored. If it is set, Apply takes each key from that column of the new rows, or none for NoKey.
	ID string `json:"-"`
	// KeepCells is not stored either. It makes Apply give each sample its Cells.
	KeepCells bool `json:"-"`
	// Nor is By. If it names a column of the new rows, Apply gives each sample its cell there.
	By string `json:"-"`
}

// A Column says what became of one column of the source. Features follow the order of the columns.
type Column struct {
	Name       string    `json:"name"`
	Kind       string    `json:"kind"`
	Feature    int       `json:"feature,omitempty"`    // the number of its first feature, from 1
	Categories []string  `json:"categories,omitempty"` // in feature order; see MissingCategory
	Shares     []float64 `json:"shares,omitempty"`     // of each category: what a cell of none becomes
	Fill       *float64  `json:"fill,omitempty"`       // what a missing number becomes
	Fills      []float64 `json:"fills,omitempty"`      // the same, for each element of an array
	Date       DateParts `json:"date,omitzero"`
	Marked     bool      `json:"marked,omitempty"` // its last feature is 1 where the cell is missing
	Empty      bool      `json:"empty,omitempty"`  // dropped because it had no values

	// NamedGroup is set if --group named the column, so that splits follow it however few groups there are.
	NamedGroup bool `json:"named_group,omitempty"`

	// The rest describe a text column. Its terms are stored apart, and loaded only where they are needed.
	Terms            int              `json:"terms,omitempty"`
	UnseenIDF        float64          `json:"unseen_idf,omitempty"` // that of a term outside the vocabulary
	VocabularyDigest string           `json:"vocabulary_digest,omitempty"`
	Vocabulary       *text.Vocabulary `json:"-"`
	// Braces is set if its cells were written as PostgreSQL arrays are, so that SQL spells a JSON array likewise.
	Braces bool `json:"braces,omitempty"`
}

// FeatureName returns the name of feature j, counted from 0. A LIBSVM feature is named by its index
// in the file. For a table it takes time in proportion to the features; see [Encoding.FeatureNames].
func (e *Encoding) FeatureName(j int) string {
	if e.Format == FormatLIBSVM {
		return strconv.Itoa(j + e.IndexBase)
	}
	return e.FeatureNames()[j]
}

// FeatureNames returns the unique name of every feature of a table, and nil for LIBSVM.
func (e *Encoding) FeatureNames() []string {
	if e.Format == FormatLIBSVM {
		return nil
	}
	names := make([]string, 0, e.Features)
	for _, c := range e.Columns {
		names = append(names, c.featureNames()...)
	}
	formats.MakeUnique(names)
	return names
}

// Consistent reports whether the columns give the features in order, as an import numbers them.
func (e *Encoding) Consistent() bool {
	next := 1
	for _, c := range e.Columns {
		width := c.width()
		if c.isInput() != (width > 0) || c.Feature != next*min(width, 1) || len(c.Categories) > 0 && c.Kind != KindCategory ||
			c.Shares != nil && len(c.Shares) != len(c.Categories) {
			return false
		}
		next += width
	}
	return e.Format == FormatLIBSVM && len(e.Columns) == 0 || e.Format == FormatTable && next-1 == e.Features
}

// KeyName returns the name of the key column, or "" if there is none.
func (e *Encoding) KeyName() string {
	if j := e.column(KindKey); j != absent {
		return e.Columns[j].Name
	}
	return ""
}

func (e *Encoding) column(kind string) int {
	return slices.IndexFunc(e.Columns, func(c Column) bool { return c.Kind == kind })
}

func (e *Encoding) columnNames() []string { return namesOf(e.Columns) }

func namesOf(columns []Column) []string {
	names := make([]string, len(columns))
	for j, c := range columns {
		names[j] = c.Name
	}
	return names
}

// expected describes the dataset's own file to the reader of a new one. It is nil if e is.
func (e *Encoding) expected() *formats.Expected {
	if e == nil {
		return nil
	}
	x := &formats.Expected{LIBSVM: e.Format == FormatLIBSVM, FastText: e.FastText, Header: e.Header, Delimiter: e.Delimiter, Decimal: e.Decimal, Labels: e.Labels, NA: e.NA}
	for _, c := range e.Columns {
		if x.Categories = append(x.Categories, c.Categories); c.isInput() {
			x.Names = append(x.Names, c.Name)
			x.OneText = len(x.Names) == 1 && c.Kind == KindText
		}
	}
	return x
}

// Apply encodes the rows of src as the dataset's own were, and calls fn once for each, in order and
// on the caller's goroutine. The Sample is reused between calls. A row that cannot be encoded ends
// the run with an error, perhaps after earlier rows have been passed on; none is dropped. A row of
// empty cells is passed on too, where skipping it would put later rows out of step; see blankRows.
//
// With needLabel the label column must be present, and Sample.Label is the label after LabelMap and
// Positive, or "" where the cell is missing. Without it the label is not read. The notes tell the
// user what was skipped and what was never seen in training. An error from fn is returned as it is.
func (e *Encoding) Apply(ctx context.Context, src *formats.Source, needLabel bool, fn func(*Sample) error) (notes []string, err error) {
	defer func() { err = src.Explain(ctx, err, "") }()
	t, err := src.Table(ctx, formats.Request{Known: e.expected()})
	if err != nil {
		return nil, err
	}
	m, err := match(e, t, needLabel)
	if err != nil {
		return nil, err
	}
	enc := newEncoder(e, m)
	blanks := newBlankRows(enc)
	err = m.read(ctx, func(b *formats.Block) error { return blanks.encode(b, fn) })
	return slices.Concat(t.Notes, blanks.notes(), enc.fillNote(), enc.notes()), err
}
