package audit

import (
	"time"

	"perceptrail/internal/db"
)

// docs/archives.md specifies what is declared here. An archive is a stored format: a change that an
// earlier program would misread needs a new archiveVersion, and every earlier version must still be read.
const (
	archiveKind    = "perceptrail archive"
	archiveVersion = 1

	manifestEntry = "manifest.json"
	samplesEntry  = "samples.parquet"
	updatesEntry  = "updates.parquet"
	reportEntry   = "report.html"
	sumsEntry     = "SHA256SUMS"
)

// summedEntries are those that sumsEntry lists, in its order.
var summedEntries = []string{samplesEntry, updatesEntry, reportEntry, manifestEntry}

// manifestHead is the part of a manifest that every version has.
type manifestHead struct {
	Kind    string `json:"kind"`
	Version int    `json:"version"`
}

type manifest struct {
	manifestHead
	CreatedAt time.Time `json:"created_at"`
	Program   string    `json:"program"`
	db.DatasetRecord
	Jobs []*db.JobRecord `json:"jobs"`
}

// sampleRow is a row of samples.parquet. Indices is empty if the dataset is dense.
type sampleRow struct {
	Sample   int32     `parquet:"sample,delta"`
	Line     int64     `parquet:"line,delta"`
	Label    string    `parquet:"label"`
	Key      *string   `parquet:"key,optional"`
	GroupKey *string   `parquet:"group_key,optional"`
	Features []float64 `parquet:"features,list"`
	Indices  []int32   `parquet:"indices,list"`
}

// updateRow is a row of updates.parquet. The delta encoding leaves little but the score and the sample.
type updateRow struct {
	JobID  int64   `parquet:"job_id,delta"`
	Step   int64   `parquet:"step,delta"`
	Epoch  int32   `parquet:"epoch,delta"`
	Visit  int32   `parquet:"visit,delta"`
	Sample int32   `parquet:"sample,delta"`
	Class  int32   `parquet:"class,delta"`
	Score  float64 `parquet:"score"`
}
