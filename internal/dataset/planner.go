package dataset

import (
	"cmp"
	"context"
	"slices"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// A planner reads a table into a spool and settles its encoding.
type planner struct {
	table     *formats.Table
	spool     *formats.Spool
	encoding  *Encoding
	columns   []Column // the encoding's
	findKey   bool
	findGroup bool

	survey *survey   // of the rows that keep lets through
	keep   rowFilter // nil until some row is to be left out
	marks  formats.DecimalMarks

	rows, blanks int64 // in the source
	unlabelled   int64
	sourceLabels *tally // before any row is left out
	counters     []int  // columns that count up by one
	labelReason  string
	leftOut      map[int]string // why, by column

	termsByText map[int][][]int32 // by text column: its Fitted.Texts

	codes           []int    // columns left out because their cells hardly repeat
	cutVocabularies []string // text columns with more terms than the limit
}

func newPlanner(t *formats.Table, sp *formats.Spool, e *Encoding) *planner {
	return &planner{table: t, spool: sp, encoding: e, marks: make(formats.DecimalMarks, len(t.Names)), leftOut: map[int]string{}, termsByText: map[int][][]int32{}}
}

// take spools and surveys one block of the source.
func (p *planner) take(b *formats.Block) error {
	p.rows, p.blanks = p.rows+int64(len(b.Lines)), p.blanks+int64(len(b.Blanks))
	if p.rows > MaxSamples {
		return formats.Refuse("split the file", "has more than the limit of %s", phrase.Count(MaxSamples, "row"))
	}
	p.marks.Add(b)
	p.survey.add(b, nil)
	return p.spool.Add(b)
}

// planTable reads a table and chooses what becomes of each column.
func (p *planner) planTable(ctx context.Context, o Options) (*matching, error) {
	t, e := p.table, p.encoding
	e.Format, e.Header, e.Delimiter, e.FastText = FormatTable, t.Header, t.Delimiter, t.FastText
	m := &matching{table: t, encoding: e, key: absent, group: absent}
	e.Columns, m.columns = make([]Column, len(t.Names)), make([]int, len(t.Names))
	for j, name := range t.Names {
		e.Columns[j].Name, m.columns[j] = name, j
	}
	p.columns, p.findKey = e.Columns, o.ID != formats.NoKey
	if err := p.assignFlags(o); err != nil {
		return nil, err
	}
	for _, step := range []func(context.Context) error{p.readTable, p.chooseKey, p.chooseGroup, p.chooseLabel, p.chooseFeatures} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	e.Decimal = p.marks.Decimal(t, p.numberColumns())
	m.findRoles()
	m.termsByText = p.termsByText
	return m, nil
}

// readTable makes the one pass over the source. It watches the columns that the later choices are
// likely to ask about, which usually saves a second survey.
func (p *planner) readTable(ctx context.Context) error {
	uses, watched := make([]formats.Use, len(p.columns)), make([]bool, len(p.columns))
	var bounded []int // columns that flags have made the label, or given a kind
	// The first columns matter to a guess at the label, or at a key with no name. A tally of measurements is slow.
	guessing := !p.table.Header || p.encoding.column(KindLabel) == absent && p.namedLabel() == absent
	for j, c := range p.columns {
		switch {
		case c.Kind == KindDropped:
			uses[j], p.leftOut[j] = formats.Unused, "--drop"
		case c.Kind == KindKey, c.Kind == KindGroup, p.mayBeKey(j):
			uses[j], watched[j] = formats.AsKey, p.table.Given[j] == ""
		case c.Kind != "":
			watched[j], bounded = true, append(bounded, j)
		default:
			watched[j] = guessing && (j < 2 || j == len(p.columns)-1) || formats.IsLabelName(p.table.Given[j])
		}
	}
	p.readLabelsAsWritten(uses)
	p.survey = newSurvey(watched, MaxCategories)
	var last formats.Block
	err := p.table.Read(ctx, uses, func(b *formats.Block) error {
		last.KeepLastRow(b)
		if err := p.take(b); err != nil {
			return err
		}
		return p.checkLimits(bounded)
	})
	if err != nil {
		return err
	}
	if p.rows == 0 {
		return p.noRows()
	}
	for j, c := range p.columns {
		if p.survey.filled(j) == 0 && (c.Kind == "" || c.isInput()) {
			p.leaveOut(j, "empty")
			p.columns[j].Empty = true
		}
	}
	if err := checkTotals(p.table, &last, func(j int) (float64, int64) { return p.survey.sums[j], p.survey.numbers(j) }); err != nil {
		return err
	}
	return p.findCounters(ctx, &last)
}

// checkLimits refuses as soon as a label or category column has too many values.
func (p *planner) checkLimits(columns []int) error {
	for _, j := range columns {
		if p.columns[j].Kind == KindLabel {
			if err := p.checkClassLimit(j); err != nil {
				return err
			}
		} else if f := p.columns[j].kind().check(p, j); f != nil {
			return formats.Faults{*f}.Refusal()
		}
	}
	return nil
}

func (p *planner) checkClassLimit(label int) error {
	t, e := p.survey.tally(label), p.encoding
	if t.full || e.Positive == "" && t.distinct()-len(e.LabelMap) > MaxClasses {
		return tooManyClasses(p.table.Names[label])
	}
	return nil
}

func tooManyClasses(column string) error {
	return formats.Refuse("a label names a class, not an amount; choose another column with --label",
		"column %s has more than the limit of %s", phrase.Quote(column), phrase.Count(MaxClasses, "class"))
}

func (p *planner) noRows() error {
	return formats.Refuse("check that the export finished; if the one row is a sample, pass --header=false", "has no data rows")
}

func (p *planner) chooseFeatures(ctx context.Context) error {
	if err := p.keepLabelled(ctx, p.encoding.column(KindLabel)); err != nil {
		return err
	}
	// Where words and numbers mix, the numbers are categories too, or show what kind of mistake it is.
	mixed := slices.DeleteFunc(p.openColumns(), func(j int) bool { return p.survey.columns[j].words == 0 || p.survey.numbers(j) == 0 })
	if err := p.watch(ctx, slices.Concat(mixed, p.table.Nominal)...); err != nil {
		return err
	}
	for _, j := range p.table.Nominal {
		p.columns[j].Kind = cmp.Or(p.columns[j].Kind, KindCategory)
	}
	if err := p.chooseKinds(); err != nil {
		return err
	}
	if err := p.checkCategoriesNA(); err != nil {
		return err
	}
	numbers := slices.DeleteFunc(p.openColumns(), func(j int) bool { return !p.columns[j].holdsNumbers() })
	if err := p.keepComplete(ctx, numbers); err != nil {
		return err
	}
	if err := p.scanColumns(ctx); err != nil {
		return err
	}
	return p.numberFeatures(ctx)
}

// planLIBSVM reads a LIBSVM file, which leaves nothing to choose but the index base.
func (p *planner) planLIBSVM(ctx context.Context, o Options) (*matching, error) {
	if o.Label != "" || o.ID != "" && o.ID != formats.NoKey || o.Group != "" && o.Group != formats.NoKey || len(o.Drop)+len(o.Categorical)+len(o.Text) > 0 {
		return nil, formats.Refuse("leave out --label, --id, --group, --drop, --categorical and --text", "is LIBSVM, which has no columns to choose from")
	}
	var indices indexRange
	p.survey = newSurvey([]bool{true}, MaxCategories)
	err := p.table.Read(ctx, nil, func(b *formats.Block) error {
		if err := indices.add(b); err != nil {
			return err
		}
		if err := p.take(b); err != nil {
			return err
		}
		return p.checkClassLimit(0)
	})
	if err != nil {
		return nil, err
	}
	e := p.encoding
	e.Format, e.Sparse, e.Columns = FormatLIBSVM, true, []Column{}
	if e.IndexBase, e.Features = indices.base(), int(indices.features()); e.Features == 0 {
		return nil, formats.Refuse(formats.LIBSVMHint, "has no features")
	}
	return &matching{table: p.table, encoding: e, key: absent, group: absent}, p.keepLabelled(ctx, 0)
}

// keepLabelled leaves out the rows that have no label.
func (p *planner) keepLabelled(ctx context.Context, label int) (err error) {
	if err := p.checkClassLimit(label); err != nil {
		return err
	}
	if err := p.checkNA(label, true); err != nil {
		return err
	}
	if err := p.checkCodes(ctx, label); err != nil {
		return err
	}
	if p.sourceLabels, err = p.tallyLabels(ctx, label); err != nil {
		return err
	}
	_, rows := p.encoding.labelsIn(p.sourceLabels)
	p.unlabelled = p.rows
	for _, n := range rows {
		p.unlabelled -= n
	}
	switch p.unlabelled {
	case 0:
		return nil
	case p.rows:
		return formats.Refuse("a dataset needs labels; name their column with --label, or use ctl predict", "column %s has no labels", phrase.Quote(p.table.Names[label]))
	}
	e := p.encoding
	return p.narrow(ctx, func(b *formats.Block, row []formats.Cell) bool {
		return e.rename(string(e.spellLabel(nil, b, row[label]))) != ""
	})
}

// keepComplete carries out --missing drop on the given columns of numbers.
func (p *planner) keepComplete(ctx context.Context, numbers []int) error {
	gaps := slices.DeleteFunc(numbers, func(j int) bool { return p.survey.columns[j].missing == 0 })
	if p.encoding.Missing != MissingDrop || len(gaps) == 0 {
		return nil
	}
	err := p.narrow(ctx, func(_ *formats.Block, row []formats.Cell) bool {
		return !slices.ContainsFunc(gaps, func(j int) bool { return row[j] == formats.Missing })
	})
	if err == nil && p.survey.rows == 0 {
		return formats.Refuse("leave out --missing drop, or --drop the emptiest columns", "every row has a missing number, so --missing drop leaves none")
	}
	return err
}

// narrow leaves out further rows, so that they shape neither the categories nor the means.
func (p *planner) narrow(ctx context.Context, keep rowFilter) (err error) {
	earlier := p.keep
	p.keep = func(b *formats.Block, row []formats.Cell) bool {
		return (earlier == nil || earlier(b, row)) && keep(b, row)
	}
	p.survey, err = p.resurvey(ctx, p.survey.watched, MaxCategories)
	return err
}

// watch makes sure that the survey has tallied the numbers of these columns.
func (p *planner) watch(ctx context.Context, columns ...int) (err error) {
	watched, stale := slices.Clone(p.survey.watched), false
	for _, j := range columns {
		stale = stale || !watched[j] && p.survey.numbers(j) > 0
		watched[j] = true
	}
	if stale {
		p.survey, err = p.resurvey(ctx, watched, MaxCategories)
	}
	return err
}

func (p *planner) resurvey(ctx context.Context, watched []bool, limit int) (*survey, error) {
	s := newSurvey(watched, limit)
	return s, p.spool.Each(ctx, func(b *formats.Block) error {
		s.add(b, p.keep)
		return nil
	})
}

func (p *planner) leaveOut(j int, why string) { p.columns[j].Kind, p.leftOut[j] = KindDropped, why }
