package db

import (
	"context"

	"github.com/jackc/pgx/v5/pgconn"

	"perceptrail/internal/db/pgcopy"
	"perceptrail/internal/perceptron"
)

const (
	// minPagedWeights is the size from which loading a whole model takes predict_row longer than reading a row's pages.
	minPagedWeights = 10_000
	// minPagedPlane is the same for two classes, whose one weight vector loads faster (`bench/run latency`).
	minPagedPlane = 20_000
	// pageWeights ends a page. Several then fit into one of PostgreSQL's.
	pageWeights = 128
)

// WeightPage is a row of perceptron.weight_pages.
type WeightPage struct {
	FirstFeature            int32
	Features, Ends, Classes []int32
	Weights                 []float64
}

// NewWeightPages returns a model's kept weights by feature, or nil unless it is large and sparse.
func NewWeightPages(rows []Weights) (pages []WeightPage) {
	var planes []perceptron.Plane
	var size int
	for _, w := range rows {
		planes = append(planes, perceptron.Plane{Weights: perceptron.Vector{Indices: w.Indices, Values: w.Weights}})
		size += len(w.Indices)
	}
	if size < minPagedWeights || len(rows) == 1 && size < minPagedPlane {
		return nil
	}
	perceptron.EachFeature(planes, func(feature int32, classes []int32, weights []float64) {
		if len(pages) == 0 || len(pages[len(pages)-1].Weights) >= pageWeights {
			pages = append(pages, WeightPage{FirstFeature: feature})
		}
		p := &pages[len(pages)-1]
		for _, class := range classes {
			p.Classes = append(p.Classes, class+1)
		}
		p.Weights = append(p.Weights, weights...)
		p.Features, p.Ends = append(p.Features, feature), append(p.Ends, int32(len(p.Weights)))
	})
	return pages
}

func copyWeightPages(ctx context.Context, conn *pgconn.PgConn, job int64, pages []WeightPage) (err error) {
	if len(pages) == 0 {
		return nil
	}
	stream := pgcopy.Start(ctx, conn, `perceptron.weight_pages (job_id, first_feature, features, ends, classes, weights)`)
	defer stream.Abort()
	rows := pgcopy.NewChunk()
	for _, p := range pages {
		*rows = rows.Row(6).Int64(job).Int32(p.FirstFeature)
		for _, values := range [][]int32{p.Features, p.Ends, p.Classes} {
			if rows, err = stream.SendInts(rows, values); err != nil {
				return err
			}
		}
		if rows, err = stream.SendFloats(rows, p.Weights); err != nil {
			return err
		}
	}
	return stream.Finish(rows)
}
