package dataset

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"perceptrail/internal/dataset/dates"
	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// KindCategory is a column with one feature for each of Column.Categories. A cell sets the feature
// of its canonical spelling to 1, or else that of the only category from which it differs just in
// letter case. Any other cell becomes Column.Shares, the column's average.
const KindCategory = "category"

// MissingCategory is the category of a missing cell.
const MissingCategory = "?"

type categoryKind struct{}

func (categoryKind) name() string  { return KindCategory }
func (categoryKind) numeric() bool { return false }

func (categoryKind) recognises(p *planner, j int) bool {
	return !p.survey.tally(j).isCodes()
}

func (categoryKind) check(p *planner, j int) *formats.Fault {
	if p.survey.tally(j).full {
		return p.table.DropFault(j, fmt.Sprintf("has too many categories; the limit is %s in a column and %d MiB of them in all",
			phrase.Count(MaxCategories, "category"), tallyBudget>>20))
	}
	return nil
}

func (categoryKind) fit(_ context.Context, p *planner, j int) error {
	c, values := &p.columns[j], p.survey.tally(j)
	counts := map[string]int64{}
	for word, i := range values.index {
		counts[word] = values.counts[i]
	}
	if missing := p.survey.columns[j].missing; missing > 0 {
		counts[MissingCategory] += missing
	}
	c.Categories = slices.Sorted(maps.Keys(counts))
	for _, category := range c.Categories {
		c.Shares = append(c.Shares, float64(counts[category])/float64(p.survey.rows))
	}
	return nil
}

// maxShares bounds the features that one cell sets in a sparse sample.
const maxShares = 2000

// dropRareShares leaves the rarest categories of very wide columns out of their averages.
func (e *Encoding) dropRareShares() {
	for _, c := range e.Columns {
		for i, share := range c.Shares {
			if len(c.Shares) > maxShares && share < 1.0/maxShares {
				c.Shares[i] = 0
			}
		}
	}
}

// average returns the shares that are not 0, by the position of their category.
func (c Column) average() (average perceptron.Vector) {
	for i, share := range c.Shares[:min(len(c.Shares), len(c.Categories))] {
		if share != 0 {
			average.Indices, average.Values = append(average.Indices, int32(i)), append(average.Values, share)
		}
	}
	return average
}

// foldedPositions finds categories by [formats.FoldCase]. It leaves out those that fold alike.
func foldedPositions(categories []string) map[string]int {
	index := make(map[string]int, len(categories))
	for i, category := range categories {
		folded := formats.FoldCase(category)
		if _, clash := index[folded]; clash {
			i = absent
		}
		index[folded] = i
	}
	maps.DeleteFunc(index, func(_ string, i int) bool { return i == absent })
	return index
}

// findInstant finds the category of a timestamp that is spelled another way, as to_jsonb spells it with a T and in the session's zone.
func findInstant(known map[string]int, word string) (int, bool) {
	for _, spelling := range dates.Respell(word) {
		if i, ok := known[spelling]; ok {
			return i, true
		}
	}
	return absent, false
}

func (categoryKind) featureNames(c Column) []string {
	names := make([]string, len(c.Categories))
	for i, category := range c.Categories {
		names[i] = c.Name + "=" + category
	}
	return names
}

func (categoryKind) suits(c Column, word string) bool {
	_, ok := slices.BinarySearch(c.Categories, word)
	return ok
}

func (categoryKind) prepare(c Column, enc *encoder, in *input) {
	known, folded, average := positions(c.Categories), foldedPositions(c.Categories), c.average()
	var word []byte
	in.encode = func(b *formats.Block, cell formats.Cell) error {
		if word = b.Spell(word[:0], cell); cell == formats.Missing {
			word = append(word, MissingCategory...)
		}
		i, ok := known[string(word)]
		if !ok {
			i, ok = folded[formats.FoldCase(string(word))]
		}
		if !ok {
			i, ok = findInstant(known, string(word))
		}
		if ok {
			enc.sample.set(in.feature+i, 1)
			return nil
		}
		for i, share := range average.All() {
			enc.sample.set(in.feature+int(i), share)
		}
		if in.ignored++; in.ignored == 1 {
			example := phrase.Quote(string(word))
			if cell == formats.Missing {
				example = "a missing cell"
			}
			in.why = "with a value never seen in training, such as " + example + "; such a value scores as the column's training average"
		}
		return nil
	}
}

func (categoryKind) describe(c Column) string {
	shown := c.Categories[:min(len(c.Categories), 6)]
	if more := len(c.Categories) - len(shown); more > 0 {
		return fmt.Sprintf("%q and %d more", shown, more)
	}
	return fmt.Sprintf("%q", shown)
}

func (categoryKind) summary(columns []Column) string {
	sizes := make([]string, len(columns))
	for i, c := range columns {
		sizes[i] = fmt.Sprintf("%s (%d)", phrase.Quote(c.Name), len(c.Categories))
	}
	return fmt.Sprintf("categories: %s, one-hot: %s", phrase.Count(len(columns), "column"), phrase.List(sizes))
}

func (categoryKind) remarks(p *planner, m *matching) (lines []string) {
	var missing int64
	var names []string
	for _, j := range m.where(func(c Column) bool { return c.Kind == KindCategory }) {
		if n := p.survey.columns[j].missing; n > 0 {
			missing, names = missing+n, append(names, p.table.Names[j])
		}
	}
	if missing > 0 {
		lines = append(lines, fmt.Sprintf("took %s for the category %s, in %s", phrase.Count(missing, "missing cell"), phrase.Quote(MissingCategory), phrase.QuoteAll(names)))
	}
	for _, c := range p.columns {
		if c.Kind == KindCategory {
			lines = append(lines, alikeLine("in column "+phrase.Quote(c.Name)+", the categories", c.Categories)...)
		}
	}
	return lines
}

func (categoryKind) schema(c Column) []perceptron.Column {
	return []perceptron.Column{{Kind: perceptron.CategoryColumn, First: int32(c.Feature - 1), Width: int32(len(c.Categories))}}
}
