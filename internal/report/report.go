// Package report writes the page in an archive that tells an auditor about its jobs.
// The page is one file, which runs no script and loads nothing.
package report

import (
	"context"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"time"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/phrase"
)

//go:embed report.html
var pageText string

var page = template.Must(template.New("report").Funcs(template.FuncMap{"text": text}).Parse(pageText))

// The most that the page shows of long lists.
const (
	mostRows     = 200
	mostClasses  = 20
	mostFeatures = 10
)

// A section is about the dataset or one job.
type section struct {
	Title, Digest string
	Panels        []panel
}

// A panel shows the columns of one row, or a table of rows, or else its note alone.
type panel struct {
	Title, Note string
	Fields      display.Row
	Rows        []display.Row
}

// table returns a panel of rows, with a note if there are none or too many.
func table(title string, rows []display.Row, ifEmpty string) panel {
	switch {
	case len(rows) == 0:
		return panel{Title: title, Note: ifEmpty}
	case len(rows) > mostRows:
		return panel{Title: title, Rows: rows[:mostRows], Note: fmt.Sprintf("These are the first %d of %d rows. The manifest has all.", mostRows, len(rows))}
	}
	return panel{Title: title, Rows: rows}
}

// Write writes the report on some finished jobs of one dataset.
func Write(ctx context.Context, w io.Writer, database *db.DB, jobs []*db.Job) error {
	data, err := describeDataset(ctx, database, jobs[0].DatasetID)
	if err != nil {
		return err
	}
	sections := []section{data}
	for _, job := range jobs {
		s, err := describeJob(ctx, database, job)
		if err != nil {
			return fmt.Errorf("report on job %d: %w", job.ID, err)
		}
		sections = append(sections, s)
	}
	return page.Execute(w, sections)
}

func describeDataset(ctx context.Context, database *db.DB, id int64) (section, error) {
	d, err := database.DatasetDetails(ctx, id)
	if err != nil {
		return section{}, err
	}
	encoding, err := database.EncodingWithoutTerms(ctx, id)
	if err != nil {
		return section{}, err
	}
	var columns []display.Row
	for _, c := range encoding.Columns {
		columns = append(columns, display.Row{}.With("column", c.Name).With("kind", c.Kind))
	}
	classes := display.Classes(&d.Dataset)
	for _, class := range classes {
		class.Set("share", display.Percent(class.Get("share").(float64)))
	}
	return section{Title: "Dataset " + d.Ref(), Digest: d.Digest, Panels: []panel{
		{Title: "Data", Fields: display.Of(d).Without("digest", "classes", "class_counts", "feature_names", "label_runs", "encoding")},
		table("Classes", classes, ""),
		table("Columns", columns, "The features are numbered, as in a LIBSVM file."),
	}}, nil
}

func describeJob(ctx context.Context, database *db.DB, job *db.Job) (section, error) {
	row := display.Of(job)
	var settings display.Row
	for _, name := range db.SettingColumns() {
		settings = settings.With(name, row.Get(name))
	}
	s := section{Title: fmt.Sprint("Job ", job.ID), Panels: []panel{
		{Title: "Training", Fields: row.Without(db.SettingColumns()...).Without("id", "dataset_id", "priority", "queue", "timeout", "deadline")},
		{Title: "Settings", Fields: settings},
	}}
	if job.State != db.Succeeded {
		return s, nil
	}
	m, err := database.Model(ctx, job)
	if err != nil {
		return s, err
	}
	s.Digest = m.Digest
	for _, describe := range []func(context.Context, *db.DB, *db.Model) ([]panel, error){quality, evaluations, strongest, names} {
		panels, err := describe(ctx, database, m)
		if err != nil {
			return s, err
		}
		s.Panels = append(s.Panels, panels...)
	}
	return s, nil
}

// text writes a value for people. It spells out the characters that could reorder or hide the text around them.
func text(value any) string {
	if t, ok := value.(time.Time); ok {
		return t.UTC().Format(time.DateTime) + " UTC" // Its reader may be anywhere.
	}
	return phrase.Escape(display.Text(value, mostFeatures), `\u%04x`, func(r rune) bool { return r != '\n' && phrase.Steers(r) })
}
