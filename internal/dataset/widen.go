package dataset

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// Widen returns a copy of a stored dataset that also has the classes and features of base, and whose metrics
// describe the same class, or nil if all that holds already. each passes on the stored samples. The copy is held in memory.
func Widen(ctx context.Context, base, stored *Base, each func(add func(*Sample) error) error) (*Draft, error) {
	e, err := mergeEncodings(base, stored.Encoding)
	if err != nil {
		return nil, err
	}
	d := &Draft{Encoding: e, spool: &formats.Spool{}}
	if d.Classes, e.Labels = stored.Classes, base.withLabels(stored.Encoding.Labels); e.Positive == "" {
		d.Classes = base.withLabels(stored.Classes)
	} else {
		d.Classes = e.classesOf(e.Labels)
	}
	if e.Features == stored.Encoding.Features && len(d.Classes) == len(stored.Classes) &&
		e.MetricClass(stored.Classes, stored.ClassCounts) == stored.Encoding.MetricClass(stored.Classes, stored.ClassCounts) {
		return nil, nil
	}
	place, classes := placesIn(e, stored.Encoding), positions(d.Classes)
	type entry struct {
		feature int
		value   float64
	}
	var entries, averages []entry // of a sample, and of the columns that the stored dataset lacks
	for _, c := range e.Columns[len(stored.Encoding.Columns):] {
		if c.Kind == KindNumber {
			averages = append(averages, entry{c.Feature - 1, *c.Fill})
		}
		for i, share := range c.average().All() {
			averages = append(averages, entry{c.Feature - 1 + int(i), share})
		}
	}
	err = d.count(func(add func(*Sample) error) error {
		return each(func(s *Sample) error {
			entries = append(entries[:0], averages...)
			for k, value := range s.Values {
				if s.Indices != nil {
					k = int(s.Indices[k])
				}
				entries = append(entries, entry{place(k), value})
			}
			slices.SortFunc(entries, func(a, b entry) int { return a.feature - b.feature })
			wide := *s
			if wide.Class, wide.Values, wide.Indices = classes[s.Label], []float64{}, []int32{}; !e.Sparse {
				wide.Values, wide.Indices = make([]float64, e.Features), nil
			}
			for _, x := range entries {
				wide.set(x.feature, x.value)
			}
			d.widened = append(d.widened, wide)
			return cmp.Or(ctx.Err(), add(&wide))
		})
	})
	return d, err
}

func (d *Draft) eachWidened(ctx context.Context, fn func(*Sample) error) error {
	for _, s := range d.widened {
		if err := cmp.Or(ctx.Err(), fn(&s)); err != nil {
			return err
		}
	}
	return nil
}

// placesIn returns where each feature of a narrower encoding is in e.
func placesIn(e, narrower *Encoding) func(feature int) int {
	if e.Format == FormatLIBSVM {
		return func(j int) int { return j + narrower.IndexBase - e.IndexBase }
	}
	known, names := positions(e.FeatureNames()), narrower.FeatureNames()
	places := make([]int, len(names))
	for j, name := range names {
		places[j] = known[name]
	}
	return func(j int) int { return places[j] }
}

// mergeEncodings returns the stored encoding with the base's categories, fill values and gap markers added.
func mergeEncodings(base *Base, stored *Encoding) (*Encoding, error) {
	old, e := base.inherited(), *stored
	refuse := func(format string, args ...any) error {
		return formats.Refuse("give its file instead, which is then read like the model's own", "%s", fmt.Sprintf(format, args...))
	}
	if e.Format != old.Format || e.Positive != old.Positive {
		return nil, refuse("was imported from another kind of file or with another --positive than the model's")
	}
	e.DescribedClass, e.Columns = old.DescribedClass, slices.Clone(e.Columns)
	if e.Format == FormatLIBSVM {
		e.IndexBase = min(stored.IndexBase, old.IndexBase)
		e.Features = max(stored.Features+stored.IndexBase, old.Features+old.IndexBase) - e.IndexBase
		return &e, nil
	}
	for _, c := range old.Columns {
		i := slices.IndexFunc(e.Columns, func(own Column) bool { return own.Name == c.Name && own.Kind == c.Kind })
		switch {
		case !c.isInput():
			continue
		case !slices.Contains(e.columnNames(), c.Name) && (c.Fill != nil && c.Kind == KindNumber || c.Kind == KindCategory):
			e.Columns = append(e.Columns, c)
			continue
		case i < 0:
			return nil, refuse("lacks the model's %s column %s", c.Kind, phrase.Quote(c.Name))
		case c.Kind == KindCategory:
			c.addCategories(e.Columns[i].Categories)
		case c.Kind == KindNumber:
			c.Fill, c.Marked = cmp.Or(c.Fill, e.Columns[i].Fill), c.Marked || e.Columns[i].Marked
		default:
			// Such a column's values depend on how it was fitted, so they cannot be moved to other features.
			if c = e.Columns[i]; !containsAll(c.featureNames(), old.Columns[slices.Index(old.columnNames(), c.Name)].featureNames()) {
				return nil, refuse("lacks features of the model's column %s", phrase.Quote(c.Name))
			}
		}
		e.Columns[i] = c
	}
	return &e, e.renumber()
}

func containsAll(names, wanted []string) bool {
	known := positions(names)
	return !slices.ContainsFunc(wanted, func(name string) bool {
		_, ok := known[name]
		return !ok
	})
}
