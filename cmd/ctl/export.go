package main

import (
	"context"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"perceptrail/internal/model"
)

func (a *app) modelExportCommand() *cobra.Command {
	var format, class, output string
	cmd := a.command("export MODEL", "Write a model as JSON, or as a plain SQL expression",
		"  ctl model export churn -o churn.json\n  ctl model export churn --format sql", 1, 1,
		func(ctx context.Context, args []string) error {
			if format == "" && strings.HasSuffix(output, ".sql") {
				format = "sql"
			}
			isSQL := format == "sql" || format == "sql-score" || format == "sql-probability"
			if !isSQL && format != "" && format != "json" {
				return misuse("--format must be json, sql, sql-score or sql-probability, not %q", format)
			}
			if class != "" && format != "sql-probability" {
				return misuse("--class goes with --format sql-probability")
			}
			if a.json && output != "" && isSQL {
				return misuse("--json cannot go with SQL written to a file")
			}
			if err := a.connect(ctx); err != nil {
				return err
			}
			m, err := model.Load(ctx, a.db, args[0])
			if err != nil {
				return err
			}
			data, err := a.export(ctx, m, format, class)
			if err != nil {
				return err
			}
			if a.json && isSQL {
				return a.printJSON(map[string]any{"job_id": m.Job.ID, "sql": string(data)})
			}
			if !isStdout(output) {
				return writeFile(output, func(w io.Writer) error {
					_, err := w.Write(data)
					return err
				})
			}
			if !isSQL {
				_, err = a.out.WriteString(escapeJSON(data))
				return err
			}
			_, err = a.out.Write(data)
			return err
		})
	cmd.Flags().StringVar(&format, "format", "", "`FORMAT`: json, sql for the label, sql-score or sql-probability (default: sql if the output ends in .sql, else json)")
	cmd.Flags().StringVar(&class, "class", "", "the `CLASS` of sql-probability (default: of two, the positive one; of more, the likeliest)")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to this `FILE`")
	return cmd
}

func (a *app) export(ctx context.Context, m *model.Model, format, class string) ([]byte, error) {
	if !strings.HasPrefix(format, "sql") {
		return m.JSON()
	}
	samples := m.Samples(ctx, a.db, m.Dataset)
	if format == "sql-probability" {
		expression, err := m.ProbabilitySQL(samples, class)
		return []byte(expression + "\n"), err
	}
	expression, score, err := m.SQL(samples)
	if format == "sql-score" {
		expression = score
	}
	return []byte(expression + "\n"), err
}
