package main

import (
	"cmp"
	"context"
	"regexp"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
)

// sourceFlags say where rows come from and how they become a dataset.
type sourceFlags struct {
	flags   *pflag.FlagSet
	read    dataset.ReadOptions
	skip    int
	header  bool
	quotes  bool
	na      []string
	query   string
	columns dataset.Options
	like    string
	from    string // the model whose dataset the rows extend
	name    string

	dateOrder string

	spool    *db.QuerySpool // the rows of the query, if it has been run already
	unsorted bool           // the rows of the query keep their order
}

// addReadFlags gives cmd the flags that say how to read rows.
func addReadFlags(cmd *cobra.Command) *sourceFlags {
	s := &sourceFlags{flags: pflag.NewFlagSet("", pflag.ContinueOnError)}
	s.flags.SortFlags = false
	s.flags.StringVar(&s.read.Delimiter, "delimiter", "", "the `CHARACTER` between cells, or tab or space (default: found out)")
	s.flags.BoolVar(&s.header, "header", false, "the first row names the columns; --header=false says it does not (default: found out)")
	s.flags.BoolVar(&s.quotes, "quotes", false, "quotes enclose cells; --quotes=false says they are ordinary characters (default: found out)")
	s.flags.IntVar(&s.skip, "skip", 0, "skip `N` rows above the table (default: found out)")
	s.flags.StringVar(&s.read.Decimal, "decimal", "", "the decimal `MARK`: . or ,")
	s.flags.StringVar(&s.dateOrder, "date-order", "", "the `ORDER` of the fields in dates such as 03/04/05: dmy, mdy or ymd (default: found out)")
	s.flags.StringSliceVar(&s.na, "na", nil, "the `MARKS` for a missing cell, in place of NA, N/A and null")
	s.flags.StringVar(&s.read.Encoding, "encoding", "", "the text `ENCODING`, such as GBK or Windows-1252 (default UTF-8)")
	s.flags.StringVar(&s.read.Sheet, "sheet", "", "the `SHEET` of an xlsx file (default: the first visible one with a table)")
	s.flags.StringVar(&s.query, "query", "", "read the rows of this `SQL` query, and no file")
	s.addTo(cmd, readingFlags)
	return s
}

// addImportFlags gives cmd those flags, and the ones that choose and encode columns.
func addImportFlags(cmd *cobra.Command, nameFlag string) *sourceFlags {
	s := addReadFlags(cmd)
	s.flags.StringVar(&s.columns.Label, "label", "", "the `COLUMN` to predict, by name or number")
	s.flags.StringVar(&s.columns.ID, "id", "", "the `COLUMN` that identifies rows, or none")
	s.flags.StringVar(&s.columns.Group, "group", "", "keep rows that share a value in this `COLUMN` on one side of every split, or none")
	s.flags.StringVar(&s.columns.Positive, "positive", "", "train this `LABEL` against all others")
	s.flags.StringArrayVar(&s.columns.MapLabel, "map-label", nil, "rename a label: `OLD=NEW`")
	s.flags.StringSliceVar(&s.columns.Drop, "drop", nil, "leave out these `COLUMNS`")
	s.flags.StringSliceVar(&s.columns.Categorical, "categorical", nil, "take these `COLUMNS` as categories, whatever they hold")
	s.flags.StringSliceVar(&s.columns.Text, "text", nil, "take these `COLUMNS` as free text")
	s.flags.StringVar(&s.columns.Missing, "missing", "", "`HOW` to treat missing numbers: mean, zero or drop (default: the mean, and a feature that marks the gap)")
	s.flags.StringVar(&s.like, "like", "", "encode the rows as this `DATASET` did")
	s.flags.StringVar(&s.name, nameFlag, "", "the dataset's `NAME` (default: the file's)")
	s.addTo(cmd, columnFlags)
	return s
}

// addTo gives cmd the flags, and lists those that are new under a heading.
func (s *sourceFlags) addTo(cmd *cobra.Command, group string) {
	s.flags.VisitAll(func(f *pflag.Flag) { setGroup(f, group) })
	cmd.Flags().AddFlagSet(s.flags)
}

