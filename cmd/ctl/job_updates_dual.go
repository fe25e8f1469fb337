package main

import (
	"context"
	"strconv"

	"perceptrail/internal/audit"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/phrase"
)

// printGram prints the Gram matrix of a small job in the dual form, and nothing for any other.
func (a *app) printGram(ctx context.Context, job *db.Job, d *db.Dataset) error {
	gram, err := audit.Gram(ctx, a.db, job, d)
	if gram == nil {
		return err
	}
	header, rows, scale := []string{"sample"}, make([][]string, len(gram)), phrase.Largest(gram...)
	for i, products := range gram {
		header, rows[i] = append(header, strconv.Itoa(i+1)), []string{strconv.Itoa(i + 1)}
		for _, product := range products {
			rows[i] = append(rows[i], display.Precise(phrase.Denoised(product, scale)))
		}
	}
	a.say("")
	a.say("Gram matrix, %s:", display.GramEntry(job))
	(&table{app: a, header: header}).print(rows)
	return nil
}
