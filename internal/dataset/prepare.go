package dataset

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// Options say what becomes of a table's columns. A column is given by name, or by number from 1.
type Options struct {
	Label       string
	ID          string   // a column, or "none"
	Group       string   // likewise
	Positive    string   // makes two classes: this label, and the rest
	Missing     string   // MissingMean, MissingZero or MissingDrop; "" fills in the mean and marks the gap
	MapLabel    []string // OLD=NEW
	Drop        []string
	Categorical []string
	Text        []string
	Like        *Encoding // encode as another dataset was; it is not changed
	From        *Base     // encode likewise, but add what is new
}

// A Draft is a dataset that has been read and checked, and is ready to be stored.
type Draft struct {
	Encoding          *Encoding
	Samples, Features int
	Values            int64    // Samples × Features if dense, else the non-zero ones
	Sparse            bool     // LIBSVM, text, or one-hot where sparsePays
	FeatureNames      []string // unique; nil for LIBSVM
	Classes           []string // in class order; only those of Options.From may have no sample
	ClassCounts       []int
	LabelRuns         int      // runs of equal labels, in file order
	Digest            []byte   // see Hasher
	Report            []string // lines that tell the user what was taken for what
	Grouping

	spool    *formats.Spool
	matching *matching
	keep     rowFilter
	widened  []Sample // in place of the rows, for a copy of a stored dataset
}

// Prepare reads src once and settles its encoding. It guesses only where that is safe, and
// otherwise returns a [*Refusal] whose hint names the flag to pass. The rows wait in memory or in a
// nameless temporary file until the caller closes the Draft.
func Prepare(ctx context.Context, src *formats.Source, o Options) (*Draft, error) {
	d := &Draft{spool: &formats.Spool{}}
	if err := d.prepare(ctx, src, o); err != nil {
		err = src.Explain(ctx, err, "nothing was imported; ")
		if closeErr := d.Close(); closeErr != nil {
			err = errors.Join(err, closeErr)
		}
		return nil, err
	}
	return d, nil
}

func (d *Draft) prepare(ctx context.Context, src *formats.Source, o Options) (err error) {
	if o.From != nil {
		o.Like = o.From.inherited()
	}
	t, err := src.Table(ctx, formats.Request{Known: o.Like.expected(), Label: o.Label})
	if err != nil {
		return err
	}
	if d.Encoding, err = o.startEncoding(t.NA); err != nil {
		return err
	}
	p := newPlanner(t, d.spool, d.Encoding)
	switch {
	case o.From != nil:
		d.matching, err = p.planExtension(ctx, o)
	case o.Like != nil:
		d.matching, err = p.planLike(ctx)
	case t.Sparse:
		d.matching, err = p.planLIBSVM(ctx, o)
	default:
		d.matching, err = p.planTable(ctx, o)
	}
	if err != nil {
		return err
	}
	d.keep = p.keep
	labels, err := p.tallyLabels(ctx, d.matching.label)
	if err != nil {
		return err
	}
	if err := d.setClasses(labels, o); err != nil {
		return err
	}
	enc, err := d.measure(ctx, p.rows, o.Like == nil)
	if o.From != nil {
		d.simplifyDescribedClass()
	}
	d.Report = slices.Concat(p.report(d, o, enc.fillNote()), enc.notes(), o.From.additions(d))
	return err
}

// startEncoding returns an encoding with all that the options settle before any row is read.
func (o Options) startEncoding(na formats.NA) (*Encoding, error) {
	if !slices.Contains([]string{"", MissingMean, MissingZero, MissingDrop}, o.Missing) {
		return nil, formats.Refuse("give mean, zero or drop", "--missing %s is not known", phrase.Quote(o.Missing))
	}
	e := Encoding{Positive: na.Canonical(o.Positive)}
	if o.Positive != "" && e.Positive == "" {
		return nil, formats.Refuse("give one of the labels", "--positive %s stands for a missing cell", phrase.Quote(o.Positive))
	}
	if o.Like != nil {
		if err := o.checkLike(); err != nil {
			return nil, err
		}
		e = *o.Like
		e.nameGroup(o.Group)
	}
	e.Missing, e.NA = cmp.Or(o.Missing, e.Missing), na
	renamed, err := e.WithLabelMap(o.MapLabel)
	if err == nil && isCode(o.Positive) {
		renamed.Positive = cmp.Or(renamed.LabelMap[o.Positive], renamed.Positive)
	}
	return renamed, err
}

