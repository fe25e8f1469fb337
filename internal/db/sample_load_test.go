package db_test

import (
	"fmt"
	"strings"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
)

// These datasets are long enough to be read in several runs. A load checks the
// dataset's digest, so one that succeeds has every value, in order.

func TestALongDatasetLoadsOnAnyNumberOfConnections(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	var long strings.Builder
	for j := range 3000 {
		fmt.Fprintf(&long, " %d:%d", j+1, j%7+1)
	}
	for name, text := range map[string]string{
		"dense": jobstest.Blobs(30_000, 3, 2),
		// The first samples are far longer than the mean.
		"skewed": strings.Repeat("1"+long.String()+"\n", 200) + strings.Repeat("0\n1 3:2\n", 20_000),
	} {
		d := must(lab.DB.Dataset(ctx, lab.Import(name, text)))
		for _, connections := range []int{1, 4} {
			database := must(db.Open(lab.URL, "test", connections))
			lab.Equal(name, d.Shape(), must(database.LoadSamples(ctx, d)).Shape())
			database.Close()
		}
	}
}

func TestASlowLoadHoldsOneConnectionAndNoTransaction(t *testing.T) {
	lab, ctx := newLab(t), t.Context()
	d := must(lab.DB.Dataset(ctx, lab.Import("long", jobstest.Blobs(60_000, 2, 2))))
	database := must(db.Open(lab.URL, "test", 2))
	defer database.Close()
	var read int
	err := database.EachSample(ctx, d, func(*dataset.Sample) (err error) {
		if read++; read == 1 {
			// This would never return if the load held both connections, or a lock.
			must(database.Pool().Exec(ctx, `BEGIN; LOCK perceptron.samples; COMMIT`))
			must(lab.DB.Remove(ctx, db.RemoveDataset(d.ID, false, false), nil, nil))
			err = lab.DB.Purge(ctx, nil)
		}
		return err
	})
	expectError(t, "dataset long@1 was deleted while it was being read", err)
}

func BenchmarkLoadSamples(b *testing.B) {
	lab := jobstest.New(b, dbtest.New(b))
	d := must(lab.DB.Dataset(b.Context(), lab.Import("large", jobstest.Blobs(200_000, 100, 2))))
	for _, connections := range []int{1, 4} {
		b.Run(fmt.Sprint(connections, " connections"), func(b *testing.B) {
			database := must(db.Open(lab.URL, "test", connections))
			defer database.Close()
			for b.Loop() {
				must(database.LoadSamples(b.Context(), d))
			}
		})
	}
}
