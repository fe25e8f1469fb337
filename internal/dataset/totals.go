package dataset

import (
	"math"
	"slices"
	"strings"

	"perceptrail/internal/dataset/formats"
)

var totalsWords = []string{"total", "totals", "grand total", "sum", "summe", "gesamt", "合计", "总计", "合計", "итого"}

// checkTotals refuses the last row of b if it calls itself a total and holds the sum of some column.
// Column gives the sum and the count of a column's numbers, with those of that row.
func checkTotals(t *formats.Table, b *formats.Block, column func(j int) (sum float64, numbers int64)) error {
	named, adds, last := false, false, len(b.Lines)-1
	for j, c := range b.Row(last) {
		if value, ok := b.Number(c); ok {
			sum, numbers := column(j)
			adds = adds || value != 0 && numbers > 2 && math.Abs(sum-2*value) <= 1e-4*math.Abs(value)
		} else {
			named = named || slices.Contains(totalsWords, strings.ToLower(strings.TrimRight(string(b.Spell(nil, c)), ":：")))
		}
	}
	if named && adds {
		return formats.Refuse("remove that row", "%s %d is a row of totals, not a sample", t.Unit, b.Lines[last])
	}
	return nil
}

// A totalsGuard passes blocks on as they are read, but holds one back while its last row may be
// the table's last, and a row of totals.
type totalsGuard struct {
	table   *formats.Table
	next    func(*formats.Block) error
	sums    []float64
	numbers []int64
	held    []*formats.Block
	refusal error // the outcome, if no further row comes
}

func newTotalsGuard(t *formats.Table, next func(*formats.Block) error) *totalsGuard {
	return &totalsGuard{table: t, next: next, sums: make([]float64, len(t.Names)), numbers: make([]int64, len(t.Names))}
}

func (g *totalsGuard) add(b *formats.Block) error {
	if len(b.Lines) > 0 && !g.table.Sparse {
		for _, held := range g.held {
			if err := g.next(held); err != nil {
				return err
			}
		}
		for i := range b.Lines {
			for j, c := range b.Row(i) {
				if value, ok := b.Number(c); ok {
					g.sums[j] += value
					g.numbers[j]++
				}
			}
		}
		g.held, g.refusal = nil, checkTotals(g.table, b, func(j int) (float64, int64) { return g.sums[j], g.numbers[j] })
	}
	if g.refusal == nil {
		return g.next(b)
	}
	g.held = append(g.held, b.Clone())
	return nil
}