// setClasses derives the classes from the label column.
func (d *Draft) setClasses(t *tally, o Options) error {
	e := d.Encoding
	labels, rows := e.labelsIn(t)
	labels = o.From.withLabels(labels)
	if err := checkLetterCase(labels, rows); err != nil {
		return err
	}
	if err := checkOneLabelEach(labels); err != nil {
		return err
	}
	if err := checkMinusSigns(labels); err != nil {
		return err
	}
	if d.Classes = e.classesOf(labels); len(d.Classes) > MaxClasses {
		return tooManyClasses(d.matching.table.Names[d.matching.label])
	}
	if o.Like != nil && o.From == nil {
		return nil
	}
	if e.Labels = labels; e.Positive != "" && !slices.Contains(labels, e.Positive) {
		return formats.Refuse("give one of "+phrase.QuoteAll(labels), "--positive %s: no row has that label", phrase.Quote(e.Positive))
	}
	if strings.ContainsRune(strings.Join(d.Classes, ""), 0) {
		return formats.Refuse("remove it from --map-label", "a label has a NUL byte, which cannot be stored as text")
	}
	return nil
}

// A one-hot table is stored sparsely if it is very wide and very empty. So is a large one for which
// that takes under half the disk space and the time to store (bench/run disk pipelines).
const (
	wideFeatures, wideShare = 1000, 0.05
	largeValues, largeShare = 2_000_000, 1.0 / 3
)

func (d *Draft) sparsePays() bool {
	all := float64(d.Samples) * float64(d.Features)
	if d.Features > wideFeatures {
		return float64(d.Values) < wideShare*all
	}
	return all >= largeValues && float64(d.Values) < largeShare*all
}

// measure encodes every row once, for the counts, the digest and the choice of storage. It
// returns the encoder, for what that has counted.
func (d *Draft) measure(ctx context.Context, rows int64, fresh bool) (*encoder, error) {
	e := d.Encoding
	undecided := fresh && !e.Sparse && (e.Features > wideFeatures || rows*int64(e.Features) >= largeValues) && slices.ContainsFunc(e.Columns, func(c Column) bool { return c.isInput() && !c.isNumeric() })
	e.Sparse = e.Sparse || undecided
	enc := d.newEncoder()
	err := d.count(func(add func(*Sample) error) error {
		return d.spool.Each(ctx, func(b *formats.Block) error { return enc.encode(b, add) })
	})
	if undecided && !d.sparsePays() {
		e.Sparse, d.Sparse, d.Values = false, false, int64(d.Samples)*int64(d.Features)
	}
	if fresh && e.Sparse {
		e.dropRareShares()
	}
	return enc, err
}

// count sets the counts, the digest and the groups from the samples that each passes on.
func (d *Draft) count(each func(add func(*Sample) error) error) error {
	e := d.Encoding
	d.Features, d.FeatureNames, d.ClassCounts = e.Features, e.FeatureNames(), make([]int, len(d.Classes))
	hasher, grouper, previous := NewHasher(d.Features, e.IndexBase, d.FeatureNames, d.Classes), newGrouper(e, e.columnNames()), absent
	err := each(func(s *Sample) error {
		d.Samples++
		d.Values += int64(len(s.Values))
		d.ClassCounts[s.Class]++
		if s.Class != previous {
			d.LabelRuns, previous = d.LabelRuns+1, s.Class
		}
		hasher.Add(s)
		grouper.add(s)
		return nil
	})
	d.Sparse, d.Digest, d.Grouping = e.Sparse, hasher.Sum(), grouper.choose(e)
	return err
}

func (d *Draft) newEncoder() *encoder {
	enc := newEncoder(d.Encoding, d.matching)
	enc.keep, enc.classes = d.keep, positions(d.Classes)
	return enc
}

// Each calls fn for every sample in file order, and stops at its first error or when ctx ends. The
// Sample is reused between calls, and fn must not change its slices.
// Each may be called again, also concurrently, until Close.
func (d *Draft) Each(ctx context.Context, fn func(*Sample) error) error {
	if d.widened != nil {
		return d.eachWidened(ctx, fn)
	}
	enc := d.newEncoder()
	return d.spool.Each(ctx, func(b *formats.Block) error { return enc.encode(b, fn) })
}

// Close releases the rows. A second call does nothing.
func (d *Draft) Close() error { return d.spool.Close() }