// given returns the name of one of the flags that was given, or "".
func (s *sourceFlags) given() (name string) {
	s.flags.VisitAll(func(f *pflag.Flag) {
		if f.Changed {
			name = f.Name
		}
	})
	return name
}

// path returns the file that args name, or "" for --query.
func (s *sourceFlags) path(args []string) (string, error) {
	switch {
	case s.query == "" && (len(args) == 0 || args[0] == ""):
		return "", misuse("give a file, - for standard input, or --query")
	case s.query != "" && len(args) > 0:
		return "", misuse("give a file or --query, not both")
	case s.query != "":
		return "", nil
	}
	return args[0], nil
}

// readSource opens a file, or runs the query, for the time that read takes.
func (a *app) readSource(ctx context.Context, s *sourceFlags, path string, use func(*dataset.Source) error) error {
	defer a.progress.end()
	read := func(source *dataset.Source) error {
		source.SetNA(s.na)
		if err := source.SetDateOrder(s.dateOrder); err != nil {
			return err
		}
		return use(source)
	}
	if s.spool != nil {
		return read(s.spool.Source())
	}
	if path == "" {
		if err := a.connect(ctx); err != nil {
			return err
		}
		if s.unsorted {
			return a.db.ReadQueryUnsorted(ctx, s.query, read)
		}
		return a.db.ReadQuery(ctx, s.query, s.columns.ID, read)
	}
	options := s.read
	if s.flags.Changed("skip") {
		options.Skip = &s.skip
	}
	if s.flags.Changed("header") {
		options.Header = &s.header
	}
	if s.flags.Changed("quotes") {
		options.Quotes = &s.quotes
	}
	source, err := dataset.Open(path, a.stdin, options)
	if err != nil {
		return err
	}
	defer source.Close()
	return read(source)
}

func (a *app) showReading(done, total int64) {
	label := "reading: " + humanize.Bytes(uint64(done))
	if done == total {
		label = "working on the " + humanize.Bytes(uint64(done)) + " read" // Fitting a vocabulary, say.
	}
	a.progress.show(float64(done)/float64(max(total, done, 1)), label)
}

// prepare reads a source into a dataset that is ready to store. Close its Draft.
func (a *app) prepare(ctx context.Context, s *sourceFlags, path string) (*db.Import, error) {
	options := s.columns
	if s.like != "" {
		if err := a.connect(ctx); err != nil {
			return nil, err
		}
		like, err := a.db.FindDataset(ctx, s.like)
		if err != nil {
			return nil, err
		}
		if options.Like, err = a.db.Encoding(ctx, like.ID); err != nil {
			return nil, err
		}
	}
	if s.from != "" {
		err := a.connect(ctx)
		if err == nil {
			options.From, err = a.db.BaseOf(ctx, s.from)
		}
		if err != nil {
			return nil, err
		}
	}
	in := &db.Import{Name: cmp.Or(s.name, nameFor(path)), Source: strings.ToValidUTF8(cmp.Or(path, s.query), "?")}
	s.read.Progress = a.showReading
	err := a.readSource(ctx, s, path, func(source *dataset.Source) (err error) {
		in.Draft, err = dataset.Prepare(ctx, source, options)
		return err
	})
	if err != nil {
		return nil, err
	}
	in.Progress = func(sent int) {
		a.progress.show(float64(sent)/float64(in.Draft.Samples), "storing: "+count(sent, "sample"))
	}
	for _, line := range in.Draft.Report {
		a.note("%s", line)
	}
	return in, nil
}

var unfitForName = regexp.MustCompile(`[@\pC]|^\s|\s$`)

// nameFor names a dataset after its file, changing only what a name may not be.
func nameFor(path string) string {
	switch path {
	case "":
		return "query"
	case "-":
		return "stdin"
	}
	name := unfitForName.ReplaceAllString(strings.ToValidUTF8(dataset.NameOf(path), "_"), "_")
	if strings.Trim(name, "0123456789") == "" {
		return "data-" + name
	}
	return name
}
