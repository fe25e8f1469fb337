package web

import (
	"context"
	"fmt"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

const samplesPerPage, columnsShown = 10, 60

func (v datasetView) samples(ctx context.Context) (c content, err error) {
	page, err := stretchOf(v.request, 1, samplesPerPage, int64(v.dataset.Samples))
	if err != nil {
		return c, err
	}
	encoding, err := v.db.Encoding(ctx, v.dataset.ID)
	if err != nil {
		return c, err
	}
	show := v.tableSamples
	if encoding.Format == dataset.FormatLIBSVM {
		show = v.libsvmSamples
	}
	c, err = show(ctx, encoding, page)
	note := c.Note
	if page.addTo(&c); c.Note != note && note != "" {
		c.Note += ". " + note
	}
	return c, err
}

// tableSamples shows each sample's features as the cells that they came from.
func (v datasetView) tableSamples(ctx context.Context, encoding *dataset.Encoding, page stretch) (c content, err error) {
	inputs, values := encoding.Inputs(), v.dataset.Features
	if len(inputs) > columnsShown {
		c.Note = fmt.Sprintf("These are the first %d of %s. ", columnsShown, phrase.Count(len(inputs), "column"))
		inputs, values = inputs[:columnsShown], inputs[columnsShown].Feature-1
	}
	samples, err := v.db.ListSamples(ctx, v.dataset.ID, page.from, page.to, values)
	if err != nil || len(samples) == 0 {
		return c, err
	}
	vectors := make([]perceptron.Vector, len(samples))
	for i, s := range samples {
		vectors[i] = s.Vector()
	}
	c.Table = newTable(samples, plain("sample key line label")...)
	c.Table.rename("key", encoding.KeyName())
	c.Table.Header[len(c.Table.Header)-1].Text = strings.TrimSpace(encoding.LabelName() + " (label)")
	for _, column := range inputs {
		style := map[string]string{dataset.KindNumber: "number", dataset.KindMoney: "number", dataset.KindText: "prose"}[column.Kind]
		c.Table.Header = append(c.Table.Header, cell{Text: column.Name, Style: style})
		for i, value := range column.StoredCells(vectors) {
			if words, ok := value.([]string); ok {
				value = strings.Join(words, " ")
			}
			shown := cellOf(value)
			shown.Style = style
			c.Table.Rows[i].Cells = append(c.Table.Rows[i].Cells, shown)
		}
	}
	if len(encoding.TextColumns()) > 0 {
		c.Note += "A text is stored as its terms, so its known words appear in alphabetical order."
	}
	return c, nil
}

func (v datasetView) libsvmSamples(ctx context.Context, _ *dataset.Encoding, page stretch) (content, error) {
	samples, err := v.db.ListSamples(ctx, v.dataset.ID, page.from, page.to, listed)
	if err != nil {
		return content{}, err
	}
	numbering, err := v.db.Numbering(ctx, v.dataset.ID)
	for i := range samples {
		samples[i].Indices = numbering.Of(samples[i].Indices)
	}
	features := value("features")
	if v.dataset.Features > listed {
		features = features.named(fmt.Sprintf("first %d values", listed))
	}
	return content{Table: newTable(samples, append(plain("sample key line label indices"), features)...)}, err
}
